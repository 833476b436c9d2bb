"""Plays the `effects` of a move, a stance or a trigger."""

from collections.abc import Sequence
from typing import cast

from rulepress.engine.dice import Dice
from rulepress.games.pokerole.engine.borrowing import learn, transform
from rulepress.games.pokerole.engine.changes import (
    end_screen,
    loosen_rises,
    note_staying,
    raise_screens,
    reset_stats,
    shift_stats,
    telling_changes,
)
from rulepress.games.pokerole.engine.conditions import cure, end_field, inflict, lift, set_field
from rulepress.games.pokerole.engine.damage import absorb, capped, loose_damage
from rulepress.games.pokerole.engine.events import Adjusted, Noted, OrderSet, Rolled, TypesChanged
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import SCREENED, Script
from rulepress.games.pokerole.engine.pools import Pool, as_told, count_dice, met, roll_pool
from rulepress.games.pokerole.engine.requirements import is_among, passes
from rulepress.games.pokerole.engine.schema import Effect, PokemonType
from rulepress.games.pokerole.engine.sides import call_back, swap_sides
from rulepress.games.pokerole.engine.state import Cue, State
from rulepress.games.pokerole.engine.statuses import Status, is_named
from rulepress.games.pokerole.engine.traits import change_ability, change_item
from rulepress.games.pokerole.engine.vitals import mend, pay_will, take_along, worth_of

_ATTRIBUTES = ("strength", "dexterity", "vitality", "special", "insight")
_NO_ATTACK: Move = {"id": "", "type": "typeless", "category": "support", "accuracy": []}


def _chance_holds(state: State, effect: Effect, user: Fighter, fighter: Fighter, dice: Dice, move: Move | None) -> bool:
    if not (chance := effect.get("chance", 0)):
        return True
    condition = fighter.known_conditions.get(effect.get("condition", ""))
    for field in fighter.felt_fields:
        if "chance_for" not in field or (condition and is_named(condition, field["chance_for"])):
            chance += field.get("chance_dice", 0)
    # Those of a trigger meet what a Support move's would.
    found = met(user, move, fighter) if move else fighter.modifiers("against", _NO_ATTACK, user)
    chance += sum(modifier.get("chance_dice", 0) for _, modifier in found)
    if chance <= 0:
        return False
    sides, least = state.rules["dice"]["sides"], state.rules["dice"]["chance"]
    given, good = count_dice(dice, chance, sides, least, "chance", user)
    if not good and user.under("rerolls"):
        again, good = count_dice(dice, 1, sides, least, "reroll", user)
        given = [*given, *again]
    state.log.append(Rolled("lucky" if good else "unlucky", user.id, as_told(given, sides), good))
    return good > 0


def _subjects(state: State, who: str, user: Fighter, targets: Sequence[Fighter], dice: Dice) -> Sequence[Fighter]:
    if who == "bench":
        return [each for each in state.roster if each.side == user.side and each.benched and each.hp]
    if who in ("user", "target"):
        return [user] if who == "user" else targets
    if who == "two-other-foes":
        return [foe for foe in state.foes(user) if foe not in targets and not foe.under("hidden")][:2]
    if who != "random-foe":
        return [fighter for fighter in state.standing if is_among(who, user, fighter)]
    foes = state.foes(user)
    return [foes[dice.roll(1, len(foes), "random-foe", user.id)[0] - 1]] if len(foes) > 1 else foes


