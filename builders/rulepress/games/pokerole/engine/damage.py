"""From a hit to its damage: the type chart, then conditions and fields, screens and guards."""

from collections.abc import Sequence

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.conditions import lift
from rulepress.games.pokerole.engine.events import Adjusted, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.pools import additions, damage_pool, met, roll_pool
from rulepress.games.pokerole.engine.schema import ModifiersItem, Type
from rulepress.games.pokerole.engine.state import State, Use
from rulepress.games.pokerole.engine.statuses import Status


def obstacle(use: Use, target: Fighter) -> Status | None:
    """What keeps the move from the target altogether."""
    move = use.move
    is_aimed = moves.is_attack(move) or moves.aim(move) == "ally"
    for condition in target.active:
        if condition.get("hidden") and is_aimed and condition["id"] not in move.get("reaches", ()):
            return target.status(condition)
    found = met(use.user, move, target, against=False) + [
        (status, modifier)
        for status, modifier in target.modifiers("against", move, use.user)
        # To be out of a type's reach is to be immune to it.
        if not ("types" in modifier and target.meets_as(move, "ignores-immunity", use.user))
    ]
    return next((status for status, each in found if each.get("fails") and not use.user.overrules(status, move)), None)


def effectiveness(use: Use, target: Fighter) -> int | None:
    """The damage that the move's type adds against the target, or None if the target is immune."""
    move, combat = use.move, target.combat
    if (given := use.step.get("effectiveness")) is not None:
        return None if given == "immune" else _softened(use, target, int(given))
    if (
        moves.has(move, "powder")
        and target.has_type(combat.get("powder_spares", ()))
        and not target.meets_as(move, "ignores-immunity", use.user)
    ):
        return None
    if moves.has(move, "one-type") and "chosen" in move and not target.has_type([move["chosen"]]):
        return None
    if not moves.is_damaging(move):
        return 0
    numbers = target.matchup(move)
    if None in numbers and not target.meets_as(move, "ignores-immunity", use.user):
        return None
    total = sum(number or 0 for number in numbers)
    is_weak = any("weak" in modifier for _, modifier in target.modifiers("against", move, use.user))
    return _softened(use, target, max(total, 1) if is_weak else total)


def _softened(use: Use, target: Fighter, number: int) -> int:
    less = sum(modifier.get("matchup", 0) for _, modifier in met(use.user, use.move, target))
    return max(number - less, 0) if number > 0 else min(number + less, 0)


def damage_to(state: State, use: Use, target: Fighter, guards: Sequence[Move], dice: Dice) -> int:
    move = use.move
    is_set = moves.is_set(move)
    if is_set:
        amount = move.get("set_damage", target.hp)
        state.log.append(Adjusted("set-damage", target.id, amount, moves.shown(move)))
    else:
        amount = _rolled_damage(state, use, target, guards, dice)
    amount = _halved(state, use.user, target, amount)
    stops = [amount if is_set and it["guard"].get("set_damage") else it["guard"].get("damage", 0) for it in guards]
    stops = [min(each, amount) for each in stops]
    if stopped := max(stops, default=0):
        state.log.append(Adjusted("guard", target.id, stopped, moves.shown(guards[stops.index(stopped)])))
    return amount - stopped


def capped(state: State, use: Use, target: Fighter, guards: Sequence[Move], amount: int) -> int:
    """Within the limits that keep the Pokémon itself standing, which do nothing for its decoy."""
    move = use.move
    for guard in guards:
        if amount > (most := max(target.hp - guard["guard"].get("leaves", -amount), 0)):
            state.log.append(Noted("endured", target.id, moves.shown(guard)))
            amount = most
    return _limited(state, use, target, amount, met(use.user, move, target))


def clash_damage(state: State, use: Use, target: Fighter, amount: int) -> int:
    """No roll is changed, but the type chart counts, and so does what stops or limits the move."""
    if (status := obstacle(use, target)) and status.kind == "ability":
        state.thwart(status, target)
        return 0
    amount = typed(state, use, target, amount)
    return _limited(state, use, target, amount, target.modifiers("against", use.move, use.user))


