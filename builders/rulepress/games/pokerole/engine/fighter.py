"""One Pokémon as conditions, fields, abilities and items make it: what bears on it, and its numbers."""

from collections.abc import Sequence
from typing import Literal

from rulepress.games.pokerole.engine import schema
from rulepress.games.pokerole.engine.moves import Move, has
from rulepress.games.pokerole.engine.participant import FOLLOWS, STATS, Participant
from rulepress.games.pokerole.engine.requirements import fits, is_among, passes
from rulepress.games.pokerole.engine.statuses import Status, is_named


class Fighter(Participant):
    @property
    def rerolls(self) -> bool:
        return self.bought == "reroll" or bool(self.under("rerolls"))

    def suffers(self, names: Sequence[str]) -> bool:
        seeming = (self.known_conditions.get(each.rules.get("counts_as", "")) for each in self.unbarred_traits)
        return bool(self.named(names)) or any(each and is_named(each, names) for each in seeming)

    @property
    def felt_fields(self) -> list[schema.Field]:
        return [field for field in self.fields if self.feels(field["id"])]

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
                and (source.side != self.side if sort == "abilities" else source is not self)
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
        is_foes = is_anothers and self.state.fighter(status.held.source or self.id).side != self.side
        return (is_foes and self.ignores("abilities")) or (is_anothers and has(move, "ignores-abilities"))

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
        given = self.modifiers("against", move, attacker) + (
            attacker.modifiers("moves", move, self) if attacker else []
        )
        return has(move, tag) or any(tag in each.get("tags", ()) for _, each in given)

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
        by_insight = code in FOLLOWS and any("insight_defends" in each for each in self.fields)
        follows = "insight" if by_insight else FOLLOWS.get(code)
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
