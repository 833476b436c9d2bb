"""Faults as values, so that one run can report them all."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

BUNDLED_PREFIX = "(bundled)/"
_MOST_CHOICES_LISTED = 12


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A spot in a file, whose path is relative to the project. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    @property
    def bundled(self) -> bool:
        """Whether the file ships with rulepress, so that the user cannot edit it."""
        return self.file.startswith(BUNDLED_PREFIX)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


# Where a check sees only values. Its caller knows the file, and gives the place with `Fault.at`.
NO_PLACE = Place("")


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    """What was found, and in `hint` what was expected or what to try."""

    place: Place
    message: str
    hint: str = ""
    level: Literal["error", "warning"] = "error"
    # The key of the message's phrase, if it is translated, and the values that the message is made from.
    phrase: str = field(default="", compare=False)
    values: Mapping[str, Any] = field(default_factory=dict, compare=False)
    # The keys that lead to the faulty value within its entry, if it was found in data and not in a file.
    path: tuple[str | int, ...] = field(default=(), compare=False)

    def at(self, place: Place) -> "Fault":
        return replace(self, place=place)

    @property
    def refusal(self) -> Mapping[str, Any] | None:
        """The engine's event, if the fault is that the rules refused a step."""
        return self.values if self.values.get("type") == "refused" else None


class FaultError(Exception):
    """Work cannot go on because of these faults. A command reports them and exits with status 1."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


class UsageError(Exception):
    """The call itself is wrong. A command reports it and exits with status 2."""


def data_fault(path: tuple[str | int, ...], message: str, hint: str) -> Fault:
    """One in a game's data. `path` begins with `rules`, or with a kind's plural and an entry's id."""
    return Fault(NO_PLACE, message, hint, path=path)


def unexcused(fault: Fault) -> Fault:
    return fault


def has_errors(faults: Iterable[Fault]) -> bool:
    return any(fault.level == "error" for fault in faults)


def quoted(value: object) -> str:
    text = " ".join(str(value).split())
    return f'"{text if len(text) <= 60 else text[:59] + "…"}"'


def either(choices: Iterable[object]) -> str:
    *others, last = [str(choice) for choice in choices] or ["nothing"]
    return f"{', '.join(others)} or {last}" if others else last


def first_of(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def nearest(found: object, choices: Iterable[object]) -> str | None:
    by_folded = {str(choice).casefold(): str(choice) for choice in choices}
    word = str(found)[:100].casefold()
    # A word spelt out where its abbreviation is wanted, as "charisma" for "cha", is hardly similar by letters.
    shortened = [choice for choice in by_folded if len(choice) == 3 and word.startswith(choice)]
    matches = difflib.get_close_matches(word, by_folded, n=1, cutoff=0.8) if shortened else []
    matches = matches or shortened or _alike(word, by_folded)
    return by_folded[matches[0]] if matches else None


def _alike(word: str, choices: Iterable[str]) -> list[str]:
    """The best first. A slight likeness, as of "turns" to "hurts", counts only if both begin alike."""
    close = difflib.get_close_matches(word, choices, n=5, cutoff=0.55)
    likeness = {choice: difflib.SequenceMatcher(None, choice, word).ratio() for choice in close}
    fit = (choice for choice in close if likeness[choice] >= 0.7 or choice[:1] == word[:1])
    return sorted(fit, key=lambda choice: (-likeness[choice], choice))


def advise(found: object, choices: Iterable[object], otherwise: str = "") -> str:
    """A hint that says what was expected (`otherwise`, where there is too much to list) and the nearest choice."""
    valid = sorted({str(choice) for choice in choices})
    listed = valid and (len(valid) <= _MOST_CHOICES_LISTED or not otherwise)
    guess = nearest(found, valid)
    parts = [f"expected {either(valid)}" if listed else otherwise, f'did you mean "{guess}"?' if guess else ""]
    return "; ".join(filter(None, parts))
