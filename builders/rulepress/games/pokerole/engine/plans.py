"""Checks that a move or a manoeuvre is legal, and works out its timing. Nothing here changes the battle."""

from contextlib import suppress

from rulepress.engine.dice import Dice
from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.bars import barred_by, is_one_of, stopped_by
from rulepress.games.pokerole.engine.borrowing import can_lend, on_loan, original_of
from rulepress.games.pokerole.engine.choices import with_choices
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.pools import met
from rulepress.games.pokerole.engine.requirements import holds
from rulepress.games.pokerole.engine.shaping import charges_for, quickened, shaped, will_cost
from rulepress.games.pokerole.engine.state import State, Step, Use
from rulepress.games.pokerole.engine.targets import targets_of
from rulepress.games.pokerole.engine.vitals import check_will


def find_move(state: State, user: Fighter, step: Step) -> Move:
    if "card" in step:
        return user.as_played(moves.from_card(state.rules, step["card"].get("id", moves.CUSTOM_MOVE), step["card"]))
    move_id = step["move"]
    if move_id in user.moves:
        return user.moves[move_id]
    if move_id in state.rules["common_moves"]:
        return user.as_played(moves.from_card(state.rules, move_id, state.rules["common_moves"][move_id]))
    if move_id not in state.data.get("moves", {}):
        raise Refusal("unknown-move", id=move_id)
    if user.moves:
        raise Refusal("not-learnt", who=user.id, move=move_id)
    return user.as_played(moves.from_entry(move_id, state.data["moves"][move_id]))


def plan_move(state: State, step: Step, picked: Move | None = None) -> Use:
    """The mode is `turn`, `priority`, `change`, `reaction`, `low-priority`, `again` or `aside`.

    `again` is a Successive Action, and `aside` a Reaction between attacks. `picked` is a move that a die has
    chosen for it to borrow.
    """
    user = state.actor(step)
    printed = find_move(state, user, step)
    move = quickened(user, printed)
    mode = _mode(state, user, move)
    answered = state.attack
    needed, slot = user.actions + 1, len(user.used)
    if mode == "change":
        needed, slot = state.attacks[-1].needed, state.attacks[-1].slot
        answered = state.attacks[-2] if len(state.attacks) > 1 else None
        _check_change(state, move, answered)
    else:
        _check_action_left(state, user)
    _check_available(state, user, move, step, slot, mode)
    provoker = answered.user if answered else None
    targets = targets_of(state, user, move, step, provoker)
    if picked and not is_allowed(state, user, picked, targets):
        raise Refusal("needs-unmet", move=moves.shown(move))
    if original := picked or original_of(user, move, targets, mode):
        printed, move = original, on_loan(move, original)
        targets = targets if moves.is_single(move) else targets_of(state, user, move, {})
    if not state.attack and not any(target.is_vacant for target in targets):
        state.check_filled()
    if mode == "low-priority" and moves.is_single(move) and not step.get("spread") and targets != [provoker]:
        raise Refusal("answers-attacker", move=moves.shown(move))
    need = "declared-attack" if moves.has(move, "copies") else move.get("needs")
    if need and not _is_met(need, state, user, targets, answered):
        raise Refusal(f"needs-{need}", move=moves.shown(move))
    # A Low Priority move is tested once its user has taken the hit.
    if mode != "low-priority" and not is_allowed(state, user, move, targets):
        raise Refusal("needs-unmet", move=moves.shown(move))
    if answered and moves.has(move, "copies"):
        printed = answered.printed or answered.move
        move = moves.copied(move, printed)
    if "borrowed" in move and (status := barred_by(state, user, {**move, "id": printed["id"]})):
        raise status.refusal(user.id)
    move = shaped(user, with_choices(state, user, move, step), targets)
    charges = _charges_left(user, move)
    if charges and mode not in ("turn", "priority"):
        raise Refusal("cannot-change", move=moves.shown(move))
    if "effectiveness" in step:
        move = {**move, "effectiveness": step["effectiveness"]}
    for target in targets or [user]:
        for status, modifier in met(user, move, target):
            if "forbids" in modifier and not user.overrules(status, move):
                raise status.refusal(user.id)
    check_will(user, will_cost(state, move))
    use = Use(mode, user, move, targets, needed, step, slot, printed=printed, charges=charges)
    if state.streak and mode == "again":
        use.in_a_row, use.broke = state.streak.count + 1, state.streak.broke
    return use


def pick_move(state: State, use: Use, dice: Dice) -> Use:
    """A die picks among the user's other moves that it could make now."""
    plans, too_hard = [], use.user.member.get("above_rank", ())
    for move_id, move in sorted(use.user.moves.items()):
        with suppress(Refusal):
            plans += [plan_move(state, use.step, move)] if can_lend(move) and move_id not in too_hard else []
    return plans[dice.roll(1, len(plans), "own-move", use.user.id)[0] - 1] if len(plans) > 1 else [*plans, use][0]


