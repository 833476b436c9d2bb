"""The `reactions` rule set: two sides, taking turns and answering each other's attacks."""

from collections.abc import Sequence
from typing import Any, cast

from rulepress.engine import match
from rulepress.engine.dice import Dice
from rulepress.engine.events import Event, Refusal
from rulepress.engine.match import GameData, Given, Match
from rulepress.games.pokerole.engine import bench, moves, rounds, turns
from rulepress.games.pokerole.engine.aftermath import end_rampage
from rulepress.games.pokerole.engine.cures import try_cure
from rulepress.games.pokerole.engine.damage import screened
from rulepress.games.pokerole.engine.events import Adjusted, BattleEnded, BattleOpened, ConditionChanged, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.overrides import override
from rulepress.games.pokerole.engine.participant import STATS, Member, as_member
from rulepress.games.pokerole.engine.plans import continues_streak, out_of_turn
from rulepress.games.pokerole.engine.round_end import begin_round, end_round
from rulepress.games.pokerole.engine.schema import Data, ReactionsGiven
from rulepress.games.pokerole.engine.state import Cue, State, Step
from rulepress.games.pokerole.engine.targets import end_lures
from rulepress.games.pokerole.engine.triggers import react
from rulepress.games.pokerole.engine.vitals import spend_will

_AIMED = ("target", "targets", "effectiveness")
_USED = ("who", *_AIMED, "spread", "bonus_dice", "damage_dice", "unanswered", "type", "joined_by", "last")
# Each kind of step, with the other keys that may go with it.
_KINDS = {
    "move": _USED,
    "card": _USED,
    "manoeuvre": ("who", "with", "bonus_dice"),
    "roll": (),
    "pass": ("who",),
    "initiative": (),
    "end_round": (),
    "hit": ("who", "target", "category"),
    "heal": ("target",),
    "set": (),
    "cure": ("who",),
    "will": ("who",),
    "done": (),
    "switch": ("who",),
    "use": ("who", "target"),
    "join": ("side",),
    "enter": ("who",),
    "leave": ("who",),
    "decline": (),
    "stance": ("move", "card", *_AIMED, "changes", "types", "ability"),
}
# These neither end Successive Actions nor say that the GM has done a move's task.
_ASIDES = ("set", "hit", "heal", "will", "stance", "decline", "join", "enter", "leave")
# These may bring a battle that is over back to life.
_AFTERWARDS = ("set", "join", "enter")
# These belong in a round, and so begin the next if trainers are still free to act.
_IN_A_ROUND = ("move", "card", "pass", "cure")
_BEFORE_INITIATIVE = ("set", "will", "switch", "join", "enter", "leave")
_ANYWHERE = ("rolls", "seed", "expect", "refused")
# A set-up with one of these was not written for basic combat.
_SINCE_FULL_COMBAT = ("fields", "lethal", "ability", "item", "conditions", "wounds", "bench", "trainer", "bag")
_WRITTEN_FOR_BASIC = (
    "it was written for basic combat, and full is the default; "
    "put `combat: basic` in its `given`, as `rulepress upgrade` does for old books and files"
)


def kind_of(step: Step) -> str:
    """The one thing that a step does. A stance may bring a move with it."""
    kinds = [kind for kind in _KINDS if kind in step]
    if len(kinds) != 1 and kinds not in (["move", "stance"], ["card", "stance"]):
        raise Refusal("one-thing-a-step")
    kind = kinds[-1]
    if stray := [key for key in step if key not in (kind, *_KINDS[kind], *_ANYWHERE)]:
        raise Refusal("stray-key", key=min(stray), kind=kind)
    return kind


