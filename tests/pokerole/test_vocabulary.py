"""A GM's own abilities, items, conditions and fields: the same words play in all four, in both engines."""

import json
import random

import pytest
from ruamel.yaml import YAML

from rulepress.games.pokerole.engine import Battle
from rulepress.project.compile import Compiled
from tests.pokerole.cast import OF_EVERY_KIND, game, random_cast
from tests.support import ROOT
from tests.support.parity import play_in_both
from tests.support.playing import play
from tests.support.runs import FULL_RUN

PLURALS = {"ability": "abilities", "item": "items", "condition": "conditions", "field": "fields"}
PARTS = json.loads((ROOT / "schemas/pokerole-parts.schema.json").read_bytes())["$defs"]
WORDS = {
    "always": [
        {
            "moves": [{"dice": 1, "damage": 2, "accuracy_penalty": 1}],
            "against": [{"most_damage": 4}],
            "bars": ["support"],
            "prevents": ["asleep"],
            "halves_will": True,
        }
    ],
    "effects": [{"when": ["round-ends"], "heals": 1, "by_hand": True}],
}
# `a` has the first as its ability, and makes a move of power 2 with these rolls at `b`, who has the second.
DUELS = YAML(typ="safe").load("""
- [{moves: [{accuracy_dice: 1}]}, {}, {}, [1, 1, 4, 4, 4], {health: {b: 8}}]
- [{moves: [{accuracy_penalty: -10}]}, {}, {accuracy_penalty: 2}, [4, 1, 4, 4], {health: {b: 8}}]
- [{}, {against: [{accuracy_penalty: 2}]}, {}, [4, 4], {health: {b: 10}}]
- [{moves: [{critical_margin: -2, critical_dice: 1}]}, {}, {}, [4, 4, 4, 4, 4, 4, 4], {health: {b: 5}}]
- [{}, {against: [{critical_dice: -20}]}, {tags: [always-critical]}, [4, 1, 4, 4], {health: {b: 8}}]
- [{moves: [{chance_dice: 2}]}, {}, {inflicts: [{condition: asleep, chance: 1}]}, [4, 1, 4, 4, 1, 1, 6],
   {conditions: {b: [asleep]}}]
- [{}, {against: [{chance_dice: -20}]}, {inflicts: [{condition: asleep, chance: 1}]}, [4, 1, 4, 4],
   {conditions: {b: []}}]
- [{ignores: [abilities]}, {against: [{fails: true}]}, {}, [4, 1, 4, 4], {health: {b: 8}}]
- [{ignores: [changes]}, {stats: {defence: 2}}, {}, [4, 1, 4, 4], {health: {b: 8}}]
- [{who: foes, bars: [ability]}, {stats: {defence: 2}}, {}, [4, 1, 4, 4], {health: {b: 8}}]
- [{unharmed_by: [recoil]}, {}, {tags: [recoil]}, [4, 1, 4, 4], {health: {a: 10}}]
- [{who: foes, stats: {strength: -1}}, {keeps: {stats: [strength]}}, {changes: [{stats: {strength: -1, special: -1}}]},
   [4, 1, 4, 4], {stats: {b: {strength: 2, special: 1}}}]
- [{}, {shifts: reversed}, {changes: [{stats: {strength: -1}}]}, [4, 1, 4, 4], {stats: {b: {strength: 3}}}]
- [{}, {against: [{categories: [support], reflects: true}]},
   {category: support, accuracy: [], inflicts: [{condition: poisoned}]}, [], {conditions: {a: [poisoned], b: []}}]
- [{}, {against: [{that: [super-effective], damage: -1}]}, {effectiveness: 1}, [4, 1, 4, 4], {health: {b: 8}}]
- [{}, {against: [{categories: [support], fails: true}]},
   {category: support, target: battlefield, accuracy: [], effects: [{who: everyone, hurts: 1}]}, [],
   {health: {a: 9, b: 10}}]
- [{}, {against: [{matchup: 2}]}, {effectiveness: 1}, [4, 1, 4, 4], {health: {b: 8}}]
- [{moves: [{matchup: 1}]}, {}, {effectiveness: -2}, [4, 1, 4, 4], {health: {b: 9}}]
- [{ignores: [penalties]}, {against: [{accuracy_penalty: 2}]}, {}, [4, 1, 4, 4], {health: {b: 8}}]
- [{moves: [{dice: 1, per: target-base-hp, most: 3}]}, {}, {}, [4, 1, 4, 4, 4, 4, 4], {health: {b: 5}}]
- [{moves: [{leaves: 9}]}, {}, {}, [4, 1, 4, 4], {health: {b: 9}}]
- [{}, {}, {bonus: [{unless: {is: hurt}, accuracy_dice: 1, most_damage: 1}]}, [1, 1, 4, 4, 4], {health: {b: 9}}]
- [{}, {}, {bonus: [{if: {is: hurt}, accuracy_dice: 1, most_damage: 1}]}, [4, 1, 4, 4], {health: {b: 8}}]
- [{}, {}, {bonus: [{if: {is: target-full-hp}, fails: true}]}, [4, 1], {health: {b: 10}}]
- [{}, {}, {effects: [{when: [uses], who: user, stats: {dexterity: 1}}]}, [1, 1, 4, 4, 4], {health: {b: 8}}]
- [{}, {}, {effects: [{when: [strikes], stats: {defence: -1}}]}, [4, 1, 4, 4, 4], {health: {b: 7}}]
- [{}, {}, {effects: [{when: [misses], who: user, hurts: 3}, {hurts: 1}]}, [1, 1], {health: {a: 7, b: 10}}]
- [{}, {}, {effects: [{when: [misses, knocks-out], who: user, hurts: 3}]}, [4, 1, 4, 4], {health: {a: 10}}]
- [{}, {}, {set_damage: 10, effects: [{when: [knocks-out], who: user, hurts: 3}]}, [4, 1], {health: {a: 7, b: 0}}]
- [{}, {}, {effects: [{when: [uses], who: user, helps: 1}]}, [1, 1, 4, 4, 4, 4], {health: {b: 7}}]
- [{who: foes, stats: {strength: -1}}, {shifts: reversed}, {}, [4, 1, 4, 4], {stats: {b: {strength: 3}}}]
""")


