"""Keys that the schemas allow, in places where play never looks at them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulepress.engine.match import GameData, idle_without
from rulepress.faults import Fault, advise, data_fault

Path = tuple[str | int, ...]
Fields = Mapping[str, Any]

# By key, those of which it needs one beside it.
_EFFECT_NEEDS = {
    "dice_type": ("dice",),
    **dict.fromkeys(("grows", "lethal", "drains"), ("hurts", "dice")),
    "up_to": ("stats", "raises_best"),
    "while_out": ("field",),
    "mends_lethal": ("heals",),
    "rounds": ("condition", "field"),
}
_CONDITION_NEEDS = {"once": ("sure", "moves", "against"), "degree": ("family",), "counts_as_rise": ("stats",)}
_FIELD_NEEDS = {
    "chance_for": ("chance_dice",),
    "own_side": ("each_round", "effects"),
    "favours": ("stats", "against"),
    "extreme": ("group",),
}
_BETWEEN_TWO = ("swaps", "averages", "moves_changes", "copies_types", "passes_ailments")
_QUALIFIERS = {"who", "chance", "if", "unless", "when", "times"}
_FOR_TRIGGERS = ("mirrors", "spends", "by_hand", "grows")
_ONLY_IN = {
    "moves": ("becomes", "priority", "critical_margin", "painless"),
    "against": ("once", "draws", "reflects"),
}
_FILTERS = ("types", "tagged", "categories", "ids", "that", "most_power")
_OWN_MOMENTS = ("uses", "strikes", "hits", "knocks-out", "misses")
_BY_DAMAGE = {"hit", "critically-hit", "knocked-out"}
_WITH_A_MOVE = {"uses", "clashes", "strikes", "hits", "knocks-out", "blocks", "sees", *_BY_DAMAGE}
_WITHOUT_A_TARGET = {
    *("battle-ends", "enters", "leaves", "round-begins", "round-ends", "runs-out"),
    *("misses", "field-changes", "loses-item", "eats", "used"),
}


def idle_keys(data: GameData) -> Iterator[Fault]:
    for move_id, card in data["rules"]["common_moves"].items():
        yield from _in_move(("rules", "common_moves", move_id), card)
    for move_id, move in data.get("moves", {}).items():
        yield from _in_move(("moves", move_id), move)
    for name in ("bosses", "rivals"):
        for key, member in data.get(name, {}).items():
            for move_id, card in member.get("cards", {}).items():
                yield from _in_move((name, key, "cards", move_id), card)
    for key, stance in data.get("stances", {}).items():
        yield from _in_effects(("stances", key, "effects"), stance.get("effects", ()), "the boss")
    for name in ("conditions", "fields", "abilities", "items"):
        for key, entry in data.get(name, {}).items():
            yield from _in_rules((name, key), entry)
            yield from _unknown_causes((name, key), entry, data)
    for key, field in data.get("fields", {}).items():
        yield from idle_without(("fields", key), field, _FIELD_NEEDS)
        if {"spares", "stats"} <= field.keys() and "favours" not in field:
            hint = 'put "stats" in an item of "always", beside "unless: {user_type: […]}"'
            yield _idle(("fields", key, "spares"), 'to "stats"', hint)
    for key, condition in data.get("conditions", {}).items():
        yield from idle_without(("conditions", key), condition, _CONDITION_NEEDS)
        for moment, alone in (("on_hit", ""), ("on_end", "whoever has the condition")):
            yield from _in_effects(("conditions", key, moment), condition.get(moment, ()), alone)
        for move_type, effects in condition.get("max_moves", {}).get("effects", {}).items():
            yield from _in_effects(("conditions", key, "max_moves", "effects", move_type), effects)


def _idle(path: Path, where: str, hint: str) -> Fault:
    return data_fault(path, f'"{path[-1]}" does nothing {where}', hint)


def _in_rules(path: Path, entry: Fields) -> Iterator[Fault]:
    for index, part in enumerate(entry.get("always", ())):
        here = (*path, "always", index)
        if part.keys() <= _QUALIFIERS:
            yield data_fault(here, "this does nothing", 'say what holds in the same item, with "stats" or the like')
        for key in ("who", "mutes") if path[0] in ("conditions", "fields") else ():
            yield from [_idle((*here, key), "here", "it is for abilities and items")] * (key in part)
        for key in (key for key in ("move", "gained") if key in part.get("if", {})):
            yield _idle((*here, "if", key), 'in "always"', 'it is for "effects"; "moves" and "against" pick moves')
        for side, other in (("moves", "against"), ("against", "moves")):
            for at, modifier in enumerate(part.get(side, ())):
                if modifier.keys() <= {*_FILTERS, *_QUALIFIERS}:
                    yield data_fault((*here, side, at), "this does nothing", 'add "dice", "fails" or the like')
                for key in (key for key in _ONLY_IN[other] if key in modifier):
                    yield _idle((*here, side, at, key), f'in "{side}"', f'put it in "{other}"')
    effects = entry.get("effects", ())
    yield from _in_effects((*path, "effects"), effects, triggered=True)
    for index, effect in enumerate(effects):
        here, moments = (*path, "effects", index), set(effect["when"])
        if effect.get("who") == "target" and moments <= _WITHOUT_A_TARGET:
            yield _idle((*here, "who"), "here, since this trigger has no target", 'use "foes" or "random-foe"')
        for moment, kind in (("runs-out", "conditions"), ("used", "items")):
            if moments == {moment} and path[0] != kind:
                yield _idle((*here, "when"), "here", f'"{moment}" is for {kind}')
        if moments == {"blocks"} and not any("against" in part for part in entry.get("always", ())):
            yield _idle((*here, "when"), "here, since this stops no move", 'add "always: [{against: [{fails: true}]}]"')
        if "spends" in effect and path[0] != "items":
            yield _idle((*here, "spends"), "here", 'it is for items; "times: 1" makes an effect work once')
        for key in (key for key in ("instead", "borrows") if key in effect):
            yield _idle((*here, key), "here", "it is for moves")
        if "gained" in effect.get("if", {}) and "gains-condition" not in moments:
            yield _idle((*here, "if", "gained"), 'without "gains-condition"', '"user" tests for one that it has')
        if effect.get("if", {}).get("move", {}).get("categories") == ["support"] and moments <= _BY_DAMAGE:
            yield _idle((*here, "when"), "with a Support move", "only a damaging move sets this off")
        if "move" in effect.get("if", {}) and not moments & _WITH_A_MOVE:
            yield _idle((*here, "if", "move"), "here, since no move sets this off", 'use "hit", "hits" or "uses"')


def _unknown_causes(path: Path, entry: Fields, data: GameData) -> Iterator[Fault]:
    for index, part in enumerate(entry.get("always", ())):
        if causes := part.get("unharmed_by"):
            statuses = [*data.get("conditions", {}).items(), *data.get("fields", {}).items()]
            known = {name for key, it in statuses for name in (key, it.get("family"), it.get("group")) if name}
            known |= {"condition", "field", "ability", "item", "recoil", "backlash"}
            known |= {*data.get("abilities", ()), *data.get("items", ())}
            for cause in (cause for cause in causes if cause not in known):
                message = f'"unharmed_by" does nothing with "{cause}", since the book has no such thing'
                hint = advise(cause, known, "expected a condition or a field")
                yield data_fault((*path, "always", index, "unharmed_by"), message, hint)


def _in_move(path: Path, move: Fields) -> Iterator[Fault]:
    if not any("charge" in part.get("tags", ()) for part in (move, *move.get("tags_if", ()))):
        for key in (key for key in ("charging", "charge_in") if key in move):
            yield data_fault(
                (*path, key), f'"{key}" does nothing in a move that does not charge', 'add "charge" to its tags'
            )
    for index, bonus in enumerate(move.get("bonus", ())):
        for key in (key for key in (*_FILTERS, *_ONLY_IN["against"], "weak") if key in bonus):
            yield _idle((*path, "bonus", index, key), 'in "bonus"', 'it is for "always" in an ability or the like')
    yield from _in_effects((*path, "effects"), move.get("effects", ()), moments=_OWN_MOMENTS)


def _in_effects(
    path: Path, effects: Sequence[Fields], alone: str = "", triggered: bool = False, moments: Sequence[str] = ()
) -> Iterator[Fault]:
    """`alone` names the user, where the effects are played with no target. Unless `triggered`, only `moments` come."""
    for index, effect in enumerate(effects):
        here = (*path, index)
        yield from idle_without(here, effect, _EFFECT_NEEDS)
        for key in (key for key in _FOR_TRIGGERS if key in effect and not triggered):
            yield _idle((*here, key), "here", 'it is for the "effects" of an ability, an item, a condition or a field')
        if not triggered and {*effect.get("when", ())} - {*moments}:
            hint = f"a move has only {', '.join(moments)}" if moments else "take it out"
            yield _idle((*here, "when"), "here", hint)
        if effect.keys() <= _QUALIFIERS:
            yield data_fault(
                here, "this effect does nothing", 'say what happens in the same item, with "stats" or the like'
            )
        elif alone and effect.get("who") == "target":
            hint = f'take "who" out, and it falls on {alone}; "allies" and "everyone" work too'
            yield data_fault((*here, "who"), f'"who: target" does nothing here, since "{path[-1]}" has no target', hint)
        elif alone and effect.get("who", "user") == "user":
            for key in (key for key in _BETWEEN_TWO if key in effect):
                message = f'"{key}" does nothing here, since it takes two and "{path[-1]}" has no target'
                yield data_fault((*here, key), message, "take it out, or make it an effect of a move")
