"""What happens in a Pokerole battle. `phrases/pokerole-log.yml` words each event."""

from collections.abc import Sequence

from rulepress.engine.dice import Die
from rulepress.engine.events import Event, record


@record
class BattleOpened(Event):
    allies: Sequence[str]
    foes: Sequence[str]


@record
class RaidOpened(Event):
    why: str
    who: str
    base: int
    stars: int
    hp: int
    breakpoints: Sequence[int]


@record
class BattleEnded(Event):
    why: str
    standing: Sequence[str]


@record
class InitiativeRolled(Event):
    who: str
    face: int
    bonus: int
    total: int


@record
class OrderSet(Event):
    order: Sequence[str]


@record
class Began(Event):
    """A round, a rotation or a phase."""

    why: str
    number: int


@record
class MoveUsed(Event):
    why: str
    who: str
    move: str
    targets: Sequence[str]
    action: int


@record
class Reshaped(Event):
    """An ability or an item gives a move a type, Priority or keywords."""

    why: str
    move: str
    status: str
    types: Sequence[str] | None = None
    change: int | None = None
    tags: Sequence[str] | None = None


@record
class ManoeuvreCalled(Event):
    why: str
    who: str
    manoeuvre: str
    action: int
    move: str | None


@record
class Adjusted(Event):
    """The reason for a change to a pool, to successes or to damage."""

    why: str
    who: str
    count: int
    move: str | None = None
    # A condition or a field.
    status: str | None = None


@record
class Rolled(Event):
    """A pool, with its successes before anything is taken off. Dice that were only counted have "5d6" as `faces`."""

    why: str
    who: str
    faces: Sequence[Die] | str
    count: int
    pool: Sequence[str] | None = None


@record
class Judged(Event):
    """Successes against those needed."""

    why: str
    who: str
    count: int
    needed: int


@record
class DamagePooled(Event):
    why: str
    target: str
    attack: int
    power: int
    defence: int


@record
class HpChanged(Event):
    why: str
    who: str
    amount: int
    hp: int
    status: str | None = None


@record
class StatChanged(Event):
    why: str
    who: str
    stat: str
    change: int
    value: int
    status: str | None = None


@record
class ConditionChanged(Event):
    why: str
    who: str
    condition: str


@record
class CureTried(Event):
    who: str
    condition: str
    count: int
    needed: int


@record
class FieldChanged(Event):
    why: str
    field: str


@record
class Thwarted(Event):
    """A condition, a field, an ability or an item keeps something from a Pokémon."""

    why: str
    who: str
    status: str


@record
class Triggered(Event):
    """A condition, a field, an ability or an item brings about the events that follow."""

    why: str
    who: str
    status: str


@record
class Spread(Event):
    """An ability begins to hold for others than its holder."""

    who: str
    status: str
    targets: Sequence[str]


@record
class Reminded(Event):
    """One of those is for the GM to play now."""

    why: str
    who: str
    status: str


@record
class TraitChanged(Event):
    """A Pokémon gains or loses an ability or an item."""

    why: str
    who: str
    status: str


@record
class Switched(Event):
    why: str
    who: str
    target: str


@record
class ItemUsed(Event):
    who: str
    target: str
    item: str


@record
class TypesChanged(Event):
    who: str
    types: Sequence[str]


@record
class WillSpent(Event):
    why: str
    who: str
    count: int
    will: int


@record
class GmAsked(Event):
    who: str
    move: str


@record
class Gm(Event):
    """One thing that the GM is asked to do."""

    why: str


@record
class ScreenChanged(Event):
    why: str
    who: str
    category: str
    amount: int
    count: int


@record
class Noted(Event):
    """Something that befalls one Pokémon and has no number."""

    why: str
    who: str
    move: str | None = None


@record
class LeftToGm(Event):
    move: str
    tags: Sequence[str]


@record
class BreakpointReached(Event):
    why: str
    who: str
    hp: int
    ignored: int


@record
class StanceTaken(Event):
    who: str
    stance: str


@record
class FormTaken(Event):
    who: str
    form: str
    types: Sequence[str] | None
    why: str | None


@record
class Overridden(Event):
    why: str
    value: int | None = None
    who: str | None = None
    stat: str | None = None
    conditions: Sequence[str] | None = None
    fields: Sequence[str] | None = None
