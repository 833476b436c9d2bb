"""Edition 3.0, as `import pokerole` sets it beside 2.0. The records here are our own, in the data's shape."""

import json

import pytest

from rulepress.book.refs import Ref
from rulepress.project.compile import Compiled
from tests.pokerole.cast import game, random_cast
from tests.support.parity import play_in_both
from tests.support.playing import play
from tests.support.projects import Project
from tests.support.runs import FULL_RUN

THIRD = "pokerole3"
PLAIN = {"Type": "Normal", "Category": "Physical", "Power": 1, "Damage1": "Strength", "Damage2": "", "Target": "Foe"}
PLAIN |= {"Accuracy1": "Dexterity", "Accuracy2": "Brawl", "Effect": "Single Target.", "Description": ""}
BURN = {"Ailments": [{"Type": "Burn", "Affects": "Targets"}]}
RECORDS = [
    PLAIN | {"Name": "Dart", "Attributes": {"Reaction": "2"}},
    PLAIN | {"Name": "Riposte", "Attributes": {"LateReaction": "3"}},
    PLAIN | {"Name": "Singe", "Category": "Support", "Accuracy1": "", "Accuracy2": "", "AddedEffects": BURN},
    PLAIN | {"Name": "Oddity", "Effect": "Single Target. The weather decides who is hit, if anyone is."},
    PLAIN | {"Name": "Hex", "Type": "Ghost", "Power": 3},
    PLAIN | {"Name": "Endeavor"},
    PLAIN | {"Name": "Synthesis", "Category": "Support", "Target": "Self", "Effect": "Snowy Weather makes it 1 HP."},
    PLAIN | {"Name": "Reflect Type", "Category": "Support", "Target": "Self"},
    PLAIN | {"Name": "Pun", "Accuracy1": "MissingCoolPoints", "Accuracy2": ""},
    {"Name": "Pebblet", "Number": 2001, "Type1": "Rock", "Type2": "", "BaseHP": 4, "Strength": 2, "MaxStrength": 5}
    | {"Moves": [{"Learned": "Rookie", "Name": "Dart"}, {"Learned": "Expert", "Name": "No Such Move"}]},
]
SINGE = {"who": "a", "move": "singe", "unanswered": True}
PASS = {"who": "b", "pass": True}
CASES = {
    "a Reaction strikes first and its user keeps its turn": {
        "steps": [
            {"who": "a", "card": {"power": 1}},
            {
                "who": "b",
                "move": "dart",
                "unanswered": True,
                "rolls": [4, 1, 4],
                "expect": {"health": {"a": 9, "b": 10}},
            },
            {"roll": "accuracy", "rolls": [4, 1]},
            {"roll": "outcome", "rolls": [4]},
        ],
        "expect": {"health": {"a": 9, "b": 9}, "turn": "b"},
    },
    "a Late Reaction strikes after the hit and its user keeps its turn": {
        "steps": [
            {"who": "a", "card": {"power": 1}},
            {"who": "b", "move": "riposte", "expect": {"health": {"a": 10}}},
            {"roll": "accuracy", "rolls": [4, 1]},
            {"roll": "outcome", "rolls": [4, 4, 1, 4]},
        ],
        "expect": {"health": {"a": 9, "b": 9}, "turn": "b"},
    },
    "a second burn is a degree worse": {
        "steps": [{"set": {"conditions": {"b": ["burn-1"]}}}, SINGE],
        "expect": {"conditions": {"b": ["burn-2"]}},
    },
    "bad poison does 2 and then 4": {
        "steps": [{"set": {"conditions": {"b": ["badly-poisoned"]}}}, {"end_round": True}, {"end_round": True}],
        "expect": {"health": {"b": 4}},
    },
    "extreme weather spares its own type the strain, and still keeps its condition off": {
        "fields": ["typhoon"],
        "allies": {"a": {"attributes": {"vitality": 5}}},
        "foes": {"b": {"types": ["water"]}},
        "steps": [SINGE, {"end_round": True}],
        "expect": {"conditions": {"b": []}, "health": {"b": 10}},
    },
    "Psychic Terrain bars Late Reactions": {
        "fields": ["psychic-terrain"],
        "steps": [{"who": "a", "card": {}}, {"who": "b", "move": "riposte", "refused": "barred-by-field"}],
        "expect": {"actions": {"b": 0}},
    },
    "snow dims a heal as hail does": {
        "fields": ["snow"],
        "allies": {"a": {"wounds": 4}},
        "steps": [{"who": "a", "move": "synthesis", "rolls": [4, 1]}],
        "expect": {"health": {"a": 7}},
    },
    "a try at the ice is one action": {
        "allies": {"a": {"conditions": ["frozen"]}},
        "steps": [{"who": "a", "cure": "frozen"}],
        "expect": {"actions": {"a": 1}},
    },
    "ice has 7 HP in snow": {
        "fields": ["snow"],
        "allies": {"a": {"conditions": ["frozen"], "attributes": {"strength": 8}}},
        "steps": [{"who": "a", "cure": "frozen", "rolls": [4] * 6}],
        "expect": {"conditions": {"a": ["frozen"]}},
    },
    "a pool may be the Cool that its user lacks": {
        "allies": {"a": {"attributes": {"cool": 2, "strength": 1}}},
        "steps": [{"who": "a", "move": "pun"}, {"roll": "accuracy", "rolls": [1, 1, 1]}],
        "expect": {"health": {"b": 10}},
    },
    "confusion hinders the roll to resist it, after a clear round too": {
        "allies": {"a": {"conditions": ["confused"], "attributes": {"insight": 3}}},
        "steps": [
            {"end_round": True, "rolls": [4, 4, 4]},
            {"end_round": True, "rolls": [4, 4, 1]},
            {"who": "a", "card": {"power": 1}, "unanswered": True, "rolls": [4, 1]},
        ],
        "expect": {"health": {"a": 9, "b": 10}},
    },
    "pain is 3 at the last HP": {"steps": [{"set": {"health": {"a": 1}}}], "expect": {"pain": {"a": 3}}},
    "Will buys a success": {
        "steps": [
            {"who": "a", "will": "success"},
            {"who": "a", "card": {"power": 1}, "unanswered": True, "rolls": [1, 1, 4]},
        ],
        "expect": {"health": {"b": 9}, "will": {"a": 1}},
    },
    "a Mega boss regains its Will and loses its burn, and regains no HP": {
        "boss": {"stars": 2, "attributes": {"will": 4}},
        "steps": [{"set": {"will": {"b": 2}, "conditions": {"b": ["burn-1"]}}}, {"hit": 10}, {"stance": "evolving"}],
        "expect": {"hp": 10, "will": {"b": 4}, "conditions": {"b": []}},
    },
}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("third")
    project = Project.standing_alone(folder / "book", "[pt-BR]")
    (folder / "records.json").write_text(json.dumps(RECORDS), encoding="utf-8")
    result = project.run("import", "pokerole", folder / "records.json")
    assert result.status == 0, result.output
    return project, result, Compiled(project.root).require_sound()


