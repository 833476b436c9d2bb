"""Healing within the round's limit, fainting, and Will."""

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine.events import Adjusted, Noted, WillSpent
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.state import State, Step


def mend(state: State, fighter: Fighter, amount: int, kind: str = "", mends_lethal: bool = False) -> None:
    """`kind` is `basic`, `complete` or `full` for a heal of that name."""
    if not fighter.hp:
        return
    if status := fighter.barred("healing"):
        state.thwart(status, fighter)
        return
    healing = state.combat["healing"]
    mends_lethal = mends_lethal or kind == "full" or kind in healing["mends_lethal"]
    lasting = max(fighter.scars, 0 if mends_lethal else fighter.lethal)
    amount = max(min(amount, fighter.max_hp - fighter.hp - lasting), 0)
    most = healing["complete" if kind == "complete" else "basic"]
    if kind != "full" and amount > (left := max(most - fighter.healed, 0)):
        state.log.append(Adjusted("heal-limit", fighter.id, most))
        amount = left
    fighter.healed += amount
    state.heal(fighter, amount)


def worth_of(fighter: Fighter, units: int) -> int:
    """The HP that an item's healing comes to. A point of lethal damage takes two."""
    wounds = fighter.max_hp - fighter.hp
    plain = wounds - max(fighter.scars, fighter.lethal)
    return max(min(units, (units + plain) // 2, wounds - fighter.scars), 0)


def faint(state: State, fighter: Fighter, why: str) -> None:
    """It is damage, so that a boss loses no more than its phase."""
    if fighter.standing:
        state.log.append(Noted(why, fighter.id))
        state.harm(fighter, fighter.hp, "hit")


def take_along(state: State, fallen: Fighter, attacker: Fighter) -> None:
    """After damage from `attacker`, who faints too if that knocked out a Pokémon bound by destiny."""
    if not fallen.hp and any(each.get("avenges") and not attacker.preventer(each) for each in fallen.active):
        faint(state, attacker, "taken-along")


def check_will(fighter: Fighter, cost: int) -> None:
    if fighter.will < cost:
        raise Refusal("no-will", who=fighter.id)


def pay_will(state: State, fighter: Fighter, cost: int, why: str = "cost") -> None:
    if cost := min(cost, fighter.will):
        fighter.will -= cost
        state.log.append(WillSpent(why, fighter.id, cost, fighter.will))


def spend_will(state: State, step: Step) -> None:
    fighter, what = state.actor(step), step["will"]
    if what not in state.combat["will"]["buys"]:
        raise Refusal("not-for-will")
    check_will(fighter, 1)
    if fighter.pain == fighter.pain_borne if what == "pain" else fighter.bought or state.between_rounds:
        raise Refusal("will-wasted", who=fighter.id)
    if what == "pain":
        fighter.pain_ignored += 1
    else:
        fighter.bought = what
    pay_will(state, fighter, 1, what)
