"""The `raid` rule set: a battle in which one side is a boss with Breakpoints and stances."""

from collections.abc import Sequence
from typing import Any, cast

from rulepress.engine.dice import Dice
from rulepress.engine.events import Event, Refusal
from rulepress.engine.match import Given
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.added_effects import play_effects
from rulepress.games.pokerole.engine.aftermath import ask_gm
from rulepress.games.pokerole.engine.battle import Battle
from rulepress.games.pokerole.engine.changes import raise_screens, reset_stats, shift_stats
from rulepress.games.pokerole.engine.conditions import inflict
from rulepress.games.pokerole.engine.effects import land
from rulepress.games.pokerole.engine.events import (
    Adjusted,
    Began,
    BreakpointReached,
    FormTaken,
    MoveUsed,
    Noted,
    Overridden,
    RaidOpened,
    StanceTaken,
    StatChanged,
)
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.overrides import override, set_health
from rulepress.games.pokerole.engine.participant import STATS, Member, as_member
from rulepress.games.pokerole.engine.plans import find_move
from rulepress.games.pokerole.engine.schema import RaidGiven, RaidStepSet
from rulepress.games.pokerole.engine.shaping import shaped
from rulepress.games.pokerole.engine.state import Step, Use
from rulepress.games.pokerole.engine.targets import targets_of
from rulepress.games.pokerole.engine.traits import set_ability
from rulepress.games.pokerole.engine.vitals import check_will, pay_will

# Play has not moved on with these, so a stance that is due stays due.
_KEEP_THE_STANCE = ("join", "enter", "leave", "heal", "switch", "use", "will", "done")


def breakpoints(hp: int, stars: int) -> list[int]:
    """From the top down. 0 HP is defeat, so it is not among them."""
    return [hp * left for left in range(stars - 1, 0, -1)]


