"""The log and the requests for dice say what each ability and item does, and to whom."""

import json

import pytest

from rulepress.project.compile import Compiled
from tests.pokerole.cast import game
from tests.runtime.test_real_dice import script
from tests.support.parity import play_in_both
from tests.support.phrases import say
from tests.support.playing import play


def played(compiled, cast, *steps, **expect):
    """The events of the set-up and of each step, on which both engines agree."""
    example = {"id": "told", **cast, "steps": list(steps), **({"expect": expect} if expect else {})}
    assert play(example, compiled.book.games["pokerole"].data).failures == []
    return play_in_both(compiled, cast["rules"], examples=[example])[0]["events"]


def kinds(events):
    return [".".join(filter(None, (event["type"], event.get("why")))) for event in events]


def test_the_opening_says_why_a_berry_is_eaten(compiled):
    cast = game(allies={"a": {"wounds": 6, "conditions": ["poisoned"], "item": "sitrus-berry"}}, combat="full")
    _, hurt, poisoned, *rest = played(compiled, cast, {"who": "a", "pass": True})[0]
    assert hurt == {"type": "adjusted", "why": "starts-hurt", "who": "a", "count": 4}
    assert poisoned == {"type": "condition-changed", "why": "starts", "who": "a", "condition": "poisoned"}
    assert kinds(rest) == ["triggered.item", "hp-changed.healed", "trait-changed.spent"]


def test_a_trainers_item_is_named_once(compiled):
    cast = game(allies={"a": {"wounds": 3, "bag": {"potion": 1}}}, combat="full")
    used = played(compiled, cast, {"end_round": True}, {"who": "a", "use": "potion"})[-1]
    assert kinds(used)[:2] == ["item-used", "hp-changed.healed"]


def test_what_a_trait_makes_of_a_move_is_told_though_no_number_changes(project):
    change = {"becomes": "fairy", "priority": 1, "tags": ["recoil"]}
    for plural in ("abilities", "items"):
        project.write(
            f"pokerole/{plural}.yml", json.dumps([{"id": "own", "name": "Own", "always": [{"moves": [change]}]}])
        )
    compiled = Compiled(project.root).require_playable()
    for kind in ("ability", "item"):
        cast = game(allies={"a": {kind: "own"}}, combat="full")
        about = {"type": "reshaped", "move": "tackle", "status": "own"}
        assert played(compiled, cast, {"who": "a", "move": "tackle"})[-1][1:] == [
            {**about, "why": f"{kind}-type", "types": ["fairy"]},
            {**about, "why": f"{kind}-priority", "change": 1},
            {**about, "why": f"{kind}-tags", "tags": ["recoil"]},
        ]


def test_a_form_brings_its_ability_which_enters(compiled):
    boss = {"stars": 2, "ability": "intimidate", "forms": {"mega": {"types": ["fire"], "ability": "drought"}}}
    cast, hit = game(boss=boss, combat="full"), {"hit": 10}
    played(compiled, cast, hit, {"stance": "evolving"}, abilities={"b": "drought"}, fields=["sun"])
    played(compiled, cast, hit, {"stance": "evolving", "ability": "moxie"}, abilities={"b": "moxie"})
    played(compiled, cast, hit, {"stance": "evolving", "ability": "moxy", "refused": "unknown-ability"})
    played(compiled, cast, hit, {"stance": "defensive", "ability": "moxie", "refused": "stance-has-no-form"})


def test_each_roll_of_one_move_is_asked_for_with_its_target(compiled):
    given = game(allies={"a": {"item": "life-orb"}}, foes={"b": {"ability": "static"}, "c": {}}, combat="full")["given"]
    card = {"power": 3, "target": "all-foes", "inflicts": [{"condition": "burn-1", "chance": 2}]}
    attack = ("play", {"who": "a", "card": card, "unanswered": True}), ("count", 1)
    seen = script(compiled, "reactions", given, *attack, *[("count", 1), ("count", 0)] * 2, ("count", 0))
    wanted = [
        ("target", {"target": "B"}),
        ("gives", {"target": "B", "status": "burn-1"}),
        ("target", {"target": "C"}),
        ("gives", {"target": "C", "status": "burn-1"}),
        ("recoil", {"target": "A"}),
        ("ability", {"target": "A", "status": "static"}),
    ]
    for each, (why, values) in zip(seen[1:], wanted, strict=True):
        assert each["asked"].endswith(say(f"pokerole-log.roll.against.{why}", **values))


def test_the_board_shows_each_roll_that_help_is_promised_for(desk):
    steps = [{"who": "a", "move": "helping-hand", "target": "c", "rolls": [4, 4]}]
    [told] = desk(game(allies={"a": {}, "c": {}}) | {"steps": steps})
    rolls = ("accuracy", "damage", "skill")
    assert told["notes"]["c"] == [say(f"pokerole-desk.note.help-{roll}", change=2) for roll in rolls]


@pytest.mark.parametrize(("wounds", "is_idle"), [(0, True), (2, False)])
def test_an_item_that_does_nothing_says_so(compiled, wounds, is_idle):
    steps = [{"end_round": True}, {"who": "a", "use": "oran-berry"}]
    example = {"id": "idle", **game({"a": {"trainer": "Ana", "wounds": wounds}}), "steps": steps}
    [played] = play_in_both(compiled, "reactions", examples=[example])
    assert any(event.get("why") == "item-idle" for event in played["events"][-1]) == is_idle