def _limited(state: State, use: Use, target: Fighter, amount: int, found: list[tuple[Status, ModifiersItem]]) -> int:
    move, spent = use.move, set(target.fired)
    for status, modifier in found:
        if status.kind == "ability" and moves.has(move, "ignores-abilities") and modifier.get("most_damage") == 0:
            continue
        leaves = modifier.get("leaves", -amount)
        leaves = use.user.hp if isinstance(leaves, str) else leaves
        most = max(min(modifier.get("most_damage", amount), target.hp - leaves), 0)
        key = f"{status.kind}:{status.id}"
        if amount > most and not ("once" in modifier and key in spent):
            target.fired[key], amount = 1, most
            state.log.append(status.adjusts("limit", target.id, most))
    return amount


def _halved(state: State, user: Fighter, target: Fighter, amount: int) -> int:
    for condition in user.active:
        source = user.conditions[condition["id"]].source
        if condition.get("halves_damage") and (not source or state.fighter(source).side == target.side):
            state.log.append(Adjusted("halved", user.id, amount // 2, status=condition["id"]))
            return amount // 2
    return amount


def _rolled_damage(state: State, use: Use, target: Fighter, guards: Sequence[Move], dice: Dice) -> int:
    move = use.move
    summary, pool = damage_pool(state, use, target, guards)
    state.log.append(summary)
    amount = successes = roll_pool(state, dice, pool, "damage", use.user, None)
    use.scored += successes
    use.pool_size = pool.size
    if amount < (least := state.rules["damage"]["least"]):
        state.log.append(Adjusted("least", use.user.id, least))
        amount = least
    amount = typed(state, use, target, amount, successes > 0 or not state.combat["weakness_needs_success"])
    further = additions(state, use, target, "damage")
    state.log.extend(further)
    amount = max(amount + sum(each.count for each in further), 0)
    breaks_screens = any("screens" in effect.get("clears", ()) for effect in move.get("effects", ()))
    if breaks_screens or moves.has(move, "ignores-screens") or moves.has(move, "sound"):
        return amount
    return screened(state, target, amount, moves.category(move))


def typed(state: State, use: Use, target: Fighter, amount: int, weakness_counts: bool = True) -> int:
    number = effectiveness(use, target)
    if number is None:
        state.log.append(Noted("immune", target.id, moves.shown(use.move)))
        return 0
    if number := number if weakness_counts else min(number, 0):
        state.log.append(Adjusted("weak" if number > 0 else "resistant", target.id, abs(number)))
    return max(amount + number, 0)


def loose_damage(state: State, target: Fighter, successes: int, dice_type: Type | None) -> int:
    """What damage dice that belong to no move's pool come to, by their type if they have one."""
    if not (dice_type and successes):
        return successes
    numbers = target.matchup({"type": dice_type})
    if None in numbers:
        return 0
    if number := sum(each or 0 for each in numbers):
        state.log.append(Adjusted("weak" if number > 0 else "resistant", target.id, abs(number)))
    return max(successes + number, 0)


def absorb(state: State, target: Fighter, decoy: Status, amount: int) -> int:
    """Returns the HP that the decoy loses."""
    amount = min(amount, decoy.rules["decoy"] - decoy.held.progress)
    decoy.held.progress += amount
    state.log.append(Adjusted("decoy", target.id, amount))
    if decoy.held.progress == decoy.rules["decoy"]:
        lift(state, target, decoy.id)
    return amount


def is_harmless(use: Use, target: Fighter) -> bool:
    """Whether the move's own bonus rules out any damage to the target, which it then reaches without striking."""
    found = met(use.user, use.move, target)
    return any(status.kind == "move" and each.get("damage") == moves.NO_DAMAGE for status, each in found)


def screened(state: State, target: Fighter, amount: int, category: str) -> int:
    stopped = min(target.screens[category].amount, amount) if category in target.screens else 0
    if stopped:
        state.log.append(Adjusted("screen", target.id, stopped))
    return amount - stopped
