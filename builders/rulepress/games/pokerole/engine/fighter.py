"""One Pokémon in a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import schema
from rulepress.games.pokerole.engine.combat import as_played
from rulepress.games.pokerole.engine.moves import Move, from_card, from_entry, has
from rulepress.games.pokerole.engine.requirements import fits, is_among, passes
from rulepress.games.pokerole.engine.statuses import Held, Status, is_named

if TYPE_CHECKING:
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
_FOLLOWS = {"defence": "vitality", "special-defence": "insight"}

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


class Fighter:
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
    def rerolls(self) -> bool:
        return self.bought == "reroll" or bool(self.under("rerolls"))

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

    def suffers(self, names: Sequence[str]) -> bool:
        seeming = (self.known_conditions.get(each.rules.get("counts_as", "")) for each in self.unbarred_traits)
        return bool(self.named(names)) or any(each and is_named(each, names) for each in seeming)

    @property
    def active(self) -> list[schema.Condition]:
        """The conditions that work on it in this round."""
        ids = (each for each in sorted(self.conditions) if not self.conditions[each].resisted)
        return [self.known_conditions[each] for each in ids if each in self.known_conditions]

    @property
    def fields(self) -> list[schema.Field]:
        return [self.combat["fields"][each] for each in sorted(self.state.fields)]

    @property
    def felt_fields(self) -> list[schema.Field]:
        return [field for field in self.fields if self.feels(field["id"])]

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

    def works(self, trait: Status, depth: int = 2) -> bool:
        """An ability may bar an item, and nothing bars what bars an ability: `depth` says how far to ask."""
        level = int(trait.kind == "item")
        if depth <= level or trait.rules.get("unbarrable"):
            return True
        names = (trait.kind, "berries" if trait.rules.get("pocket") == "berry" else "")
        return not any(bar in names for status in self.under("bars", level) for bar in status.rules["bars"])

    @property
    def unbarred_traits(self) -> list[Status]:
        """What a test may ask in place of `works`, which asks tests: a bar that has one does not count."""
        parts = [
            part
            for holder in self.state.standing
            for trait in holder.traits
            for part in trait.rules.get("always", ())
            if not part.keys() & {"if", "unless"} and is_among(part.get("who", "user"), holder, self)
        ]
        bars = [bar for each in self.active for bar in each.get("bars", ())]
        bars += [bar for part in parts for bar in part.get("bars", ())]
        return [trait for trait in self.traits if trait.kind not in bars or trait.rules.get("unbarrable")]

    def feels(self, field_id: str) -> bool:
        return field_id in self.state.fields and not any(
            field_id in part.get("mutes", ())
            and is_among(part.get("who", "user"), holder, self)
            and trait in holder.unbarred_traits
            for holder in self.state.standing
            for trait in holder.traits
            for part in trait.rules.get("always", ())
        )

    @property
    def off_ground(self) -> bool:
        floats = any("floats" in each.rules for each in (*self.unbarred_traits, *map(self.status, self.active)))
        is_held_down = any("floating" in each.get("bars", ()) for each in (*self.active, *self.fields))
        return (floats or "flying" in self.types) and not is_held_down

    def is_spared_by(self, field: schema.Field) -> bool:
        spares = field.get("spares", ())
        return self.has_type([each for each in spares if each != "flying"]) or ("flying" in spares and self.off_ground)

    def shifted(self, points: int) -> int:
        """What a change comes to for it."""
        for status in self.under("shifts"):
            points = -points if status.rules["shifts"] == "reversed" else points + (1 if points > 0 else -1)
        return points

    def surroundings(self, key: str) -> list[Status]:
        """The fields whose `key` is for its types, and then its conditions."""

        def counts(field: schema.Field) -> bool:
            if key in ("stats", "against"):
                return "favours" not in field or self.has_type(field["favours"])
            return key in ("moves", "eases") or not self.is_spared_by(field)

        fields = filter(counts, self.felt_fields)
        return [
            *(Status.of("field", each, self.state.fields[each["id"]]) for each in fields),
            *map(self.status, self.active),
        ]

    def under(self, key: str, depth: int = 2) -> list[Status]:
        """All that has `key` and bears on it now: fields, conditions, and anyone's ability or item."""
        found: list[Status] = []
        counted: set[int] = set()
        holders = [each for each in self.state.roster if each is self or each.standing]
        sources = [(self, status) for status in self.surroundings(key)]
        for holder, status in [*sources, *((each, trait) for each in holders for trait in each.traits)]:
            found += [status] if key in status.rules else []
            for part in status.rules.get("always", ()):
                if key not in part or id(part) in counted or not is_among(part.get("who", "user"), holder, self):
                    continue
                # `works` asks only about bars on traits, and another part's test might ask `works` again.
                if depth < 2 and not {"ability", "item", "berries"} & {*part.get("bars", ())}:
                    continue
                is_trait = status.kind in ("ability", "item")
                if passes(part, holder, [self]) and (not is_trait or holder.works(status, depth)):
                    counted.add(id(part))
                    found.append(Status.of(status.kind, {**part, "id": status.id}, status.held))
        return found

    def barred(self, what: str) -> Status | None:
        found = [status for status in self.under("bars") if what in status.rules["bars"]]
        if what == "leaving" and self.ignores("blocks"):
            found = [status for status in found if status.held.source in (None, self.id)]
        return next(iter(found), None)

    def preventer(self, condition: schema.Condition, source: "Fighter | None" = None) -> Status | None:
        """What keeps a condition from it. A ward against ailments lets through those of its own doing."""
        for status in self.under("prevents"):
            is_ward = status.kind == "condition" and condition.get("ailment")
            is_willing = source is self and status.kind != "ability"
            names = [name for name in status.rules["prevents"] if not (is_willing and (is_ward or name == "ailment"))]
            sort = "abilities" if status.kind == "ability" else "wards" if is_ward else ""
            overcome = (
                source
                and source is not self
                and (source.ignores(sort) or (sort == "abilities" and source.overcomes(condition)))
            )
            if is_named(condition, names) and not overcome:
                return status
        return None

    def ignores(self, what: str) -> bool:
        return any(what in status.rules["ignores"] for status in self.under("ignores"))

    def overcomes(self, condition: schema.Condition) -> bool:
        return any(is_named(condition, each.rules["overcomes"]) for each in self.under("overcomes"))

    def overrules(self, status: Status, move: Move) -> bool:
        """Whether its move goes ahead in spite of another's ability."""
        is_anothers = status.kind == "ability" and status.held.source != self.id
        return is_anothers and (self.ignores("abilities") or has(move, "ignores-abilities"))

    def has_ability(self, ids: Sequence[str]) -> bool:
        return self.ability in ids and any(trait.kind == "ability" for trait in self.unbarred_traits)

    def unharmed_by(self, cause: Status | Literal["recoil", "backlash"]) -> bool:
        names: Sequence[str | None] = [cause] if isinstance(cause, str) else cause.names
        return any(name in names for status in self.under("unharmed_by") for name in status.rules["unharmed_by"])

    def kept(self, stat: str, points: int, by_other: bool) -> Status | None:
        """What keeps this change from it."""
        for status in self.under("keeps"):
            keeps = status.rules["keeps"]
            if stat in keeps.get("stats", STATS) and (points < 0 or "rises" in keeps) and (by_other or "own" in keeps):
                return status
        return self.barred("lowering" if points < 0 else "raising")

    def modifiers(
        self, key: Literal["moves", "against"], move: Move, other: "Fighter | None" = None
    ) -> list[tuple[Status, schema.ModifiersItem]]:
        """The changes to its own move against `other`, or to `other`'s move against it."""
        if key == "against" and other is self:
            return []
        attacker, defender = (self, other) if key == "moves" else (other, self)
        return [
            (status, each)
            for status in self.under(key)
            if status.serves(other.id if other else None)
            for each in status.rules[key]
            if fits(each, move, attacker, defender) and passes(each, self, [other] if other else [])
        ]

    def meets_as(self, move: Move, tag: str, attacker: "Fighter | None" = None) -> bool:
        """Whether the move has a tag, if only against this Pokémon."""
        given = (each.get("tags", ()) for _, each in self.modifiers("against", move, attacker))
        return has(move, tag) or any(tag in tags for tags in given)

    def matchup(self, move: Move) -> list[int | None]:
        """For each of the move's types, the GM's number, or else the chart's for each of its own. None is immune."""
        given, chart = self.member.get("matchups", {}), self.combat["chart"]
        numbers: list[int | str] = []
        for move_type in filter(None, (move["type"], move.get("also_type"))):
            if move_type in given and (not chart or self.types == list(self.member.get("types", ()))):
                numbers.append(given[move_type])
                continue
            for row in (chart.get(each, {}) for each in self.types):
                number = (move_type in row.get("weak", ())) - (move_type in row.get("resists", ()))
                numbers.append("immune" if move_type in row.get("immune", ()) else number)
        numbers = [move["effectiveness"]] if "effectiveness" in move else numbers
        return [None if number == "immune" else int(number) for number in numbers]

    def points_from(self, status: Status, code: str) -> int:
        """What a status adds. It is a change like any other, unless it is a field, its own ability or a handicap."""
        if not (points := status.rules["stats"].get(code, 0)):
            return 0
        by_other = status.held.source not in (None, self.id)
        if (by_other and status.kind == "ability") or status.kind == "item" or "counts_as_rise" in status.rules:
            return 0 if self.kept(code, self.shifted(points), by_other) else self.shifted(points)
        return 0 if status.rules.get("ailment") and self.ignores("ailments") else points

    def unchanged(self, code: str) -> int:
        """As its sheet has it."""
        follows = _FOLLOWS.get(code)
        return (
            self.unchanged(follows) + self.rank_bonus if follows and code not in self.base else self.base.get(code, 0)
        )

    @property
    def rises(self) -> dict[str, int]:
        """The largest rise of each attribute and trait, with those that last only as long as a condition."""
        rises = dict(self.raised)
        for condition in self.active if self.conditions else ():
            for stat in condition.get("stats", {}) if "counts_as_rise" in condition else ():
                rises[stat] = max(rises.get(stat, 0), self.points_from(self.status(condition), stat))
        return rises

    def value(self, code: str, raised: bool = True, lowered: bool = True) -> int:
        """An attribute, skill or trait, with or without its rises and falls. Only accuracy can be negative."""
        if code.startswith("missing-") and code not in self.base:
            return max(self.combat["social_limit"] - self.value(code.removeprefix("missing-")), 0)
        by_insight = code in _FOLLOWS and any("insight_defends" in each for each in self.fields)
        follows = "insight" if by_insight else _FOLLOWS.get(code)
        following = by_insight or code not in self.base
        base = (
            self.value(follows, raised, lowered) + self.rank_bonus if follows and following else self.base.get(code, 0)
        )
        base += sum(changes.get(code, 0) for changes in self.forms.values())
        rise, fall, beyond = self._changes(code, raised)
        value = base + rise * raised - fall * lowered
        if code not in ("accuracy", "evasion"):
            limits = self.combat["changes"]
            value = min(max(value, min(base, limits["least"])), max(base, limits["most"]))
        return value + beyond if code == "accuracy" else max(value + beyond, 0)

    @property
    def points_raised(self) -> int:
        """Of all its attributes and traits, by whatever cause."""
        changes = ((self._changes(stat, True), self._changes(stat, False)) for stat in STATS)
        return sum(rise + beyond - without for (rise, _, beyond), (_, _, without) in changes)

    def _changes(self, code: str, raised: bool) -> tuple[int, int, int]:
        """Its rise, its fall, and what conditions and fields add beyond the limits: a field's rise only if `raised`."""
        rise, fall = self.raised.get(code, 0), self.lowered.get(code, 0)
        added, beyond = self.boosts.get(code, 0), 0
        for status in self.under("stats"):
            points = self.points_from(status, code)
            if "counts_as_rise" in status.rules or status.kind == "item":
                rise, fall = max(rise, points), max(fall, -points)
            elif status.kind in ("condition", "field"):
                beyond += points if raised or status.kind == "condition" else min(points, 0)
            else:
                added += points
        return rise + max(added, 0), fall + max(-added, 0), beyond

    def dice(self, code: str | None, move: Move, changed: bool = True) -> int:
        """The dice that one part of a move's pool gives, taking the better where the move offers a choice."""
        if code is None:
            return 0
        return max(self.value(each, changed, changed) for each in (code, move.get("alternatives", {}).get(code, code)))

    def attack(self, move: Move, changed: bool = True) -> int:
        """The damage dice that its attributes give a move."""
        return self.dice(move.get("damage"), move, changed) + self.dice(move.get("damage_extra"), move, changed)

    def shift(self, stat: str, points: int) -> bool:
        """Changes do not stack: only the largest rise and the largest fall count. Says whether this one did."""
        changes = self.raised if points > 0 else self.lowered
        if abs(points) <= changes.get(stat, 0):
            return False
        changes[stat] = abs(points)
        return True