def write(project, kind, entries):
    project.write(f"pokerole/{PLURALS[kind]}.yml", json.dumps([{"name": "Own", **entry} for entry in entries]))


def played(compiled, examples):
    for example in examples:
        assert play(example, compiled.book.games["pokerole"].data).failures == [], example["id"]
    return play_in_both(compiled, "reactions", examples=examples)


def test_the_same_words_play_in_all_four_kinds(project):
    examples = []
    for kind in PLURALS:
        write(project, kind, [{"id": "own", **WORDS}])
        sheet = {kind: "own"} if kind in ("ability", "item") else {}
        put = {"condition": {"conditions": {"a": ["own"]}}, "field": {"fields": ["own"]}}.get(kind, {"round": 1})
        sleep = {"set_damage": 9, "accuracy": [], "inflicts": [{"condition": "asleep"}]}
        steps = [
            {"set": put},
            {"who": "a", "card": {"category": "support"}, "refused": f"barred-by-{kind}"},
            {"who": "a", "card": {"power": 0}, "unanswered": True, "rolls": [4, 4, 4]},
            {"who": "b", "card": sleep, "unanswered": True},
            {"end_round": True, "expect": {"will": {"a": 1}, "health": {"a": 7}}},
            {"set": {"health": {"a": 0}}},
        ]
        # A field heals both.
        expect = {"health": {"b": 7 + (kind == "field")}, "will": {"a": 2}, "conditions": {"b": []}}
        examples.append({"id": kind, **game(allies={"a": sheet}), "steps": steps, "expect": expect})
    changes = [
        {"who": "user", "ability": "lose", "item": "lose"},
        {"who": "user", "new_ability": "own", "item": "swap"},
    ]
    steps = [{"who": "a", "card": {"category": "support", "accuracy": [], "effects": changes}, "unanswered": True}]
    given = game(allies={"a": {"ability": "blaze", "item": "eviolite"}}, foes={"b": {"item": "charcoal"}})
    expect = {"abilities": {"a": "own"}, "items": {"a": "charcoal", "b": None}}
    examples.append({"id": "changes", **given, "steps": steps, "expect": expect})
    games = played(Compiled(project.root).require_playable(), examples)
    told = {f"{event['type']}.{event.get('why')}" for each in games for step in each["events"] for event in step}
    assert OF_EVERY_KIND - told == set()


