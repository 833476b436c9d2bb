"""The tests and the counts that data can ask of the battle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.schema import Effect, Lasting, ModifiersItem, MoveFilter, Test
from rulepress.games.pokerole.engine.statuses import is_named

if TYPE_CHECKING:
    from rulepress.games.pokerole.engine.fighter import Fighter
    from rulepress.games.pokerole.engine.participant import Hit
    from rulepress.games.pokerole.engine.state import Cue, State

# A sheet's HP is its Vitality, its rank's bonus and a base, and the least base is this.
_LEAST_BASE_HP = 3


def is_among(who: str, user: Fighter, fighter: Fighter) -> bool:
    is_user, is_ally = fighter is user, fighter.side == user.side
    groups = {"allies": is_ally, "other-allies": is_ally and not is_user, "foes": not is_ally, "others": not is_user}
    return is_user if who in ("user", "itself") else groups.get(who, True)


def passes(
    rule: Effect | Lasting | ModifiersItem, user: Fighter, targets: Sequence[Fighter], cue: Cue | None = None
) -> bool:
    """By its `if` and its `unless`."""
    if "if" in rule and not holds(user.state, rule["if"], user, targets, cue):
        return False
    return "unless" not in rule or not holds(user.state, rule["unless"], user, targets, cue)


def holds(state: State, test: Test, user: Fighter, targets: Sequence[Fighter], cue: Cue | None = None) -> bool:
    """For any of the targets. Without one, the user stands in."""
    among = targets or [user]
    if "any" in test:
        among = [
            each for each in state.standing if each is not user and (each.side == user.side) == (test["any"] == "ally")
        ]
    return any(_holds(state, test, user, target, cue) for target in among)


def _holds(state: State, test: Test, user: Fighter, target: Fighter, cue: Cue | None) -> bool:
    gained = user.known_conditions.get(cue.subject) if cue else None
    return (
        ("is" not in test or _is(state, test["is"], user, target))
        and ("field" not in test or any(map(user.feels, test["field"])))
        and ("user" not in test or user.suffers(test["user"]))
        and ("target" not in test or target.suffers(test["target"]))
        and ("user_type" not in test or user.has_type(test["user_type"]))
        and ("target_type" not in test or target.has_type(test["target_type"]))
        and ("used" not in test or any(test["used"] in fighter.played for fighter in state.roster))
        and ("user_used" not in test or test["user_used"] in user.played)
        and ("user_ability" not in test or user.has_ability(test["user_ability"]))
        and ("target_ability" not in test or target.has_ability(test["target_ability"]))
        and ("species" not in test or user.member.get("species") in test["species"])
        and state.round >= test.get("from_round", 0)
        and ("gained" not in test or (gained is not None and is_named(gained, test["gained"])))
        and ("move" not in test or (cue is not None and _fits_cue(test["move"], cue, user, target)))
    )


def _fits_cue(wanted: MoveFilter, cue: Cue, user: Fighter, target: Fighter) -> bool:
    attacker, defender = (
        (target, user) if cue.when in ("hit", "critically-hit", "knocked-out", "blocks", "sees") else (user, target)
    )
    return cue.move is not None and fits(wanted, cue.move, attacker, defender)


def fits(wanted: MoveFilter | ModifiersItem, move: Move, attacker: Fighter | None, defender: Fighter | None) -> bool:
    # A second type counts only for damage.
    types = (move["type"], move.get("also_type") if wanted.keys() & {"dice", "damage"} else None)
    return (
        (moves.category(move) in wanted["categories"] if "categories" in wanted else moves.is_damaging(move))
        and ("types" not in wanted or any(each in types for each in wanted["types"]))
        and ("tagged" not in wanted or any(moves.has(move, tag) for tag in wanted["tagged"]))
        and ("ids" not in wanted or move.get("borrowed", move["id"]) in wanted["ids"])
        and ("most_power" not in wanted or move.get("power", 0) <= wanted["most_power"])
        and all(_is_marked(mark, move, attacker, defender) for mark in wanted.get("that", ()))
    )


def _is_marked(mark: str, move: Move, attacker: Fighter | None, defender: Fighter | None) -> bool:
    number = sum(each or 0 for each in defender.matchup(move)) if defender else 0
    effects = moves.effects_of(move)
    return {
        "contact": moves.is_contact(move),
        "no-contact": not moves.is_contact(move),
        "own-type": attacker is not None and move["type"] in attacker.types,
        "super-effective": number > 0,
        "not-super-effective": number <= 0,
        "resisted": number < 0,
        "inaccurate": bool(move.get("accuracy_penalty")),
        "chancy": any("chance" in each for each in effects),
        "priority": "priority" in move,
        "healing": any("heals" in each or "cures" in each for each in effects),
    }[mark]


def _is(state: State, what: str, user: Fighter, target: Fighter) -> bool:
    genders = [each.member.get("gender") for each in (user, target)]
    gendered = not {"none", None} & {*genders}
    spent = state.combat["items"].get(user.spent_item)
    if what in ("holds-berry", "cannot-sleep"):
        return _asks_once(what, user)
    return {
        "has-eaten": user.has_eaten,
        "off-ground": user.off_ground,
        "target-off-ground": target.off_ground,
        "half-hp": user.hp <= user.max_hp // 2,
        "ally-down": bool(user.fallen_allies),
        "target-leaving": target.is_vacant,
        "full-hp": user.hp == user.max_hp,
        "target-full-hp": target.hp == target.max_hp,
        "can-evolve": not user.member.get("final_stage"),
        "holds-item": bool(user.item),
        "target-has-items": bool(target.item)
        or any(each.spent_item or each.bag_used or each.poured for each in state.roster if each.side == target.side),
        "target-holds-item": bool(target.item),
        "target-holds-berry": bool(target.item) and state.combat["items"][target.item].get("pocket") == "berry",
        "target-did-damage": any(target.id in each.hurt_by for each in state.roster),
        "target-quicker": next((each for each in state.order if each in (user, target)), user) is not user,
        "same-gender": gendered and genders[0] == genders[1],
        "other-gender": gendered and genders[0] != genders[1],
        "healing-berry": spent is not None and any("heals" in each for each in spent.get("effects", ())),
        "target-half-hp": target.hp <= target.max_hp // 2,
        "target-one-hp": target.hp == 1,
        "target-not-acted": target.waiting
        or not (target.turn_spent or target.passed or (state.rotation > 1 and target.actions > len(target.manoeuvres))),
        "hurt": bool(user.hurt_by),
        "hurt-by-target": target.id in user.hurt_by,
        "hit-hurt": any(hit.hurt for hit in hits_from(user, target, what)[-1:]),
        "hit-physically": bool(hits_from(user, target, what)),
        "hit-by-target": bool(hits_from(user, target, what)),
        "hit-specially": bool(hits_from(user, target, what)),
        "last-missed": user.missed,
        "ally-fainted": bool(unavenged(user)),
        "target-screened": bool(target.screens),
        "target-fainted": target.hp == 0,
        "target-ally": target.side == user.side,
        "half-will": user.will <= user.max_will // 2,
        "no-will": user.will == 0,
        # The move that asks is the one that may be missing.
        "all-moves-used": all(
            move_id in user.history or move.get("requires", {}).get("is") == what
            for move_id, move in user.moves.items()
        ),
        "opposite-gender": "none" not in genders and (None in genders or genders[0] != genders[1]),
    }[what]


def _asks_once(what: str, user: Fighter) -> bool:
    """These ask what bears on the user, and a test in that may ask them again. There they do not hold."""
    if user.is_asked:
        return False
    user.is_asked, sleep = True, user.known_conditions.get("asleep")
    if what == "holds-berry":
        answer = any(trait.rules.get("pocket") == "berry" and user.works(trait) for trait in user.traits)
    else:
        answer = bool(sleep and user.preventer(sleep, user))
    user.is_asked = False
    return answer


def unavenged(user: Fighter) -> list[str]:
    """Its allies that fainted in this round or the last, and have yet to strengthen a move of its."""
    fallen = (each for each in user.state.roster if each.side == user.side and not each.hp and each.fainted_in)
    return [each.id for each in fallen if each.fainted_in >= user.state.round - 1 and each.id not in user.avenged]


def hits_from(user: Fighter, target: Fighter, what: str | None) -> list[Hit]:
    """The target's hits on the user in this round, narrowed to those that the test `what` is about."""
    hits = [hit for hit in user.hits if hit.by == target.id]
    if what == "hit-physically":
        return [hit for hit in hits if hit.category == "physical" and hit.hurt]
    return [hit for hit in hits if hit.category == "special"] if what == "hit-specially" else hits


def lacks_weight(per: str | None, user: Fighter, target: Fighter) -> bool:
    """Whether a count needs a weight that no sheet gives."""
    return not target.weight if per == "target-weight" else per == "weight-lead" and not (user.weight and target.weight)


def count_of(state: State, per: str, user: Fighter, target: Fighter, move: Move) -> int:
    lead = user.value("dexterity") - target.value("dexterity")
    weight, step = target.weight, state.combat["weight_step"]
    gained_hp = target.member.get("attributes", {}).get("vitality", 0) + target.rank_bonus
    run = 0
    while run < len(user.history) - user.run_begins and user.history[-1 - run] == move["id"]:
        run += 1
    count = {
        "missing-hp": user.max_hp - user.hp,
        "target-missing-hp": target.max_hp - target.hp,
        "dexterity-lead": lead,
        "dexterity-lag": -lead,
        "raised": user.points_raised,
        "target-raised": target.points_raised,
        "target-weight": int(weight / step),
        "weight-lead": int((user.weight - weight) / step) if weight else 0,
        "target-base-hp": target.member.get("hp", target.max_hp) - gained_hp - _LEAST_BASE_HP,
        "repeats": run,
    }[per]
    return max(count, 0)
