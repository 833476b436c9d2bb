"""Odds as charts and tables."""

from collections.abc import Sequence
from fractions import Fraction

from rulepress.book.model import Entry
from rulepress.games.pokerole.engine import moves, odds
from rulepress.games.pokerole.present.mechanics import move_of, rolls_fixed_pool, rules_of
from rulepress.memo import memoised
from rulepress.present.blocks import Block, Grid
from rulepress.present.context import Context, Rows

_POOLS = (2, 3, 4, 5, 6, 8, 10)
_NEEDED = (1, 2, 3, 4, 5)
_USUAL_POOL = 6
_DAMAGE_POOLS = (2, 4, 6, 8, 12)
_LEADS = (-2, 0, 2, 4)
_RAID_HP = (4, 6, 8, 10, 12)
_RARE = Fraction(1, 100)
# Exact odds of a longer raid, which only an extreme house rule gives, would hold up the build.
_LONGEST_CHARTED = 40


def _chances(context: Context, caption: str, column: str, needs: Sequence[int], penalty: int = 0) -> Grid:
    """A row for each pool, and a column for each number of successes."""
    rules, header = rules_of(context), (context.say(f"column.{column}", count=needed) for needed in needs)
    rows: Rows = ([n, *(context.percent(odds.at_least(rules, n, it, penalty)) for it in needs)] for n in _POOLS)
    return context.grid(context.say(caption), ("dice", *header), rows)


def pool_odds(context: Context) -> Sequence[Block]:
    chances = odds.successes(rules_of(context), _USUAL_POOL)
    caption, note = context.say("odds.pool", dice=_USUAL_POOL), context.say("odds.mean", mean=odds.mean(chances))
    return [context.chart(caption, chances.items(), note), _chances(context, "odds.pools", "at-least", _NEEDED)]


def move_odds(entry: Entry, context: Context) -> Sequence[Block]:
    move, rules = move_of(entry), rules_of(context)
    penalty = move.get("accuracy_penalty", 0)
    cases = {"odds.move": penalty} if move["accuracy"] else {}
    if cases and move.get("shield") and rules["shield"]["repeat_penalty"]:
        cases["odds.shield-again"] = penalty + rules["shield"]["repeat_penalty"]
    grids = [_odds_by_action(context, key, lost) for key, lost in cases.items()]
    if rolls_fixed_pool(move) and "damage" in move:
        grids.append(_mean_damage(context, move.get("power", 0)))
    chancy = [effect for effect in moves.effects_of(move) if "chance" in effect]
    for caption, on_a_miss in (("odds.chance", False), ("odds.chance-on-miss", True)):
        if pools := {effect["chance"] for effect in chancy if (effect.get("when") == ["misses"]) == on_a_miss}:
            grids.append(_chance_odds(context, caption, tuple(sorted(pools))))
    return grids


@memoised
def _mean_damage(context: Context, power: int) -> Grid:
    rules, bonuses = rules_of(context), (0, rules_of(context)["damage"]["own_type"])
    rows: Rows = (
        [context.value(lead, "signed"), *(odds.mean(odds.damage(rules, max(power + lead + it, 0))) for it in bonuses)]
        for lead in _LEADS
    )
    return context.grid(context.say("odds.damage"), ("lead", "mean-damage", "own-type"), rows)


@memoised
def _chance_odds(context: Context, caption: str, pools: tuple[int, ...]) -> Grid:
    dice = rules_of(context)["dice"]
    fails = Fraction(dice["chance"] - 1, dice["sides"])
    rows = ((pool, context.percent(1 - fails**pool)) for pool in pools)
    return context.grid(context.say(caption), ("chance-dice", "chance"), rows)


@memoised
def _odds_by_action(context: Context, key: str, lost: int) -> Grid:
    actions = range(1, rules_of(context)["actions"]["per_round"] + 1)
    return _chances(context, key, "action", actions, lost)


def manoeuvre_odds(context: Context) -> Sequence[Block]:
    return [_chances(context, "odds.match", "against", _NEEDED)]


def evade_or_clash(context: Context) -> Sequence[Block]:
    """One manoeuvre of each family, as the two clashes differ only in their pools."""
    families = {move_of(entry)["family"]: entry for entry in reversed(context.game.of_kind("manoeuvre"))}
    shown = [families[family] for family in ("evade", "clash") if family in families]

    def met(pool: int | None, each_takes: int = 0) -> odds.Answer:
        return odds.answer(rules_of(context), _USUAL_POOL, 1, _USUAL_POOL, pool, each_takes)

    if not shown:
        return []
    unanswered = met(None)
    bars = [(context.say("odds.no-reaction"), unanswered.hit)]
    bars += [(context.say("dice", count=pool), met(pool).hit) for pool in _POOLS]
    columns = ("dice", *(move_of(entry)["family"] for entry in shown))
    rows: Rows = ([pool, *(met(pool, move_of(it).get("each_takes", 0)).taken for it in shown)] for pool in _POOLS)
    return [
        context.chart(context.say("odds.hit-anyway", dice=_USUAL_POOL), bars),
        *context.table("odds.taken", columns, rows, dice=_USUAL_POOL, mean=unanswered.taken),
    ]


def raid_length(context: Context) -> Sequence[Block]:
    rules = rules_of(context)
    hp, stars = rules["default_hp"], rules["raid"]["stars"]
    # A pool of several dice can always do damage, so every mean exists.
    rows = (
        (pool, *(round(odds.expected_hits(base, stars, odds.damage(rules, pool)) or 0) for base in _RAID_HP))
        for pool in _DAMAGE_POOLS
    )
    bases = (context.say("column.base-hp", hp=base) for base in _RAID_HP)
    return context.table("odds.hits", ("damage-pool", *bases), rows, count=stars) + _length_chart(context, hp, stars)


def _length_chart(context: Context, hp: int, stars: int) -> list[Block]:
    hit = odds.damage(rules_of(context), _USUAL_POOL)
    mean = odds.expected_hits(hp, stars, hit) or Fraction()
    if mean > _LONGEST_CHARTED:
        return []
    endings = odds.hits_to_win(hp, stars, hit, round(2 * mean))
    bars = [(hits, chance) for hits, chance in endings.items() if chance >= _RARE]
    caption = context.say("odds.length", hp=hp, count=stars, dice=_USUAL_POOL)
    return [context.chart(caption, bars, context.say("odds.length-note", mean=mean))]
