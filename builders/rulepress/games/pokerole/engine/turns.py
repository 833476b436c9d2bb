"""The six steps of a turn: declare, first window, accuracy, second window, reactions, damage."""

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.aftermath import finish
from rulepress.games.pokerole.engine.bars import stopped_by
from rulepress.games.pokerole.engine.borrowing import borrows
from rulepress.games.pokerole.engine.conditions import drop_charge, inflict, lift, spend_action
from rulepress.games.pokerole.engine.damage import clash_damage, obstacle
from rulepress.games.pokerole.engine.effects import backlash, land, play_own
from rulepress.games.pokerole.engine.events import Judged, ManoeuvreCalled, MoveUsed, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import Run
from rulepress.games.pokerole.engine.plans import is_allowed, pick_move, plan_manoeuvre, plan_move, works_against
from rulepress.games.pokerole.engine.pools import accuracy_pool, assurances, is_critical, roll_pool
from rulepress.games.pokerole.engine.shaping import retyped, tell_shaping, will_cost
from rulepress.games.pokerole.engine.state import Cue, State, Step, Use
from rulepress.games.pokerole.engine.targets import redirect
from rulepress.games.pokerole.engine.triggers import react, set_off
from rulepress.games.pokerole.engine.vitals import pay_will, take_along


def use_move(state: State, step: Step, dice: Dice) -> None:
    use = plan_move(state, step)
    if borrows(use.move):
        use = pick_move(state, use, dice)
    if "borrowed" in use.move:
        use.user.loan = use.printed
        state.log.append(Noted("borrows", use.user.id, use.move["borrowed"]))
    state.streak = None
    if use.charges:
        _charge(state, use)
        return
    if moves.aim(use.move) == "random-foe" and len(use.targets) > 1 and not step.get("spread"):
        [face] = dice.roll(1, len(use.targets), "random-foe", use.user.id)
        use.targets = [use.targets[face - 1]]
    is_attack = moves.is_attack(use.move)
    why = use.mode if is_attack or use.mode in ("reaction", "low-priority", "again") else f"{use.mode}-support"
    if use.mode == "priority" and state.reactions_keep_turn:
        why = "aside" if is_attack else "aside-support"
    targets = [target.id for target in use.targets]
    state.log.append(MoveUsed(why, use.user.id, moves.shown(use.move), targets, use.needed))
    tell_shaping(state, use)
    drop_charge(state, use.user, released=_is_charging(use))
    for ally in map(state.fighter, step.get("joined_by", ())):
        spend_action(state, ally)
        state.log.append(Noted("joins-in", ally.id, moves.shown(use.move)))
    if use.mode == "change":
        replaced = state.attacks.pop()
        use.mode, use.calls, use.answered = replaced.mode, replaced.calls, replaced.answered
        use.user.used[use.slot] = use.move["id"]
    else:
        _spend(state, use)
        if use.mode == "priority" and state.attack:
            _roll_reactions(state, state.attack, dice)
            if is_wasted(state, use):
                return
    if use.mode in ("reaction", "low-priority"):
        state.attacks[-1].calls.append(use)
    elif not is_attack:
        _perform(state, use, dice)
    else:
        state.attacks.append(use)
        redirect(state, use)
        if step.get("unanswered"):
            roll_accuracy(state, use, dice)
            roll_outcome(state, dice)


def _is_charging(use: Use) -> bool:
    return use.user.charge is not None and use.user.charge.move["id"] == use.move["id"]


def _charge(state: State, use: Use) -> None:
    user, move = use.user, use.move
    state.log.append(MoveUsed("charge", user.id, moves.shown(move), [], use.needed))
    if not _is_charging(use):
        drop_charge(state, user)
        if "charging" in move:
            inflict(state, user, move["charging"])
    user.charge = Run(move, use.charges - 1)
    _spend(state, use)


def _spend(state: State, use: Use) -> None:
    user, attack = use.user, state.attack
    spend_action(state, user)
    user.used.append(use.move["id"])
    keeps_turn = use.mode in ("reaction", "aside") or (attack is not None and state.reactions_keep_turn)
    if not keeps_turn:
        user.turns_owed += use.mode == "low-priority" and user.turn_spent
        user.turn_spent = True
    if attack and (keeps_turn or use.mode != "priority" or user in attack.targets):
        attack.answered.append(user)


def call_manoeuvre(state: State, step: Step) -> None:
    call, clashing = plan_manoeuvre(state, step)
    user, attack = call.user, state.attacks[-1]
    spend_action(state, user)
    user.manoeuvres.append(call.move["family"])
    user.run_begins = len(user.history)
    if clashing:
        user.clashed_with.append(clashing["id"])
        state.cues.append(Cue("clashes", user, attack.user, clashing))
    attack.answered.append(user)
    attack.calls.append(call)
    why, name = ("with", moves.shown(clashing)) if clashing else ("plain", None)
    state.log.append(ManoeuvreCalled(why, user.id, call.move["id"], user.actions, name))


def roll_accuracy(state: State, use: Use, dice: Dice) -> None:
    user, use.move = use.user, retyped(use.user, use.move, use.targets)
    state.cues.append(Cue("uses", user, next(iter(use.targets), None), use.move))
    play_own(state, use, "uses", use.targets, dice)
    react(state, dice)
    if use.move["accuracy"]:
        use.successes = _roll(state, use, "accuracy", dice)
        hit = "hit" if moves.is_attack(use.move) else "works"
        miss = "miss" if moves.is_attack(use.move) else "fails"
        why = "critical" if is_critical(state, use) else hit if use.hits else miss
        state.log.append(Judged(why, user.id, use.successes, use.needed))
    else:
        use.successes = use.needed
    user.shielded = user.shielded or bool(use.move.get("shield"))


