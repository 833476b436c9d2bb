"""Applies a move that hit: damage, stat changes and conditions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, cast

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.added_effects import play_effects
from rulepress.games.pokerole.engine.conditions import lift
from rulepress.games.pokerole.engine.damage import absorb, capped, damage_to, effectiveness, is_harmless, obstacle
from rulepress.games.pokerole.engine.events import Adjusted, LeftToGm, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import Hit
from rulepress.games.pokerole.engine.plans import is_allowed
from rulepress.games.pokerole.engine.pools import is_critical
from rulepress.games.pokerole.engine.schema import Effect
from rulepress.games.pokerole.engine.sides import call_back
from rulepress.games.pokerole.engine.state import Cue, State, Use
from rulepress.games.pokerole.engine.statuses import Status
from rulepress.games.pokerole.engine.triggers import answer_now, fire, set_off
from rulepress.games.pokerole.engine.vitals import take_along


def land(state: State, use: Use, targets: Sequence[Fighter], dice: Dice) -> list[Fighter]:
    """Plays the move on each target in turn. Returns those whom it reached."""
    if targets and any("instead" in each for each in use.move.get("effects", ())):
        use.move = _tossed(use, dice)
    if len(targets) == 1 and targets[0].side == use.user.side and is_harmless(use, targets[0]):
        use.move = {**use.move, "category": "support", "target": "ally"}
    user, move = use.user, use.move
    if "delay" in move and use.mode != "delayed" and targets:
        _put_off(state, use, targets)
        return []
    if move.get("damage_from") == "die" and targets:
        [use.face] = dice.roll(1, state.rules["dice"]["sides"], "power", user.id)
    if mirror_holder := _turns_back(state, use):
        play_own(state, replace(use, user=mirror_holder), "", [], dice)
        return []
    told = len(state.log)
    reached: list[Fighter] = []
    decoyed: list[Fighter] = []
    reflector: Fighter | None = None
    hardest = 0
    for target in [target for target in targets if target.standing]:
        if _is_spared(state, use, target):
            continue
        if moves.is_attack(move) and not moves.is_damaging(move) and (bounce := _bounce(use, target)):
            state.thwart(bounce, target)
            reflector = reflector or target
            continue
        guards, before = _spend_guards(state, move, target), use.dealt
        if decoy := _decoy_of(use, target):
            _strike_decoy(state, use, target, decoy, guards, dice)
            hardest = max(hardest, use.dealt - before)
            decoyed.append(target)
            continue
        if moves.is_damaging(move):
            play_own(state, use, "strikes", [target], dice)
            answer_now(state, Cue("strikes", user, target, move), dice)
            if target.standing and not is_harmless(use, target):
                _strike(state, use, target, guards, dice)
            hardest = max(hardest, use.dealt - before)
        elif guards:
            mirror = next((guard for guard in guards if guard["guard"]["support"] == "reflects"), None)
            state.log.append(Noted("reflected" if mirror else "warded", target.id, moves.shown(mirror or guards[0])))
            reflector = reflector or (target if mirror else None)
            continue
        reached.append(target)
        _affect(state, use, target, dice)
        for guard in guards:
            backlash(state, guard, target, use, dice)
    if reflector and not _is_spared(state, replace(use, user=reflector), user):
        _affect(state, replace(use, user=reflector), user, dice)
        aimed = [each for each in moves.effects_of(move) if not each.keys() & {"who", "when"}]
        play_effects(state, aimed, reflector, [user], dice)
    if (reached or decoyed) and moves.is_damaging(move):
        user.help_damage = user.help_damage if moves.is_set(move) else 0
        if use.mode != "delayed":
            use_up(state, user, move, "moves")
    if reached or decoyed or not use.targets or _covers_ground(use):
        play_own(state, use, "", reached, dice, hardest)
        if tags := move.get("unplayed"):
            state.log.append(LeftToGm(moves.shown(move), tags))
        if "unplayed" not in move and len(state.log) == told and not move.get("gm"):
            state.log.append(Noted("no-effect", user.id, moves.shown(move)))
    return reached + decoyed


def play_own(state: State, use: Use, when: str, targets: Sequence[Fighter], dice: Dice, amount: int = 0) -> None:
    """The move's own effects of one moment. Those that name none come after the last target."""
    effects = [each for each in moves.effects_of(use.move) if when in each.get("when", [""])]
    if use.targets and not targets:
        effects = [each for each in effects if "who" in each or "field" in each]
    play_effects(state, effects, use.user, targets, dice, Cue(when, use.user, move=use.move, amount=amount))