def test_each_lasting_word_does_what_the_reference_says(project):
    abilities, examples = [], []
    for number, (ours, theirs, card, rolls, expect) in enumerate(DUELS):
        sheets = [{"ability": f"{side}-{number}"} if part else {} for side, part in (("a", ours), ("b", theirs))]
        abilities += [
            {"id": it["ability"], "always": [part]} for it, part in zip(sheets, (ours, theirs), strict=True) if it
        ]
        step = {"who": "a", "card": {"power": 2, **card}, "unanswered": True, "rolls": rolls}
        step |= {"effectiveness": step["card"].pop("effectiveness")} if "effectiveness" in card else {}
        examples.append(
            {"id": f"duel-{number}", **game({"a": sheets[0]}, {"b": sheets[1]}), "steps": [step], "expect": expect}
        )
    write(project, "ability", abilities)
    played(Compiled(project.root).require_playable(), examples)


def test_a_trigger_can_come_just_before_the_damage(project):
    write(
        project,
        "ability",
        [{"id": "own", "effects": [{"when": ["strikes"], "who": "target", "stats": {"defence": -1}}]}],
    )
    steps = [
        {
            "who": "a",
            "card": {"power": 2},
            "unanswered": True,
            "rolls": [1, 1],
            "expect": {"stats": {"b": {"defence": 2}}},
        },
        {"set": {"turn": "a", "actions": {"a": 0}}},
        {"who": "a", "card": {"power": 2}, "unanswered": True, "rolls": [4, 1, 4, 4, 4]},
    ]
    example = {"id": "strikes", **game({"a": {"ability": "own"}}), "steps": steps, "expect": {"health": {"b": 7}}}
    played(Compiled(project.root).require_playable(), [example])


def test_a_test_that_asks_for_itself_does_not_hold_and_two_weathers_give_way_alike(project):
    write(project, "ability", [{"id": "own", "always": [{"if": {"is": "cannot-sleep"}, "prevents": ["poisoned"]}]}])
    poison = {"category": "support", "accuracy": [], "inflicts": [{"condition": "poisoned"}]}
    steps = [{"who": "a", "card": poison, "target": "b", "unanswered": True}, {"hit": 10, "target": "c"}]
    given = game(foes={"b": {"ability": "own"}, "c": {"ability": "drizzle"}}, fields=["sun", "sandstorm"])
    expect = {"conditions": {"b": ["poisoned"]}}
    played(Compiled(project.root).require_playable(), [{"id": "itself", **given, "steps": steps, "expect": expect}])


def test_one_who_floats_is_spared_by_a_terrain_until_grounded_and_a_forbidden_move_is_refused(project):
    write(
        project,
        "ability",
        [{"id": "own", "floats": True, "always": [{"against": [{"types": ["fire"], "forbids": True}]}]}],
    )
    poison = {"category": "support", "accuracy": [], "inflicts": [{"condition": "poisoned"}]}
    sleep = poison | {"inflicts": [{"condition": "asleep"}]}
    steps = [
        {"who": "a", "card": {"type": "fire"}, "refused": "barred-by-ability"},
        {"who": "a", "card": poison, "unanswered": True, "expect": {"conditions": {"b": ["poisoned"]}}},
        {"set": {"conditions": {"b": ["grounded"]}, "turn": "a"}},
        {"who": "a", "card": sleep, "unanswered": True, "expect": {"conditions": {"b": ["grounded"]}}},
    ]
    given = game(foes={"b": {"ability": "own"}}, fields=["misty-terrain"])
    played(
        Compiled(project.root).require_playable(), [{"id": "floats", **given, "steps": steps, "expect": {"round": 1}}]
    )


