"""All the moves of edition 2.0, in full combat."""

import json
import re

import pytest

from rulepress.games.pokerole.engine.moves import gm_tasks, plays_in_full
from rulepress.games.pokerole.importer.moves import _TAGS
from rulepress.importers.records import slug
from tests.pokerole.cast import OF_EVERY_KIND, OF_THE_LOG, UNPLAYABLE, cases, game, plain, random_cast
from tests.support import ROOT
from tests.support.parity import play_in_both
from tests.support.runs import FULL_RUN

SEEDS = range(400 if FULL_RUN else 12)
# What only tells that a move was used and rolled.
PRELIMINARIES = ("declared", "rolled", "judged", "adjusted")
# Only the logs of saved games have this.
OF_OLD_SAVES = {"adjusted.revenge"}
# See test_third_edition.py and test_homebrew.py.
NEED_OTHER_RULES = ["adjusted.will-restored", "refused.no-combat-tables", "will-spent.success"]


def kind_of(event):
    return ".".join(filter(None, (event["type"], event.get("why"))))


def by_hand(task):
    return {"category": "support", "accuracy": [], "gm": [task]}


def one_use(move):
    """With so many dice it hits. All are hurt and have a change and an ailment, so that there is something to mend."""
    strong = dict.fromkeys(("strength", "dexterity", "vitality", "special", "insight", "will"), 6)
    skills = dict.fromkeys(("brawl", "channel", "nature", "alert", "athletic", "stealth", "perform", "allure"), 12)
    sheet = {"hp": 20, "attributes": strong, "skills": skills | {"intimidate": 12, "etiquette": 12}}
    given = {
        "combat": "full",
        "allies": [plain("a", **sheet), plain("c")],
        "foes": [plain("b", types=["water"], hp=20)],
    }
    state = {
        "health": {"a": 14, "b": 15, "c": 7},
        "changes": {"b": {"strength": 1}},
        "conditions": {"c": ["paralysed"]},
    }
    steps = [{"set": state}, {"who": "a", "move": move, "unanswered": True}, {"done": True}, {"end_round": True}]
    return {"id": move, "rules": "reactions", "seed": 1, "given": given, "steps": steps}


@pytest.fixture(scope="module")
def uses(compiled, data):
    return play_in_both(compiled, "reactions", examples=[one_use(move) for move in data["moves"]])


@pytest.fixture(scope="module")
def random_games(compiled, data):
    """Half of the seeds for each rule set."""
    halves = {"raid": SEEDS[::2], "reactions": SEEDS[1::2]}
    return [
        played
        for rules, seeds in halves.items()
        for played in play_in_both(compiled, rules, seeds=[*seeds], givens=[random_cast(data, n, rules) for n in seeds])
    ]


def test_most_moves_play_in_full_and_the_manual_gives_their_number(data):
    in_full = sum(map(plays_in_full, data["moves"].values()))
    assert in_full >= 700
    manual = (ROOT / "docs/games/pokerole.md").read_text(encoding="utf-8")
    stated = [*map(int, re.search(r"(\d+) of the (\d+) moves", manual).groups())]
    # Adding a move fails no test, but the manual may not fall far behind.
    assert stated == pytest.approx([in_full, len(data["moves"])], abs=3)


def test_each_of_the_others_says_on_its_card_what_the_gm_does(compiled, data):
    edition = compiled.edition("en")
    for entry in edition.book.games["pokerole"].of_kind("move"):
        card = edition.card(entry.ref)
        words = " ".join(text.plain for text in (*card.rules_text, *card.notes))
        for task in gm_tasks(data["moves"][entry.ref.id]):
            assert task != "see-text"
            assert edition.lexicon.plain(f"pokerole-log.gm.{task}") in words, entry.ref


def test_no_move_silently_does_nothing_in_either_engine(uses):
    silent = [
        use["example"]["id"]
        for use in uses
        if all(event["type"] in PRELIMINARIES and event.get("why") != "charge" for event in use["events"][2])
    ]
    assert silent == []


def test_random_games_over_the_catalogue_end(random_games):
    assert sum(played["over"] for played in random_games) >= 0.6 * len(SEEDS)


