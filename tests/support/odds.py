"""What the runners' odds must be, worked out in exact fractions by the Python engines.

Each function takes a game, a legal step and the odds that were shown for it, and plays the step.
"""

from collections import Counter
from dataclasses import replace

import pytest

from rulepress.engine.dice import ScriptedDice
from rulepress.games.poke5e.engine import d20, jam
from rulepress.games.poke5e.engine import odds as poke5e_odds
from rulepress.games.poke5e.engine.attempt import protection
from rulepress.games.pokerole.engine import damage, moves, plans, pools
from rulepress.games.pokerole.engine import odds as pokerole_odds
from rulepress.games.ptr.engine import odds as ptr_odds
from rulepress.games.ptr.engine import performance
from rulepress.games.ptr.engine.moves import face_scores
from tests.support.forecast import forecast


def _assert_shows(shown, chances, expected):
    assert [row["chance"] for row in shown["chances"]] == pytest.approx([float(each) for each in chances], abs=1e-9)
    if expected is not None:
        assert shown["expected"]["value"] == pytest.approx(float(expected), abs=1e-9)


def _labels(shown):
    return [row["label"].get("values", {}) for row in shown["chances"]]


def _poke5e(game, step, shown):
    if "intro" in step:
        rolls, edges = [], []
        for event in game.play(step):
            told = event.as_json()
            if told["type"] in ("advantage", "disadvantage"):
                edges.append(event)
            elif told["type"] == "intro-rolled":
                rolls.append((told["bonus"], told["dc"], d20.net_edge(edges)))
                edges = []
        points = dict(reversed(poke5e_odds.intro_odds(game.match.current.rules, rolls).items()))
        assert _labels(shown) == [{"points": each} for each in points]
        _assert_shows(shown, points.values(), poke5e_odds.mean(points))
        return
    state, attempt = game.match.current, game.match.attempt(step)
    results = [result for result in forecast(game.match, step).results if result.chance]
    fails = Counter()
    for target in (target for target in attempt.targets if not protection(state, target)):
        for result in results:
            edge = d20.net_edge(jam.save_edges(attempt, target, result.outcome))
            for face, chance in poke5e_odds.face_odds(edge).items():
                why, _ = jam.judge_save(state.rules, face, target.save(), jam.jam_dc(attempt)[1], 0)
                fails[target.id] += result.chance * chance * (why != "success")
    outcomes = [{"outcome": each.outcome, "appeal": each.appeal, "meter": each.meter} for each in results]
    assert _labels(shown) == [*outcomes, *({"who": who} for who in fails)]
    _assert_shows(shown, [*(each.chance for each in results), *fails.values()], poke5e_odds.expected_appeal(results))
    game.play(step)


def _ptr(game, step, shown):
    state, totals = game.match.current, Counter()
    if "intro" in step:
        events = [event.as_json() for event in game.play(step)]
        flat = sum(event["change"] for event in events if event.get("why") == "matching-skill")
        for total, chance in ptr_odds.pool_odds(face_scores(state.rules, False, {}), len(events[0]["faces"])).items():
            totals[total + flat] = chance
    else:
        who = state.competing(step["who"])
        check = performance.plan_check(state, who, performance.choose_performer(state, who, step), step)
        if check.move.get("sabotage"):
            totals.update(ptr_odds.loss_odds({"sabotage": True}, check.pool))
        else:
            totals.update(ptr_odds.appeal_odds(check.move, check.pool))
        game.play(step)
    bars = [range(label["from"], label.get("to", label["from"]) + 1) for label in _labels(shown)]
    chances = [sum(totals[total] for total in bar) for bar in bars]
    assert sum(chances) == 1
    _assert_shows(shown, chances, ptr_odds.mean(totals))


