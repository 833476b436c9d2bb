"""Works out what a move is at the moment of its use: its type, keywords and effects under conditions and fields."""

from collections.abc import Sequence
from typing import cast

from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.events import Reshaped
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.pools import met
from rulepress.games.pokerole.engine.requirements import lacks_weight, passes
from rulepress.games.pokerole.engine.schema import ConditionMaxMoves, ModifiersItem
from rulepress.games.pokerole.engine.state import State, Use

_KEPT_BY_MAX_MOVE = (
    *("id", "name", "type", "category", "target", "accuracy", "alternatives"),
    *("damage", "damage_extra", "damage_from", "set_damage", "priority", "low_priority", "reaction", "needs"),
)


def shaped(user: Fighter, printed: Move, targets: Sequence[Fighter]) -> Move:
    if "unplayed" in printed:
        return printed
    move = _as_it_stands(user, printed)
    for modifier in (each for each in moves.modifiers_of(printed) if passes(each, user, targets)):
        move["type"] = modifier.get("becomes", move["type"])
        _modify(move, modifier)
    for condition in user.active:
        if "max_moves" in condition and moves.is_damaging(move):
            move = _max_move(move, condition["max_moves"])
    move = retyped(user, move, targets)
    for _, modifier in user.modifiers("moves", move, targets[0] if len(targets) == 1 else None):
        _modify(move, modifier)
    if any(lacks_weight(each.get("per"), user, target) for each in move.get("bonus", ()) for target in targets):
        move["gm"] = [*move["gm"], "add-weight"]
    return move


def retyped(user: Fighter, move: Move, targets: Sequence[Fighter]) -> Move:
    """It is asked again as accuracy is rolled, since something may have cut in."""
    for _, modifier in user.modifiers("moves", move, targets[0] if len(targets) == 1 else None):
        move = {**move, "type": modifier.get("becomes", move["type"])}
    return move


def _modify(move: Move, modifier: ModifiersItem) -> None:
    move["tags"] = [*move.get("tags", ()), *modifier.get("tags", ())]
    if "critical_margin" in modifier:
        move["critical_margin"] = move.get("critical_margin", 0) + modifier["critical_margin"]


def tell_shaping(state: State, use: Use) -> None:
    """Tells what its user's ability and item make of a move, besides its numbers."""
    move, printed, name = use.move, use.printed or use.move, moves.shown(use.move)
    target, told = use.targets[0] if len(use.targets) == 1 else None, []
    for status, modifier in use.user.modifiers("moves", printed, target):
        if modifier.get("becomes") == move["type"] != printed["type"]:
            told.append(Reshaped(f"{status.kind}-type", name, status.id, types=[move["type"]]))
        if modifier.get("priority") and "low_priority" not in move:
            told.append(Reshaped(f"{status.kind}-priority", name, status.id, change=modifier["priority"]))
    for status, modifier in use.user.modifiers("moves", move, target):
        if "tags" in modifier:
            told.append(Reshaped(f"{status.kind}-tags", name, status.id, tags=modifier["tags"]))
    state.log += [each for each in told if each.why.startswith(("ability", "item"))]


def quickened(user: Fighter, move: Move) -> Move:
    """Its Priority is needed before anything else about it is worked out."""
    further = sum(modifier.get("priority", 0) for _, modifier in met(user, move, None))
    return {**move, "priority": move.get("priority", 0) + further} if further and "low_priority" not in move else move


def _as_it_stands(user: Fighter, printed: Move) -> Move:
    move: Move = {**printed, "gm": moves.gm_tasks(printed)}
    if not move["gm"] and any(each["condition"] not in user.known_conditions for each in move.get("inflicts", ())):
        move["gm"] = ["see-text"]
    if moves.has(move, "own-type") and user.types:
        move["type"] = user.types[0]
    for field in user.felt_fields:
        if moves.has(move, "weather-type") and "type" in field:
            move["type"] = field["type"]
    is_either = move.get("category") == "varies" and move.get("alternatives", {}).get("strength") == "special"
    if is_either or moves.has(move, "best-category"):
        special = user.value("special") > user.value("strength")
        move["category"], move["damage"] = ("special", "special") if special else ("physical", "strength")
    return move


def _max_move(base: Move, rules: ConditionMaxMoves) -> Move:
    move = cast(Move, {key: value for key, value in base.items() if key in _KEPT_BY_MAX_MOVE})
    move["power"] = base.get("power", 0) + rules["power"]
    move["max_dice"] = rules["accuracy"]
    move["tags"] = ["ranged"] if moves.has(base, "ranged") else []
    move["effects"] = rules.get("effects", {}).get(base["type"], [])
    return move


def charges_for(user: Fighter, move: Move) -> int:
    """The actions that a move charges for. A Low Priority move does so while its user takes the hit."""
    if not moves.has(move, "charge") or "low_priority" in move:
        return 0
    counts = move.get("charge_in", {})
    return next((counts[each["id"]] for each in user.felt_fields if each["id"] in counts), 1)


def will_cost(state: State, move: Move) -> int:
    heals = any(effect.get("heals") in ("basic", "complete") for effect in moves.effects_of(move))
    return max(move.get("will", 0), state.combat["healing"]["will"] if heals else 0)
