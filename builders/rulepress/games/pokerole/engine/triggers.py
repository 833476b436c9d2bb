"""Plays the triggers of conditions, fields, abilities and items, once what set them off is over."""

from typing import cast

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine.added_effects import play_effects
from rulepress.games.pokerole.engine.changes import end_orphaned_screens, staying
from rulepress.games.pokerole.engine.conditions import drop_charge, end_field, lift, set_field
from rulepress.games.pokerole.engine.events import Adjusted, ItemUsed, Reminded, Spread, StatChanged, Triggered
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import STATS
from rulepress.games.pokerole.engine.requirements import is_among, passes
from rulepress.games.pokerole.engine.schema import Effect
from rulepress.games.pokerole.engine.state import Cue, State
from rulepress.games.pokerole.engine.statuses import Held, Status
from rulepress.games.pokerole.engine.traits import hold, note_spent
from rulepress.games.pokerole.engine.vitals import worth_of

# These work for a Pokémon that is out.
_LAST_WORDS = ("hit", "critically-hit", "knocked-out", "leaves", "used", "battle-ends")
# Conditions and fields have answered these in `set_off`.
_AT_ONCE = ("hit", "misses", "round-ends")


def react(state: State, dice: Dice | None) -> None:
    """A set-up has no `dice`."""
    _play_cues(state, dice)
    for fighter in state.standing:
        _eat_if_due(state, fighter)
    if state.cues:
        _play_cues(state, dice)
    end_orphaned_screens(state)
    for fighter in state.roster:
        _press(state, fighter)


def set_off(state: State, cue: Cue, dice: Dice) -> None:
    """Conditions and fields answer at once, and abilities and items in their turn."""
    state.cues.append(cue)
    for status in cue.fighter.surroundings("effects"):
        fire(state, status, cue, dice)


def answer_now(state: State, cue: Cue, dice: Dice) -> None:
    for status in _listeners(state, cue):
        fire(state, status, cue, dice)


def _play_cues(state: State, dice: Dice | None) -> None:
    """Each cue counts once, so that two triggers cannot answer each other for ever."""
    seen = set()
    while cue := state.cues.pop(0) if state.cues else _comes_or_goes(state, dice):
        key = (cue.when, cue.fighter, cue.other, cue.subject)
        if key not in seen and (cue.fighter.standing or cue.when in _LAST_WORDS):
            seen.add(key)
            for status in _listeners(state, cue):
                # A condition may have replaced the ability before its turn came.
                if status.kind != "ability" or cue.when != "enters" or status.id == cue.fighter.ability:
                    fire(state, status, cue, dice)
            for other in state.standing if cue.when == "enters" and cue.subject else ():
                _meet(state, cue.fighter, other)
        if cue.when == "leaves":
            _withdraw(state, cue.fighter)


def _eat_if_due(state: State, fighter: Fighter) -> None:
    """A berry that it would eat on entering is eaten as soon as it can be: once it is held, or no longer barred."""
    berry = state.combat["items"].get(fighter.item)
    if not berry or berry.get("pocket") != "berry" or not fighter.entered or berry.get("always"):
        return
    effects = [effect for effect in berry.get("effects", ()) if "enters" in effect["when"]]
    status = fighter.traits[-1]
    if (
        effects
        and all("spends" in effect and not _rolls(effect, fighter) for effect in effects)
        and fighter.works(status)
    ):
        fire(state, status, Cue("enters", fighter), None)


