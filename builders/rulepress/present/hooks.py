"""What a game's code adds to the cards, lists and pages of a kind. Every part is optional."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.present.blocks import Block, Card, Fact
from rulepress.present.context import Context
from rulepress.spec.kinds import Kind

ColumnType = Literal["choice", "number", "flag", "text", "prose"]


@dataclass(frozen=True, eq=False)
class Column:
    """A column and a filter of a kind's list. `key` by default names a fact of the card.

    It is the query parameter too, or `field.<key>` is, where the list has its own use for the key, as for `sort`.

    The fact's label heads it, its value is the cell, and its code is what is filtered and sorted by: a choice's id,
    a number (for dice, their average), or a flag's `yes` or `no`. Text needs no code, and prose is
    only read and searched.
    """

    key: str
    type: ColumnType = "choice"
    # Whether a code lists several choices, with commas between them.
    many: bool = False
    # The kind of the entries that the codes name.
    link: str = ""
    shown: bool = True
    filters: bool = True
    # For what the card does not have.
    fact: Callable[[Entry, Context], Fact | None] | None = None
    # The name of one of `many` choices, if it is neither an entry's nor a label of the game.
    label: Callable[[str, Context], Text] | None = None
    # The codes that come first. The others go by name.
    order: Callable[[Context], Sequence[str]] | None = None
    # A code that passes a filter for any of those first codes.
    wildcard: str = ""


def worded_column(
    key: str, codes: Callable[[Entry], Sequence[str]], many: bool = True, shown: bool = True, order: Sequence[str] = ()
) -> Column:
    """Of choices that are worked out from an entry, each named by the phrase `<key>.<code>`."""

    def label(code: str, context: Context) -> Text:
        return context.say(f"{key}.{code}")

    def fact(entry: Entry, context: Context) -> Fact | None:
        found = codes(entry)
        return context.fact(key, [label(code, context) for code in found], ",".join(found)) if found else None

    return Column(key, many=many, shown=shown, fact=fact, label=label, order=lambda _: order)


@dataclass(frozen=True, eq=False)
class Lookup:
    """A column that appears once the reader has chosen a `setting`, such as how a move suits a contest.

    `table` gives its code by the setting, then by the code of the column `of`. Settings are labels of the game.
    The phrases `site-live.<key>` and `site-live.<setting>` are the headings.
    """

    key: str
    setting: str
    of: str
    table: Callable[[Context], Mapping[str, Mapping[str, str]]]
    # Its codes, in order.
    labels: Callable[[Context], Mapping[str, Text]]


@dataclass(frozen=True, eq=False)
class Relation:
    """A filter by an entry of the kind `to`, as in `?class=bard`. A page loads only the part that it needs.

    `members` gives, by that entry's id, the ids that pass, each with the place in `steps` from which it does.
    """

    key: str
    to: str
    members: Callable[[Context], Mapping[str, Mapping[str, int]]]
    # The query parameter that chooses among `steps`, such as `level`. The phrase `site-live.<limit>` heads it.
    limit: str = ""
    steps: Callable[[Context], Mapping[str, Text]] | None = None


@dataclass(frozen=True, eq=False)
class KindHooks:
    # A card without `rules_text` gets the entry's text. The kind's `fields` follow what it has.
    card: Callable[[Entry, Context], Card] | None = None
    # What follows the card on the entry's own page.
    extras: Callable[[Entry, Context], Sequence[Block]] | None = None
    # They stand before those of the kind's `fields`.
    columns: Sequence[Column | Lookup] = ()
    relations: Sequence[Relation] = ()
    # What the game's `site.js` needs to compare a pinned set.
    comparison: Callable[[Context], Mapping[str, object]] | None = None
    # Of entries that fit a search equally well, the more prominent come first: 1 for what is looked up in mid-game.
    prominence: Literal[-1, 0, 1] = 0
    # The paths of texts that search takes as further names of an entry.
    known_by: Sequence[str] = ()


def hooks_of(kind: Kind) -> KindHooks:
    return kind.hooks or KindHooks()
