"""Dice pools, with the reason for each extra die and each penalty."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rulepress.engine.dice import MAX_DICE, Dice, Die
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.events import Adjusted, DamagePooled, Rolled
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.requirements import count_of, hits_from, passes
from rulepress.games.pokerole.engine.schema import ModifiersItem
from rulepress.games.pokerole.engine.state import State, Use
from rulepress.games.pokerole.engine.statuses import Held, Status


@dataclass
class Pool:
    base: int
    extra_dice: list[Adjusted]
    penalties: list[Adjusted]
    # Whether Will rerolls one failed die.
    rerolls: bool = False
    # Successes that are added after the penalties.
    sure: Sequence[Adjusted] = ()

    @property
    def size(self) -> int:
        return min(max(self.base + sum(extra.count for extra in self.extra_dice), 0), MAX_DICE)


def _reasons(who: Fighter, *reasons: tuple[str, int]) -> list[Adjusted]:
    return [Adjusted(why, who.id, count) for why, count in reasons if count]


def _pain(state: State, fighter: Fighter, codes: Sequence[str]) -> tuple[str, int]:
    return "pain", 0 if any(code in state.rules["painless"] for code in codes) else fighter.pain


def _hindrances(fighter: Fighter, is_action: bool = False, heeds: bool = True) -> list[Adjusted]:
    """Its conditions' penalties: all for the roll of an action, and else those for every roll."""
    rank, found = fighter.member.get("rank", ""), []
    for each in fighter.active:
        count = each.get("penalty_by_rank", {}).get(rank, each.get("penalty", 0))
        if count and (is_action or each.get("every_roll") is True) and (heeds or each.get("ailment")):
            found.append(Adjusted("hindered", fighter.id, count, status=each["id"]))
    return found


def met(user: Fighter, move: Move, target: Fighter | None, against: bool = True) -> list[tuple[Status, ModifiersItem]]:
    """All the changes to a move: its own, those from its user's side, and those that its target has `against` it."""
    itself = Status.of("move", {"id": moves.shown(move)}, Held(source=user.id))
    own = [(itself, each) for each in moves.modifiers_of(move) if passes(each, user, [target] if target else [])]
    own += user.modifiers("moves", move, target)
    return own + target.modifiers("against", move, user) if target and against else own


def _met_by_all(user: Fighter, move: Move, targets: Sequence[Fighter]) -> list[tuple[Status, ModifiersItem]]:
    """One accuracy roll serves all the targets, and two of them with the same change count once."""
    against = {id(each[1]): each for target in targets for each in target.modifiers("against", move, user)}
    return [*met(user, move, targets[0] if len(targets) == 1 else None, against=False), *against.values()]


def plain_pool(state: State, fighter: Fighter, codes: Sequence[str], helped: int = 0, is_action: bool = False) -> Pool:
    """For a roll that is no move."""
    penalties = _reasons(fighter, _pain(state, fighter, codes)) + _hindrances(fighter, is_action)
    return Pool(sum(map(fighter.value, codes)), _reasons(fighter, ("helped", helped)), penalties, fighter.rerolls)


def assurances(use: Use) -> list[tuple[Fighter, Status]]:
    """The conditions that give a roll sure successes, with their holders: the user, or a target that it has marked."""
    attacks = use.mode != "manoeuvre" and moves.is_attack(use.move)
    marked = use.targets if attacks or use.move.get("family") == "evade" else []
    return [
        (holder, status)
        for holder in (use.user, *marked)
        for status in holder.under("sure")
        if (
            holder is not use.user and status.serves(use.user.id)
            if "for_source" in status.rules
            else holder is use.user and attacks
        )
    ]


