"""Trainers and the bench in whole games. Single rules are in cases/bench.yml."""

import pytest

from tests.pokerole.cast import game, plain, random_cast
from tests.support.parity import play_in_both
from tests.support.playing import play
from tests.support.runs import FULL_RUN

BENCH_MOVES = ("u-turn", "baton-pass", "pursuit", "roar", "spikes", "lunar-dance", "court-change", "toxic-spikes")
TACKLER = {"moves": ["tackle"], "auto": True}


def with_benches(data, seed, rules):
    given = random_cast(data, seed, rules)
    for side in (given[key] for key in ("raiders", "allies", "foes") if key in given):
        side[0] |= {"bag": {"potion": 2}} if seed % 2 else {}
        side += [{**side[0], "id": f"{side[0]['id']}{number}", "bench": True} for number in (1, 2)]
        for place, member in enumerate(side):
            member["moves"] = ["tackle", *(BENCH_MOVES[(seed + place + each) % len(BENCH_MOVES)] for each in (0, 2))]
    return given


@pytest.mark.parametrize("rules", ["raid", "reactions"])
def test_random_games_with_benches_play_alike(compiled, data, rules):
    seeds = list(range(80 if FULL_RUN else 8))
    games = play_in_both(compiled, rules, seeds=seeds, givens=[with_benches(data, seed, rules) for seed in seeds])
    assert any(event["type"] == "switched" for played in games for step in played["events"] for event in step)


def test_self_play_goes_through_the_whole_bench_before_it_loses(desk):
    weak = TACKLER | {"hp": 1}
    setup = game({"a": weak, "c": weak | {"bench": True}, "d": weak | {"bench": True}}, {"b": TACKLER | {"hp": 90}})
    [end] = desk(setup | {"seed": 1, "playOut": True})
    assert (end["state"]["winner"], end["state"]["out"]) == ("foes", ["a", "c", "d"])


def test_a_trainer_who_plays_itself_heals_from_its_bag_and_switches_to_a_better_type(desk):
    ended = {"steps": [{"end_round": True}]}
    burner = {"b": {"types": ["fire"], "moves": ["ember"]}}
    water = {"types": ["water"], "moves": ["water-gun"], "bench": True}
    hurt, whole, outmatched = desk(
        game({"a": TACKLER | {"wounds": 4, "bag": {"potion": 1}}}) | ended,
        game({"a": TACKLER | {"bag": {"potion": 1}}}) | ended,
        game({"a": TACKLER | {"types": ["grass"]}, "c": {"bench": True}, "d": water}, burner) | ended,
    )
    assert hurt["suggestion"] == {"step": {"who": "a", "use": "potion", "target": "a"}, "auto": True}
    assert whole["suggestion"] == {"step": {"end_round": True}, "auto": True}
    assert outmatched["suggestion"] == {"step": {"who": "a", "switch": "d"}, "auto": True}


def test_the_desk_waits_for_a_person_and_shows_the_bench(desk):
    setup = game({"a": {"trainer": "Ana", "note": "Shy"}, "c": {"trainer": "Ana", "bench": True, "wounds": 1}})
    ended, fainted = desk(setup | {"steps": [{"end_round": True}]}, setup | {"steps": [{"hit": 10, "target": "a"}]})
    assert not ended["suggestion"]["auto"]
    assert ended["drafts"][:2] == [{"end_round": True}, {"who": "a", "switch": "c"}]
    assert ended["drafts"][2]["use"] == "potion"
    assert ended["notes"] == {"a": ["Trainer: Ana", "Shy"], "b": [], "c": ["On the bench", "Trainer: Ana"]}
    assert fainted["drafts"][:2] == [{"who": "a", "switch": "c"}, {"who": "a", "leave": True}]


def test_an_item_is_aimed_at_one_of_the_trainers_own_whom_it_would_help(desk):
    anas = {"trainer": "Ana", "bench": True}
    party = {"a": {"trainer": "Ana", "bag": {"revive": 1, "potion": 1}}, "stranger": {"trainer": "Bo", "wounds": 3}}
    steps = [{"set": {"health": {"down": 0}}}, {"end_round": True}]
    [ended] = desk(game(party | {"hurt": anas | {"wounds": 2}, "down": anas}) | {"steps": steps})
    aims = {it["use"]: it["target"] for it in ended["drafts"] if "use" in it and it["who"] == "a"}
    assert aims == {"potion": "hurt", "revive": "down"}


def test_with_no_move_left_the_main_button_passes_and_does_not_switch(desk):
    steps = [{"who": "a", "move": move, "unanswered": True} for move in ("tackle", "struggle")]
    setup = game({"a": {"moves": ["tackle"]}, "c": {"bench": True}})
    [spent] = desk(setup | {"steps": [steps[0], {"who": "b", "pass": True}, steps[1]], "seed": 1})
    assert spent["drafts"][:2] == [{"who": "a", "pass": True}, {"who": "a", "switch": "c"}]


GYARADOS = {"types": ["water", "flying"], "attributes": {"strength": 3, "dexterity": 2}}


@pytest.mark.parametrize(
    ("species", "form"),
    [
        ({"gyarados-mega": {"types": ["water", "dark"]}}, {"types": ["water", "dark"]}),
        (
            {"gyarados-mega-form": {"types": ["dark"], "attributes": {"strength": 4, "dexterity": 2}}},
            {"types": ["dark"], "changes": {"strength": 1}},
        ),
        (
            {"gyarados-mega": {"types": ["dark"], "abilities": ["mold-breaker"]}},
            {"types": ["dark"], "ability": "mold-breaker"},
        ),
        ({}, {}),
    ],
)
def test_a_boss_gets_its_mega_form_from_the_list_of_species(desk, species, form):
    raid = {"rules": "raid", "given": {"boss": plain("b", species="gyarados", stars=2)}, "steps": [{"hit": 10}]}
    [due] = desk(raid | {"species": {"gyarados": GYARADOS} | species})
    assert {"stance": "evolving", **form} in due["drafts"]


def test_the_first_raider_to_join_cannot_lose_the_raid_by_sitting_on_the_bench(compiled, data):
    steps = [{"join": {"id": "a", "bench": True}, "refused": "nobody-in"}, {"join": {"id": "a"}}]
    example = {"id": "late", "rules": "raid", "given": {"boss": {}}, "steps": steps, "expect": {"over": False}}
    assert play(example, data).failures == []
    play_in_both(compiled, "raid", examples=[example])


def test_a_boss_that_changes_species_loses_the_old_ones_mega_form(desk):
    forms = {"mega": {"types": ["water", "dark"]}, "tera": {"types": ["ice"]}}
    case = {"given": {"boss": {"species": "gyarados", "forms": forms}}}
    case["species"] = {"gyarados": {"types": ["water"]}, "charizard": {"types": ["fire"]}}
    other, same = desk(case | {"rebuild": "charizard"}, case | {"rebuild": "gyarados"})
    assert (other["forms"], same["forms"]) == ({"tera": {"types": ["ice"]}}, forms)