def _covers_ground(use: Use) -> bool:
    """A move for the battlefield too changes that, and a song for the area reaches its singer, whoever escapes it."""
    aim = moves.aim(use.move)
    is_wide = aim == "battlefield-and-area" or (aim == "area" and not moves.is_damaging(use.move))
    return is_wide and not any("fails" in each for _, each in use.user.modifiers("moves", use.move))


def _bounce(use: Use, target: Fighter) -> Status | None:
    against = [] if moves.has(use.move, "only-watches") else target.modifiers("against", use.move, use.user)
    return next((status for status, each in against if "reflects" in each), None)


def _turns_back(state: State, use: Use) -> Fighter | None:
    """The foe whose guard or ability sends back a move for its side of the battlefield."""
    if use.targets or not any(each.get("who") == "foes" for each in use.move.get("effects", ())):
        return None
    foes = state.foes(use.user)
    for foe in foes:
        if bounce := _bounce(use, foe):
            state.thwart(bounce, foe)
            return foe
        for guard in (guard for guard in foe.guards if guard["guard"].get("support") == "reflects"):
            state.log.append(Noted("reflected", foe.id, moves.shown(guard)))
            for each in foes:
                each.guards = [other for other in each.guards if other["id"] != guard["id"]]
            return foe
    return None


def _tossed(use: Use, dice: Dice) -> Move:
    """A die says whether it does its damage, or what it may do `instead`."""
    if dice.roll(1, 2, "instead", use.user.id) == [2]:
        return {**use.move, "set_damage": 0, "bonus": [{"damage": moves.NO_DAMAGE}]}
    return {**use.move, "effects": [each for each in use.move["effects"] if "instead" not in each]}


def _decoy_of(use: Use, target: Fighter) -> Status | None:
    """A sound passes it, as do a move that only watches, one for a whole side, and whoever ignores wards."""
    passes = target is use.user or moves.has(use.move, "sound") or moves.has(use.move, "only-watches")
    passes = passes or moves.aim(use.move) == "user-and-allies"
    return None if passes or use.user.ignores("wards") else next(iter(target.under("decoy")), None)


def _strike_decoy(state: State, use: Use, target: Fighter, decoy: Status, guards: Sequence[Move], dice: Dice) -> None:
    use.dealt += absorb(state, target, decoy, damage_to(state, use, target, guards, dice))
    for status in use.user.surroundings("effects"):
        fire(state, status, Cue("hits", use.user, move=use.move), dice)


def _put_off(state: State, use: Use, targets: Sequence[Fighter]) -> None:
    move: Move = {**use.move, "tags": [*use.move.get("tags", ()), "ignores-shields"]}
    state.delayed.append((state.round + move["delay"], replace(use, mode="delayed", move=move, targets=list(targets))))
    state.log.append(Adjusted("delayed", use.user.id, state.round + move["delay"], moves.shown(move)))


def _is_spared(state: State, use: Use, target: Fighter) -> bool:
    if status := obstacle(use, target) or (not moves.is_damaging(use.move) and _decoy_of(use, target)):
        state.thwart(status, target)
        if status.kind in ("ability", "item") and status.held.source == target.id:
            state.cues.append(Cue("blocks", target, use.user, use.move, subject=status.kind))
        return True
    if moves.is_attack(use.move) and effectiveness(use, target) is None:
        state.log.append(Noted("immune", target.id, moves.shown(use.move)))
        return True
    # It may have been drawn or spread to a target that it could not have been aimed at.
    if moves.is_attack(use.move) and use.mode != "delayed" and not is_allowed(state, use.user, use.move, [target]):
        state.log.append(Noted("immune", target.id, moves.shown(use.move)))
        return True
    return False