def accuracy_pool(state: State, use: Use) -> Pool:
    user, move = use.user, use.move
    trait = 0 if use.mode == "manoeuvre" else user.value("accuracy")
    heeds = use.mode == "manoeuvre" or not user.ignores("penalties")
    shield = state.rules["shield"]
    repeats = min(user.rounds_shielded, MAX_DICE if shield.get("grows") else 1) if move.get("shield") else 0
    extra_dice = _reasons(
        user,
        ("helped", user.help_skill if use.mode == "manoeuvre" else user.help_accuracy),
        ("keen", max(trait, 0)),
        ("rank", user.rank.get("skill_dice", 0) if user.rank else 0),
        ("max-move", move.get("max_dice", 0)),
        ("gm-dice", use.step.get("bonus_dice", 0)),
    )
    dulled, by_fields = max(-trait, 0) if heeds else 0, []
    for status in user.under("stats") if dulled else ():
        if status.kind == "field" and (count := min(-user.points_from(status, "accuracy"), dulled)) > 0:
            by_fields.append(status.adjusts("penalty", user.id, count))
            dulled -= count
    penalties = by_fields + _reasons(
        user,
        ("inaccurate", move.get("accuracy_penalty", 0)),
        ("dulled", dulled),
        ("shield-again", shield["repeat_penalty"] * repeats),
        _pain(state, user, move["accuracy"]),
    )
    printed = move.get("accuracy_penalty", 0)
    for status, modifier in [] if use.mode == "manoeuvre" else _met_by_all(user, move, use.targets):
        if count := modifier.get("accuracy_dice", 0):
            extra_dice.append(status.adjusts("dice", user.id, count))
        count = max(modifier.get("accuracy_penalty", 0), -printed)
        if count < 0 or (count and (heeds or status.held.source == user.id)):
            penalties.append(status.adjusts("penalty", user.id, count))
            printed += count if status.kind == "move" else min(count, 0)
    sure = int(user.bought == "success") + sum(status.rules["sure"] for _, status in assurances(use))
    penalties += _hindrances(user, True, heeds)
    unchanged = "evasion" if moves.has(move, "ignores-changes") else ""
    base = sum(user.dice(code, move, code != unchanged) for code in move["accuracy"])
    return Pool(base, extra_dice, penalties, user.rerolls, _reasons(user, ("sure", sure)))


def is_critical(state: State, use: Use, target: Fighter | None = None) -> bool:
    """Against `target`, or else against any of its targets."""
    if all(each.under("no_criticals") for each in ([target] if target else use.targets)):
        return False
    margin = state.rules["critical"]["high_margin" if moves.has(use.move, "high-critical") else "margin"]
    beyond = (use.successes or 0) - use.needed - use.move.get("critical_margin", 0)
    return use.hits and moves.is_damaging(use.move) and (moves.has(use.move, "always-critical") or beyond >= margin)


def damage_pool(state: State, use: Use, target: Fighter, guards: Sequence[Move]) -> tuple[DamagePooled, Pool]:
    user, move = use.user, use.move
    physical = moves.category(move) == "physical" or moves.has(move, "against-defence")
    trait = "defence" if physical else "special-defence"
    heeded = not (user.ignores("changes") or moves.has(move, "ignores-changes"))
    raised = heeded and not moves.has(move, "ignores-raised-defence")
    defence = 0 if moves.has(move, "ignores-defences") else target.value(trait, raised, heeded)
    striker, other = (target, user) if moves.has(move, "target-attack") else (user, target)
    attack = striker.attack(move, not other.ignores("changes"))
    critical = state.rules["critical"]["dice"] if is_critical(state, use, target) else 0
    found, further = met(user, move, target), _further_power(state, use, target)
    power = further + (-use.face if any("no_power" in each for _, each in found) else move.get("power", 0))
    extra_dice = _reasons(
        user,
        ("own-type", state.rules["damage"]["own_type"] if {move["type"], move.get("also_type")} & {*user.types} else 0),
        ("critical", critical),
        ("helped", user.help_damage),
        ("gm-dice", use.step.get("damage_dice", 0)),
    )
    extra_dice += additions(state, use, target, "dice")
    _, pain = _pain(state, user, [move.get("damage", "")])
    for status, modifier in found:
        pain = 0 if "painless" in modifier else pain
        if critical and (count := max(modifier.get("critical_dice", 0), -critical)):
            extra_dice.append(status.adjusts("dice", user.id, count))
            critical += count
    best = max(guards, key=lambda guard: guard["guard"].get("dice", 0), default=None)
    if best and "dice" in best["guard"]:
        extra_dice.append(Adjusted("guard-dice", target.id, -best["guard"]["dice"], moves.shown(best)))
    rerolls = user.rerolls and state.combat["will"]["rerolls_damage"]
    pool = Pool(attack + power - defence, extra_dice, _reasons(user, ("pain", pain)) + _hindrances(user), rerolls)
    return DamagePooled(trait, target.id, attack, power, defence), pool