class Battle(State, Match):
    @staticmethod
    def other_settings(given: Given) -> Sequence[tuple[Given, str]]:
        sheets = [sheet for side in ("allies", "foes", "raiders") for sheet in given.get(side, ())]
        if any(key in part for part in (given, given.get("boss", ()), *sheets) for key in _SINCE_FULL_COMBAT):
            return ()
        return [({"combat": "basic"}, _WRITTEN_FOR_BASIC)]

    def __init__(self, data: GameData, given: Given) -> None:
        super().__init__(cast(Data, data), self._sides(given), cast(ReactionsGiven, given))
        self.wild = bool(cast(ReactionsGiven, given).get("wild"))
        self._card_names: list[str] = []
        self._prepare()
        if any(self._beaten(side) for side in self.sides):
            raise Refusal("nobody-in")
        for each in self.roster:
            self.log += [Adjusted("starts-hurt", each.id, each.hp)] * (each.hp < each.max_hp)
            self.log += [ConditionChanged("starts", each.id, condition) for condition in each.conditions]
        react(self, None)
        self._entrances = self.log

    def _prepare(self) -> None:
        """What a rule set does before anyone enters."""

    @staticmethod
    def _sides(given: Given) -> dict[str, Sequence[Member]]:
        set_up = cast(ReactionsGiven, given)
        sides: dict[str, Sequence[Member]] = {
            "allies": [*map(as_member, set_up.get("allies", ()))],
            "foes": [*map(as_member, set_up.get("foes", ()))],
        }
        if not all(sides.values()):
            raise Refusal("two-sides-needed")
        return sides

    def opening(self) -> Sequence[Event]:
        allies, foes = ([each.id for each in self.standing if each.side == side] for side in self.sides)
        return [BattleOpened(allies, foes), *self._entrances]

    def play(self, step: match.Step, dice: Dice) -> Sequence[Event]:
        return self._play_step(cast(Step, step), dice)

    def _play_step(self, step: Step, dice: Dice) -> Sequence[Event]:
        # A step that was refused half-way may have left cues.
        self.log, self.cues = [], []
        kind, winner = kind_of(step), self.winner
        if winner and kind not in _AFTERWARDS:
            raise Refusal("battle-over")
        if "name" in step.get("card", {}):
            self._card_names.append(step["card"]["name"])
        if not self.begun:
            # Entrances that need dice, of which a set-up has none.
            react(self, dice)
        if kind not in _ASIDES:
            self.tasks = []
            if self.streak and not continues_streak(self, step):
                end_lures(self.foes(self.streak.user))
                self.streak = None
                rounds.settle(self, dice)
        if kind in _IN_A_ROUND and self.between_rounds and not self.vacancies and not self.winner:
            begin_round(self, dice)
            rounds.settle(self, dice)
        if kind in _AFTERWARDS or not self.winner:
            self._play(kind, step, dice)
        self.begun = self.begun or kind not in _BEFORE_INITIATIVE
        rounds.settle(self, dice)
        if self.winner and self.winner != winner:
            self.cues += [Cue("battle-ends", fighter) for fighter in self.order]
            react(self, dice)
        if self.winner and self.winner != winner:
            standing = [fighter.id for fighter in self.order if fighter.standing]
            self.log.append(BattleEnded(self.winner, standing))
        return self.log

    def _play(self, kind: str, step: Step, dice: Dice) -> None:
        match kind:
            case "move" | "card":
                turns.use_move(self, step, dice)
            case "manoeuvre":
                turns.call_manoeuvre(self, step)
            case "roll":
                self._roll(step["roll"], dice)
            case "pass":
                self._pass(step)
            case "initiative":
                rounds.roll_initiative(self, dice)
            case "end_round":
                self._check_between_attacks()
                (begin_round if self.between_rounds else end_round)(self, dice)
            case "switch" | "use":
                if self.attack:
                    raise Refusal("attack-in-progress", who=self.attack.user.id)
                (bench.switch if kind == "switch" else bench.give_item)(self, step, dice)
            case "join" | "enter" | "leave":
                {"join": bench.join, "enter": bench.enter, "leave": bench.leave}[kind](self, step, dice)
            case "cure":
                self._check_between_attacks()
                try_cure(self, step, dice)
            case "will":
                spend_will(self, step)
            case "done":
                pass
            case "hit":
                target = self._patient(step)
                source = self.fighter(step["who"]) if "who" in step else None
                self.log.append(Adjusted("dealt", target.id, step["hit"]))
                self.harm(target, screened(self, target, step["hit"], step.get("category", "")), "hit", source)
            case "heal":
                self.heal(self._patient(step), step["heal"])
            case "set":
                override(self, step["set"])
            case _:
                raise Refusal("one-thing-a-step")

    def _roll(self, what: str, dice: Dice) -> None:
        attack = self.attack
        if attack is None:
            raise Refusal("no-attack")
        if (what == "accuracy") != (attack.successes is None):
            raise Refusal("accuracy-rolled" if what == "accuracy" else "accuracy-first", who=attack.user.id)
        if what == "accuracy":
            turns.roll_accuracy(self, attack, dice)
        else:
            turns.roll_outcome(self, dice)

    def _pass(self, step: Step) -> None:
        fighter = self.actor(step)
        self._check_between_attacks()
        if fighter is not self.turn:
            raise out_of_turn(self, fighter)
        fighter.passed = fighter.turn_spent = True
        self.log.append(Noted("passed", fighter.id))
        end_rampage(self, fighter)

    def _check_between_attacks(self) -> None:
        if self.attack:
            raise Refusal("attack-in-progress", who=self.attack.user.id)
        self.check_filled()

    def _patient(self, step: Step) -> Fighter:
        if "target" not in step:
            raise Refusal("patient-needed")
        return self.actor({"who": step["target"]})

    def state(self) -> dict[str, Any]:
        attack, winner = self.attack, self.winner
        acting = None if winner else attack.user if attack else next(iter(self.vacancies), self.turn)
        return {
            "round": self.round,
            "rotation": self.rotation,
            "order": [fighter.id for fighter in self.order],
            "turn": acting and acting.id,
            "window": 0 if attack is None else 1 if attack.successes is None else 2,
            "attack": attack
            and {
                "move": attack.move["id"],
                "targets": [target.id for target in attack.targets],
                "needed": attack.needed,
                "successes": attack.successes,
            },
            "health": {each.id: each.hp for each in self.roster},
            "actions": {each.id: each.actions for each in self.roster},
            "pain": {each.id: each.pain for each in self.roster},
            "stats": {each.id: {stat: each.value(stat) for stat in STATS} for each in self.roster},
            "conditions": {each.id: sorted(each.conditions) for each in self.roster},
            "guards": {each.id: [guard["id"] for guard in each.guards] for each in self.roster},
            "screens": {each.id: _screen_rounds(each) for each in self.roster},
            "out": [fighter.id for fighter in self.roster if not fighter.hp or fighter.sent_away],
            "bench": [fighter.id for fighter in self.roster if fighter.benched],
            "to_replace": [fighter.id for fighter in self.vacancies],
            "between_rounds": self.between_rounds and not winner,
            "over": winner is not None,
            "winner": winner,
            "will": {each.id: each.will for each in self.roster},
            "lethal": {each.id: each.lethal for each in self.roster},
            "typing": {each.id: list(each.types) for each in self.roster},
            "fields": sorted(self.fields),
            "abilities": {each.id: each.ability or None for each in self.roster},
            "items": {each.id: each.item or None for each in self.roster},
            "tasks": list(self.tasks),
        }

    def names(self) -> dict[str, str]:
        carried = [moves.shown(move) for each in self.roster for move in each.moves.values() if "name" in move]
        people = {fighter.id: fighter.member["name"] for fighter in self.roster if "name" in fighter.member}
        return people | {f"move:{name}": name for name in carried + self._card_names}


def _screen_rounds(fighter: Fighter) -> dict[str, int]:
    return {"physical": 0, "special": 0} | {category: screen.rounds for category, screen in fighter.screens.items()}