def _roll(state: State, use: Use, purpose: str, dice: Dice) -> int:
    successes = roll_pool(state, dice, accuracy_pool(state, use), purpose, use.user, use.move["accuracy"])
    user = use.user
    if use.mode == "manoeuvre":
        user.help_skill = 0
    else:
        user.help_accuracy = 0
    user.bought = "spent" if user.bought == "success" else user.bought
    for holder, status in assurances(use):
        if status.rules.get("once"):
            status.held.givers = [each for each in status.held.givers if each != user.id]
            if not status.held.givers:
                lift(state, holder, status.id)
    return successes


def roll_outcome(state: State, dice: Dice) -> None:
    """Reactions in the order called, then damage, then Low Priority moves from the lowest number up."""
    attack = state.attacks.pop()
    _roll_reactions(state, attack, dice)
    exposed = [target for target in attack.targets if target not in attack.avoided_by]
    struck = _play_out(state, attack, exposed, dice) if attack.user.standing else []
    late = [call for call in attack.calls if call.mode == "low-priority"]
    for call in sorted(late, key=lambda call: call.move["low_priority"]):
        if call.user in struck:
            backlash(state, call.move, call.user, attack, dice)
        untouched = call.move.get("needs") == "contact" and not (call.user in struck and moves.is_contact(attack.move))
        if untouched or not is_allowed(state, call.user, call.move, call.targets):
            state.log.append(Noted("wasted", call.user.id, moves.shown(call.move)))
        else:
            _answer(state, call, dice)


def _play_out(state: State, use: Use, targets: list[Fighter], dice: Dice) -> list[Fighter]:
    """Returns those whom the move reached."""
    state.playing, cost = use, will_cost(state, use.move)
    reached = land(state, use, targets, dice) if use.hits else []
    if works := bool(reached) or (use.hits and not use.targets):
        pay_will(state, use.user, cost)
    finish(state, use, works, dice)
    watchers = (each for each in state.standing if each is not use.user and _watches(each))
    state.cues += [Cue("sees", each, use.user, use.move) for each in watchers]
    react(state, dice)
    state.playing = None
    return reached


def _watches(fighter: Fighter) -> bool:
    """What it gains after the move has not seen it."""
    entries = (*(trait.rules for trait in fighter.traits), *fighter.active, *fighter.fields)
    return any("sees" in effect["when"] for entry in entries for effect in entry.get("effects", ()))


def _roll_reactions(state: State, attack: Use, dice: Dice) -> None:
    """Before the attack's accuracy, a manoeuvre has nothing to match: it is rolled, and its successes wait."""
    waiting = []
    for call in attack.calls:
        if call.mode == "reaction":
            _answer(state, call, dice)
        elif call.mode == "low-priority":
            waiting.append(call)
        elif attack.successes is None:
            waiting.append(call)
            if call.user.standing and call.successes is None:
                state.log.append(Noted("rolled-early", call.user.id))
                call.successes = _roll(state, call, call.move["family"], dice)
        elif call.user.standing and _manoeuvre(state, call, attack, dice):
            attack.avoided_by.append(call.user)
    attack.calls = waiting


def is_wasted(state: State, use: Use) -> bool:
    """Notes a move that has lost all its targets, or whose user can no longer act."""
    user = use.user
    aimed = not use.targets or any(target.standing for target in use.targets)
    if user.standing and aimed and not stopped_by(user, use.move):
        return False
    state.log.append(Noted("wasted", user.id, moves.shown(use.move)))
    # The action that a flinch would take is this one.
    for condition in user.active:
        if condition.get("skips_action"):
            lift(state, user, condition["id"])
    return True


def _answer(state: State, call: Use, dice: Dice) -> None:
    if is_wasted(state, call):
        return
    state.log.append(Noted(call.mode, call.user.id, moves.shown(call.move)))
    _perform(state, call, dice)


def _perform(state: State, use: Use, dice: Dice) -> None:
    """Plays a move that nobody can answer."""
    roll_accuracy(state, use, dice)
    _play_out(state, use, use.targets, dice)


def _manoeuvre(state: State, call: Use, attack: Use, dice: Dice) -> bool:
    """Says whether the attack now misses the caller."""
    user, family = call.user, call.move["family"]
    threatens = attack.hits and attack.user.standing and user in attack.targets and not obstacle(attack, user)
    if not (threatens and works_against(state, call.move, attack, user)):
        state.log.append(Noted("needless", user.id))
        return False
    call.needed = attack.successes or 0
    if call.successes is None:
        call.successes = _roll(state, call, family, dice)
    state.log.append(Judged(f"{family}-{'won' if call.hits else 'lost'}", user.id, call.successes, call.needed))
    if not call.hits:
        set_off(state, Cue("misses", user, subject=call.move["id"]), dice)
    elif "each_takes" in call.move:
        _graze(state, attack, user, call.move["each_takes"])
    return call.hits


def _graze(state: State, attack: Use, defender: Fighter, amount: int) -> None:
    state.harm(defender, clash_damage(state, attack, defender, amount), "clash", attack.user)
    # The step's own number for effectiveness is about the targets, so the attacker goes by its own types.
    rebound = Use(attack.mode, defender, attack.move.copy(), [attack.user], 0, {})
    rebound.move.pop("effectiveness", None)
    state.harm(attack.user, clash_damage(state, rebound, attack.user, amount), "clash", defender)
    take_along(state, defender, attack.user)
    take_along(state, attack.user, defender)
