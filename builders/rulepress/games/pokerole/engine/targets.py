"""Chooses and checks a move's targets."""

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.events import Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.state import State, Step, Use


def targets_of(state: State, user: Fighter, move: Move, step: Step, provoker: Fighter | None = None) -> list[Fighter]:
    """`provoker` is the attacker that the move answers. A random move gets all its candidates, for a die to choose."""
    named = [*([step["target"]] if "target" in step else ()), *step.get("targets", ())]
    reached = _reached(state, user, move, step, named, provoker)
    for who in named:
        _among(state, who, reached, move)
    return reached


def _reached(
    state: State, user: Fighter, move: Move, step: Step, named: list[str], provoker: Fighter | None
) -> list[Fighter]:
    aim, foes = moves.aim(move), state.foes(user)
    others = [fighter for fighter in state.order if fighter.standing and fighter is not user]
    if moves.is_attack(move) and not foes:
        raise Refusal("no-target", move=moves.shown(move))
    if step.get("spread"):
        if not (state.may_spread(user) and moves.is_damaging(move)):
            raise Refusal("cannot-spread", who=user.id)
        return foes
    match aim:
        case "user":
            return [user]
        case "user-and-allies":
            return state.team(user)
        case "battlefield":
            return []
        case "area" | "battlefield-and-area":
            return others
        case "all-foes":
            return _within_reach(state, user, move, named)
        case "random-foe" if not named and provoker is None:
            return foes
    choices = {"ally": [other for other in others if other.side == user.side], "any": others}.get(aim, foes)
    if aim == "ally" and move.get("requires", {}).get("is") == "target-fainted":
        choices = user.fallen_allies
    if named:
        return [_among(state, named[0], others if aim == "foe" else choices, move)]
    if provoker and provoker in choices and aim != "ally":
        return [provoker]
    if len(choices) != 1:
        raise Refusal("target-needed" if choices else "no-target", move=moves.shown(move))
    return choices


def _among(state: State, who: str, choices: list[Fighter], move: Move) -> Fighter:
    target = state.fighter(who)
    if target not in choices:
        raise Refusal("wrong-target", who=who, move=moves.shown(move))
    return target


def _within_reach(state: State, user: Fighter, move: Move, named: list[str]) -> list[Fighter]:
    foes = state.foes(user)
    reach = user.reach or len(foes)
    chosen = [_among(state, who, foes, move) for who in dict.fromkeys(named)]
    if len(chosen) > reach:
        raise Refusal("out-of-reach", who=user.id, count=reach)
    return [foe for foe in foes if foe in chosen] if chosen else foes[:reach]


def lure_for(state: State, attack: Use) -> Fighter | None:
    """The foe that draws this attack to itself, if any."""
    if not moves.is_single(attack.move) or attack.step.get("spread") or attack.user.ignores("redirection"):
        return None
    if moves.has(attack.move, "ignores-redirection"):
        return None
    for foe in state.foes(attack.user):
        if foe.lure and (foe.lure["draws"]["moves"] == "all" or moves.is_damaging(attack.move)):
            return foe
    for other in [*state.foes(attack.user), *state.team(attack.user)]:
        if any("draws" in modifier for _, modifier in other.modifiers("against", attack.move, attack.user)):
            return other
    return None


def end_lures(fighters: list[Fighter]) -> None:
    """Those that last for a turn."""
    for fighter in fighters:
        if fighter.lure and fighter.lure["draws"]["lasts"] == "turn":
            fighter.lure = None


def redirect(state: State, attack: Use) -> None:
    foe = lure_for(state, attack)
    if foe and attack.successes is None and attack.targets != [foe]:
        attack.targets = [foe]
        state.log.append(Noted("drawn", foe.id, moves.shown(attack.move)))
