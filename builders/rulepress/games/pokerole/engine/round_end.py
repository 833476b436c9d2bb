"""The end of a round: delayed moves, what conditions and fields do, and what wears off."""

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.changes import end_screen
from rulepress.games.pokerole.engine.conditions import end_field, lift
from rulepress.games.pokerole.engine.cures import resist
from rulepress.games.pokerole.engine.effects import land
from rulepress.games.pokerole.engine.events import Began, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import SCREENED
from rulepress.games.pokerole.engine.pools import plain_pool, roll_pool
from rulepress.games.pokerole.engine.state import Cue, State
from rulepress.games.pokerole.engine.statuses import Status
from rulepress.games.pokerole.engine.triggers import fire, react, set_off
from rulepress.games.pokerole.engine.vitals import faint


def end_round(state: State, dice: Dice) -> None:
    for fighter in state.order:
        fighter.is_new = fighter.is_new and fighter.waiting
    _land_delayed(state, dice)
    # Time stands still on the bench.
    present = [fighter for fighter in state.order if not fighter.benched]
    for fighter in present:
        if fighter.standing:
            set_off(state, Cue("round-ends", fighter), dice)
            if state.combat["will"]["faints"] and fighter.max_will and not fighter.will:
                faint(state, fighter, "out-of-will")
        elif not fighter.hp:
            _fester(state, fighter)
    react(state, dice)
    for fighter in present:
        _wear_off(state, fighter, dice)
    for field_id, held in sorted(state.fields.items()):
        held.age += 1
        if held.rounds == 1:
            end_field(state, field_id)
        held.rounds = max(held.rounds - 1, 0)
    react(state, dice)
    state.between_rounds = True
    if not state.winner and any(fighter.trainer_may_act for fighter in state.order):
        state.log.append(Began("trainers", state.round))


def begin_round(state: State, dice: Dice) -> None:
    state.between_rounds = False
    for fighter in state.order:
        fighter.begin_round()
    state.round += 1
    state.rotation = 1
    state.next_up = None
    state.log.append(Began("round", state.round))
    for fighter in state.standing:
        _endure_weather(state, fighter, dice)
        if fighter.standing:
            resist(state, fighter, dice)
    state.cues += [Cue("round-begins", fighter) for fighter in state.standing]
    react(state, dice)


def _endure_weather(state: State, fighter: Fighter, dice: Dice) -> None:
    for status in fighter.under("strains"):
        strain = status.rules["strains"]
        if not fighter.standing or fighter.unharmed_by(status):
            continue
        pool = [strain["attribute"]]
        if fighter.value(strain["attribute"]) <= strain["most"]:
            successes = roll_pool(state, dice, plain_pool(state, fighter, pool), "cure", fighter, pool)
            if successes < strain["successes"]:
                state.harm(fighter, strain["damage"], "field", status=status.id)


def _land_delayed(state: State, dice: Dice) -> None:
    due = [use for when, use in state.delayed if when <= state.round]
    state.delayed = [(when, use) for when, use in state.delayed if when > state.round]
    for use in due:
        if targets := [target for target in use.targets if target.standing] or state.foes(use.user)[:1]:
            state.log.append(Noted("arrives", use.user.id, moves.shown(use.move)))
            land(state, use, targets, dice)


def _fester(state: State, fighter: Fighter) -> None:
    """Lethal damage goes on after fainting."""
    for status in map(fighter.status, fighter.active):
        for effect in status.rules.get("effects", ()):
            if (
                "lethal" in effect
                and "round-ends" in effect["when"]
                and isinstance(hurts := effect.get("hurts", 0), int)
            ):
                state.wound(fighter, hurts + effect.get("grows", 0) * status.held.age)


def _wear_off(state: State, fighter: Fighter, dice: Dice) -> None:
    for category in SCREENED:
        if screen := fighter.screens.get(category):
            screen.rounds = max(screen.rounds - 1, 1 if screen.field else 0)
            screen.own_rounds = max(screen.own_rounds - 1, 0)
            if screen.rounds == 0:
                end_screen(state, fighter, category)
    for condition_id, held in sorted(fighter.conditions.items()):
        held.age += 1
        if held.rounds == 1:
            lift(state, fighter, condition_id)
            if condition := fighter.known_conditions.get(condition_id):
                fire(state, Status.of("condition", condition, held), Cue("runs-out", fighter), dice)
        held.rounds = max(held.rounds - 1, 0)
    if script := fighter.script:
        script.rounds -= 0 if script.waiting else 1
        script.waiting = False
        if script.rounds == 0:
            fighter.script = None
            state.log.append(Noted("encore-over", fighter.id))
