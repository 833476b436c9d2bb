"""One Pokémon's sheet, its party, and what has happened to it in the battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import schema
from rulepress.games.pokerole.engine.combat import as_played
from rulepress.games.pokerole.engine.moves import Move, from_card, from_entry
from rulepress.games.pokerole.engine.statuses import Held, Status, is_named

if TYPE_CHECKING:
    from rulepress.games.pokerole.engine.fighter import Fighter
    from rulepress.games.pokerole.engine.state import State

STATS = (
    "strength",
    "dexterity",
    "vitality",
    "special",
    "insight",
    "defence",
    "special-defence",
    "accuracy",
    "evasion",
)
SCREENED: tuple[Literal["physical", "special"], ...] = ("physical", "special")
FOLLOWS = {"defence": "vitality", "special-defence": "insight"}

# A Pokémon as a set-up gives it, with the fields of a boss and of the others.
Member = schema.RaidPlaySheet


def as_member(pokemon: schema.Fighter | schema.Boss | schema.Rival | schema.RaidGivenBoss) -> Member:
    return cast(Member, pokemon)


@dataclass
class Screen:
    amount: int
    rounds: int
    # The field that keeps it up.
    field: str | None = None
    # The rounds left to a screen that is up beside that one, and needs no field.
    own_rounds: int = 0


@dataclass
class Script:
    """The moves that an Encore demands, from the round after it lands."""

    moves: list[str]
    rounds: int
    waiting: bool = True


@dataclass
class Run:
    """A move that goes on over several actions: the uses of a rampage so far, or the actions left to charge."""

    move: Move
    count: int


@dataclass
class Hit:
    """A damaging move that has reached a Pokémon."""

    by: str
    category: str
    pool: int
    hurt: bool


class Participant:
    def __init__(self, state: "State", member: Member, side: str) -> None:
        self.state = state
        self.combat = state.combat
        self.known_conditions = state.combat["conditions"]
        self.id: str = member["id"]
        self.side = side
        self.sent_away = False
        self.benched = bool(member.get("bench"))
        # How it is about to be switched out: see an effect's `switches`.
        self.leaving = ""
        self.initiative: int | None = None
        # The end of the initiative order that a move has sent it to: `first` or `last`.
        self.placed = ""
        self.bag_used: list[str] = []
        # The HP that each rationed item's open bottle has given.
        self.poured: dict[str, int] = {}
        self.has_eaten = False
        self.types: list[schema.PokemonType] = list(member.get("types", ()))
        # The GM's number, in place of the one that its HP gives.
        self.pain_given = member.get("pain")
        # Pain that another has passed to it, which Will cannot ease.
        self.pain_borne = 0
        # Damage that nothing heals in this battle.
        self.scars = 0
        self.pain_ignored = self.lethal = self.fainted_in = 0
        self.forms: dict[str, Mapping[str, int]] = {}
        self.raised: dict[str, int] = {}
        self.lowered: dict[str, int] = {}
        # What a switch does not undo: points by `raised:STAT`, `lowered:STAT` or `boosts:STAT`, and `types`.
        self.stays: dict[str, int] = {}
        # The type of the last move that damaged it.
        self.hurt_by_type = ""
        self.conditions: dict[str, Held] = {}
        self.screens: dict[str, Screen] = {}
        self.script: Script | None = None
        self.help_accuracy = self.help_skill = self.help_damage = 0
        self.shielded = self.missed = False
        # The rounds in a row, up to the last, in which it used a Shield.
        self.rounds_shielded = 0
        self.charge: Run | None = None
        self.rampage: Run | None = None
        # Every move that it has played out in this battle.
        self.history: list[str] = []
        # The last of them and the last damaging one as they are printed, or as that which they borrowed.
        self.made: list[Move] = []
        # How much of its history came before its last evasion or clash.
        self.run_begins = 0
        # The move that it borrowed last, and what it was before it transformed.
        self.loan: Move | None = None
        self.true_form: tuple[dict[str, int], dict[str, Move]] | None = None
        # It came into a running battle, and has yet to finish a round in which it could act.
        self.is_new = False
        self.avenged: list[str] = []
        self.used: list[str] = []
        self.clashed_with: list[str] = []
        self.ability = self.item = self.spent_item = ""
        # What abilities have added to its attributes and traits, beside `raised` and `lowered`.
        self.boosts: dict[str, int] = {}
        # How often each trigger with a limit has worked.
        self.fired: dict[str, int] = {}
        self.entered = False
        # The Will that `halves_will` keeps from it, while it does.
        self.withheld: int | None = None
        # Whether a test is asking what bears on it. It is not between steps.
        self.is_asked = False
        self.member: Member = {}
        self.read(member)
        self.hp, self.will = max(self.max_hp - member.get("wounds", 0), 0), self.max_will
        self.conditions = {each: self.fresh(each) for each in member.get("conditions", ())}
        self.begin_round()

    def read(self, member: Member) -> None:
        data, rules = self.state.data, self.state.rules
        for kind, table in (("ability", self.combat["abilities"]), ("item", self.combat["items"])):
            given = member.get(kind, "")
            if given and table and given not in table:
                raise Refusal(f"unknown-{kind}", id=given)
            if table and given != self.member.get(kind, ""):
                setattr(self, kind, given)
        self.member = member
        self.max_hp: int = member.get("hp", rules["default_hp"])
        self.base: dict[str, int] = {**member.get("attributes", {}), **member.get("skills", {})}
        # What `base` had before a move swapped or averaged it.
        self.own_numbers: dict[str, int | None] = {}
        self.rank: schema.RulesCombatRanksItem | None = None
        if self.combat["ranks"] and "rank" in member:
            if member["rank"] not in self.combat["ranks"]:
                raise Refusal("unknown-rank", id=member["rank"])
            self.rank = self.combat["ranks"][member["rank"]]
        self.rank_bonus = self.rank.get("bonus", 0) if self.rank else 0
        if self.combat["derives_will"]:
            self.base.setdefault("will", self.base.get("insight", 0) + self.combat["will"]["base"] + self.rank_bonus)
        self.moves: dict[str, Move] = {}
        for move_id in member.get("moves", ()):
            if move_id not in data.get("moves", {}):
                raise Refusal("unknown-move", id=move_id)
            self.moves[move_id] = self.as_played(from_entry(move_id, data["moves"][move_id]))
        for move_id, card in member.get("cards", {}).items():
            self.moves[move_id] = self.as_played(from_card(rules, move_id, card))

    def begin_round(self) -> None:
        self.rounds_shielded = self.rounds_shielded + 1 if self.shielded else 0
        self.shielded = self.passed = self.turn_spent = False
        # It came in during this round, and its trainer has acted through it.
        self.waiting = self.served = False
        self.actions = 0
        # Turns of later rotations that Low Priority moves have taken.
        self.turns_owed = 0
        self.used_last_round, self.used = self.used + self.clashed_with, []
        # Those of `used` that are played out.
        self.played: list[str] = []
        self.hits: list[Hit] = []
        self.healed = 0
        # What Will has bought for this round: `reroll`, `success`, or `spent` once that success has counted.
        self.bought = ""
        self.clashed_with = []
        self.manoeuvres: list[str] = []
        self.hurt_by: list[str] = []
        self.guards: list[Move] = []
        self.lure: Move | None = None

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.sent_away and not self.benched

    @property
    def party(self) -> list["Fighter"]:
        """Its trainer's Pokémon. Those of a side that name no trainer count as one party."""
        trainer = self.member.get("trainer")
        return [each for each in self.state.roster if each.side == self.side and each.member.get("trainer") == trainer]

    @property
    def fallen_allies(self) -> list["Fighter"]:
        allies = (each for each in self.state.roster if each.side == self.side and each is not self)
        return [each for each in allies if not each.hp and max(each.lethal, each.scars) < each.max_hp]

    @property
    def reserves(self) -> list["Fighter"]:
        """Those who could take its place."""
        if self.benched or self.sent_away:
            return []
        if self.leaving == "revives":
            return self.fallen_allies
        return [each for each in self.party if each.benched and each.hp]

    @property
    def is_vacant(self) -> bool:
        """Whether the battle waits for its replacement."""
        return bool((self.leaving or not self.hp) and self.reserves)

    @property
    def carriers(self) -> list["Fighter"]:
        """Those whose bags its trainer may open. Without a name, each Pokémon that is in has a trainer to itself."""
        ours = (each for each in self.party if "trainer" in self.member or each is self or each.benched)
        return [each for each in ours if "bag" in each.member]

    @property
    def trainer_has_acted(self) -> bool:
        return any(each.served for each in (self.party if "trainer" in self.member else [self]))

    @property
    def trainer_may_act(self) -> bool:
        has_trainer = "trainer" in self.member or self.reserves or self.carriers
        return bool(has_trainer) and not (self.benched or self.sent_away or self.trainer_has_acted)

    def fresh(self, condition_id: str) -> Held:
        """A condition that is simply put on it."""
        condition = self.known_conditions.get(condition_id)
        return Held(
            condition.get("rounds", 0) if condition else 0, last_move=self.history[-1] if self.history else None
        )

    def as_played(self, move: Move) -> Move:
        return as_played(self.combat, move)

    @property
    def max_will(self) -> int:
        return self.base.get("will", 0)

    @property
    def pain_of_wounds(self) -> int:
        if not self.hp or self.hp > self.max_hp // 2:
            return 0
        return self.combat["pain"]["last" if self.hp == 1 else "half"]

    @property
    def pain(self) -> int:
        own = self.pain_of_wounds if self.pain_given is None else self.pain_given
        return max(own - self.pain_ignored, 0) + self.pain_borne

    @property
    def weight(self) -> float:
        return self.member.get("weight", 0) / (2 if any("halves_weight" in each for each in self.active) else 1)

    @property
    def reach(self) -> int | None:
        return self.member.get("reach", self.rank["reach"] if self.rank else None)

    def has_type(self, types: Sequence[str]) -> bool:
        return any(each in types for each in self.types)

    def named(self, names: Sequence[str]) -> list[schema.Condition]:
        """Those of its conditions that `names` cover, resisted or not."""
        known = (self.known_conditions.get(each) for each in sorted(self.conditions))
        return [condition for condition in known if condition and is_named(condition, names)]

    @property
    def active(self) -> list[schema.Condition]:
        """The conditions that work on it in this round."""
        ids = (each for each in sorted(self.conditions) if not self.conditions[each].resisted)
        return [self.known_conditions[each] for each in ids if each in self.known_conditions]

    @property
    def fields(self) -> list[schema.Field]:
        return [self.combat["fields"][each] for each in sorted(self.state.fields)]

    def status(self, condition: schema.Condition) -> Status:
        return Status.of("condition", condition, self.conditions[condition["id"]])

    @property
    def traits(self) -> list[Status]:
        """Its ability and its item, whether they work or not."""
        ability, item = self.combat["abilities"].get(self.ability), self.combat["items"].get(self.item)
        held = Held(source=self.id)
        return [
            *([Status.of("ability", ability, held)] if ability else ()),
            *([Status.of("item", item, held)] if item else ()),
        ]

    def unchanged(self, code: str) -> int:
        """As its sheet has it."""
        follows = FOLLOWS.get(code)
        return (
            self.unchanged(follows) + self.rank_bonus if follows and code not in self.base else self.base.get(code, 0)
        )

    def shift(self, stat: str, points: int) -> bool:
        """Changes do not stack: only the largest rise and the largest fall count. Says whether this one did."""
        changes = self.raised if points > 0 else self.lowered
        if abs(points) <= changes.get(stat, 0):
            return False
        changes[stat] = abs(points)
        return True
