"""The game as its readers meet it."""

import json
import re

import pytest

from rulepress.book.refs import Ref
from rulepress.games.pokerole.present.views import VIEWS
from rulepress.importers.records import slug
from rulepress.present.blocks import Figure, Grid
from tests.support.phrases import say


@pytest.fixture(scope="module")
def edition(compiled):
    return compiled.edition("en")


def cells(grid):
    return [[cell.plain for cell in row] for row in grid.rows]


def facts(edition, kind, name):
    return {fact.key: fact.value.plain for fact in edition.card(Ref("pokerole", kind, name)).facts}


@pytest.mark.parametrize("kind", ["stance", "keyword", "manoeuvre", "ruling"])
def test_every_rule_has_an_example_that_expects_something(edition, kind):
    for entry in edition.book.games["pokerole"].of_kind(kind):
        assert any(edition.book[play.ref].fields["expect"] for play in edition.examples_about(entry.ref)), entry.ref


@pytest.mark.parametrize("kind", ["stance", "manoeuvre", "move"])
def test_an_example_plays_what_it_is_about(compiled, edition, kind):
    for entry in edition.book.games["pokerole"].of_kind(kind):
        for play in edition.examples_about(entry.ref):
            if not any(ref.kind == "ruling" for ref in edition.about(play.ref)):
                assert entry.ref.id in {event.get(kind) for event in compiled.plays[play.ref].events}, play.ref


def test_a_whole_game_of_each_kind_is_shown(compiled):
    assert all(
        compiled.plays[Ref("pokerole", "example", name)].state["over"] for name in ("whole-raid", "whole-battle")
    )


def test_the_moves_are_those_that_the_game_publishes(data, upstream):
    published = {}
    for path in (upstream / "pokerole/v2.0/Moves").glob("*.json"):
        move = json.loads(path.read_bytes())
        marks = move.get("Attributes", {})
        if "ShieldMove" in marks or "Priority" in marks:
            pools = [move[key].lower() for key in ("Accuracy1", "Accuracy2", "Damage1") if move[key]]
            # Detect's text says "Priority." and gives no number. In edition 3.0 it is 5.
            priority = marks.get("Priority", 5 if move["Effect"].startswith("Priority.") else 0)
            numbers = (move["Power"], priority, marks.get("AccuracyReduction", 0))
            kind = (move["Type"].lower(), move["Category"].lower(), "ShieldMove" in marks)
            published[slug(move["Name"])] = (*kind, *numbers, *pools)
    ours = {
        name: (
            *(move["type"], move["category"], "shield" in move, move.get("power", 0)),
            *(move.get("priority", -move.get("low_priority", 0)), move.get("accuracy_penalty", 0)),
            *move["accuracy"],
            *([move["damage"]] if "damage" in move else []),
        )
        for name, move in data["moves"].items()
    }
    assert published
    assert {name: ours.get(name) for name in published} == published


def test_a_card_puts_its_pools_and_keywords_in_words(edition):
    assert facts(edition, "move", "circle-throw") == {
        "type": "Fighting",
        "class": "Physical",
        "target": "One foe",
        "accuracy": "Dexterity + Brawl, less 1 success",
        "damage": "Strength + 2",
        "keywords": "Low Priority 1 and Sends the target away",
    }
    assert facts(edition, "move", "protect")["keywords"] == "Reaction and Shield"
    assert facts(edition, "boss", "gyarados")["breakpoints"] == "24, 16, and 8"


def test_a_cards_data_has_every_default_worked_out(edition):
    keys = ("type", "category", "target", "power", "damage", "accuracy_penalty")
    roar, evade = (edition.card(Ref("pokerole", *ref)).data for ref in (("move", "roar"), ("manoeuvre", "evade")))
    assert [roar[key] for key in keys] == ["normal", "support", "foe", 0, None, 0]
    assert [evade[key] for key in keys] == ["typeless", "support", "user", 0, None, 0]


def test_a_boss_page_has_its_dice_worked_out(edition):
    blocks = edition.document(Ref("pokerole", "boss", "pikachu")).blocks
    moves, bar = (next(block for block in blocks if isinstance(block, kind)) for kind in (Grid, Figure))
    *numbers, effect = cells(moves)[2]
    assert numbers == ["Thunder Shock", "Electric, Special", "5", "5"]
    assert "1 chance die" in effect and "the target is paralysed" in effect
    assert bar.data == {"hp": 15, "marks": [10, 5]}
    facts = {fact.key: fact.value.plain for fact in edition.card(Ref("pokerole", "boss", "pikachu")).facts}
    assert "Thunder Shock" in facts["moves"]


def test_the_tables_read_as_the_rules_do(edition):
    context = edition.context("pokerole")
    [steps], [bar], [manoeuvres] = (VIEWS[name](context) for name in ("steps", "breakpoints", "manoeuvres"))
    assert [step["window"] for step in steps.data["steps"]] == [False, True, False, True, False, False]
    assert bar.data == {"hp": 30, "marks": [24, 18, 12, 6]}
    assert [row[1] for row in cells(manoeuvres)] == ["Dexterity + Evasion", "Strength + Clash", "Special + Clash"]
    shields, quick, slow = (
        cells(VIEWS[f"{name}-moves"](context)[0]) for name in ("shield", "priority", "low-priority")
    )
    moves = edition.book.games["pokerole"].of_kind("move")
    reactions = {move.name.plain for move in moves if move.fields.get("reaction")}
    for rows, key in ((shields, "shield"), (quick, "priority"), (slow, "low_priority")):
        marked = {move.name.plain for move in moves if move.fields.get(key)}
        assert {row[0] for row in rows} == (marked - reactions if key == "priority" else marked) != set()
    fast, late = ([int(re.search(r"\d+", row[2])[0]) for row in rows] for rows in (quick, slow))
    assert (fast, late) == (sorted(fast, reverse=True), sorted(late))
    assert cells(VIEWS["pool-odds"](context)[1])[0] == ["2", "75%", "25%", "0%", "0%", "0%"]


def test_the_narration_is_portuguese_down_to_moves_from_outside_the_book(compiled):
    edition = compiled.edition("pt-BR")
    plays = [edition.play(example.ref) for example in edition.book.games["pokerole"].of_kind("example")]
    lines = [line.text for play in plays for step in play.steps for line in step]
    assert not [line.plain for line in lines if line.fallback]
    assert say(
        "pokerole-log.move-used.turn", lang="pt-BR", who="rattata", move="tackle", targets=["eevee"], action=1
    ) in {line.plain for line in lines}
    assert any("Investida" in line.plain for line in lines)
