"""What a move costs its user, or allows it, once it has hit or missed."""

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.conditions import inflict
from rulepress.games.pokerole.engine.effects import play_own, use_up
from rulepress.games.pokerole.engine.events import Gm, GmAsked, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import Run
from rulepress.games.pokerole.engine.pools import Pool, roll_pool
from rulepress.games.pokerole.engine.requirements import unavenged
from rulepress.games.pokerole.engine.state import Cue, State, Streak, Use
from rulepress.games.pokerole.engine.targets import end_lures
from rulepress.games.pokerole.engine.triggers import set_off
from rulepress.games.pokerole.engine.vitals import faint, mend


def finish(state: State, use: Use, reached: bool, dice: Dice) -> None:
    user, move = use.user, use.move
    user.played.append(move.get("borrowed", move["id"]))
    user.history.append(move["id"])
    printed = use.printed or move
    user.made = [printed] if moves.is_damaging(printed) else [*filter(moves.is_damaging, user.made), printed]
    user.missed = not use.hits
    if reached and any(bonus.get("if", {}).get("is") == "ally-fainted" for bonus in move.get("bonus", ())):
        user.avenged += unavenged(user)[:1]
    if not reached:
        use_up(state, user, move, "moves")
    if moves.has(move, "leech") and reached:
        mend(state, user, use.dealt // 2)
    if moves.has(move, "recoil") and use.scored and user.standing and not user.unharmed_by("recoil"):
        state.log.append(Noted("recoil", user.id))
        state.harm(user, roll_pool(state, dice, Pool(use.scored, [], []), "damage", user, None), "hit")
    if not use.hits:
        play_own(state, use, "misses", use.targets, dice)
        set_off(state, Cue("misses", user, subject=move["id"]), dice)
    if moves.has(move, "user-faints") and (use.hits or moves.is_damaging(move)):
        faint(state, user, "gives-all")
    if user.standing:
        _carry_on(state, use, reached)
    if moves.is_single(move) and not state.streak:
        end_lures([each for each in use.targets if each.side != user.side])
    if reached or move.get("gm_cost"):
        ask_gm(state, use)


def ask_gm(state: State, use: Use) -> None:
    if tasks := use.move.get("gm"):
        state.tasks += tasks
        state.log += [GmAsked(use.user.id, moves.shown(use.move)), *map(Gm, tasks)]


def _carry_on(state: State, use: Use, reached: bool) -> None:
    user, move = use.user, use.move
    if moves.has(move, "recharge") and reached:
        inflict(state, user, state.combat["after"]["recharge"])
    if moves.has(move, "rampage") and not user.barred("actions"):
        user.rampage = Run(move, (user.rampage.count if user.rampage else 0) + 1)
        if user.rampage.count >= state.combat["repeats"]["rampage"]:
            end_rampage(state, user)
    else:
        end_rampage(state, user)
    on_its_turn = use.mode in ("turn", "priority", "again") and state.takes_turns(user)
    if use.hits and on_its_turn and not use.step.get("last") and use.in_a_row < _most_in_a_row(state, use):
        state.streak = Streak(user, use.step, move["id"], use.in_a_row, use.broke)


def _most_in_a_row(state: State, use: Use) -> int:
    for tag in ("successive", "triple", "double"):
        if moves.has(use.move, tag):
            return state.combat["repeats"][tag]
    return 1


def end_rampage(state: State, fighter: Fighter) -> None:
    if fighter.rampage:
        fighter.rampage = None
        state.log.append(Noted("rampage-over", fighter.id))
        inflict(state, fighter, state.combat["after"]["rampage"])
