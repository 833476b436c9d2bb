"""Turns the effects of an edition 3.0 move into the vocabulary of full combat.

Its data has the numbers and the common effects. What it gives only in words is taken from the bundled move of
edition 2.0, and the move is tagged so. With no such move, it is left to the GM.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from rulepress.games import pokerole
from rulepress.importers.records import given
from rulepress.source.bundled import bundled_entries
from rulepress.source.nodes import Node

_Move = dict[str, Any]
_WORDED_KEYS = (
    *("needs", "guard", "backlash", "revenge", "helps", "draws", "repeats", "requires", "forbids", "will", "bonus"),
    *("damage_from", "also_type", "accuracy_in", "charge_in", "tags_if", "charging", "reaches", "crash", "delay"),
    *("set_damage", "screens", "gm", "gm_cost"),
)
_WORDED_TAGS = (
    *(
        "sends-away",
        "copies",
        "repeatable",
        "unclashable",
        "ignores-immunity",
        "ignores-screens",
        "by-weight",
        "catches-leaving",
        "leaves-one-hp",
    ),
    *("ignores-raised-defence", "own-type", "weather-type", "target-attack", "best-category"),
    *("chosen-type", "one-type", "lasting-wound", "only-watches"),
    *("ignores-changes", "ignores-abilities", "ignores-redirection", "ignores-evasion"),
)
_VAGUE_TAGS = ("cures", "terrain", "share-of-hp")
_CONDITIONS = {
    **{name: name for name in ("burn-1", "burn-2", "burn-3", "poisoned", "badly-poisoned", "paralysed", "frozen")},
    **{name: name for name in ("asleep", "confused", "flinched", "grounded")},
    "block": "blocked",
    "disable": "disabled",
    "infatuate": "in-love",
}
# Sentences that say no more than the data's keys do.
_STRUCTURED = re.compile(
    r"(\S+ ?){1,3}|Target (All|all) \w+ in Range|Low Accuracy \d"
    r"|(Roll \d Chance Di\w+ to (inflict \S+ Degree )?|)"
    r"(Increase|Reduce|Poison|Burn|Paralyze|Freeze|Flinch|Confuse|put the Target to Sleep)"
    r"(?!.*\b(if|when|moment|until|each|from|or)\b).*",
    re.IGNORECASE,
)


def played_in_full(read: _Move, move_id: str, node: Node, uncounted: Collection[str]) -> _Move:
    """`read` has the move as its data's keys give it, with stand-ins for the fields in `uncounted`."""
    parts = node.pairs["Attributes"].listed if "Attributes" in node.pairs else []
    attributes = {name: it.value for part in parts for name, it in part.pairs.items() if it.value != "false"}
    ailments = read.get("inflicts", [])
    known = [it | {"condition": _CONDITIONS[it["condition"]]} for it in ailments if it["condition"] in _CONDITIONS]
    move = read | {"inflicts": known, "tags": list(read.get("tags", ())), "effects": []}
    if "OngoingDamage" in attributes:
        move["effects"].append({"condition": "bound"})
        move["inflicts"] = [it for it in known if it["condition"] != "blocked"]
    if attributes.get("SwitcherMove") == "Foe" or "SwitcherMoveForFoe" in attributes:
        move["tags"] = [*(tag for tag in move["tags"] if tag != "switcher"), "sends-away"]
    if "CopyMove" in attributes and move_id not in second_edition():
        move["gm"] = ["see-text"]
    if any("snow" in (it or "") for it in (node.word("Name"), node.word("Effect"))) and "terrain" in move["tags"]:
        move["effects"].append({"field": "snow"})
        move["tags"].remove("terrain")
    if {"ZMove", "MaxMove"} & attributes.keys():
        move |= {"gm": ["see-text"], "gm_cost": True}
    elif earlier := second_edition().get(move_id):
        _borrow(move, _with_snow(earlier) if "snow" in (node.word("Effect") or "") else earlier, uncounted)
    elif len(known) < len(ailments) or uncounted or _says_more(node.word("Effect") or ""):
        move["gm"] = ["see-text"]
    if "Vulnerable" in attributes:
        move["gm"] = list(dict.fromkeys([*move.get("gm", ()), "see-text"]))
    return given(move) | {"accuracy": move["accuracy"] or []}


def _borrow(move: _Move, earlier: Mapping[str, Any], uncounted: Collection[str]) -> None:
    given_here = {it.get("condition") for it in move["effects"]}
    effects = [it for it in earlier.get("effects", ()) if not (given_here and "condition" in it)]
    conditions = {it.get("condition") for it in effects}
    move["inflicts"] = [it for it in move["inflicts"] if it["condition"] not in conditions]
    if any("stats" in it for it in effects) or earlier.get("backlash") or conditions & {"stockpiled", "tailwind"}:
        move.pop("changes", None)
    borrowed = {key: earlier[key] for key in _WORDED_KEYS if key in earlier and key not in move}
    borrowed |= {key: earlier.get(key, "foe" if key == "target" else None) for key in uncounted}
    if "backlash" in borrowed and not {"guard", "low_priority"} & (move | borrowed).keys():
        del borrowed["backlash"]
        borrowed["gm"] = ["see-text"]
    tags = [tag for tag in earlier.get("tags", ()) if tag in _WORDED_TAGS and tag not in move["tags"]]
    if effects or borrowed or tags:
        move["effects"] += effects
        move["tags"] = [*(tag for tag in move["tags"] if tag not in _VAGUE_TAGS), *tags, "as-in-edition-2"]
        move |= borrowed
    if any("switches" in it for it in effects) and earlier.get("target") == "user":
        # The Pokémon that comes in is chosen afterwards, so it is no target.
        move["target"] = "user"
    if "only-watches" in tags:
        # The data names the user, whom the move changes, and not the Pokémon that it watches.
        move["target"] = earlier.get("target", "foe")
    if "best-category" in tags:
        move["category"] = earlier["category"]


def _with_snow(rules: Any) -> Any:
    """What goes by hail goes by snow too, and a screen needs neither to last."""
    if isinstance(rules, Mapping):
        kept = {key: _with_snow(it) for key, it in rules.items() if (key, it) != ("field", "hail")}
        return kept | {"snow": kept["hail"]} if "hail" in kept else kept
    if isinstance(rules, list | tuple):
        return [*map(_with_snow, rules), *["snow"] * ("hail" in rules)]
    return rules


def _says_more(effect: str) -> bool:
    sentences = re.split(r"(?<!\bsp)\.(?: |$)", effect)
    return not all(_STRUCTURED.fullmatch(sentence.strip()) for sentence in sentences if sentence.strip())


@cache
def second_edition() -> dict[str, Mapping[str, Any]]:
    """The bundled moves, since a book's house rules for one edition are not meant for the other."""
    return {move.ref.id: move.fields for move in bundled_entries(pokerole.GAME, "move")}