def is_allowed(state: State, user: Fighter, move: Move, targets: list[Fighter]) -> bool:
    if "requires" in move and not holds(state, move["requires"], user, targets):
        return False
    return "forbids" not in move or not all(holds(state, move["forbids"], user, [each]) for each in targets or [user])


def _charges_left(user: Fighter, move: Move) -> int:
    charges = charges_for(user, move)
    return min(user.charge.count, charges) if user.charge and user.charge.move["id"] == move["id"] else charges


def continues_streak(state: State, step: Step) -> bool:
    streak = state.streak
    move_id = step["card"].get("id", moves.CUSTOM_MOVE) if "card" in step else step.get("move")
    return streak is not None and (step.get("who"), move_id) == (streak.user.id, streak.move)


def _mode(state: State, user: Fighter, move: Move) -> str:
    attack = state.attack
    if state.streak and user is state.streak.user and move["id"] == state.streak.move:
        return "again"
    if attack is None:
        if moves.has(move, "catches-leaving") and any(foe.is_vacant for foe in state.foes(user)):
            return "aside"
        state.check_filled()
        if "low_priority" in move:
            raise Refusal("no-attack")
        if user is state.turn:
            return "turn"
        if move.get("reaction"):
            return "aside"
        if "priority" not in move or state.reactions_keep_turn:
            raise out_of_turn(state, user)
        _check_turn_left(user)
        return "priority"
    if user is attack.user:
        if attack.successes is not None:
            raise Refusal("locked-in", who=user.id, move=moves.shown(attack.move))
        return "change"
    if move.get("reaction"):
        covers = moves.aim(move) == "user-and-allies" and _is_threatened(user.side, attack)
        _check_may_answer(attack, user, covers)
        return "reaction"
    if "low_priority" in move:
        _check_may_answer(attack, user, False)
        return "low-priority"
    if "priority" not in move:
        raise Refusal("not-a-reaction", move=moves.shown(move))
    if state.reactions_keep_turn:
        _check_may_answer(attack, user, moves.category(move) == "support" and _is_threatened(user.side, attack))
    else:
        _check_may_answer(attack, user, True)
        _check_turn_left(user)
    _check_quicker(move, attack)
    return "priority"


def _is_threatened(side: str, attack: Use) -> bool:
    return any(target.side == side for target in attack.targets)


def out_of_turn(state: State, user: Fighter) -> Refusal:
    return Refusal("out-of-turn", who=user.id, turn=(state.turn or user).id)


def _check_may_answer(attack: Use, user: Fighter, bystanders_too: bool) -> None:
    if user not in attack.targets and not bystanders_too:
        raise Refusal("not-targeted", who=user.id)
    if user in attack.answered:
        raise Refusal("already-answered", who=user.id)


def _check_turn_left(user: Fighter) -> None:
    if user.turn_spent or user.passed:
        raise Refusal("turn-spent", who=user.id)


def _check_action_left(state: State, user: Fighter) -> None:
    if user.waiting:
        raise Refusal("just-arrived", who=user.id)
    if user.actions >= state.rules["actions"]["per_round"]:
        raise Refusal("no-actions-left", who=user.id, count=state.rules["actions"]["per_round"])


def _check_quicker(move: Move, attack: Use) -> None:
    if attack.move.get("reaction") or move.get("priority", 0) <= attack.move.get("priority", 0):
        raise Refusal("too-slow", move=moves.shown(move), other=moves.shown(attack.move))


def _check_change(state: State, move: Move, interrupted: Use | None) -> None:
    """The new move must be one that could have been declared in the old one's place."""
    mode = state.attacks[-1].mode
    timely = {"turn": True, "priority": "priority" in move, "aside": move.get("reaction")}.get(mode)
    if not timely or "low_priority" in move or not moves.is_attack(move):
        raise Refusal("cannot-change", move=moves.shown(move))
    if interrupted:
        _check_quicker(move, interrupted)


def _check_available(state: State, user: Fighter, move: Move, step: Step, slot: int, mode: str) -> None:
    if status := barred_by(state, user, move):
        raise status.refusal(user.id)
    _check_no_rampage(user, move)
    goes_on = mode == "again" or any(run and run.move["id"] == move["id"] for run in (user.charge, user.rampage))
    if "move" in step and not goes_on:
        if move["id"] in user.member.get("above_rank", ()):
            raise Refusal("above-rank", who=user.id, move=moves.shown(move))
        if not _is_fresh(state, move, user.used[:slot] + user.used[slot + 1 :] + user.clashed_with):
            raise Refusal("move-used", who=user.id, move=moves.shown(move))
        if moves.has(move, "switcher") and any(
            _has_switched(each) for each in user.party if each is user or each.benched
        ):
            raise Refusal("switcher-used", who=user.id, move=moves.shown(move))
    script = user.script
    if script and not script.waiting and script.moves[slot : slot + 1] != [move["id"]]:
        raise Refusal("encore", who=user.id)


