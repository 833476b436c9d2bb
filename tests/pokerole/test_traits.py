"""Holds each ability and item that plays by itself to its published text. traits/ has the cases.

A case is a trial or a list of them, played as in rigged.py with `a` as the holder. Beside a set-up (`a` to `d`, and
`in` for a field), a trial has any of these, and each line of them is a game of its own:

    has: {dexterity: 6}      its numbers as the battle begins
    deals: {fire: 4}         the HP that `b` loses to an attack
    takes: {fire special: 2} the HP that `a` loses to one
    gets: {confused: false}  whether `b` can give it a condition
    steps: [...]             in which `deal` and `take` are attacks, and `give` and `lower` are `b`'s Support moves

An attack is a move's id, or some words: a type, `special`, keywords, `critical`. It is then Physical, with power 3.
"""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulepress.games.pokerole.engine.events import Reminded
from tests.pokerole.rigged import RiggedGame
from tests.support import ROOT
from tests.support.parity import play_in_both
from tests.support.playing import play

KINDS = {"abilities": "ability", "items": "item"}
each_kind = pytest.mark.parametrize("table", KINDS)


def read(path):
    return YAML(typ="safe").load(path)


def cases_of(table):
    cases = read(Path(__file__).parent / "traits" / f"{table}.yml")
    return {name: case if isinstance(case, list) else [case] for name, case in cases.items()}


def attack(data, words):
    if words in data["moves"]:
        return {"move": words}
    card, step = {"name": words, "power": 3}, {}
    for word in words.split():
        if word == "critical":
            step["spare"] = 3
        elif word == "special":
            card["category"] = word
        elif any(word == move["type"] for move in data["moves"].values()):
            card["type"] = word
        elif word != "plain":
            card["tags"] = [*card.get("tags", ()), word]
    return {"card": card, **step}


def spelt_out(data, wish):
    step = {key: value for key, value in wish.items() if key not in ("deal", "take", "give", "lower")}
    if "deal" in wish or "take" in wish:
        return {"who": "a" if "deal" in wish else "b", **attack(data, wish.get("deal") or wish["take"]), **step}
    if "give" in wish:
        return {"who": "b", "card": {"category": "support", "inflicts": [{"condition": wish["give"]}]}, **step}
    if "lower" in wish:
        changes = [{"stats": {stat: -points for stat, points in wish["lower"].items()}}]
        return {"who": "b", "card": {"category": "support", "changes": changes}, **step}
    return step


def scripts_of(trial):
    assert set(trial) <= {*"abcd", "in", "has", "deals", "takes", "gets", "steps"}
    if "has" in trial:
        yield [{"set": {"turn": "a"}, "expect": {"stats": {"a": trial["has"]}}}]
    for key, verb, victim in (("deals", "deal", "b"), ("takes", "take", "a")):
        for words, lost in trial.get(key, {}).items():
            yield [{verb: words, "lost": {victim: lost} if lost else {}}]
    for condition, gained in trial.get("gets", {}).items():
        yield [{"give": condition, "gained": {"a": [condition]} if gained else {}}]
    if "steps" in trial:
        yield trial["steps"]


def games_of(data, trials, holding):
    """Each game as an example, with what went wrong in it."""
    for trial in trials:
        set_up = {
            **trial,
            "a": holding | trial.get("a", {}),
            "given": {"fields": [trial["in"]]} if "in" in trial else {},
        }
        for script in scripts_of(trial):
            game = RiggedGame(data, "tackle", set_up)
            example = {"id": "trial", "rules": "reactions", "given": game.given, "steps": game.steps}
            try:
                for step in script:
                    game.play(spelt_out(data, step))
            except AssertionError as error:
                yield example, [str(error)]
            else:
                expects = any("expect" in step for step in script)
                yield example, [*game.failures, *(play(example, data).failures if expects else ())]


def holding(data, table, name):
    return {"bag": {name: 1}} if data[table][name].get("pocket") == "medicine" else {KINDS[table]: name}


@pytest.mark.parametrize(("file", "table"), [*zip(KINDS, KINDS, strict=True), ("reminders", "abilities")])
def test_each_does_what_its_text_says_in_both_engines(compiled, data, file, table):
    games = [
        (name, *game)
        for name, trials in cases_of(file).items()
        for game in games_of(data, trials, holding(data, table, name))
    ]
    if wrong := [f"{name}: {failure}" for name, _, failures in games for failure in failures]:
        pytest.fail("\n".join(wrong), pytrace=False)
    play_in_both(compiled, "reactions", examples=[example for _, example, _ in games])


@each_kind
def test_each_case_fails_without_what_it_tries(data, table):
    assert [
        name for name, trials in cases_of(table).items() if not any(wrong for _, wrong in games_of(data, trials, {}))
    ] == []


def plays_by_itself(entry):
    effects = entry.get("effects", ())
    return bool(effects or "always" in entry) and not any("by_hand" in effect for effect in effects)


@each_kind
def test_each_has_a_case_or_tells_the_gm_what_to_do(table):
    entries = [entry for path in (ROOT / "content/pokerole" / table).glob("*.yml") for entry in read(path)]
    assert {entry["id"] for entry in entries if plays_by_itself(entry)} == set(cases_of(table))
    assert [entry["id"] for entry in entries if not plays_by_itself(entry) and "text" not in entry] == []


def test_the_manual_counts_the_abilities_rightly(data):
    count = sum(map(plays_by_itself, data["abilities"].values()))
    assert f"{count} of the {len(data['abilities'])} abilities" in (ROOT / "docs/games/pokerole.md").read_text("utf-8")


def test_every_published_ability_is_there_by_its_own_id(upstream, data):
    published = (upstream / "pokerole/v2.0/Abilities").glob("*.json")
    assert {json.loads(path.read_bytes())["_id"] for path in published} == set(data["abilities"])


def test_the_gm_is_reminded_of_what_a_fainted_pokemon_earned(data):
    game = RiggedGame(data, "tackle", {"a": {"ability": "pickup", "item": "amulet-coin"}, "d": None})
    for fallen in "ab":
        game.play({"hit": 30, "target": fallen})
    assert [event.status for event in game.battle.log if isinstance(event, Reminded)] == ["pickup", "amulet-coin"]
