"""A card says all that its entry's keys do."""

import json

import pytest

from rulepress import resources
from rulepress.book.refs import Ref
from rulepress.games.pokerole.present.charts import move_odds
from rulepress.games.pokerole.roll20 import HOOKS
from rulepress.project.compile import Compiled
from tests.support import ROOT
from tests.support.phrases import say
from tests.support.projects import Project

NO_RULES = {"id", "name", "summary", "text", "clauses", "image", "drop"}
POOL = {"pool": ["insight"], "successes": 2}
SHARED = {
    "rounds": 3,
    "stats": {"strength": 1},
    "each_round": {"damage": 1},
    "bars": ["evade"],
    "prevents": ["frozen"],
    "moves": [{"dice": 1}],
    "against": [{"dice": -1}],
    "spares": ["fire"],
    "always": [{"stats": {"special": 1}}],
    "effects": [{"when": ["hit"], "if": {"is": "half-hp"}, "heals": 1}],
}
# Any key that is not here is `true`.
VALUES = {
    "condition": SHARED
    | {"family": "chill", "degree": 2, "worsens_to": "frozen", "penalty": 1, "penalty_by_rank": {"ace": 2}}
    | {"fumble": 1, "sure": 2, "evasions": 3, "cure": {"successes": 4, "defence": 2, "whole_round": True}}
    | {"broken_by": ["fire"], "resist": POOL, "while": {"field": ["rain"]}, "on_switch": "passes", "decoy": 2}
    | {"on_hit": [{"heals": 2}], "on_end": [{"heals": 3}]}
    | {"max_moves": {"power": 2, "accuracy": 1, "effects": {"fire": [{"field": "sun"}]}}},
    "field": SHARED
    | {"favours": ["bug"], "group": "weather", "type": "ice", "cures": ["sleep"], "eases": {"burn": 1}}
    | {"chance_dice": 2, "chance_for": ["burn"]}
    | {"strains": {"attribute": "vitality", "most": 2, "successes": 1, "damage": 3}},
}
MOVE = """
- id: gamble
  name: Gamble
  type: normal
  category: physical
  power: 2
  accuracy: [dexterity, brawl]
  damage: strength
  bonus: [{accuracy_dice: 2, unless: {field: [rain]}}]
  effects: [{when: [misses], who: user, chance: 2, stats: {defence: -1}}]
"""


def keys_of(kind):
    schema = json.loads((ROOT / f"schemas/pokerole-{kind}s.schema.json").read_bytes())
    return [key for key in schema["items"]["properties"] if key not in NO_RULES]


@pytest.fixture(scope="module")
def book(tmp_path_factory, abridged_book):
    """Of each kind, `all` has every key, and `no-<key>` all but that."""
    project = Project.extending(tmp_path_factory.mktemp("cards")).write("pokerole/moves.yml", MOVE)
    for kind, values in VALUES.items():
        whole = {key: values.get(key, True) for key in keys_of(kind)}
        entries = {f"no-{key.replace('_', '-')}": {k: v for k, v in whole.items() if k != key} for key in whole}
        listed = [{"id": name, "name": "It", **it} for name, it in (entries | {"all": whole}).items()]
        project.write(f"pokerole/{kind}s.yml", json.dumps(listed))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "BUNDLED", abridged_book("pokerole"))
        return Compiled(project.root)


def words(book, kind, name, language="en"):
    card = book.edition(language).card(Ref("pokerole", kind, name))
    return " ".join(text.plain for text in (*(fact.value for fact in card.facts), *card.rules_text))


@pytest.mark.parametrize("kind", VALUES)
def test_no_key_of_a_condition_or_field_is_passed_over_in_silence(book, kind):
    whole = words(book, kind, "all")
    assert [key for key in keys_of(kind) if words(book, kind, f"no-{key.replace('_', '-')}") == whole] == []
    assert "user" not in whole and "usuário" not in words(book, kind, "all", "pt-BR")


def test_a_berry_says_once_what_it_does(book):
    assert words(book, "item", "oran-berry").count("1 HP") == 1


def test_chance_dice_after_a_miss_say_so_on_the_card_in_its_odds_and_in_roll20(book):
    edition, ref = book.edition("en"), Ref("pokerole", "move", "gamble")
    assert "Unless there is Rain, add 2 accuracy dice. If its accuracy roll fails, roll 2 chance dice" in words(
        book, "move", "gamble"
    )
    assert move_odds(edition.book[ref], edition.context("pokerole"))[-1].caption.plain == say(
        "pokerole-views.odds.chance-on-miss"
    )
    *_, row = HOOKS.rolls(edition, edition.book[ref])
    assert "if its accuracy roll fails, the user gets Defence −1" in row.label
