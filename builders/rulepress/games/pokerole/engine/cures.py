"""Getting over a condition: by spending actions on it, or by resisting it for a round."""

from collections.abc import Sequence

from rulepress.engine.dice import Dice
from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.conditions import lift, spend_action
from rulepress.games.pokerole.engine.events import ConditionChanged, CureTried
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.plans import out_of_turn
from rulepress.games.pokerole.engine.pools import Pool, plain_pool, roll_pool
from rulepress.games.pokerole.engine.schema import Condition
from rulepress.games.pokerole.engine.state import State, Step


def plan_cure(state: State, step: Step) -> tuple[Fighter, Condition]:
    fighter = state.actor(step)
    condition = fighter.known_conditions.get(step["cure"])
    if not (condition and "cure" in condition and step["cure"] in fighter.conditions):
        raise Refusal("no-cure", who=fighter.id, condition=step["cure"])
    if fighter is not state.turn:
        raise out_of_turn(state, fighter)
    if "actions" not in condition.get("bars", ()) and (status := fighter.barred("actions")):
        raise status.refusal(fighter.id)
    return fighter, condition


def try_cure(state: State, step: Step, dice: Dice) -> None:
    fighter, condition = plan_cure(state, step)
    rules, held = condition["cure"], fighter.conditions[condition["id"]]
    spend_action(state, fighter)
    fighter.actions = state.rules["actions"]["per_round"] if rules.get("whole_round") else fighter.actions
    fighter.turn_spent = True
    attacks = [move for move in fighter.moves.values() if moves.is_damaging(move)]
    if any(move["type"] in condition.get("broken_by", ()) for move in attacks):
        state.log.append(ConditionChanged("broken", fighter.id, condition["id"]))
        lift(state, fighter, condition["id"])
        return
    if "pool" in rules:
        # A pool of two has a skill in it.
        helped = fighter.help_skill if len(rules["pool"]) > 1 else 0
        fighter.help_skill -= helped
        pool = plain_pool(state, fighter, rules["pool"], helped, is_action=True)
        held.progress += roll_pool(state, dice, pool, "cure", fighter, rules["pool"])
    else:
        pool = Pool(_strongest(fighter, attacks) - rules.get("defence", 0), [], [])
        held.progress += max(roll_pool(state, dice, pool, "damage", fighter, None), state.rules["damage"]["least"])
    eased = sum(each.rules["eases"].get(condition.get("family", condition["id"]), 0) for each in fighter.under("eases"))
    needed = max(rules["successes"] - eased, 1)
    state.log.append(CureTried(fighter.id, condition["id"], held.progress, needed))
    if held.progress >= needed:
        lift(state, fighter, condition["id"])


def _strongest(fighter: Fighter, attacks: Sequence[Move]) -> int:
    """Anyone can Struggle."""
    pools = [fighter.attack(move) + move.get("power", 0) for move in attacks]
    return max(fighter.value("strength"), fighter.value("special"), *pools)


def resist(state: State, fighter: Fighter, dice: Dice) -> None:
    """As a round begins."""
    for condition_id, held in sorted(fighter.conditions.items()):
        condition = fighter.known_conditions.get(condition_id)
        if condition and (rules := condition.get("resist")):
            held.resisted = False
            pool = plain_pool(state, fighter, rules["pool"], is_action=condition.get("every_roll") == "to-resist")
            successes = roll_pool(state, dice, pool, "cure", fighter, rules["pool"])
            held.resisted = successes >= rules["successes"]
            state.log.append(ConditionChanged("resisted" if held.resisted else "grips", fighter.id, condition_id))
