"""A kind of entry, as a game's package states it or as a book declares it in `game.yml`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from rulepress.formulas.tree import Tree
from rulepress.spec.documents import FoundryDocument

FieldType = Literal["number", "choice", "dice", "flag", "text", "prose", "link", "roll", "group", "list"]


@dataclass(frozen=True)
class Field:
    """A value that a card, a list and a placeholder show without code.

    `path` is where `game.yml` names it and its choices; without one, the phrase `fact.<id>` and the game's labels do.
    `choices` gives, by id, what a Foundry item stores for each.
    """

    id: str
    type: FieldType
    path: str = ""
    many: bool = False
    to: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    # Whether the kind's list shows it, and whether it filters by it.
    column: bool = True
    filter: bool = True
    signed: bool = False
    # Whether cards leave it out.
    hidden: bool = False
    # The tree of the formula that works a number out.
    formula: Tree | None = None
    # By number, the key of its name below `<path>.labels`.
    labels: Mapping[float, str] = field(default_factory=dict)
    join: Literal["", "comma", "and", "or"] = ""
    # The field beside which it stands in brackets.
    beside: str = ""
    # What a group, or a row of a list, holds, and how it shows.
    fields: Sequence["Field"] = ()
    layout: Literal["line", "table", "paragraphs"] = "line"

    @property
    def is_worded(self) -> bool:
        return self.type in ("text", "prose")

    @property
    def is_apart(self) -> bool:
        """Whether it is a group or a list that needs more than a line."""
        return bool(self.fields) and self.layout != "line"

    @property
    def is_one_value(self) -> bool:
        """Whether all that it holds stands beside one field, as in "13 (3d8)"."""
        return len(self.fields) > 1 and sum(not it.beside for it in self.fields) == 1

    def codes(self, fields: Mapping[str, Any]) -> list[str]:
        """The ids that an entry gives for a choice, a link or a roll."""
        given = fields.get(self.id, [])
        return given if isinstance(given, list) else [given["roll"] if isinstance(given, dict) else given]


@dataclass(frozen=True)
class MadeSchema:
    """A schema that is in no file, as JSON. `file` is the name that a copy for editors gets."""

    file: str
    json: str


# A file of schemas/, or what a book's declaration comes to.
SchemaId = str | MadeSchema


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind of entry. Links read `<id>:<entry>`, and entries are written in `<plural>.yml` or `<plural>/`."""

    id: str
    plural: str
    schema: SchemaId
    fields: Sequence[Field] = ()
    # The folder of its pages on the site.
    address: str = "{game}/{plural}/"
    # Whether its list has a tab of its own.
    tab: bool = False
    # Whether the engines are given its entries.
    affects_play: bool = True
    # Whether its entries count among the game's tables, which a book that stands alone borrows with `rules.yml`.
    borrowed_with_rules: bool = False
    # Whether a book may declare a kind of its own with this id or plural, and do without this one. A kind that is
    # added to a released game must allow it, since books may have taken the name.
    gives_way: bool = False
    # Whether it is the game's moves. A runner takes a set of them, and pins, links and macros need not name the kind.
    primary: bool = False
    # Whether lists go by name in the reader's language, and not by the book's order.
    sorts_by_name: bool = False
    # Whether a translated entry also shows its English name, which players meet in other books.
    shows_english_name: bool = False
    # Whether a runner says what an entry does where it can be chosen.
    described_in_runner: bool = False
    # Where an entry's fields leave something to the GM, if they do: () for the whole of it. Its text says what.
    by_hand: Callable[[Mapping[str, Any]], tuple[str | int, ...] | None] | None = None
    # Whether its entries are cards, which can be pinned and printed.
    card: bool = True
    # Whether a card is laid out as a stat block, as wide as the page.
    layout: Literal["card", "page"] = "card"
    # The facts of its card that are drawn as coloured chips. The first gives the card its colour.
    emblems: Sequence[str] = ()
    # Those that are drawn as large numbers.
    scores: Sequence[str] = ()
    # Its Foundry journals' pack. Those in `cards` that have `hooks` are items of the game's system too.
    pack: Literal["rules", "cards"] = "rules"
    # Whether each entry has a Roll20 macro.
    rolls: bool = False
    # Whether the VTTs get a table that draws one of its entries.
    makes_table: bool = False
    # Whether a link from or to one of its entries shows as "referred to by".
    backlinks: bool = False
    # What its entries are in Foundry, besides journals.
    foundry: FoundryDocument | None = None
    # A `present.hooks.KindHooks`, if the game has code for it. That type leads back here, through the book.
    hooks: Any = None

    @property
    def icon_scores(self) -> set[str]:
        """The scores that can show by an icon alone, which a game draws for the facts of its code."""
        return {*self.scores} - {it.id for it in self.fields}

    def folder(self, game: str) -> str:
        return self.address.format(game=game, plural=self.plural)


# Every game has these.
PAGE = Kind("page", "pages", "pages.schema.json", address="{game}/rules/", affects_play=False, card=False)
ROLL = Kind(
    "roll", "rolls", "rolls.schema.json", affects_play=False, gives_way=True, card=False, rolls=True, backlinks=True
)
TABLE = Kind("table", "tables", "tables.schema.json", affects_play=False, card=False, backlinks=True)
RULING = Kind("ruling", "rulings", "rulings.schema.json", affects_play=False, card=False)
EXAMPLE = Kind("example", "examples", "examples.schema.json", affects_play=False, card=False)
TERM = Kind("term", "glossary", "glossary.schema.json", affects_play=False, card=False, sorts_by_name=True)
