"""The columns and filters of the lists of moves, conditions and bosses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.mechanics import move_of, rolls_fixed_pool
from rulepress.present.blocks import Fact
from rulepress.present.context import Context
from rulepress.present.hooks import Column, worded_column

# The fields and tags that put a move under each choice of the filter.
_DOES = {
    "heals": ("heals", "leech"),
    "cures": ("cures",),
    "protects": ("guard", "screens"),
    "field": ("field",),
    "types": ("becomes", "adds_type", "loses_type", "copies_types"),
    "depends": ("bonus", "revenge", "damage_from"),
}


def _power(entry: Entry, context: Context) -> Fact | None:
    return context.fact("power", move_of(entry).get("power", 0)) if rolls_fixed_pool(move_of(entry)) else None


def _accuracy(entry: Entry, context: Context) -> Fact | None:
    pool, other = move_of(entry)["accuracy"], move_of(entry).get("alternatives", {})
    codes = [*pool, *(other[code] for code in pool if code in other)]
    return context.fact("accuracy", wording.accuracy(context, move_of(entry)), ",".join(codes)) if codes else None


def _keywords(entry: Entry, context: Context) -> Fact | None:
    move = move_of(entry)
    tags = move.get("tags", ())
    codes = [*(mark.replace("_", "-") for mark in wording.MARKS if move.get(mark)), *tags]
    return context.fact("keywords", [*wording.keywords(context, move), *tags], ",".join(codes)) if codes else None


def _keyword_name(code: str, context: Context) -> Text:
    return context.say(f"mark.{code}") if code.replace("-", "_") in wording.MARKS else context.label(code)


def doings(
    parts: Sequence[Mapping[str, Any]], words: Mapping[str, Sequence[str]], more: Iterable[str] = ()
) -> list[str]:
    """What effects do, by their changes of stats and then by the `words` among their keys and `more`."""
    points, keys = [it for part in parts for it in part.get("stats", {}).values()], {*more}.union(*parts)
    changes = ["raises"] * any(number > 0 for number in points) + ["lowers"] * any(number < 0 for number in points)
    return changes + [code for code in words if keys.intersection(words[code])]


def _does(entry: Entry) -> list[str]:
    return doings(moves.effects_of(move := move_of(entry)), _DOES, (*move, *move.get("tags", ())))


def _gives(entry: Entry, context: Context) -> Fact | None:
    effects = moves.effects_of(move_of(entry))
    codes = list(dict.fromkeys(effect["condition"] for effect in effects if "condition" in effect))
    return context.fact("gives", context.value(codes, "condition"), ",".join(codes)) if codes else None


def _condition_name(code: str, context: Context) -> Text:
    return Text.of(context.value(code, "condition").plain)


def gm_column(is_needed: Callable[[Entry], bool]) -> Column:
    return worded_column("gm", lambda entry: ["needed" if is_needed(entry) else "not-needed"], many=False, shown=False)


MOVES = (
    Column("type"),
    Column("class", order=lambda _: ("physical", "special", "support")),
    Column("power", "number", fact=_power),
    Column("accuracy", many=True, fact=_accuracy),
    Column("target"),
    Column("keywords", many=True, fact=_keywords, label=_keyword_name),
    worded_column("does", _does, shown=False),
    Column("gives", many=True, shown=False, fact=_gives, label=_condition_name),
    gm_column(lambda entry: not moves.plays_in_full(move_of(entry))),
)
CONDITIONS = (Column("class"),)
BOSSES = (Column("tier"), Column("stars", "number"), Column("hp", "number"))
