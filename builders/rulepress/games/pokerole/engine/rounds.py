"""Initiative, rotations and rounds."""

from rulepress.engine.dice import Dice
from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine.conditions import lift
from rulepress.games.pokerole.engine.events import Began, ConditionChanged, InitiativeRolled, Noted, OrderSet
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.round_end import begin_round, end_round
from rulepress.games.pokerole.engine.state import State
from rulepress.games.pokerole.engine.targets import redirect
from rulepress.games.pokerole.engine.triggers import react
from rulepress.games.pokerole.engine.turns import is_wasted


def roll_initiative(state: State, dice: Dice) -> None:
    if state.begun:
        raise Refusal("initiative-too-late")
    totals = {fighter: roll_place(state, fighter, dice) for fighter in state.roster if not fighter.benched}
    state.order = sorted(totals, key=lambda fighter: (end_of(fighter), -totals[fighter]))
    state.log.append(OrderSet([fighter.id for fighter in state.order]))
    state.order += [fighter for fighter in state.roster if fighter.benched]


def end_of(fighter: Fighter) -> int:
    return {"first": -1, "last": 1}.get(fighter.placed, 0)


def roll_place(state: State, fighter: Fighter, dice: Dice) -> int:
    [face] = dice.roll(1, state.rules["dice"]["sides"], "initiative", fighter.id)
    bonus = sum(fighter.value(code) for code in state.rules["initiative"]) + fighter.rank_bonus
    bonus += sum(status.rules["initiative"] for status in fighter.under("initiative"))
    fighter.initiative = face + bonus
    state.log.append(InitiativeRolled(fighter.id, face, bonus, face + bonus))
    return face + bonus


def settle(state: State, dice: Dice) -> None:
    """After a step: drops attacks that have lost their user or targets, then moves on until somebody can act."""
    react(state, dice)
    while not state.winner:
        if attack := state.attack:
            if not is_wasted(state, attack):
                redirect(state, attack)
                return
            state.attacks.pop()
            continue
        if state.vacancies:
            state.streak = None
            return
        for fighter in state.roster:
            # Another may have taken the last of the bench.
            fighter.leaving = ""
        if state.between_rounds:
            if any(fighter.trainer_may_act for fighter in state.order):
                return
            begin_round(state, dice)
            continue
        if (streak := state.streak) and state.takes_turns(streak.user) and not streak.user.barred("actions"):
            return
        state.streak = None
        if state.next_up and state.next_up.turn_spent:
            state.next_up = None
        if not any(state.takes_turns(fighter) for fighter in state.order):
            end_round(state, dice)
        elif not state.turn:
            _begin_rotation(state)
        elif not _skip_turn(state):
            return
    state.attacks, state.streak = [], None


def _skip_turn(state: State) -> bool:
    fighter = state.turn
    skip = next((each for each in fighter.active if each.get("skips_action")), None) if fighter else None
    if not (fighter and skip and state.begun):
        return False
    fighter.actions += 1
    fighter.turn_spent = True
    state.log.append(ConditionChanged("skips", fighter.id, skip["id"]))
    lift(state, fighter, skip["id"])
    return True


def _begin_rotation(state: State) -> None:
    state.rotation += 1
    state.log.append(Began("rotation", state.rotation))
    for fighter in state.order:
        fighter.turn_spent = fighter.turns_owed > 0 and state.takes_turns(fighter)
        if fighter.turn_spent:
            fighter.turns_owed -= 1
            state.log.append(Noted("turn-owed", fighter.id))
