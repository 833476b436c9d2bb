"""Plays steps with dice that fall as a case wishes, so that a case states rules and not faces.

`a` and `c` face `b` and `d`, in the order a, c, b, d. Each has 30 HP, no type, 4 in every attribute (Will too) and 6 in
every skill, so a plain hit does as much damage as its move has power. Lethal damage is on. A set-up may add to the
sheets under `a`, `b`, `c` and `d` (null leaves one out), and to the battle's settings under `given`.

A step is any step of a battle. One that names nothing to do is `a` using the move under test. Unless told otherwise,
`who` is `a`, and a move is `unanswered` and aimed at `b` (a foe's at `a`). Its user is given the turn if need be.
Accuracy just hits, every damage die succeeds, every chance die shows 6, and every roll for a cure fails.

    miss: true          no accuracy die succeeds
    spare: 2            so many more accuracy dice succeed than must
    faces: {chance: 5}  the face that the dice of a purpose show
    rounds: 3           ends so many rounds

Beside `expect` and `refused`, a step may state what it did. The first three speak for everyone: `{}` is "nobody".

    lost: {b: 3, a: -1}            HP lost, or gained
    changed: {b: {defence: -1}}    attributes and traits that moved
    gained: {b: [flinched]}        new conditions
    dice: {chance: [3], cure: []}  the size of each pool of a purpose
    needs: 3                       the fewest accuracy dice that must succeed
    reminded: [a]                  whose part the log leaves to the GM
"""

from rulepress.engine.dice import Dice, ScriptedDice
from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine.battle import Battle

HP = 30
ATTRIBUTES = ("strength", "dexterity", "vitality", "special", "insight", "will", "tough", "cool", "beauty", "cute")
SKILLS = ("brawl", "channel", "clash", "evasion", "alert", "athletic", "nature", "stealth", "allure", "intimidate")
_FACES = {"chance": 6, "cure": 1, "random-foe": 1}
_OURS = ("miss", "spare", "faces", "rounds", "lost", "changed", "gained", "dice", "needs", "reminded")
_OF_A_MOVE = (
    *("who", "target", "targets", "unanswered", "bonus_dice", "damage_dice", "effectiveness", "spread"),
    *("type", "joined_by", "last"),
)
_IMPERSONAL = ("set", "roll", "end_round", "initiative", "hit", "heal", "done", "stance", "decline", "join")


def _sheet(name, fields):
    attributes = dict.fromkeys((*ATTRIBUTES, "clever"), 4) | fields.get("attributes", {})
    skills = dict.fromkeys((*SKILLS, "perform", "etiquette"), 6) | fields.get("skills", {})
    return {"id": name, "hp": HP, **fields, "attributes": attributes, "skills": skills}


def given_of(set_up):
    def side(names):
        return [_sheet(name, set_up.get(name, {})) for name in names if set_up.get(name, {}) is not None]

    return {"allies": side("ac"), "foes": side("bd"), "lethal": True, **set_up.get("given", {})}


class RiggedDice(Dice):
    def __init__(self, successes, faces):
        self.successes, self.faces = successes, _FACES | faces
        self.rolls, self.pools = [], {}

    def roll(self, count, sides, purpose, who=None):
        if purpose == "accuracy":
            faces = [4 if die < self.successes else 1 for die in range(count)]
        else:
            faces = [min(self.faces.get(purpose, 4), sides)] * count
        self.rolls += faces
        self.pools.setdefault(purpose, []).append(count)
        return faces


class RiggedGame:
    """Keeps what it plays as an example with plain `rolls`, which either engine can play again."""

    def __init__(self, data, move, set_up):
        self.data, self.move, self.given = data, move, given_of(set_up)
        self.steps, self.failures = [], []
        self._rewind()

    def _rewind(self):
        self.battle = Battle(self.data, self.given)
        for step in self.steps:
            if "refused" not in step:
                self.battle.play(step, ScriptedDice(step.get("rolls", [])))

    def play(self, wish):
        """Returns what the step did, under the keys that a step may state."""
        before = self.battle.state()
        step = {key: value for key, value in wish.items() if key not in _OURS}
        pools, needs, self.reminded = {}, None, []
        if "rounds" in wish:
            steps = [{"end_round": True}] * (wish["rounds"] - 1) + [{"end_round": True, **step}]
        else:
            steps = [self._in_full(step)]
        for each in steps:
            dice, needs = self._play(each, wish)
            pools = {purpose: pools.get(purpose, []) + dice.pools.get(purpose, []) for purpose in pools | dice.pools}
        did = _difference(before, self.battle.state())
        did |= {"dice": {purpose: pools.get(purpose, []) for purpose in wish.get("dice", pools)}, "needs": needs}
        did |= {"reminded": self.reminded} if "reminded" in wish else {}
        self.failures += [f"{wish}: {key} is {did[key]}" for key in did if key in wish and did[key] != wish[key]]
        return did

    def _in_full(self, step):
        if all(key in (*_OF_A_MOVE, "expect", "refused") for key in step):
            step = {"move": self.move, **step}
        if "move" in step or "card" in step:
            step = {"unanswered": True, **step}
        step = {key: value for key, value in step.items() if (key, value) != ("unanswered", False)}
        return step if any(key in step for key in _IMPERSONAL) else {"who": "a", **step}

    def _play(self, step, wish):
        needs, spare, turn_given = 0 if wish.get("miss") else 1, 0, False
        while True:
            dice = RiggedDice(needs + spare, wish.get("faces", {}))
            try:
                events = self.battle.play(step, dice)
            except Refusal as refusal:
                why = refusal.why
                if why != step.get("refused") and why in ("out-of-turn", "turn-spent") and not turn_given:
                    self.steps.append({"set": {"turn": step["who"]}})
                    turn_given = True
                elif why != step.get("refused") and why == "target-needed" and "target" not in step:
                    step = {**step, "target": "a" if step["who"] in ("b", "d") else "b"}
                else:
                    self.steps.append(step)
                    assert why == step.get("refused"), f"{wish} is refused: {why}"
                    self._rewind()
                    return dice, None
            else:
                missed = any(type(event).__name__ == "Judged" and event.why in ("miss", "fails") for event in events)
                if missed and 0 < needs < max(dice.pools.get("accuracy", [0])):
                    needs += 1
                elif spare != wish.get("spare", 0):
                    spare = wish["spare"]
                else:
                    assert "refused" not in step, f"{wish} is allowed"
                    self.reminded += [event.who for event in events if type(event).__name__ == "Reminded"]
                    self.steps.append({**step, "rolls": dice.rolls} if dice.rolls else step)
                    return dice, needs
            self._rewind()


def _difference(before, after):
    def of_each(key, change):
        changes = {who: change(before[key][who], now) for who, now in after[key].items() if who in before[key]}
        return {who: each for who, each in changes.items() if each}

    return {
        "lost": of_each("health", lambda old, new: old - new),
        "changed": of_each("stats", lambda old, new: {s: new[s] - old[s] for s in new if new[s] != old[s]}),
        "gained": of_each("conditions", lambda old, new: [each for each in new if each not in old]),
    }