def test_the_log_says_whom_an_ability_reaches_and_nothing_of_an_idle_rebound(data):
    sides = {"a": {"ability": "intimidate"}}, {"b": {"ability": "shadow-tag"}, "c": {"ability": "clear-body"}}
    told = [event.as_json() for event in Battle(data, game(*sides)["given"]).opening()[1:]]
    assert told == [
        {"type": "stat-changed", "why": "ability", "who": "b", "stat": "strength", "change": -1, "value": 1}
        | {"status": "intimidate"},
        {"type": "spread", "who": "b", "status": "shadow-tag", "targets": ["a"]},
    ]
    poison = {"category": "support", "accuracy": [], "inflicts": [{"condition": "poisoned"}]}
    battle = Battle(data, game(*({name: {"ability": "synchronize"}} for name in "ab"))["given"])
    events = battle.play({"who": "a", "card": poison, "unanswered": True}, None)
    assert [(it.why, it.who) for it in events if hasattr(it, "condition")] == [("gained", "b"), ("gained", "a")]


# `a` has the condition and 8 of its 10 HP. `b` hits it for 3, it misses, and two rounds end.
SHORTHANDS = YAML(typ="safe").load("""
- [{on_hit: [{who: target, hurts: 2}]}, {when: [hit], who: target, hurts: 2}, {health: {a: 5, b: 8}}]
- [{on_hit: [{if: {is: target-half-hp}, heals: 1}]}, {when: [hit], if: {is: half-hp}, heals: 1}, {health: {a: 6}}]
- [{broken_by: [fire]}, {when: [hit], if: {move: {types: [fire]}}, cures: [SELF]}, {conditions: {a: []}}]
- [{fumble: 2}, {when: [misses], hurts: 2}, {health: {a: 3}}]
- [{on_end: [{condition: poisoned}]}, {when: [runs-out], condition: poisoned}, {conditions: {a: [poisoned]}}]
- [{each_round: {damage: 1, grows: 1, lethal: true}}, {when: [round-ends], hurts: 1, grows: 1, lethal: true},
   {health: {a: 2}, lethal: {a: 3}}]
- [{each_round: {damage: 1}, while: {is: full-hp}}, {when: [round-ends], unless: {is: full-hp}, cures: [SELF]},
   {health: {a: 5}}]
""")


def test_a_shorthand_plays_as_the_trigger_that_it_stands_for(project):
    steps = [
        {"set": {"turn": "b"}},
        {"who": "b", "card": {"type": "fire", "set_damage": 3, "accuracy": []}, "unanswered": True},
        {"who": "a", "card": {}, "unanswered": True, "rolls": [1, 1]},
        *[{"end_round": True}] * 2,
    ]
    conditions, examples = [], []
    for number, (short, trigger, expect) in enumerate(SHORTHANDS):
        for own, keys in ((f"short-{number}", short), (f"long-{number}", {"effects": [trigger]})):
            conditions.append({"id": own, "rounds": 2, **json.loads(json.dumps(keys).replace("SELF", own))})
            given = game({"a": {"wounds": 2, "conditions": [own]}}, lethal=True)
            # Its rounds would end it anyway.
            played_out = steps[:2] if "broken_by" in short else steps
            examples.append({"id": own, **given, "steps": played_out, "expect": expect})
    write(project, "condition", conditions)
    played(Compiled(project.root).require_playable(), examples)


def test_triggers_that_answer_each_other_stop(project):
    write(
        project,
        "ability",
        [{"id": "own", "effects": [{"when": ["lowered"], "who": "target", "stats": {"evasion": -1}}]}],
    )
    growl = {"category": "support", "accuracy": [], "changes": [{"stats": {"strength": -1}}]}
    sheets = [{name: {"ability": "own", "skills": {"evasion": 5}}} for name in "ab"]
    steps, expect = (
        [{"who": "a", "card": growl, "unanswered": True}],
        {"stats": {"a": {"evasion": 4}, "b": {"evasion": 4}}},
    )
    played(
        Compiled(project.root).require_playable(), [{"id": "echo", **game(*sheets), "steps": steps, "expect": expect}]
    )


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"effects": [{"heals": 1}]}, "when"),
        ({"effects": [{"when": ["enters"], "who": "target", "hurts": 1}]}, "this trigger has no target"),
        ({"always": [{"moves": [{"reflects": True}]}]}, 'put it in "against"'),
    ],
)
def test_a_word_in_the_wrong_place_is_named(project, entry, cause):
    write(project, "ability", [{"id": "own", **entry}])
    result = project.run("check")
    assert cause in result.stderr and "abilities.yml:1:" in result.stderr


