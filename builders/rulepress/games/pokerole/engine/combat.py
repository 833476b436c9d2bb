"""The tables that a battle is played by. Basic combat is a smaller set, laid over the book's own."""

from collections.abc import Mapping, Sequence
from typing import cast

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.schema import Ability, Condition, Data, Field, Item, RulesCombat


class Combat(RulesCombat):
    conditions: Mapping[str, Condition]
    fields: Mapping[str, Field]
    abilities: Mapping[str, Ability]
    items: Mapping[str, Item]
    derives_will: bool
    weakness_needs_success: bool
    # Whether set damage, and a move that ignores defences, can be clashed with.
    clashes_set_damage: bool
    # A move that is aimed with one of these can be neither evaded nor clashed with.
    social: Sequence[str]
    # What Missing Beauty and Missing Happiness fall short of.
    social_limit: int
    # The keys of a move or a stance that are not played.
    without: Sequence[str]
    # If given, the only tags that are played, each as the tags listed. The log leaves every other to the GM.
    tags: Mapping[str, Sequence[str]] | None


SOCIAL = ("tough", "cool", "beauty", "cute", "clever")
_FULL = {
    "derives_will": True,
    "weakness_needs_success": True,
    "clashes_set_damage": False,
    "social": (*SOCIAL, "missing-beauty", "missing-cool"),
    "social_limit": 5,
    "without": (),
    "tags": None,
}
_PLAIN_TAGS = (
    *("ranged", "fist", "never-fail", "high-critical", "always-critical", "ignores-defences", "against-defence"),
    *("ignores-shields", "sends-away", "copies", "repeatable"),
)
_BASIC = {
    **{table: {} for table in ("chart", "ranks", "conditions", "fields", "abilities", "items")},
    "pain": {"half": 0, "last": 0},
    "will": {"base": 0, "buys": [], "rerolls_damage": False, "faints": False},
    "changes": {"least": 0, "most": 1000},
    "derives_will": False,
    "weakness_needs_success": False,
    "clashes_set_damage": True,
    "social": (),
    "social_limit": 0,
    "without": (
        *("requires", "forbids", "will", "bonus", "damage_from", "also_type", "accuracy_in", "charge_in", "tags_if"),
        *("charging", "reaches", "crash", "delay", "effects", "gm", "gm_cost", "same_as"),
    ),
    "tags": {tag: [tag] for tag in _PLAIN_TAGS} | {"successive": ["repeatable"], "sound": []},
}


def combat_of(data: Data, name: str) -> Combat:
    statuses = {table: data.get(table, {}) for table in ("conditions", "fields", "abilities", "items")}
    tables = {**data["rules"].get("combat", {}), **statuses, **_FULL, **(_BASIC if name == "basic" else {})}
    if "chart" not in tables:
        raise Refusal("no-combat-tables")
    return cast(Combat, tables)


def as_played(combat: Combat, printed: Move) -> Move:
    if (played := combat["tags"]) is None:
        return printed
    move = cast(Move, {key: value for key, value in printed.items() if key not in combat["without"]})
    # A Low Priority move charges while its user takes the hit.
    tags = [tag for tag in move.get("tags", ()) if tag != "charge" or "low_priority" not in move]
    left = {"unplayed": [tag for tag in tags if tag not in played]}
    return cast(Move, {**move, **left, "tags": [each for tag in tags for each in played.get(tag, ())]})