def _further_power(state: State, use: Use, target: Fighter) -> int:
    user, source = use.user, use.move.get("damage_from")
    if not source:
        return 0
    combat = state.combat
    shares = {"half-target-hp": target.hp // 2, "missing-hp": user.max_hp - user.hp}
    if source in shares:
        return min(shares[source], combat["most_dice"])
    rank = user.rank or combat["ranks"][combat["usual_rank"]]
    hits = hits_from(user, target, use.move.get("requires", {}).get("is"))
    last = hits[-1].pool if hits else 0
    return {"rank": rank["dice"], "target-hp": target.hp, "last-hit": last, "die": use.face}[source]


def additions(state: State, use: Use, target: Fighter, what: Literal["dice", "damage"]) -> list[Adjusted]:
    """The dice, or the damage after the roll, that modifiers add."""
    found = []
    for status, modifier in met(use.user, {**use.move, "power": use.move.get("power", 0) + use.face}, target):
        times = _times(state, modifier["per"], use, target) if "per" in modifier else 1
        found.append(status.adjusts(what, use.user.id, modifier.get(what, 0) * min(times, modifier.get("most", times))))
    return [each for each in found if each.count]


def count_dice(dice: Dice, size: int, sides: int, least: int, purpose: str, who: Fighter) -> tuple[Sequence[Die], int]:
    """The dice as they were given, and how many show `least` or more."""
    faces, given = dice.pool(size, sides, purpose, who.id, lambda face: face >= least)
    return given, sum(face >= least for face in faces)


def as_told(given: Sequence[Die], sides: int) -> Sequence[Die] | str:
    """The faces, or only the size of a pool that was counted."""
    return f"{len(given)}d{sides}" if any(isinstance(die, str) for die in given) else given


def _times(state: State, per: str, use: Use, target: Fighter) -> int:
    if per == "joiner":
        return len(use.step.get("joined_by", ()))
    if per == "series-end":
        most = (
            use.in_a_row >= state.combat["repeats"]["successive"] or use.needed >= state.rules["actions"]["per_round"]
        )
        return int(use.step.get("last") or most)
    return count_of(state, per, use.user, target, use.move)


def roll_pool(state: State, dice: Dice, pool: Pool, purpose: str, who: Fighter, codes: Sequence[str] | None) -> int:
    """The successes that are left after penalties."""
    state.log.extend(pool.extra_dice)
    sides, least = state.rules["dice"]["sides"], state.rules["dice"]["success"]
    given, successes = count_dice(dice, pool.size, sides, least, purpose, who)
    state.log.append(Rolled(purpose if given else "nothing", who.id, as_told(given, sides), successes, codes))
    if pool.rerolls and successes < pool.size:
        again, more = count_dice(dice, 1, sides, least, "reroll", who)
        successes += more
        state.log.append(Rolled("reroll", who.id, as_told(again, sides), successes))
    state.log.extend([*pool.penalties, *pool.sure])
    return max(successes - sum(penalty.count for penalty in pool.penalties), 0) + sum(sure.count for sure in pool.sure)