def _spend_guards(state: State, move: Move, target: Fighter) -> list[Move]:
    if not moves.is_attack(move):
        return []
    if moves.passes_shields(move) and any(guard.get("shield") for guard in target.guards):
        state.log.append(Noted("shield-ignored", target.id, moves.shown(move)))
    if moves.has(move, "destroys-shields"):
        target.guards = [guard for guard in target.guards if not guard.get("shield")]
    guards = [guard for guard in target.guards if moves.guards_against(guard, move)]
    target.guards = [
        guard for guard in target.guards if "leaves" in guard["guard"] or not moves.guards_against(guard, move)
    ]
    return guards


def _strike(state: State, use: Use, target: Fighter, guards: Sequence[Move], dice: Dice) -> None:
    user, move, before = use.user, use.move, target.hp
    amount = capped(state, use, target, guards, damage_to(state, use, target, guards, dice))
    state.harm(target, amount, "hit", user, lethal=moves.has(move, "lethal"))
    use.dealt += before - target.hp
    target.hurt_by_type = move["type"] if target.hp < before else target.hurt_by_type
    if moves.has(move, "lasting-wound"):
        target.scars += before - target.hp
    if moves.has(move, "knock-out") and not target.hp:
        state.wound(target, 1)
    target.hits.append(Hit(user.id, moves.category(move), use.pool_size, target.hp < before))
    use_up(state, target, move, "against")
    critical = is_critical(state, use, target)
    lost, is_out = before - target.hp, not target.hp
    set_off(state, Cue("hit", target, user, move, lost), dice)
    for when in (*["critically-hit"] * critical, *["knocked-out"] * is_out):
        state.cues.append(Cue(when, target, user, move, lost))
    for when in ("hits", *["knocks-out"] * is_out):
        state.cues.append(Cue(when, user, target, move, lost))
    if is_out:
        play_own(state, use, "knocks-out", [target], dice, lost)
    take_along(state, target, user)
    if is_out and any("screens" in each.get("clears", ()) for each in move.get("effects", ())):
        # Its replacement would inherit them.
        target.screens = {}


def use_up(state: State, fighter: Fighter, move: Move, key: Literal["moves", "against"]) -> None:
    for status, _ in fighter.modifiers(key, move):
        if status.rules.get("once"):
            lift(state, fighter, status.id)


def _affect(state: State, use: Use, target: Fighter, dice: Dice) -> None:
    move, name = use.move, moves.shown(use.move)
    play_own(state, use, "hits", [target], dice)
    if not target.standing:
        return
    if "guard" in move:
        target.guards = [guard for guard in target.guards if guard["id"] != move["id"]] + [move]
        state.log.append(Noted("guarded", target.id, name))
    if "draws" in move:
        for fighter in state.team(target):
            fighter.lure = move if fighter is target else None
        state.log.append(Noted("luring", target.id, name))
    if moves.has(move, "sends-away"):
        _send_away(state, target)


def _send_away(state: State, target: Fighter) -> None:
    if status := target.barred("leaving") or target.barred("sending-away"):
        state.thwart(status, target)
        return
    if target.reserves and not state.wild:
        call_back(state, target, "waits")
        return
    # Where the set-up says nothing of its party, the GM may have another to send in.
    is_last = "trainer" in target.member or any(each.benched for each in target.party) or len(state.team(target)) == 1
    target.sent_away = state.wild or not is_last
    state.log.append(Noted("sent-away" if target.sent_away else "stays", target.id))


def backlash(state: State, move: Move, owner: Fighter, attack: Use, dice: Dice) -> None:
    """What `attack`'s user suffers for having hit the owner of `move`."""
    attacker = attack.user
    if not (attacker.standing and moves.sets_off(move, attack.move)):
        return
    state.log.append(Noted("backlash", attacker.id, moves.shown(move)))
    play_effects(state, [cast(Effect, move["backlash"])], owner, [attacker], dice)