def play_effects(
    state: State,
    effects: Sequence[Effect],
    user: Fighter,
    targets: Sequence[Fighter],
    dice: Dice,
    cue: Cue | None = None,
    cause: Status | None = None,
) -> bool:
    """Says whether any came about. `cause` is what has the trigger, if they are no move's."""
    happened, cue = False, cue or Cue("", user)
    for effect in effects:
        if "times" in effect and cue.move and not cause:
            # Each item has a count of its own, and a try that restores nothing is not counted.
            restores = effect.get("item") == "restore"
            if restores and (user.item or not user.spent_item):
                continue
            key = f"move:{cue.move['id']}:{user.spent_item if restores else ''}"
            if user.fired.get(key, 0) >= effect["times"]:
                continue
            user.fired[key] = user.fired.get(key, 0) + 1
        on_the_field = "field" in effect or any(each != "screens" for each in effect.get("clears", ()))
        who = effect.get("who", "user" if cause or "field" in effect or not targets else "target")
        for fighter in _subjects(state, who, user, targets, dice):
            # The blow that knocks it out still takes its item or its ability.
            takes = effect.get("item") in ("steal", "lose", "eat") or effect.get("ability") == "swap"
            robbed = takes and not fighter.hp and fighter is not user
            if not (_is_reached(fighter, cue, who) or robbed or on_the_field or effect.keys() & {"revives", "by_hand"}):
                continue
            if not passes(effect, user, targets if who == "user" else [fighter], cue):
                continue
            # A move's targets have been asked already, screens and hazards are the side's, and a cure is no attack.
            is_hazard = "hazard" in user.known_conditions.get(effect.get("condition", ""), ())
            is_further = not (cause or who == "target" or is_hazard or effect.keys() & {"screens", "clears", "cures"})
            against = fighter.modifiers("against", cue.move, user) if cue.move and is_further else []
            if status := next((status for status, each in against if "fails" in each), None):
                state.thwart(status, fighter)
            elif _chance_holds(state, effect, user, fighter, dice, None if cause and cue.when != "hits" else cue.move):
                happened = True
                _change_field(state, effect, user)
                if "revives" in effect and not fighter.hp and max(fighter.lethal, fighter.scars) < fighter.max_hp:
                    state.heal(fighter, 1)
                if robbed and not fighter.hp:
                    change_ability(state, effect, user, fighter, fighter)
                    change_item(state, effect, user, fighter, fighter)
                if _is_reached(fighter, cue, who):
                    other = (targets[0] if targets else user) if fighter is user else fighter
                    if cue.when == "misses" and "dice" in effect and fighter is user and not cause:
                        state.log.append(Noted("crash", user.id))
                    definite = _made_definite(effect, user, fighter, dice, cue)
                    _change_fighter(state, definite, user, fighter, other, dice, cause)
    return happened


def _is_reached(fighter: Fighter, cue: Cue, who: str) -> bool:
    """A trainer's item reaches the bench too."""
    return fighter.standing or ((cue.when == "used" or who == "bench") and fighter.hp > 0)


def _made_definite(effect: Effect, user: Fighter, fighter: Fighter, dice: Dice, cue: Cue) -> Effect:
    """With plain keys for those that go by a die, by the battle or by what set the trigger off."""
    effect = effect.copy()
    if choices := effect.get("one_of"):
        effect["condition"] = choices[dice.roll(1, len(choices), "one-of", user.id)[0] - 1]
    if "mirrors" in effect and cue.when == "gains-condition" and cue.subject not in fighter.conditions:
        effect["condition"] = cue.subject
    if "raises_best" in effect:
        effect["stats"] = {max(_ATTRIBUTES, key=fighter.unchanged): effect["raises_best"]}
    if effect.get("takes_type") == "random":
        types = cast(list[PokemonType], sorted(fighter.combat["chart"]))
        effect["becomes"] = [types[dice.roll(1, len(types), "type", user.id)[0] - 1]]
    elif effect.get("takes_type") == "weather":
        weather = [field["type"] for field in fighter.fields if "type" in field and fighter.feels(field["id"])]
        effect["becomes"] = weather[:1] or fighter.member.get("types", [])
    elif "takes_type" in effect and cue.move and effect["takes_type"] != "move":
        effect["becomes"] = [cue.move["chosen"]] if "chosen" in cue.move else fighter.types
    elif "takes_type" in effect and cue.move and cue.move["type"] not in ("typeless", "varies"):
        effect["becomes"] = [cue.move["type"]]
    if effect.get("heals") == "half-hit":
        effect["heals"] = cue.amount // 2
    if cue.when == "used" and cue.amount and "heals" in effect:
        effect["heals"] = cue.amount
    if effect.get("hurts") == "as-much":
        effect["hurts"] = cue.amount
    return effect


def _change_field(state: State, effect: Effect, user: Fighter) -> None:
    for field in user.fields:
        if field.get("group") in effect.get("clears", ()):
            end_field(state, field["id"])
    if "field" in effect:
        set_field(state, effect["field"], effect.get("rounds", 0), user, "while_out" in effect)


