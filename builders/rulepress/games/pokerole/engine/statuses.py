"""Conditions, fields, abilities and items as they bear on one Pokémon. Nothing here changes the battle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine.events import Adjusted
from rulepress.games.pokerole.engine.schema import Ability, Condition, Field, Item, Lasting

Kind = Literal["condition", "field", "ability", "item", "move"]


class Rules(Condition, Field, Ability, Item, Lasting):
    """An entry, or one part of its `always` with its id. Of a move it has only what the log calls it."""


@dataclass
class Held:
    """A condition on a Pokémon, or a field on the battlefield."""

    # Rounds left, this one included; 0 lasts until something ends it.
    rounds: int = 0
    source: str | None = None
    # The move that its holder had used last when it came.
    last_move: str | None = None
    # Successes towards a cure.
    progress: int = 0
    age: int = 0
    resisted: bool = False
    # Whether it ends when its source leaves the battle.
    tied: bool = False
    # The set-up's field, which comes back when this one is no longer tied to anyone.
    covers: str | None = None
    # Those who have given a condition that is only `for_source`. With none, it is for everyone.
    givers: Sequence[str] = ()


class Status(NamedTuple):
    kind: Kind
    rules: Rules
    held: Held

    @classmethod
    def of(cls, kind: Kind, rules: object, held: Held) -> "Status":
        return cls(kind, cast(Rules, rules), held)

    @property
    def id(self) -> str:
        return self.rules["id"]

    @property
    def names(self) -> list[str | None]:
        return [self.kind, self.id, self.rules.get("family"), self.rules.get("group")]

    def adjusts(self, what: str, who: str, count: int) -> Adjusted:
        move, status = (self.id, None) if self.kind == "move" else (None, self.id)
        return Adjusted(f"{self.kind}-{what}", who, count, move, status)

    def serves(self, who: str | None) -> bool:
        return not self.held.givers or who in self.held.givers

    def refusal(self, who: str) -> Refusal:
        return Refusal(f"barred-by-{self.kind}", who=who, status=self.id)


def is_named(condition: Condition, names: Sequence[str]) -> bool:
    """By its id, by its family, or as an ailment or a hazard."""
    ailment = "ailment" in names and bool(condition.get("ailment"))
    hazard = "hazard" in names and "hazard" in condition
    return ailment or hazard or condition["id"] in names or condition.get("family") in names