def _has_switched(fighter: Fighter) -> bool:
    book = fighter.state.data.get("moves", {})
    return any("switcher" in (fighter.moves.get(each) or book.get(each, {})).get("tags", ()) for each in fighter.played)


def _check_no_rampage(user: Fighter, move: Move) -> None:
    if user.rampage and user.rampage.move["id"] != move["id"]:
        raise Refusal("rampaging", who=user.id, move=moves.shown(user.rampage.move))


def _is_fresh(state: State, move: Move, spent: list[str]) -> bool:
    return not is_one_of(state, move, spent) or moves.has(move, "repeatable") or state.rules["actions"]["repeat_moves"]


def _is_met(need: str, state: State, user: Fighter, targets: list[Fighter], answered: Use | None) -> bool:
    match need:
        case "first-round":
            return state.round == 1 or user.is_new
        case "not-final-stage":
            return not user.member.get("final_stage")
        case "target-that-moved":
            return all(target.used for target in targets)
    if answered is None or answered.user not in targets or not moves.is_damaging(answered.move):
        return False
    if need == "contact":
        return moves.is_contact(answered.move)
    return need == "declared-attack" or answered.successes is not None


def plan_manoeuvre(state: State, step: Step) -> tuple[Use, Move | None]:
    """The call, and the move that a clash is made with."""
    user = state.actor(step)
    if step["manoeuvre"] not in state.data.get("manoeuvres", {}):
        raise Refusal("unknown-manoeuvre", id=step["manoeuvre"])
    manoeuvre = moves.from_entry(step["manoeuvre"], state.data["manoeuvres"][step["manoeuvre"]])
    family = manoeuvre["family"]
    if not state.may_manoeuvre(user, family):
        raise Refusal(f"boss-cannot-{family}", who=user.id)
    attack = state.attack
    if attack is None:
        raise Refusal("no-attack")
    _check_may_answer(attack, user, False)
    _check_action_left(state, user)
    if status := stopped_by(user, manoeuvre) or user.barred(family):
        raise status.refusal(user.id)
    _check_no_rampage(user, manoeuvre)
    further = [condition.get("evasions", 0) for condition in user.active if family == "evade"]
    if user.manoeuvres.count(family) >= max([state.rules["actions"][family], *further]):
        raise Refusal(f"no-{family}-left", who=user.id)
    if not works_against(state, manoeuvre, attack, user):
        why = "unclashable" if family == "clash" and moves.is_damaging(attack.move) else f"cannot-{family}"
        raise Refusal(why, move=moves.shown(attack.move))
    if attack.successes is not None and not attack.hits:
        raise Refusal("already-missed", move=moves.shown(attack.move))
    if moves.has(attack.move, "ignores-changes") or moves.has(attack.move, "ignores-evasion"):
        manoeuvre["tags"] = ["ignores-changes"]
    call = Use("manoeuvre", user, manoeuvre, [attack.user], user.actions + 1, step)
    return call, _clashing_move(state, user, manoeuvre, step)


def works_against(state: State, manoeuvre: Move, use: Use, defender: Fighter) -> bool:
    attack = use.move
    if any(code in state.combat["social"] for code in attack["accuracy"]):
        return False
    if manoeuvre["family"] == "evade":
        return not defender.meets_as(attack, "never-fail", use.user)
    allowed = state.combat["clashes_set_damage"] or not (moves.is_set(attack) or moves.has(attack, "ignores-defences"))
    return moves.is_damaging(attack) and allowed and not moves.has(attack, "unclashable")


def _clashing_move(state: State, user: Fighter, manoeuvre: Move, step: Step) -> Move | None:
    if "with" in step and "uses" not in manoeuvre:
        raise Refusal("stray-key", key="with", kind=manoeuvre["id"])
    # Without a list of moves, the table is trusted to have one that fits.
    if "uses" not in manoeuvre or not (user.moves or "with" in step):
        return None
    if "with" in step:
        candidates = [find_move(state, user, {"move": step["with"]})]
    else:
        candidates = [user.moves[move_id] for move_id in sorted(user.moves)]
    for move in candidates:
        usable = move["id"] not in user.member.get("above_rank", ()) and not barred_by(state, user, move)
        if (
            usable
            and moves.category(move) == manoeuvre["uses"]
            and _is_fresh(state, move, user.used + user.clashed_with)
        ):
            return move
    raise Refusal("nothing-to-clash-with", who=user.id, category=manoeuvre["uses"])
