"""Holds each move to its published text. audit/ has the cases of each file of moves that has been audited.

A case's key is a move's id, which a comma and a few words may follow. It has a shape (see shapes.py), or a set-up and
`steps` (see rigged.py), or both.
"""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.pokerole import shapes
from tests.pokerole.rigged import RiggedGame
from tests.support import ROOT
from tests.support.parity import play_in_both
from tests.support.playing import play

AUDITED = sorted((Path(__file__).parent / "audit").glob("*.yml"))
CASE_KEYS = {*shapes.KEYS, *"abcd", "given", "steps"}
# All that a move of plain damage has. test_catalogue.py holds these to the published numbers.
PLAIN = {"id", "name", "type", "category", "power", "accuracy", "damage", "accuracy_penalty", "summary", "text"}
each_file = pytest.mark.parametrize("path", AUDITED, ids=lambda path: path.stem)


def read(path):
    return YAML(typ="safe").load(path)


def move_of(key):
    return key.partition(",")[0]


def try_case(data, key, case):
    """Returns its games as examples, and what went wrong."""
    games, failures = [], []

    def new_game():
        games.append(RiggedGame(data, move_of(key), case))
        return games[-1]

    try:
        assert case and set(case) <= CASE_KEYS, "it is empty, or has an unknown key"
        if any(each in case for each in shapes.KEYS):
            shapes.try_shape(case, data["moves"][move_of(key)], new_game)
        if "steps" in case:
            game = new_game()
            for step in case["steps"]:
                game.play(step)
        assert games, "it plays nothing"
    except AssertionError as error:
        return [], [str(error), *(failure for game in games for failure in game.failures)]
    examples = [{"id": move_of(key), "rules": "reactions", "given": each.given, "steps": each.steps} for each in games]
    for game, example in zip(games, examples, strict=True):
        failures += game.failures
        failures += play(example, data).failures if any("expect" in step for step in game.steps) else []
    return examples, failures


@each_file
def test_moves_do_what_their_text_says_in_both_engines(compiled, data, path):
    tried = {key: try_case(data, key, case) for key, case in read(path).items()}
    if wrong := [f"{key}: {failure}" for key, (_, failures) in tried.items() for failure in failures]:
        pytest.fail("\n".join(wrong), pytrace=False)
    play_in_both(compiled, "reactions", examples=[example for examples, _ in tried.values() for example in examples])


@each_file
def test_every_move_with_an_effect_has_a_case(data, path):
    covered = set(map(move_of, read(path)))
    moves = {entry["id"]: data["moves"][entry["id"]] for entry in read(ROOT / "content/pokerole/moves" / path.name)}
    plain = [name for name, move in moves.items() if set(move) - {"target"} <= PLAIN and move["category"] != "support"]
    plain = [name for name in plain if moves[name].get("target", "foe") == "foe"]
    assert [name for name in moves if name not in covered and name not in plain] == []


def test_pay_day_reminds_the_gm_although_its_user_has_fainted(compiled, data):
    steps = [{}, *({"hit": 30, "target": who} for who in "abd")]
    examples, _ = try_case(data, "pay-day", {"steps": steps})
    [played] = play_in_both(compiled, "reactions", examples=examples)
    assert [event["status"] for event in played["events"][-1] if event["type"] == "reminded"] == ["in-the-money"]
