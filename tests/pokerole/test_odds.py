"""Exact odds against every roll played through the engine."""

from collections import Counter
from fractions import Fraction

import pytest

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import odds
from tests.pokerole.cast import game
from tests.support.commands import rulepress
from tests.support.parity import play_in_both
from tests.support.playing import replay

# The engine asks only whether a d6 shows 4 or more, so one face of each half stands for three.
HALVES = (3, 4)


def every_roll(data, setup, steps, faces=HALVES, played=(), chance=Fraction(1)):
    """The state after each way that the steps can be rolled, with its chance."""
    table = replay(setup["rules"], data, setup["given"])
    try:
        for step in played:
            table.play(step)
    except Refusal as refusal:
        if refusal.why != "too-few-dice":
            raise
        for face in faces:
            longer = played[-1] | {"rolls": [*played[-1].get("rolls", ()), face]}
            yield from every_roll(data, setup, steps, faces, (*played[:-1], longer), chance / len(faces))
        return
    if len(played) == len(steps):
        yield table.state(), chance
    else:
        yield from every_roll(data, setup, steps, faces, (*played, steps[len(played)]), chance)


def tally(outcomes, measure):
    chances = Counter()
    for state, chance in outcomes:
        chances[measure(state)] += chance
    return dict(chances)


@pytest.mark.parametrize(("pool", "penalty"), [(0, 0), (1, 0), (3, 0), (3, 2)])
def test_successes_match_every_face(data, pool, penalty):
    steps = [{"who": "a", "card": {"accuracy_penalty": penalty}, "bonus_dice": pool - 2}, {"roll": "accuracy"}]
    rolled = tally(every_roll(data, game(), steps, range(1, 7)), lambda state: state["attack"]["successes"])
    assert odds.successes(data["rules"], pool, penalty) == rolled


@pytest.mark.parametrize("action", [1, 2])
@pytest.mark.parametrize(("manoeuvre", "graze"), [(None, 0), ("evade", 0), ("physical-clash", 1)])
def test_evading_and_clashing_match_every_roll(data, manoeuvre, graze, action):
    steps = [
        {"set": {"actions": {"a": action - 1}}},
        {"who": "a", "card": {"power": 2}, "bonus_dice": 2},
        *([{"who": "b", "manoeuvre": manoeuvre}] if manoeuvre else []),
        {"roll": "accuracy"},
        {"roll": "outcome"},
    ]
    lost = tally(every_roll(data, game(), steps), lambda state: (10 - state["health"]["b"], 10 - state["health"]["a"]))
    met = odds.answer(data["rules"], 4, action, 2, manoeuvre and 2, graze)
    assert met.taken == sum(taken * chance for (taken, _), chance in lost.items())
    assert met.dealt == sum(dealt * chance for (_, dealt), chance in lost.items())
    assert met.hit == sum(chance for (taken, dealt), chance in lost.items() if taken and not dealt)


@pytest.mark.parametrize(("modifier", "combat"), [(0, "full"), (-1, "full"), (1, "full"), (1, "basic")])
def test_the_length_of_a_raid_matches_every_roll(data, modifier, combat):
    strike = {"who": "a", "card": {"power": 3, "accuracy": []}, "effectiveness": modifier, "unanswered": True}
    setup, endings, bars = game(boss={"hp": 3, "stars": 2}, combat=combat), Counter(), {6: Fraction(1)}
    for hits in range(1, 7):
        after = Counter()
        for hp, so_far in bars.items():
            for state, chance in every_roll(data, setup, [{"set": {"hp": hp}}, strike]):
                after[state["hp"]] += so_far * chance
        endings[hits], bars = after.pop(0, 0), after
    hit = odds.damage(data["rules"], 3, modifier, weakness_needs_success=combat == "full")
    assert odds.hits_to_win(3, 2, hit, 6) == +endings
    assert float(odds.expected_hits(3, 2, hit)) == pytest.approx(odds.mean(odds.hits_to_win(3, 2, hit, 120)))


def test_a_weakness_without_a_success_counts_only_in_basic_combat():
    question = ("odds", "raid", "--hp", 2, "--stars", 1, "--damage", 1, "--modifier", 1, "--json")
    assert rulepress(*question).json[0]["chances"] == {"1": "1/2", "2": "1/2"}
    assert list(rulepress(*question, "--combat", "basic").json[0]["chances"]) == ["1"]


def test_the_runner_shows_the_same_odds(data, desk):
    attack = {"who": "a", "card": {"power": 3}, "bonus_dice": 3}
    clash = {"who": "b", "manoeuvre": "physical-clash", "bonus_dice": 2}
    move, answer = (told["odds"] for told in desk(game() | {"ask": attack}, game() | {"steps": [attack], "ask": clash}))
    assert [row["chance"] for row in move["chances"]] == pytest.approx([6 / 32, 25 / 32, 1 / 32])
    assert move["expected"]["value"] == pytest.approx(odds.answer(data["rules"], 5, 1, 3, None).taken)
    met = odds.answer(data["rules"], 5, 1, 3, 4, 1)
    assert [row["chance"] for row in answer["chances"]] == pytest.approx([met.stopped, met.hit, 1 / 32])
    assert answer["expected"]["value"] == pytest.approx(met.taken)


def test_the_command_prints_exact_fractions():
    pool, actions = rulepress("odds", "pokerole-pool", 3, "--penalty", 1, "--json").json
    assert (pool["chances"], actions["chances"]["action 2"]) == ({"0": "1/2", "1": "3/8", "2": "1/8"}, "1/8")
    *_, clash = rulepress("odds", "reaction", "--accuracy", 1, "--damage", 0, "--clash", 2, "--json").json
    assert clash["chances"] == {"misses": "1/2", "is stopped": "3/8", "hits": "1/8"}
    assert clash["figures"] == {"damage taken": "1/2", "damage dealt": "3/8"}
    [raid] = rulepress("odds", "raid", "--hp", 2, "--stars", 2, "--damage", 2, "--json").json
    assert (raid["chances"], raid["figures"]) == ({"2": "1/16", "3": "3/8", "4": "9/16"}, {"expected": "7/2"})


def test_a_long_raid_lumps_its_rare_lengths_together():
    [raid] = rulepress("odds", "raid", "--hp", 6, "--damage", 6, "--json").json
    assert list(raid["chances"])[-1] == "over 17"
    assert sum(map(Fraction, raid["chances"].values())) == 1


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("raid --hp 6 --damage 2 --modifier -2", "never ends"),
        ("reaction --accuracy 6 --damage 4 --action 6", "only 5 actions"),
        ("pokerole-pool 1000", "30"),
    ],
)
def test_a_question_without_an_answer_gets_advice(question, advice):
    result = rulepress("odds", *question.split())
    assert (result.status, advice in result.stderr) == (2, True)


def test_the_odds_count_technicians_die_for_a_move_of_power_2(compiled):
    steps = [{"who": "a", "card": {"power": 2, "accuracy": []}}]
    examples = [{"id": "odds", **game({"a": sheet}), "steps": steps} for sheet in ({}, {"ability": "technician"})]
    games = play_in_both(compiled, "reactions", examples=examples, withOdds=True)
    # Two dice or three, and a hit does at least 1.
    assert [each["odds"][0]["expected"]["value"] for each in games] == pytest.approx([1 + 1 / 4, 3 / 2 + 1 / 8])