def test_both_engines_tell_every_event_and_every_refusal_alike(compiled, uses):
    examples = [*(entry.fields for entry in compiled.book.games["pokerole"].of_kind("example")), *cases().values()]
    tasks = [
        key.removeprefix("pokerole-log.gm.") for key in compiled.book.phrases if key.startswith("pokerole-log.gm.")
    ]
    examples += [
        {"id": task, **game(combat="full"), "steps": [{"who": "a", "card": by_hand(task), "unanswered": True}]}
        for task in tasks
    ]
    games = [
        played
        for rules in ("raid", "reactions")
        for played in play_in_both(compiled, rules, examples=[each for each in examples if each["rules"] == rules])
    ]
    told = {kind_of(event) for played in (*games, *uses) for step in played["events"] for event in step}
    phrases = (key.partition(".") for key in compiled.lexicon("en").phrases)
    lines = {key for domain, _, key in phrases if domain == "pokerole-log" and not key.startswith("roll.")}
    elsewhere = OF_EVERY_KIND | OF_THE_LOG | OF_OLD_SAVES | {f"refused.{why}" for why in UNPLAYABLE}
    assert sorted(lines - told - elsewhere) == NEED_OTHER_RULES


def test_the_numbers_agree_with_pokerole_data(upstream, compiled):
    ours = {slug(move.english_name): move.fields for move in compiled.book.games["pokerole"].of_kind("move")}
    theirs = [json.loads(path.read_bytes()) for path in (upstream / "pokerole/v2.0/Moves").glob("*.json")]
    differing = {}
    for move in theirs:
        fields = ours[slug(move["Name"])]
        stated = {"type": slug(move["Type"]), "category": slug(move["Category"]), "power": move["Power"]}
        stated["accuracy_penalty"] = move.get("Attributes", {}).get("AccuracyReduction", 0)
        # A pool with a choice, or one that is another move's, is not two plain names.
        if re.fullmatch(r"\w+ \w+", pool := f"{move['Accuracy1']} {move['Accuracy2']}"):
            stated["accuracy"] = pool.lower().split()
        differing |= {(fields["id"], key): value for key, value in stated.items() if fields.get(key, 0) != value}
    assert len(theirs) == len(ours)
    # The book says `varies` where the data has "Any", "???" or both categories.
    assert {key: ours[key[0]][key[1]] for key in differing} == dict.fromkeys(differing, "varies")


def test_damage_pools_targets_and_flags_agree_with_pokerole_data(upstream, compiled):
    ours = {slug(move.english_name): move.fields for move in compiled.book.games["pokerole"].of_kind("move")}
    differing = {}
    for path in (upstream / "pokerole/v2.0/Moves").glob("*.json"):
        move = json.loads(path.read_bytes())
        fields, flags = ours[slug(move["Name"])], move.get("Attributes", {})
        agrees = {
            "pool": [slug(move["Damage1"]), slug(move["Damage2"])]
            == [fields.get("damage", ""), fields.get("damage_extra", "")],
            "target": slug(move["Target"]).removeprefix("one-") == fields.get("target", "foe"),
            "speed": flags.get("Priority", 0) == fields.get("priority", 0) - fields.get("low_priority", 0),
            "shield": flags.get("ShieldMove", False) == fields.get("shield", False),
            **{tag: tag in fields.get("tags", ()) for key, tag in _TAGS.items() if flags.get(key)},
        }
        for key in (key for key in agrees if not agrees[key]):
            differing.setdefault(key, set()).add(fields["id"])
    # Each of these follows its own text, which says otherwise or more exactly.
    assert differing == {
        "pool": {"copycat", "foul-play", "photon-geyser", "struggle"},
        "target": {
            *("ally-switch", "barrier", "cotton-guard", "lunar-dance", "pollen-puff"),
            *("reflect-type", "tail-slap", "transform", "twister"),
        },
        "speed": {"detect"},
        "destroys-shields": {"brick-break", "defog", "psychic-fangs"},
        "high-critical": {"focus-energy"},
        "ignores-defences": {"chip-away"},
        "lethal": {"guillotine", "horn-drill", "sheer-cold"},
        "resets-terrain": {"defog"},
        "switcher": {"circle-throw", "dragon-tail", "roar", "whirlwind"},
    }