class Raid(Battle):
    def _prepare(self) -> None:
        self.boss = self.roster[-1]
        self._multiply_hp()
        self.boss.hp = max(self.boss.max_hp - self.boss.member.get("wounds", 0), 1)
        self.phase = 1 + sum(mark >= self.boss.hp for mark in self.breakpoints)
        self.stances_due = 0
        self.stances: list[str] = []
        self.spreads = False

    def _multiply_hp(self) -> None:
        self.base_hp = self.boss.max_hp
        self.stars: int = self.boss.member.get("stars", self.rules["raid"]["stars"])
        self.boss.max_hp = self.base_hp * self.stars
        self.breakpoints = breakpoints(self.base_hp, self.stars)

    def _read(self, fighter: Fighter, member: Member) -> None:
        before = (self.base_hp, self.stars)
        super()._read(fighter, member)
        if fighter is self.boss:
            self._multiply_hp()
            # The override then finds the phase from its HP.
            self.phase = self.phase if (self.base_hp, self.stars) == before else 1

    @staticmethod
    def _sides(given: Given) -> dict[str, Sequence[Member]]:
        set_up = cast(RaidGiven, given)
        boss: Member = {"id": "boss", **as_member(set_up.get("boss", {}))}
        return {"raiders": [*map(as_member, set_up.get("raiders", ()))], "boss": [boss]}

    def opening(self) -> Sequence[Event]:
        why = "phases" if self.breakpoints else "one-phase"
        return [
            RaidOpened(why, self.boss.id, self.base_hp, self.stars, self.boss.max_hp, self.breakpoints),
            *self._entrances,
        ]

    def may_manoeuvre(self, fighter: Fighter, family: str) -> bool:
        return fighter is not self.boss or bool(self.rules["raid"]["boss_may"][family])

    def may_spread(self, fighter: Fighter) -> bool:
        return fighter is self.boss and self.spreads

    def may_leave(self, fighter: Fighter) -> bool:
        return fighter is not self.boss

    def harm(
        self,
        fighter: Fighter,
        amount: int,
        why: str,
        source: Fighter | None = None,
        status: str | None = None,
        lethal: bool = False,
    ) -> None:
        if self.playing and self.playing.broke == fighter.id:
            self.log.append(Adjusted("past-breakpoint", fighter.id, amount))
            return
        floor = self.base_hp * (self.stars - self.phase)
        if fighter is not self.boss or floor == 0 or fighter.hp - amount > floor:
            super().harm(fighter, amount, why, source, status, lethal)
            return
        ignored = amount - (fighter.hp - floor)
        super().harm(fighter, amount - ignored, why, source, status, lethal)
        if self.playing:
            self.playing.broke = fighter.id
        self.phase += 1
        self.stances_due += 1
        self.log.append(BreakpointReached("overflow" if ignored else "exact", fighter.id, floor, ignored))
        self.log.append(Began("phase", self.phase))

    def _patient(self, step: Step) -> Fighter:
        return super()._patient(step) if "target" in step else self.boss

    def _play(self, kind: str, step: Step, dice: Dice) -> None:
        if kind == "set":
            self._override(step["set"])
            return
        if kind == "stance" and step["stance"] not in self.data.get("stances", {}):
            raise Refusal("unknown-stance", id=step["stance"])
        if kind in ("stance", "decline") and not self.stances_due:
            raise Refusal("no-breakpoint", who=self.boss.id)
        if kind == "stance":
            self._take_stance(step, dice)
            return
        if self.stances_due and kind not in _KEEP_THE_STANCE:
            self.stances_due = 0
            self.log.append(Noted("declined", self.boss.id))
        if kind != "decline":
            super()._play(kind, step, dice)

    def _override(self, values: RaidStepSet) -> None:
        if "hp" in values:
            set_health(self, self.boss, values["hp"])
        override(self, values)
        phase = min(values.get("phase", self.phase), self.stars)
        passed = sum(mark >= self.boss.hp for mark in self.breakpoints)
        before, self.phase = self.phase, max(phase, passed + 1)
        if "phase" in values or self.phase != before:
            self.log.append(Overridden("phase", self.phase))
        if "stances_due" in values:
            self.stances_due = values["stances_due"]
            self.log.append(Overridden("stances-due", self.stances_due))

    def _take_stance(self, step: Step, dice: Dice) -> None:
        stance, boss = self.data["stances"][step["stance"]], self.boss
        if bool(stance.get("free_move")) != ("move" in step or "card" in step):
            raise Refusal(
                "stance-needs-move" if stance.get("free_move") else "stance-has-no-move", stance=step["stance"]
            )
        if "form" not in stance and ("changes" in step or "types" in step or "ability" in step):
            raise Refusal("stance-has-no-form", stance=step["stance"])
        self.stances_due -= 1
        self.stances.append(step["stance"])
        self.log.append(StanceTaken(boss.id, step["stance"]))
        if stance.get("spreads"):
            self.spreads = True
            self.log.append(Noted("spreads", boss.id))
        if "resets" in stance:
            for fighter in [boss] if stance["resets"]["who"] == "boss" else self.foes(boss):
                self._reset(fighter, stance["resets"]["changes"])
        if "screens" in stance:
            raise_screens(self, boss, stance["screens"])
        if "form" in stance:
            self._take_form(stance["form"], step)
        shift_stats(self, boss, stance.get("boosts", {}))
        if "heals" in stance:
            self.heal(boss, stance["heals"])
        play_effects(self, () if "effects" in self.combat["without"] else stance.get("effects", ()), boss, [], dice)
        if stance.get("free_move"):
            self._use_free_move(step, dice)

    def _reset(self, fighter: Fighter, which: str) -> None:
        changes, sign = (fighter.rises, 1) if which == "raised" else (fighter.lowered, -1)
        if not any(changes.values()) and all(sign * points <= 0 for points in fighter.boosts.values()):
            self.log.append(Noted("nothing-to-reset", fighter.id))
        reset_stats(self, fighter, which)

    def _take_form(self, form: str, step: Step) -> None:
        boss = self.boss
        usual = boss.member.get("forms", {}).get(form, {})
        types = step.get("types", usual.get("types")) or None
        ability = step.get("ability", usual.get("ability"))
        if ability and ability not in self.data.get("abilities", {}):
            raise Refusal("unknown-ability", id=ability)
        cost = self.combat["will"].get("forms", {}).get(form, 0)
        check_will(boss, cost)
        pay_will(self, boss, cost)
        boss.types = list(types or boss.types)
        boss.forms[form] = changes = step.get("changes", usual.get("changes", {}))
        self.log.append(FormTaken(boss.id, form, types, "new-types" if types else None))
        if not (types or any(changes.values()) or form in boss.known_conditions):
            self.log.append(Noted("blank-form", boss.id))
        for stat in STATS:
            if changes.get(stat):
                self.log.append(StatChanged("shifted", boss.id, stat, changes[stat], boss.value(stat)))
        if form in boss.known_conditions:
            boss.conditions.pop(form, None)
            inflict(self, boss, form)
        if ability and ability in self.combat["abilities"]:
            set_ability(self, boss, ability)

    def _use_free_move(self, step: Step, dice: Dice) -> None:
        boss = self.boss
        move = find_move(self, boss, step)
        if moves.category(move) != "support" or not move.get("changes"):
            raise Refusal("not-a-stat-move", move=moves.shown(move))
        if not moves.is_attack(move):
            targets = [boss]
        elif moves.lowers(move) or not self.foes(boss):
            targets = self.foes(boss)
        else:
            targets = targets_of(self, boss, move, step)
        self.log.append(MoveUsed("free", boss.id, moves.shown(move), [target.id for target in targets], 0))
        use = Use("free", boss, shaped(boss, move, targets), targets, 0, step)
        land(self, use, targets, dice)
        ask_gm(self, use)

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "hp": self.boss.hp,
            "max_hp": self.boss.max_hp,
            "breakpoints": list(self.breakpoints),
            "phase": self.phase,
            "stances": list(self.stances),
            "stances_due": self.stances_due,
            "spreads": self.spreads,
            "forms": sorted(self.boss.forms),
            "types": list(self.boss.types),
        }