def _press(state: State, fighter: Fighter) -> None:
    is_pressed = fighter.standing and bool(fighter.under("halves_will"))
    if is_pressed and fighter.withheld is None:
        fighter.withheld = max(fighter.will - max(fighter.max_will // 2, 1), 0)
        fighter.will -= fighter.withheld
        state.log.append(Adjusted("will-withheld", fighter.id, fighter.will))
    elif not is_pressed and fighter.withheld is not None:
        fighter.will, fighter.withheld = min(fighter.will + fighter.withheld, fighter.max_will), None
        state.log.append(Adjusted("will-returned", fighter.id, fighter.will))


def use_item(state: State, item_id: str, fighter: Fighter, dice: Dice, left: int = 0) -> None:
    state.cues.append(Cue("used", fighter, amount=left, subject=item_id))
    react(state, dice)


def _rolls(effect: Effect, user: Fighter) -> bool:
    draws_foe = effect.get("who") == "random-foe" and len(user.state.foes(user)) > 1
    return draws_foe or effect.get("takes_type") == "random" or bool(effect.keys() & {"chance", "dice", "one_of"})


def _comes_or_goes(state: State, dice: Dice | None) -> Cue | None:
    """Those with the most Will come last, and so have their weather. One who must roll waits for the first step."""
    moving = [fighter for fighter in state.roster if fighter.entered != fighter.standing]
    for fighter in sorted(moving, key=lambda each: (each.standing, each.max_will)):
        effects = (effect for trait in fighter.traits for effect in trait.rules.get("effects", ()))
        if dice or not any("enters" in effect["when"] and _rolls(effect, fighter) for effect in effects):
            fighter.entered = fighter.standing
            fighter.is_new = state.begun
            for other in state.standing if fighter.entered else ():
                _meet(state, fighter, other)
                if other is not fighter:
                    _meet(state, other, fighter)
                state.cues += [Cue("foe-enters", other, fighter)] * (state.begun and other.side != fighter.side)
            stir(state, fighter, not fighter.entered)
            return Cue("enters" if fighter.entered else "leaves", fighter)
    return None


def stir(state: State, mover: Fighter, leaves: bool) -> None:
    """The weather changes for those whom it shelters, and the abilities that it barred start again."""
    for part in (part for trait in mover.traits for part in trait.rules.get("always", ()) if "who" in part):
        for each in (it for it in state.standing if it.entered and is_among(part["who"], mover, it)):
            state.cues += [Cue("field-changes", each)] * ("mutes" in part)
            if leaves and each.ability and "ability" in part.get("bars", ()):
                state.cues.append(Cue("enters", each, subject=each.ability))


def _meet(state: State, holder: Fighter, other: Fighter) -> None:
    """Tells what an ability that reaches others changes for one of them. A foe that loses by it is lowered."""
    for status in other.under("stats") if holder.entered and other.entered else ():
        if status.kind == "ability" and status.held.source == holder.id and "who" in status.rules:
            changes = {stat: points for stat in STATS if (points := other.points_from(status, stat))}
            state.log += [
                StatChanged("ability", other.id, it, changes[it], other.value(it), status.id) for it in changes
            ]
            if other.side != holder.side and any(points < 0 for points in changes.values()):
                state.cues.append(Cue("lowered", other, holder))


def _withdraw(state: State, fighter: Fighter) -> None:
    drop_charge(state, fighter)
    fighter.rampage = None
    fighter.boosts = staying(fighter, "boosts")
    if fighter.true_form:
        (fighter.base, fighter.moves), fighter.true_form = fighter.true_form, None
        fighter.forms = {}
    if "ability" not in fighter.stays:
        fighter.ability = fighter.member.get("ability", "") if state.combat["abilities"] else ""
    for other in state.standing:
        for condition_id, held in sorted(other.conditions.items()):
            if held.source == fighter.id and "tied" in other.known_conditions.get(condition_id, ()):
                lift(state, other, condition_id)
    for field_id, held in sorted(state.fields.items()):
        if held.tied and held.source == fighter.id:
            end_field(state, field_id)
            _take_over(state, fighter, field_id, held.covers)


def _take_over(state: State, leaver: Fighter, ended: str, covered: str | None) -> None:
    """The weather of those who are still out comes back, or else the set-up's."""
    fields = state.data["fields"]
    kin = [each for each in fields if fields[each].get("group", each) == fields[ended].get("group", ended)]
    staying = [each for each in state.roster if each is not leaver and each.standing and each.entered]
    for fighter in sorted(staying, key=lambda each: each.max_will):
        for trait in filter(fighter.works, fighter.traits):
            for effect in trait.rules.get("effects", ()):
                is_sure = "enters" in effect["when"] and not effect.keys() & {"if", "unless", "chance", "times"}
                if is_sure and "while_out" in effect and effect["field"] in kin:
                    state.log.append(Triggered(trait.kind, fighter.id, trait.id))
                    set_field(state, effect["field"], 0, fighter, tied=True)
    if heir := next((state.fields[each] for each in kin if each in state.fields), None):
        heir.covers = covered
    elif covered:
        set_field(state, covered, 0, leaver)
        state.fields[covered] = Held()


def _listeners(state: State, cue: Cue) -> list[Status]:
    fighter = cue.fighter
    if cue.when == "enters" and cue.subject:
        return [it for it in fighter.traits if (it.kind, it.id) == ("ability", cue.subject) and fighter.works(it)]
    if cue.when == "blocks":
        return [it for it in fighter.traits if it.kind == cue.subject and fighter.works(it)]
    if cue.when == "used":
        # An ability that bars items is only about those that are held.
        is_barred = (bar := fighter.barred("item")) and bar.kind != "ability"
        return [] if is_barred else [Status.of("item", state.combat["items"][cue.subject], Held())]
    return [*(() if cue.when in _AT_ONCE else fighter.surroundings("effects")), *filter(fighter.works, fighter.traits)]


def _heals_in_vain(state: State, effect: Effect, holder: Fighter) -> bool:
    if not isinstance(units := effect.get("heals"), int) or effect.keys() & {"cures", "stats", "condition"}:
        return False
    is_sated = holder.healed >= state.combat["healing"]["basic"]
    return is_sated or not worth_of(holder, units) or bool(holder.barred("healing"))


def fire(state: State, status: Status, cue: Cue, dice: Dice | None) -> None:
    holder, told, spent = cue.fighter, len(state.log), cue.when == "used"
    rules, targets = status.rules, [cue.other] if cue.other else []
    if rules.get("own_side") and status.held.source and state.fighter(status.held.source).side != holder.side:
        return
    is_trait = status.kind in ("ability", "item")
    reminds = (
        is_trait
        and cue.when in ("enters", "used")
        and not (rules.get("always") or rules.get("effects") or "floats" in rules)
    )
    for index, effect in enumerate(rules.get("effects", ())):
        key = f"{status.kind}:{status.id}:{index}"
        if cue.when not in effect["when"] or holder.fired.get(key, 0) >= effect.get("times", 1):
            continue
        if "spends" in effect and _heals_in_vain(state, effect, holder):
            continue
        if (dice or not _rolls(effect, holder)) and play_effects(
            state, [effect], holder, targets, cast(Dice, dice), cue, status
        ):
            if "times" in effect:
                holder.fired[key] = holder.fired.get(key, 0) + 1
            reminds = reminds or "by_hand" in effect
            if "spends" in effect and status.kind == "item" and not spent:
                spent = True
                hold(state, holder, "", "spent")
    named = (getattr(event, key, "") for event in state.log[told:] for key in ("status", "condition"))
    is_announced = told > 0 and isinstance(state.log[told - 1], ItemUsed)
    if len(state.log) > told and not is_announced and (is_trait or status.id not in named):
        state.log.insert(told, Triggered(status.kind, holder.id, status.id))
    if cue.when == "enters" and status.kind == "ability":
        parts = [part for part in rules.get("always", ()) if part.get("who", "user") != "user" and "stats" not in part]
        reached = [
            each.id
            for each in state.standing
            if any(is_among(part["who"], holder, each) and passes(part, holder, [each]) for part in parts)
        ]
        state.log += [Spread(holder.id, status.id, reached)] * bool(reached)
    if reminds:
        state.log.append(Reminded(status.kind, holder.id, status.id))
    if spent and (cue.when != "used" or rules.get("pocket") == "berry"):
        note_spent(state, holder, status.id)
