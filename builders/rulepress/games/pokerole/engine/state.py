"""The state of a battle, and the few things that can be done to it directly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.engine.events import Event, Refusal
from rulepress.games.pokerole.engine.combat import combat_of
from rulepress.games.pokerole.engine.events import Adjusted, HpChanged, Noted, Thwarted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import Member
from rulepress.games.pokerole.engine.schema import Data, RaidGiven, RaidStep, ReactionsGiven
from rulepress.games.pokerole.engine.statuses import Held, Status

# A raid's steps have every field that a battle's have.
Step = RaidStep


@dataclass
class Use:
    """A move or a manoeuvre, from when it is declared until it is played out."""

    mode: str
    user: Fighter
    move: Move
    targets: list[Fighter]
    needed: int
    step: Step
    # Its place in `user.used`, so that a change of mind can replace it.
    slot: int = 0
    successes: int | None = None
    printed: Move | None = None
    calls: list["Use"] = field(default_factory=list)
    answered: list[Fighter] = field(default_factory=list)
    # The targets that it misses, as they evaded or clashed.
    avoided_by: list[Fighter] = field(default_factory=list)
    # Its place among Successive Actions, and the actions that it has yet to charge for.
    in_a_row: int = 1
    charges: int = 0
    # The die of a move whose power is rolled, its last damage pool, its damage successes, and the HP that it took.
    face: int = 0
    pool_size: int = 0
    scored: int = 0
    dealt: int = 0
    # The boss whose Breakpoint it, or an earlier strike of its series, has set off.
    broke: str = ""

    @property
    def hits(self) -> bool:
        return self.successes is not None and self.successes >= self.needed


@dataclass
class Streak:
    """A move with Successive Actions that may be used again at once."""

    user: Fighter
    step: Step
    move: str
    count: int
    broke: str


class Cue(NamedTuple):
    """Something that has happened to `fighter`, and may set its triggers off."""

    when: str
    fighter: Fighter
    other: Fighter | None = None
    move: Move | None = None
    # The HP that the move took, or that a rationed item has left.
    amount: int = 0
    # The condition that was gained, or the item that is used.
    subject: str = ""


class State:
    def __init__(self, data: Data, sides: Mapping[str, Sequence[Member]], given: RaidGiven | ReactionsGiven) -> None:
        self.data = data
        self.rules = data["rules"]
        self.sides = list(sides)
        self.combat = combat_of(data, given.get("combat", "full"))
        self.counts_lethal = bool(given.get("lethal"))
        self.fields: dict[str, Held] = {}
        self.set_fields(given.get("fields", ()) if self.combat["fields"] else ())
        self.roster = [Fighter(self, each, side) for side in sides for each in sides[side]]
        for fighter in self.roster:
            if self.fighter(fighter.id) is not fighter:
                raise Refusal("same-id", id=fighter.id)
        self.order = list(self.roster)
        self.round = self.rotation = 1
        self.begun = self.wild = False
        # A round has ended, and the next has not begun.
        self.between_rounds = False
        self.next_up: Fighter | None = None
        # Attacks in progress. A Priority move that cuts in lies on top of the attack that it interrupts.
        self.attacks: list[Use] = []
        self.streak: Streak | None = None
        # The move that is being played out. There is none between steps.
        self.playing: Use | None = None
        # Moves that land later, each with the round at whose end it does.
        self.delayed: list[tuple[int, Use]] = []
        self.tasks: list[str] = []
        # Empty between steps.
        self.cues: list[Cue] = []
        self.log: list[Event] = []

    @property
    def reactions_keep_turn(self) -> bool:
        return bool(self.rules["actions"].get("reactions_keep_turn"))

    def set_fields(self, ids: Sequence[str]) -> None:
        if unknown := [each for each in ids if each not in self.combat["fields"]]:
            raise Refusal("unknown-field", id=unknown[0])
        kept = {each: self.fields.get(each, Held()) for each in ids}
        self.fields.clear()
        self.fields.update(kept)

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.order if fighter.standing]

    def fighter(self, who: str) -> Fighter:
        for fighter in self.roster:
            if fighter.id == who:
                return fighter
        raise Refusal("unknown-fighter", id=who)

    def actor(self, step: Step) -> Fighter:
        if "who" not in step:
            raise Refusal("who-needed")
        fighter = self.fighter(step["who"])
        if not fighter.standing:
            raise Refusal("out", who=fighter.id)
        return fighter

    def team(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.order if other.standing and other.side == fighter.side]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.order if other.standing and other.side != fighter.side]

    @property
    def attack(self) -> Use | None:
        return self.attacks[-1] if self.attacks else None

    @property
    def winner(self) -> str | None:
        """The side that won, `nobody` if both fell, or None while the battle goes on."""
        left = [side for side in self.sides if not self._beaten(side)]
        return None if len(left) == len(self.sides) else left[0] if left else "nobody"

    def _beaten(self, side: str) -> bool:
        members = [fighter for fighter in self.roster if fighter.side == side]
        return bool(members) and not any(fighter.standing or fighter.is_vacant for fighter in members)

    @property
    def vacancies(self) -> list[Fighter]:
        return [fighter for fighter in self.order if fighter.is_vacant]

    def check_filled(self) -> None:
        if vacancies := self.vacancies:
            raise Refusal("replace-first", who=vacancies[0].id)

    @property
    def round_is_on(self) -> bool:
        return self.begun and not self.between_rounds

    def takes_turns(self, fighter: Fighter) -> bool:
        return fighter.standing and not fighter.passed and fighter.actions < self.rules["actions"]["per_round"]

    @property
    def turn(self) -> Fighter | None:
        """Who has the next turn of this rotation."""
        if self.streak or self.between_rounds:
            return self.streak.user if self.streak else None
        backwards = any(self.data["fields"][each].get("reverses_order") for each in self.fields)
        order = self.order[::-1] if backwards else self.order
        queue = [self.next_up, *order] if self.next_up else order
        return next((fighter for fighter in queue if self.takes_turns(fighter) and not fighter.turn_spent), None)

    def harm(
        self,
        fighter: Fighter,
        amount: int,
        why: str,
        source: Fighter | None = None,
        status: str | None = None,
        lethal: bool = False,
    ) -> None:
        lost = min(amount, fighter.hp)
        fighter.hp -= lost
        if amount:
            # Recoil and the like are nobody's doing, but are damage all the same.
            fighter.hurt_by.append(source.id if source else "")
        self.log.append(HpChanged(why if amount else "none", fighter.id, amount, fighter.hp, status))
        if lost:
            self.cues.append(Cue("damaged", fighter, source))
        if fighter.hp <= fighter.max_hp // 2 < fighter.hp + lost:
            self.cues.append(Cue("falls-to-half", fighter, source))
        if fighter.hp == 0:
            self.cues += [Cue("ally-faints", ally, fighter) for ally in self.team(fighter)]
            fighter.fainted_in = self.round
        self.wound(fighter, amount if lethal else 0)
        if fighter.hp == 0 and fighter.lethal < fighter.max_hp:
            self.log.append(Noted("fainted", fighter.id))

    def wound(self, fighter: Fighter, amount: int) -> None:
        """Counts HP that are already lost as lethal damage."""
        if self.counts_lethal and (amount := min(amount, fighter.max_hp - fighter.hp - fighter.lethal)):
            fighter.lethal += amount
            self.log.append(Adjusted("lethal", fighter.id, fighter.lethal))
            if fighter.lethal == fighter.max_hp:
                self.log.append(Noted("died", fighter.id))

    def heal(self, fighter: Fighter, amount: int) -> None:
        gained = min(amount, fighter.max_hp - fighter.hp)
        fighter.hp += gained
        fighter.lethal = min(fighter.lethal, fighter.max_hp - fighter.hp)
        self.log.append(HpChanged("healed", fighter.id, gained, fighter.hp))

    def correct(self, fighter: Fighter, member: Member) -> None:
        """It keeps what it has lost, and so stays out if it was."""
        lost, spent = fighter.max_hp - fighter.hp, fighter.max_will - fighter.will
        if member.get("types", []) != fighter.member.get("types", []):
            fighter.types = list(member.get("types", ()))
        self._read(fighter, member)
        fighter.hp = max(fighter.max_hp - lost, 1) if fighter.hp else 0
        fighter.will = max(fighter.max_will - spent, 0)
        fighter.lethal = min(fighter.lethal, fighter.max_hp - fighter.hp)

    def _read(self, fighter: Fighter, member: Member) -> None:
        fighter.read(member)

    def thwart(self, status: Status, fighter: Fighter) -> None:
        self.log.append(Thwarted(status.kind, fighter.id, status.id))

    def may_manoeuvre(self, fighter: Fighter, family: str) -> bool:
        return True

    def may_spread(self, fighter: Fighter) -> bool:
        return False

    def may_leave(self, fighter: Fighter) -> bool:
        return True
