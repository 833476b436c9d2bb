"""A game: its kinds, its rule sets, and where each stage finds its hooks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeVar

from rulepress.engine.match import Match
from rulepress.faults import Fault
from rulepress.spec.kinds import EXAMPLE, PAGE, ROLL, RULING, TABLE, TERM, Kind, SchemaId

T = TypeVar("T")
_resolved = cache(resolve_name)


@dataclass(frozen=True)
class SystemTypes:
    """The types of document that a Foundry system has. `items` is empty where the whole list is not known."""

    id: str
    actors: Sequence[str]
    items: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class GameSpec:
    """A game with only an id has the common kinds and nothing to play.

    A hook's type belongs to the stage that calls it. Those from `odds` to `characters` are given as `module:name`, so
    that a command loads only what it uses.
    """

    id: str
    own_kinds: Sequence[Kind] = ()
    # The schema of its `rules.yml`. Without one, that file is optional and holds any numbers.
    rules_schema: str | None = None
    # Each `Match`, by the name that examples give as `rules`. Its steps are in `<name>-play.schema.json`.
    rule_sets: Mapping[str, type[Match]] = field(default_factory=dict)
    # Finds the faults of a game's data, each a `data_fault`.
    check_data: Callable[[Any], Iterable[Fault]] | None = None
    # What a section of a page can `show`: blocks, from a `Context`. That type leads back here, through the book.
    views: Mapping[str, Callable[[Any], Sequence[Any]]] = field(default_factory=dict)
    # What its set-up forms need beside the mechanics.
    sheet_data: Callable[[Any], Mapping[str, object]] | None = None
    # The game whose phrases and folder under site/games/ it uses, as another edition of that game does.
    inherits: str = ""
    # A folder under games/ whose phrases it shares with related games.
    family: str = ""
    # A project folder that says how this edition differs. With it, it inherits that game's content too, except for
    # its primary kind and its examples.
    changes: Path | None = None
    odds: str = ""
    importer: str = ""
    spellings: str = ""
    foundry: str = ""
    roll20: str = ""
    characters: str = ""
    # Finds the keys of its data that play passes over where they stand. They become warnings.
    idle_keys: Callable[[Any], Iterable[Fault]] | None = None
    # The type of the event that calls on the GM to play an entry by hand.
    reminder: str = ""
    # Its data as the engines take it, from its data as written.
    spelt_out: Callable[[Any], dict[str, Any]] = dict
    # Those of its Foundry system, which a kind's `foundry` is held to.
    foundry_types: SystemTypes | None = None
    # Whether its rules read a pool such as 3d6 face by face, and never add it up.
    reads_faces: bool = False
    # Those that a book adds in `game.yml`.
    declared_kinds: Sequence[Kind] = ()
    # Those of its own to which a book adds fields, with these.
    extended_kinds: Sequence[Kind] = ()
    # Those that have given way to one of them.
    displaced_kinds: Sequence[Kind] = ()

    @property
    def code(self) -> str:
        """The name of the folders that hold its phrases and scripts."""
        return self.inherits or self.id

    @property
    def phrase_owners(self) -> tuple[str, ...]:
        """Whose phrases it uses: everyone's, its family's and its own."""
        return "", self.family, self.code

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """By id, in the order in which the game presents them."""
        kinds = (PAGE, *self.own_kinds, *self.extended_kinds, *self.declared_kinds, ROLL, TABLE, RULING, EXAMPLE, TERM)
        return {kind.id: kind for kind in kinds if kind not in self.displaced_kinds}

    @cached_property
    def schemas(self) -> dict[str, SchemaId]:
        """The schema of each file that the game's folder may hold, by the file's name without its ending."""
        rules = {"rules": self.rules_schema or "rules.schema.json"}
        return {"game": "game.schema.json", **rules, **{kind.plural: kind.schema for kind in self.kinds.values()}}

    @property
    def primary_kind(self) -> Kind | None:
        return next((kind for kind in self.kinds.values() if kind.primary), None)

    def reads_faces_in(self, kind: str) -> bool:
        """Whether a pool in a kind's texts has no sum. What a book adds, as a snack or a table, does add up."""
        return self.reads_faces and kind not in (it.id for it in (ROLL, TABLE, *self.declared_kinds))

    def affects_play(self, file: str) -> bool:
        return file == "rules" or any(kind.affects_play for kind in self.kinds.values() if kind.plural == file)


GameSpecs = Mapping[str, GameSpec]


def spec_of(game: str, specs: GameSpecs) -> GameSpec:
    """A game of a book's own has no code."""
    return specs.get(game) or GameSpec(game)


def owner_of(rule_set: str, specs: GameSpecs, preferred: Sequence[str] = ()) -> GameSpec:
    """A game with a rule set that the schema of examples has let through: one of `preferred`, or else the first."""
    owners = {game: spec for game, spec in specs.items() if rule_set in spec.rule_sets}
    return next(owners[game] for game in (*preferred, *owners) if game in owners)


def load_hook(name: str, usual: T) -> T:
    """What `module:name` stands for, or `usual` for a game that names nothing."""
    return _resolved(name) if name else usual
