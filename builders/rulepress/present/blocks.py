"""A document: one entry as a reader meets it, in one language, in terms that every target can print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from rulepress.book.model import Entry
from rulepress.book.refs import Ref
from rulepress.book.text import Element, Text
from rulepress.formulas.dice import Formula
from rulepress.formulas.tree import Tree


@dataclass(frozen=True, eq=False)
class Heading:
    """Begins a section. One without a heading still has its anchor."""

    anchor: str
    text: Text | None
    level: int = 2


@dataclass(frozen=True, eq=False)
class Prose:
    text: Text


@dataclass(frozen=True, eq=False)
class Grid:
    """A table. The first cell of a row heads it."""

    caption: Text
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]


@dataclass(frozen=True)
class Result:
    """A row of a table: its ranges of totals, in how many ways the dice can fall on them, and all its cells as one."""

    spans: Sequence[tuple[int, int]]
    ways: int
    text: Text


@dataclass(frozen=True, eq=False)
class RollTable(Grid):
    """A grid of totals, results and chances, with what a target needs to roll on it."""

    ref: Ref
    dice: Formula
    results: Sequence[Result]


@dataclass(frozen=True)
class RollChoice:
    id: str
    name: Text
    value: int


@dataclass(frozen=True)
class RollInput:
    """With `choices`, only their values may be given."""

    id: str
    name: Text
    min: int
    max: int
    default: int
    choices: Sequence[RollChoice]


@dataclass(frozen=True)
class RollValue:
    id: str
    name: Text
    tree: Tree
    shown: str


@dataclass(frozen=True)
class RollOutcome:
    """One without `when` always holds."""

    id: str
    name: Text
    when: Tree | None
    shown: str
    text: Text | None


@dataclass(frozen=True, eq=False)
class Roller(Grid):
    """A grid of a roll's outcomes, or of its values if it has none, with what a target needs to make the roll."""

    ref: Ref
    inputs: Sequence[RollInput]
    values: Sequence[RollValue]
    outcomes: Sequence[RollOutcome]


@dataclass(frozen=True, eq=False)
class Figure:
    """A picture for targets that can draw its `kind`, with the same facts as a table for those that cannot.

    - `ring`: `items` is a list of `{id, name}` round the circle.
    - `line-ups`: `rounds` is a list of `{line, order, centre}`, in letters.
    - `breakpoints`: `hp` is the whole bar, `marks` the Breakpoints.
    - `odds`: `outcomes` is a list of names, and `bars` of `{name, chances}`, with a chance for each outcome.
    - `steps`: `steps` is a list of `{name, window}`, where `window` says that a reaction may be called.
    """

    kind: str
    data: Mapping[str, Any]
    grid: Grid


@dataclass(frozen=True)
class Bar:
    label: Text
    chance: Fraction
    shown: str


@dataclass(frozen=True, eq=False)
class Chart:
    caption: Text
    bars: Sequence[Bar]
    note: Text | None = None


@dataclass(frozen=True, eq=False)
class Listing:
    """Entries by name, each with its summary. One that is `whole` is not cut short where room is scarce."""

    caption: Text | None
    refs: Sequence[Ref]
    whole: bool = False


@dataclass(frozen=True)
class LogLine:
    text: Text
    rule: Ref | None
    refused: bool


@dataclass(frozen=True, eq=False)
class Play:
    """An example, narrated: the lines of its set-up, then those of each step."""

    ref: Ref
    rules: str
    title: Text
    text: Text | None
    steps: Sequence[Sequence[LogLine]]


@dataclass(frozen=True, eq=False)
class Ruling:
    """The book's own reading, to be labelled as such."""

    ref: Ref
    title: Text
    text: Text
    examples: Sequence[Play]


# Blocks compare by identity, so that a target can remember its markup for one that many entries share.
Block = Heading | Prose | Grid | Figure | Chart | Listing | Play | Ruling


@dataclass(frozen=True)
class FilledRoll:
    """A roll that an entry names. The inputs that it does not fill are still to be asked."""

    ref: Ref
    inputs: Mapping[str, int] = field(hash=False)


@dataclass(frozen=True)
class Fact:
    """A line of a card, such as Type: Poison. `key` and `code` say the same to a program: `type`, `poison`.

    `dice` or `roll` is what a tap on it rolls. A deck on paper leaves out one that is not `printed`.
    """

    key: str
    label: Text
    value: Text
    code: str = ""
    dice: Formula | None = None
    roll: FilledRoll | None = None
    printed: bool = True


@dataclass(frozen=True, slots=True)
class Rolling(Element):
    """A span of text that is the value of one of an entry's facts, and rolls as that does."""

    fact: Fact = field(kw_only=True)
    entry: Ref = field(kw_only=True)


@dataclass(frozen=True)
class PartRow:
    """One row of a list, such as an action, as it reads below its name. `rolls` are its facts that roll."""

    key: str
    name: Text | None
    text: Text
    rolls: Sequence[Fact]


@dataclass(frozen=True, eq=False)
class Part:
    """What takes more than a line of a card. It stands `after` so many of its facts. Scores need no heading."""

    label: Text
    look: Literal["scores", "table", "paragraphs"]
    text: Text
    rows: Sequence[PartRow] = ()
    after: int = 0


@dataclass(frozen=True)
class Card:
    """What fits on a printed card. `data` adds to the entry's mechanics what is worked out, such as defaults."""

    facts: Sequence[Fact] = ()
    rules_text: Sequence[Text] = ()
    notes: Sequence[Text] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    # Stands in for the summary of an entry that has none, in lists, search and runners.
    gist: Text | None = None
    # A word of warning that goes with its name in lists.
    badge: Text | None = None
    parts: Sequence[Part] = ()
    # A fact for each value of the kind's fields that is no text, at any depth.
    coded: Sequence[Fact] = ()
    # Those of its texts and notes that its rule sets do not need, which a deck on paper leaves out.
    unprinted: Sequence[Text] = ()
    # Its summary states the rule, as a condition's does.
    summary_rules: bool = False

    @property
    def has_flavour(self) -> bool:
        """Whether the entry's summary is only colour. It is not on a card that says nothing else."""
        return not self.summary_rules and bool(self.facts or self.parts or self.rules_text)

    @property
    def body(self) -> list[Sequence[Fact] | Part]:
        """Its parts, and the runs of facts around them."""
        starts = [0, *(part.after for part in self.parts)]
        runs = ((self.facts[start : part.after], part) for start, part in zip(starts, self.parts, strict=False))
        return [it for it in (*(it for pair in runs for it in pair), self.facts[starts[-1] :]) if it]

    @property
    def text_follows_part(self) -> bool:
        """Without a line between them, the text would then read as one more row."""
        return bool(self.rules_text and self.parts) and isinstance(self.body[-1], Part)


@dataclass(frozen=True)
class Document:
    """Printed as the entry's name and summary, its card, then its blocks."""

    entry: Entry
    card: Card
    blocks: Sequence[Block]