@pytest.mark.parametrize("rule", CASES)
def test_a_difference_is_played_by_both_engines(imported, rule):
    compiled, case = imported[2], dict(CASES[rule])
    steps, expect = case.pop("steps"), case.pop("expect")
    example = {"id": "case", **game(combat="full", **case), "steps": steps, "expect": expect}
    assert play(example, compiled.book.games[THIRD].data).failures == []
    play_in_both(compiled, example["rules"], THIRD, examples=[example])


@pytest.mark.parametrize(("move", "term"), [("dart", "a Reaction"), ("riposte", "a Late Reaction")])
def test_its_log_and_its_forms_use_its_own_terms(imported, move, term):
    compiled = imported[2]
    example = {"id": "case", **game(), "steps": [{"who": "a", "card": {}}, {"who": "b", "move": move}]}
    lexicon = compiled.lexicon("en").for_game(THIRD)
    assert term in lexicon.narrate(play(example, compiled.book.games[THIRD].data).steps[2][0], {})[0].plain
    phrases = lexicon.as_json()["phrases"]
    assert phrases["pokerole-desk.card.low-priority"]["forms"] == ("Late Reaction",)


def test_it_is_a_game_of_its_own_and_says_what_it_borrows_or_leaves_to_the_gm(imported):
    _, result, compiled = imported
    assert list(compiled.book.games) == [THIRD]
    assert f"content/{THIRD}" in result.stdout and '"No Such Move"' in result.stderr
    moves = compiled.book.games[THIRD].data["moves"]
    assert (moves["hex"]["power"], moves["hex"]["bonus"][0]["dice"], moves["hex"]["tags"]) == (
        3,
        2,
        ["as-in-edition-2"],
    )
    assert (moves["oddity"]["gm"], "gm" in moves["dart"]) == (["see-text"], False)
    assert compiled.book[Ref(THIRD, "species", "pebblet")].fields["learns"] == [{"rank": "rookie", "moves": ["dart"]}]


def test_a_borrowed_move_keeps_the_keywords_that_its_data_cannot_give(imported):
    moves = imported[2].book.games[THIRD].data["moves"]
    assert (moves["endeavor"]["bonus"], moves["endeavor"]["tags"]) == ([{"leaves": "users-hp"}], ["as-in-edition-2"])
    assert (moves["reflect-type"]["tags"][0], moves["reflect-type"].get("target", "foe")) == ("only-watches", "foe")


def test_all_that_it_inherits_or_changes_is_in_portuguese(imported):
    compiled = imported[2]
    book = compiled.edition("pt-BR").book
    own = ("move", "species")
    texts = ((entry.ref, path, text) for entry in book.entries() for path, text in entry.texts.items())
    assert [(ref, path) for ref, path, text in texts if text.fallback and ref.kind not in own] == []
    assert book[Ref(THIRD, "keyword", "low-priority")].name.plain == "Reação Tardia"


def test_it_gets_a_runner_and_a_foundry_module(imported):
    dist = imported[0].build("--lang", "en", "--target", "site", "--target", "foundry")
    assert (dist / f"site/run/{THIRD}/index.html").is_file()
    assert json.loads((dist / f"foundry/club-{THIRD}-en/module.json").read_bytes())["esmodules"]


def test_random_games_over_its_whole_catalogue_play_alike(tmp_path, upstream):
    project = Project.standing_alone(tmp_path, "[pt-BR]")
    assert project.run("import", "pokerole", upstream / "pokerole/v3.0/Moves").status == 0
    compiled = Compiled(project.root).require_sound()
    seeds = list(range(60 if FULL_RUN else 16))
    for rules in ("raid", "reactions"):
        givens = [random_cast(compiled.book.games[THIRD].data, seed, rules) for seed in seeds]
        games = play_in_both(compiled, rules, THIRD, seeds=seeds, givens=givens)
        assert sum(played["over"] for played in games) > len(seeds) / 2