def drawn(chance, shape, key=""):
    """Something that fits a part of the schema."""
    reference = shape.get("$ref", "").rpartition("/")[2]
    if reference == "id":
        fields = key in ("field", "mutes")
        return chance.choice(
            ["sun", "sandstorm"] if fields else ["blaze"] if "ability" in key else ["poisoned", "confused", "asleep"]
        )
    if reference:
        return "fire" if "pokemon" in shape["$ref"] else drawn(chance, PARTS[reference], key)
    if "enum" in shape or "const" in shape:
        return chance.choice(shape.get("enum", [True]))
    if "anyOf" in shape:
        return drawn(chance, chance.choice(shape["anyOf"]), key)
    if shape["type"] == "array":
        if key == "one_of":
            return ["poisoned", "asleep"]
        items = []
        while len(items) < shape.get("minItems", 1) or (
            len(items) < min(shape["maxItems"], 3) and chance.random() < 0.7
        ):
            items += [it for it in [drawn(chance, shape["items"], key)] if it not in items]
        return items
    if "properties" in shape:
        parts = shape["properties"]
        keys = [*shape.get("required", ()), *chance.sample(sorted(parts), min(len(parts), 1 if "is" in parts else 3))]
        return {each: drawn(chance, parts[each], each) for each in keys}
    if shape["type"] == "object":
        return {drawn(chance, shape["propertyNames"], key): chance.choice([-1, 1, 2])}
    return (
        True if shape["type"] == "boolean" else chance.randint(max(shape["minimum"], -2), min(shape["maximum"], 3)) or 1
    )


def test_any_entry_that_the_schema_allows_is_worded_and_plays_alike_in_both_engines(project):
    chance, count = random.Random(1), 40
    moments = PARTS["effect"]["properties"]["when"]
    for kind in ("ability", "item"):
        entries = [
            {
                "id": f"own-{number}",
                "always": drawn(chance, PARTS["always"]),
                "effects": [each | {"when": drawn(chance, moments)} for each in drawn(chance, PARTS["effects"])],
            }
            for number in range(count)
        ]
        write(project, kind, entries)
    own_moments = [{}, *({"when": [it]} for it in ("uses", "strikes", "hits", "knocks-out", "misses"))]
    attack = {"type": "fire", "category": "physical", "power": 2, "accuracy": ["dexterity"], "damage": "strength"}
    moves = [
        {"id": f"own-{number}", "name": "Own", **attack, "bonus": drawn(chance, PARTS["bonus"]), "effects": []}
        for number in range(count)
    ]
    for move in moves:
        for effect in drawn(chance, PARTS["effects"]):
            effect.pop("when", None)
            move["effects"].append(effect | chance.choice(own_moments))
    project.write("pokerole/moves.yml", json.dumps(moves))
    compiled = Compiled(project.root).require_playable()
    for language in ("en", "pt-BR"):
        edition = compiled.edition(language)
        for entry in (
            it for kind in ("ability", "item", "move") for it in edition.book.games["pokerole"].of_kind(kind)
        ):
            assert "{" not in "".join(text.plain for text in edition.card(entry.ref).rules_text)
    own = dict.fromkeys(f"own-{number}" for number in range(count))
    data = compiled.book.games["pokerole"].data | {"abilities": own, "items": own, "moves": own}
    seeds = [*range(60 if FULL_RUN else 10)]
    play_in_both(compiled, "reactions", seeds=seeds, givens=[random_cast(data, seed, "reactions") for seed in seeds])