def _accuracy(state, use):
    """The use as it stands after each accuracy roll, with its chance."""
    if use.successes is not None or not use.move["accuracy"]:
        return [(replace(use, successes=use.needed if use.successes is None else use.successes), 1)]
    pool = pools.accuracy_pool(state, use)
    counts = Counter()
    for faces, chance in _throws(state, pool):
        counts[pools.roll_pool(state, ScriptedDice(faces), pool, "accuracy", use.user, None)] += chance
    return [(replace(use, successes=count), chance) for count, chance in counts.items()]


def _throws(state, pool):
    """Faces for each number of successes, with those of a reroll."""
    best, single = state.rules["dice"]["sides"], pokerole_odds.successes(state.rules, 1)
    for good, chance in pokerole_odds.successes(state.rules, pool.size).items():
        faces = [best] * good + [1] * (pool.size - good)
        rerolled = [([*faces, 1], chance * single[0]), ([*faces, best], chance * single[1])]
        yield from rerolled if pool.rerolls and good < pool.size else [(faces, chance)]


def _dealt(state, use, target, guards, faces):
    """Within limits such as Endure's, none of which is spent by asking."""
    fired, amount = dict(target.fired), damage.damage_to(state, use, target, guards, ScriptedDice(faces))
    amount = damage.capped(state, use, target, guards, amount)
    target.fired = fired
    return amount


def _mean_damage(state, use, target):
    """Of a hit, by dealing it with each number of successes."""
    if damage.effectiveness(use, target) is None or damage.obstacle(use, target) or not moves.is_damaging(use.move):
        return 0
    guards = [guard for guard in target.guards if moves.guards_against(guard, use.move)]
    sides = state.rules["dice"]["sides"] if use.move.get("damage_from") == "die" else 1
    return sum(
        chance / sides * _dealt(state, each, target, guards, faces)
        for each in (replace(use, face=face) for face in range(1, sides + 1))
        for faces, chance in _throws(state, pools.damage_pool(state, each, target, guards)[1])
    )


def _pokerole_manoeuvre(state, step, shown):
    call, attack = plans.plan_manoeuvre(state, step)[0], state.attack
    graze = damage.typed(state, attack, call.user, call.move["each_takes"]) if "each_takes" in call.move else 0
    graze = 0 if damage.obstacle(attack, call.user) else graze
    stopped = struck = taken = 0
    for use, chance in _accuracy(state, attack):
        if use.hits:
            matched = sum(each for answer, each in _accuracy(state, call) if answer.successes >= use.successes)
            stopped, struck = stopped + chance * matched, struck + chance * (1 - matched)
            taken += chance * (matched * graze + (1 - matched) * _mean_damage(state, use, call.user))
    _assert_shows(shown, [stopped, struck, *([1 - stopped - struck] if attack.successes is None else [])], taken)


def _pokerole_move(state, step, shown):
    planned = state.attack if "roll" in step else plans.plan_move(state, step)
    hits = [(use, chance) for use, chance in _accuracy(state, planned) if use.hits]
    hit = sum(chance for _, chance in hits)
    if not moves.is_damaging(planned.move):
        _assert_shows(shown, [hit, 1 - hit], None)
        return
    critical = sum(chance for use, chance in hits if pools.is_critical(state, use))
    kinds = {pools.is_critical(state, use): use for use, _ in hits}
    dealt = sum(
        (critical if is_critical else hit - critical) * _mean_damage(state, use, target)
        for is_critical, use in kinds.items()
        for target in use.targets
    )
    if moves.aim(planned.move) == "random-foe" and not planned.step.get("spread"):
        dealt /= len(planned.targets)
    # Guards that are called and not yet rolled may go up first, which this does not follow.
    cuts_in = planned.mode == "priority" and state.attack and any("guard" in call.move for call in state.attack.calls)
    _assert_shows(shown, [critical, hit - critical, 1 - hit], None if cuts_in else dealt)


def _pokerole(game, step, shown):
    (_pokerole_manoeuvre if "manoeuvre" in step else _pokerole_move)(game.match, step, shown)
    game.play(step)


ODDS_CHECKS = {"poke5e": _poke5e, "ptr": _ptr, "pokerole": _pokerole}