def _change_fighter(
    state: State, effect: Effect, user: Fighter, fighter: Fighter, other: Fighter, dice: Dice, cause: Status | None
) -> None:
    """`other` is the party that is not the user, if there is one."""
    # What a condition does is the doing of whoever gave it.
    giver = cause.held.source if cause and cause.kind == "condition" else None
    source = state.fighter(giver) if giver else user
    for which in ("raised", "lowered"):
        if effect.get("resets") in (which, "all"):
            reset_stats(state, fighter, which)
    shift_stats(
        state,
        fighter,
        effect.get("stats", {}),
        effect.get("up_to", 0),
        source,
        cause is not None and cause.kind == "ability",
    )
    for one, two in effect.get("trades", ()):
        _keep_own(fighter, (one, two))
        with telling_changes(state, fighter):
            fighter.base[one], fighter.base[two] = fighter.unchanged(two), fighter.unchanged(one)
    if other is not user:
        _exchange(state, effect, user, other)
    if "screens" in effect.get("clears", ()):
        for category in SCREENED:
            end_screen(state, fighter, category)
    if "screens" in effect:
        raise_screens(state, fighter, effect["screens"])
    if "helps" in effect:
        fighter.help_accuracy = fighter.help_skill = fighter.help_damage = effect["helps"]
        state.log.append(Adjusted("help-promised", fighter.id, effect["helps"]))
    if "repeats" in effect and fighter.used:
        fighter.script = Script(list(fighter.used), effect["repeats"])
        state.log.append(Adjusted("encore", fighter.id, effect["repeats"]))
    cure(state, fighter, effect.get("cures", ()))
    if "condition" in effect:
        inflict(state, fighter, effect["condition"], effect.get("rounds", 0), source)
    _change_types(state, effect, fighter)
    if "stays" in effect:
        note_staying(effect, user, fighter)
    if "order" in effect:
        fighter.placed = effect["order"]
        state.order.remove(fighter)
        state.order.insert(0 if effect["order"] == "first" else len(state.order), fighter)
        state.log.append(OrderSet([each.id for each in state.order]))
    if "will_to" in effect:
        fighter.pain_ignored, fighter.bought = 0, ""
        pay_will(state, fighter, max(fighter.will - effect["will_to"], 0))
    if "halves_will" in effect:
        pay_will(state, fighter, fighter.will - fighter.will // 2)
    if effect.get("restores_will") and fighter.will < fighter.max_will:
        fighter.will = fighter.max_will
        state.log.append(Adjusted("will-restored", fighter.id, fighter.will))
    if "switches" in effect:
        call_back(state, fighter, effect["switches"], not cause or cause.kind != "ability")
    if "swaps_sides" in effect:
        swap_sides(state, fighter)
    change_ability(state, effect, user, fighter, other)
    change_item(state, effect, user, fighter, other)
    if effect.get("item") == "restore" and fighter.item == fighter.spent_item:
        fighter.spent_item = ""
    if (
        cause
        and cause.kind == "item"
        and isinstance(units := effect.get("heals"), int)
        and "mends_lethal" not in effect
    ):
        effect = {**effect, "heals": worth_of(fighter, units), "mends_lethal": True}
    if not (cause and fighter.hp == fighter.max_hp):
        _heal(state, effect, fighter, other)
    # To lose all its HP is to faint, which is no damage to be spared.
    may_be_spared = effect.get("hurts") != "all-hp" and (cause or ("dice" in effect and "dice_type" not in effect))
    if not (may_be_spared and fighter.unharmed_by(cause or "backlash")):
        _hurt(state, effect, user, fighter, dice, cause)


def _exchange(state: State, effect: Effect, user: Fighter, other: Fighter) -> None:
    if "learns" in effect:
        learn(state, user, other)
    if "passes_pain" in effect and (pain := user.pain):
        user.pain_ignored, user.pain_borne = user.pain_ignored + pain - user.pain_borne, 0
        other.pain_borne += pain
        state.log.append(Adjusted("pain-passed", other.id, pain))
    with telling_changes(state, user, other):
        if "transforms" in effect:
            transform(state, user, other)
        for fighter in (user, other):
            _keep_own(fighter, (*effect.get("swaps", ()), *effect.get("averages", ())))
        for stat in effect.get("swaps", ()):
            user.base[stat], other.base[stat] = other.unchanged(stat), user.unchanged(stat)
        for stat in effect.get("averages", ()):
            user.base[stat] = other.base[stat] = (user.unchanged(stat) + other.unchanged(stat)) // 2
        how = effect.get("moves_changes")
        for fighter in (user, other) if how == "swap" else (other,) if how and how != "copy" else ():
            loosen_rises(state, fighter)
        ours, theirs = (user.raised, user.lowered), (other.raised, other.lowered)
        match how:
            case "swap":
                ours, theirs = theirs, ours
            case "copy":
                ours = (other.rises, other.lowered)
            case "steal":
                ours, theirs = (_largest(user.raised, other.raised), _largest(user.lowered, other.lowered)), ({}, {})
            case "steal-raised":
                ours, theirs = (_largest(user.raised, other.raised), user.lowered), ({}, other.lowered)
            case "invert":
                theirs = (other.lowered, other.raised)
        user.raised, user.lowered, other.raised, other.lowered = map(dict, (*ours, *theirs))
        _move_boosts(how, user, other)
        kept = ("types", "ability", *["lowered"] * (how == "steal-raised"))
        for fighter in {"swap": (user, other), "copy": (user,)}.get(how, (other,)) if how else ():
            fighter.stays = {key: points for key, points in fighter.stays.items() if key.startswith(kept)}
    if effect.get("copies_types"):
        set_types(state, user, other.types)
    if effect.get("passes_ailments"):
        for ailment in user.named(["ailment"]):
            lift(state, user, ailment["id"])
            inflict(state, other, ailment["id"], 0, user)


def _move_boosts(how: str | None, user: Fighter, other: Fighter) -> None:
    """What abilities have added goes the way of the other changes."""
    match how:
        case "swap":
            user.boosts, other.boosts = other.boosts, user.boosts
        case "copy":
            user.boosts = dict(other.boosts)
        case "invert":
            other.boosts = {stat: -points for stat, points in other.boosts.items()}
        case "steal" | "steal-raised":
            for stat in [stat for stat, points in other.boosts.items() if points > 0 or how == "steal"]:
                user.boosts[stat] = user.boosts.get(stat, 0) + other.boosts.pop(stat)


def _keep_own(fighter: Fighter, stats: Sequence[str]) -> None:
    """Notes the numbers that come back when it leaves."""
    for stat in () if fighter.true_form else stats:
        fighter.own_numbers.setdefault(stat, fighter.base.get(stat))


def _largest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return ours | {stat: max(points, ours.get(stat, 0)) for stat, points in theirs.items()}


def _change_types(state: State, effect: Effect, fighter: Fighter) -> None:
    types = [each for each in effect.get("becomes", fighter.types) if each != effect.get("loses_type")]
    if "adds_type" in effect and effect["adds_type"] not in types:
        types = [*types[:2], effect["adds_type"]]
    set_types(state, fighter, types)


def set_types(state: State, fighter: Fighter, types: Sequence[PokemonType]) -> None:
    if fighter.types != list(types):
        fighter.types = list(types)
        fighter.stays.pop("types", None)
        state.log.append(TypesChanged(fighter.id, list(types) or ["typeless"]))


def _heal(state: State, effect: Effect, fighter: Fighter, other: Fighter) -> None:
    if isinstance(heals := effect.get("heals"), int) and heals:
        mend(state, fighter, heals, mends_lethal="mends_lethal" in effect)
    elif isinstance(heals, str):
        healing = state.combat["healing"]
        amounts = {"basic": healing["basic"], "complete": healing["complete"], "full": fighter.max_hp}
        mend(state, fighter, amounts.get(heals, other.value("strength")), heals, "mends_lethal" in effect)


def _hurt(state: State, effect: Effect, user: Fighter, fighter: Fighter, dice: Dice, cause: Status | None) -> None:
    hurts, count, before = effect.get("hurts", 0), effect.get("dice", 0), fighter.hp
    if not (fighter.standing and (hurts or count)):
        return
    lasting = cause if cause and cause.kind in ("condition", "field") else None
    amount = hurts if isinstance(hurts, int) else fighter.hp if hurts == "all-hp" else fighter.max_hp // 2
    amount += effect.get("grows", 0) * (cause.held.age if cause else 0)
    if count:
        pool = Pool(count if isinstance(count, int) else fighter.max_hp // 2, [], [])
        successes = roll_pool(state, dice, pool, "ongoing" if lasting else "damage", fighter if lasting else user, None)
        amount += loose_damage(state, fighter, successes, effect.get("dice_type"))
    why, status = (lasting.kind, lasting.id) if lasting else ("hit", None)
    source = user if count and not lasting and fighter is not user else None
    if source and not cause and not user.ignores("wards") and (decoys := fighter.under("decoy")):
        absorb(state, fighter, decoys[0], amount)
        return
    if source and not cause and state.playing and state.playing.user is user:
        amount = capped(state, state.playing, fighter, fighter.guards, amount)
    state.harm(fighter, amount, why, source, status, "lethal" in effect)
    if not cause:
        take_along(state, fighter, user)
    causer = cause.held.source if cause else user.id
    if "drains" in effect and causer and state.fighter(causer).standing and fighter.hp < before:
        mend(state, state.fighter(causer), before - fighter.hp)
