"""Pokémon joining, leaving and being switched, and what else a trainer does."""

from rulepress.engine.dice import Dice
from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.changes import staying
from rulepress.games.pokerole.engine.conditions import cure, inflict, lift
from rulepress.games.pokerole.engine.events import ItemUsed, Noted, OrderSet, Switched
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import as_member
from rulepress.games.pokerole.engine.rounds import end_of, roll_place
from rulepress.games.pokerole.engine.state import Cue, State, Step
from rulepress.games.pokerole.engine.statuses import Held
from rulepress.games.pokerole.engine.triggers import react, stir, use_item

LARGEST_SIDE = 12


def _named(state: State, step: Step) -> Fighter:
    """It need not be standing."""
    if "who" not in step:
        raise Refusal("who-needed")
    return state.fighter(step["who"])


def join(state: State, step: Step, dice: Dice) -> None:
    member, side = as_member(step["join"]), step.get("side", state.sides[0])
    if any(each.id == member["id"] for each in state.roster):
        raise Refusal("same-id", id=member["id"])
    if sum(each.side == side for each in state.roster) >= LARGEST_SIDE:
        raise Refusal("side-full", count=LARGEST_SIDE)
    fighter = Fighter(state, member, side)
    if not fighter.standing and all(each.side != side for each in state.roster):
        raise Refusal("nobody-in")
    state.roster.append(fighter)
    state.order.append(fighter)
    fighter.benched = fighter.benched or not fighter.hp
    state.log.append(Noted("joins-bench" if fighter.benched else "joins", fighter.id))
    if not fighter.benched:
        _come_in(state, fighter, dice)


def enter(state: State, step: Step, dice: Dice) -> None:
    fighter = _named(state, step)
    if fighter.standing or not fighter.hp:
        raise Refusal("cannot-enter", who=fighter.id)
    fighter.benched = fighter.sent_away = False
    state.log.append(Noted("joins", fighter.id))
    _come_in(state, fighter, dice)


def _come_in(state: State, fighter: Fighter, dice: Dice) -> None:
    """Beside the others of its side, and so into the hazards that lie there."""
    for ally in state.team(fighter):
        for condition in ally.named(["hazard"]):
            fighter.conditions[condition["id"]] = Held(source=ally.conditions[condition["id"]].source)
    _take_place(state, fighter, dice)
    _wait(state, fighter)


def _take_place(state: State, fighter: Fighter, dice: Dice) -> None:
    if any(each.initiative is not None for each in state.roster):
        roll_place(state, fighter, dice)
        _seat(state, fighter)
        state.log.append(OrderSet([each.id for each in state.standing]))
    else:
        state.order.sort(key=end_of)


def _seat(state: State, fighter: Fighter) -> None:
    """Where a move has put it, or else by its initiative or as in the set-up."""

    def place(each: Fighter) -> tuple[int, int]:
        return end_of(each), state.roster.index(each) if fighter.initiative is None else -(each.initiative or 0)

    state.order.remove(fighter)
    slower = (at for at, each in enumerate(state.order) if each.standing and place(each) > place(fighter))
    state.order.insert(next(slower, len(state.order)), fighter)


def _wait(state: State, fighter: Fighter) -> None:
    if state.round_is_on:
        fighter.waiting, fighter.actions = True, state.rules["actions"]["per_round"]
        state.log.append(Noted("must-wait", fighter.id))


def leave(state: State, step: Step, dice: Dice) -> None:
    fighter = _named(state, step)
    if fighter not in state.vacancies:
        state.actor(step)
        if not state.may_leave(fighter):
            raise Refusal("boss-stays")
        if status := fighter.barred("leaving"):
            raise status.refusal(fighter.id)
    state.log.append(Noted("leaves" if fighter.hp else "not-replaced", fighter.id))
    _withdraw(state, fighter, None, dice)
    fighter.benched, fighter.sent_away = not fighter.hp, fighter.hp > 0


def switch(state: State, step: Step, dice: Dice) -> None:
    fighter, newcomer = _named(state, step), state.fighter(step["switch"])
    if newcomer not in fighter.reserves:
        raise Refusal("not-in-reserve", who=fighter.id, target=newcomer.id)
    if fighter not in state.vacancies:
        _spend_trainer(state, fighter, state.between_rounds or fighter is state.turn)
        if status := fighter.barred("leaving"):
            raise status.refusal(fighter.id)
        if any(_could_catch(state, foe) for foe in state.foes(fighter)):
            fighter.leaving = "waits"
            state.log.append(Noted("called-back", fighter.id))
            return
    how = fighter.leaving if fighter.hp or fighter.leaving == "revives" else "waits"
    state.log.append(Switched("switched" if fighter.hp else "replaced", fighter.id, newcomer.id))
    if newcomer.benched:
        _swap(state, fighter, newcomer, how, dice)
    fighter.leaving = ""
    if how == "revives":
        state.heal(newcomer, newcomer.max_hp - newcomer.scars)
        cure(state, newcomer, ["ailment"])
    if how == "ready":
        _take_place(state, newcomer, dice)
    elif how != "revives":
        _wait(state, newcomer)
        if (
            newcomer.waiting
            and not fighter.hp
            and (after := state.combat["after"].get("fainting", "")) in fighter.known_conditions
        ):
            inflict(state, newcomer, after)


def _could_catch(state: State, foe: Fighter) -> bool:
    able = foe.actions < state.rules["actions"]["per_round"] and not foe.barred("actions")
    return able and any(moves.has(move, "catches-leaving") and key not in foe.used for key, move in foe.moves.items())


def _swap(state: State, fighter: Fighter, newcomer: Fighter, how: str, dice: Dice) -> None:
    if how == "passes-rises":
        newcomer.raised |= fighter.raised
        newcomer.boosts |= {stat: points for stat, points in fighter.boosts.items() if points > 0}
        # A rise that goes with the side passes as the condition that it is.
        for condition in fighter.active:
            if "counts_as_rise" in condition and condition.get("on_switch") != "passes":
                for stat, points in condition.get("stats", {}).items():
                    newcomer.raised[stat] = max(newcomer.raised.get(stat, 0), fighter.shifted(points))
    newcomer.screens, fighter.screens = fighter.screens, {}
    _withdraw(state, fighter, newcomer, dice)
    fighter.benched, newcomer.benched = True, False
    newcomer.served, newcomer.initiative = fighter.served, fighter.initiative
    ours, theirs = state.order.index(fighter), state.order.index(newcomer)
    state.order[ours], state.order[theirs] = newcomer, fighter
    if fighter.placed or newcomer.placed:
        _seat(state, newcomer)
    for _, use in state.delayed:
        use.targets = [newcomer if each is fighter else each for each in use.targets]


def _withdraw(state: State, fighter: Fighter, heir: Fighter | None, dice: Dice) -> None:
    """It keeps its HP, its Will and the conditions that stay. The rest ends, or passes to `heir`."""
    if fighter.standing:
        state.cues.append(Cue("leaves", fighter))
        react(state, dice)
        stir(state, fighter, leaves=True)
    numbers, fighter.own_numbers = fighter.base | fighter.own_numbers, {}
    fighter.base = {stat: number for stat, number in numbers.items() if number is not None}
    for condition_id in sorted(fighter.conditions):
        if not (condition := fighter.known_conditions.get(condition_id)):
            continue
        fate = condition.get("on_switch", "stays" if condition.get("ailment") else "ends")
        if fate == "passes" and heir:
            heir.conditions[condition_id] = fighter.conditions.pop(condition_id)
        elif fate != "stays":
            lift(state, fighter, condition_id)
    fighter.raised, fighter.lowered = staying(fighter, "raised"), staying(fighter, "lowered")
    fighter.screens, fighter.guards = {}, []
    fighter.types = fighter.types if "types" in fighter.stays else list(fighter.member.get("types", ()))
    fighter.script = fighter.lure = None
    fighter.help_accuracy = fighter.help_skill = fighter.help_damage = 0
    fighter.leaving, fighter.entered = "", False


def _spend_trainer(state: State, fighter: Fighter, is_time: bool) -> None:
    if fighter.benched or fighter.sent_away:
        raise Refusal("out", who=fighter.id)
    state.check_filled()
    if not is_time:
        raise Refusal("not-trainers-time", who=fighter.id)
    if fighter.trainer_has_acted:
        raise Refusal("trainer-has-acted", who=fighter.id)
    fighter.served = True


def give_item(state: State, step: Step, dice: Dice) -> None:
    fighter, item_id = _named(state, step), step["use"]
    target = state.fighter(step.get("target", fighter.id))
    item = state.combat["items"].get(item_id)
    if not item or item.get("pocket") not in ("medicine", "berry"):
        raise Refusal("not-usable", item=item_id)
    if target.side != fighter.side or target.sent_away:
        raise Refusal("not-a-patient", who=fighter.id, target=target.id)
    # An ability that bars items is only about those that are held.
    if (status := target.barred("item")) and status.kind != "ability":
        raise status.refusal(target.id)
    _spend_trainer(state, fighter, state.between_rounds)
    carriers = fighter.carriers
    left = (each for each in carriers if each.member["bag"].get(item_id, 0) > each.bag_used.count(item_id))
    if not (carrier := next(left, None)) and carriers:
        raise Refusal("not-in-bag", who=fighter.id, item=item_id)
    state.log.append(ItemUsed(fighter.id, target.id, item_id))
    heals = (each.get("heals") for each in item.get("effects", ()) if "rationed" in item)
    store, before = sum(each for each in heals if isinstance(each, int)), target.hp - target.lethal
    poured = carrier.poured.pop(item_id, 0) if carrier else 0
    use_item(state, item_id, target, dice, max(store - poured, 0))
    if isinstance(state.log[-1], ItemUsed):
        state.log.append(Noted("item-idle", target.id))
    if carrier and store and (poured := poured + max(target.hp - target.lethal - before, 0)) < store:
        carrier.poured[item_id] = poured
    else:
        (carrier or fighter).bag_used.append(item_id)
