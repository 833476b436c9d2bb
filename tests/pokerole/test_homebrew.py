"""House rules and new entries are YAML, and play with no change in code."""

import json
import re

import pytest

from rulepress.book.refs import Ref
from rulepress.games.pokerole.present.views import VIEWS
from rulepress.project.compile import Compiled
from tests.pokerole.cast import game
from tests.support import ROOT
from tests.support.parity import play_in_both
from tests.support.phrases import pattern_of, say
from tests.support.playing import play
from tests.support.projects import Project

MANUAL = (ROOT / "docs/games/pokerole.md").read_text("utf-8")


def test_the_manuals_additions_play_in_both_engines(project):
    files = re.findall(r"```yaml\n# content/(\S+)\n(.*?)```", MANUAL, re.DOTALL)
    for name, text in files:
        project.write(name, text)
    result = project.run("run", project.path("pokerole/examples.yml"))
    assert (len(files), result.status) == (6, 0), result.output
    assert say("pokerole-log.stance-taken", who="boss", stance="Ravenous Stance") in result.stdout
    compiled = Compiled(project.root).require_playable()
    example = compiled.book[Ref("pokerole", "example", "second-wind")].fields
    assert play_in_both(compiled, "raid", examples=[example])[0]["state"]["hp"] == 14


def test_the_manuals_commands_run(project):
    commands = re.findall(r"^rulepress (odds .*)$", MANUAL, re.MULTILINE)
    assert [project.run(*command.split()).status for command in commands] == [0, 0, 0]


def test_a_house_rule_changes_play_and_the_text_together(project):
    project.write("pokerole/rules.yml", "dice: {sides: 10, success: 8}\nraid: {stars: 3, boss_may: {evade: true}}\n")
    compiled = Compiled(project.root)
    steps = [
        {"who": "a", "card": {}},
        {"roll": "accuracy", "rolls": [7, 10], "expect": {"attack": {"successes": 1}}},
        {"who": "b", "manoeuvre": "evade"},
        {"roll": "outcome", "rolls": [1, 8]},
    ]
    example = {"id": "house", **game(boss={}), "steps": steps, "expect": {"hp": 30}}
    assert play(example, compiled.book.games["pokerole"].data).failures == []
    play_in_both(compiled, "raid", examples=[example], seeds=[1, 2, 3])
    page = compiled.lexicon("en").book[Ref("pokerole", "page", "combat")]
    assert "shows 8 or more" in page.texts["sections.dice.text"].plain


def test_a_book_with_next_to_nothing_is_shown_and_played(tmp_path):
    project = Project.standing_alone(tmp_path)
    for name in ("game.yml", "rules.yml", "conditions.yml"):
        project.write(f"pokerole/{name}", (ROOT / "content/pokerole" / name).read_bytes())
    page = {"id": "all", "name": "All", "sections": [{"id": name, "show": [name]} for name in VIEWS]}
    project.write("pokerole/pages.yml", json.dumps([page]))
    project.write("pokerole/bosses.yml", "- {id: blob, name: Blob, tier: easy, hp: 2, stars: 1}\n")
    project.write(
        "pokerole/moves.yml", "- {id: odd, name: Odd, type: varies, category: varies, accuracy: [], priority: 2}"
    )
    assert "Priority 2" in (project.build("--target", "site") / "site/pokerole/moves/odd/index.html").read_text("utf-8")
    compiled = Compiled(project.root)
    for rules in ("raid", "reactions"):
        assert any(played["over"] for played in play_in_both(compiled, rules, seeds=[1, 2, 3]))


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("rules", "initiative: []\ndice: {success: 7}", "a d6 cannot show 7"),
        ("moves", "- id: aqua-jet\n  low_priority: 1", "cannot also have Priority"),
        ("moves", "- id: aqua-jet\n  backlash: {when: contact}", "nothing would set this backlash off"),
        ("bosses", "- id: pikachu\n  above_rank: [surf]", "not one of its moves"),
    ],
)
def test_data_that_cannot_work_is_reported_at_its_line(project, name, text, fault):
    result = project.write(f"pokerole/{name}.yml", text).run("check")
    assert result.status == 1
    assert re.search(rf"{name}.yml:2:\d+: error: .*{fault}", result.output), result.output


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("{hit: -1}", "0"),
        ("{hit: 99999999999999999999}", "expected at most 2000"),
        ("{hit: -99999999999999999999}", "expected at least 0"),
        ("{stance: defensiv}", "defensive"),
        ("{who: a, move: aqua-jett}", '"aqua-jet"'),
        ("{stance: defensive}", ("pokerole-log.refused.no-breakpoint", {})),
        ("{who: constructor, pass: true}", ("pokerole-log.refused.unknown-fighter", {"id": "constructor"})),
        ("{who: a, card: {}, unanswered: true, rolls: [7]}", ("log.refused.impossible-face", {"face": 7})),
        ("{who: a, card: {}, unanswered: true}", ("log.refused.too-few-dice", {"count": 1, "sides": 6})),
        ("{who: a, card: {guard: 3}}", "guard"),
        ("{hit: 1, expect: {hp: 30}}", "the rules give 29"),
    ],
)
def test_an_odd_step_is_reported_at_its_line(project, step, fault):
    given = "{boss: {}, raiders: [{id: a, attributes: {dexterity: 1}}]}"
    project.write("odd.yml", f"id: odd\nrules: raid\ngiven: {given}\nsteps:\n  - {step}\n")
    file = project.path("odd.yml").rename(project.root / "odd.yml")
    result = project.run("run", file)
    assert result.status == 1
    assert re.search(rf"odd.yml:5:\d+: error: .*(?:{pattern_of(fault)})", result.output, re.DOTALL), result.output


def test_full_combat_is_refused_by_both_engines_in_a_book_without_its_tables(project):
    compiled = Compiled(project.write("pokerole/rules.yml", "combat: ~\n").root)
    example = {"id": "bare", "rules": "raid", "given": {"combat": "full", "boss": {}}, "steps": []}
    [played] = play_in_both(compiled, "raid", examples=[example])
    assert played["events"] == [[{"type": "refused", "why": "no-combat-tables"}]]


def test_a_slip_in_an_ability_is_answered_with_the_word_or_the_place_that_was_meant(project):
    slips = {
        "description: Hot.": 'did you mean "text"?',
        "stats: {strength: 1}": '"stats" goes inside "always" or "effects"',
        "always: {stats: {strength: 1}}": "put it in [ ]",
        "always: [{stats: {speed: 1}}]": 'did you mean "dexterity"?',
        "always: [{against: [{that: [sound], fails: true}]}]": 'write "tagged: sound" or write "tags: sound"',
        "effects: [{when: hit, if: {move: contact}, hurts: 1}]": 'write "that: contact"',
        "effects: [{when: hit, who: attacker, hurts: 1}]": 'did you mean "target"?',
        "effects: [{when: hit, damage: 1}]": 'did you mean "hurts"?',
        "effects: [{when: enters, field: rain, turns: 2}]": 'did you mean "rounds"?',
        "effects: [{when: hit, condition: burn}]": 'did you mean "burn-1"?',
        "effects: [{when: hit, condition: frostbitten}]": 'did you mean "frozen"?',
    }
    project.write("pokerole/abilities.yml", "".join(f"- {{id: a{at}, name: A, {it}}}\n" for at, it in enumerate(slips)))
    hints = {fault["line"]: fault["hint"] for fault in project.run("check", "--format", "json").json}
    for line, ending in enumerate(slips.values(), 1):
        assert hints[line].endswith(ending)


def test_the_third_edition_says_that_it_does_not_inherit_homebrew(project):
    project.write("pokerole/abilities.yml", "- {id: sunny, name: Sunny}")
    project.write("pokerole3/rivals.yml", "- {id: blob, name: Blob, tier: easy, hp: 2, ability: sunny}")
    assert "so copy content/pokerole/abilities.yml:1:3" in project.run("check").output


def test_the_card_of_a_new_condition_or_field_says_what_its_keys_do(project):
    chill = "summary: Brr., each_round: {damage: 7}, stats: {special: -3}, broken_by: fire, penalty: 2"
    chill += ", cure: {pool: [vitality, nature], successes: 6}"
    project.write("pokerole/conditions.yml", f"- {{id: chill, name: Chill, {chill}}}")
    fog = "moves: [{types: ghost, dice: 5}], favours: bug, stats: {evasion: 2}, each_round: {heals: 4}"
    project.write("pokerole/fields.yml", f"- {{id: fog, name: Fog, {fog}}}")
    edition = Compiled(project.root).edition("en")
    for ref, facts in (
        (
            Ref("pokerole", "condition", "chill"),
            ("7 HP", "Special −3", "Fire", "2 successes", "Vitality + Nature", "6"),
        ),
        (Ref("pokerole", "field", "fog"), ("Ghost", "5 damage dice", "Bug", "Evasion +2", "4 HP")),
    ):
        words = " ".join(text.plain for text in edition.card(ref).rules_text)
        assert [fact for fact in facts if fact not in words] == [], words


def test_an_effect_with_a_test_is_not_said_to_come_at_the_first_occasion(project):
    effect = "{when: round-ends, if: {is: half-hp}, heals: 1, times: 1}"
    project.write("pokerole/abilities.yml", f"- {{id: medic, name: Medic, effects: [{effect}]}}")
    [words] = Compiled(project.root).edition("en").card(Ref("pokerole", "ability", "medic")).rules_text
    assert say("pokerole-effects.times", count=1) in words.plain.lower() and "first" not in words.plain


def test_the_third_editions_abilities_speak_of_reactions(project):
    edition = Compiled(project.write("pokerole3/moves.yml", "[]").root).edition("en")
    for ability in ("prankster", "dazzling"):
        words = edition.card(Ref("pokerole3", "ability", ability)).rules_text[0].plain
        assert "Reaction" in words and "Priority" not in words


def test_a_move_that_an_item_stops_does_not_feed_the_ability(project):
    project.write(
        "pokerole/items.yml", "- {id: stilts, name: Stilts, always: [{against: [{types: ground, fails: true}]}]}"
    )
    compiled = Compiled(project.root)
    foe = {"id": "b", "ability": "storm-drain", "item": "stilts"}
    given = {"allies": [{"id": "a", "attributes": {"dexterity": 1}}], "foes": [foe]}
    examples = [
        {
            "id": move,
            "rules": "reactions",
            "given": given,
            "steps": [{"who": "a", "move": move, "unanswered": True, "rolls": [6]}],
        }
        for move in ("mud-slap", "water-gun")
    ]
    played = play_in_both(compiled, "reactions", examples=examples)
    assert [game["state"]["stats"]["b"].get("special", 0) for game in played] == [0, 1]


def test_a_reminder_with_no_text_is_warned_of(project):
    effects = "effects: [{when: hit, by_hand: true}]"
    project.write(
        "pokerole/abilities.yml", f"- {{id: a, name: A, text: Do., {effects}}}\n- {{id: b, name: B, {effects}}}"
    )
    [fault] = project.run("check", "--format", "json").json
    assert (fault["level"], fault["line"], '"text"' in fault["hint"]) == ("warning", 2, True)


def test_the_log_names_a_field_that_lowers_accuracy(project):
    compiled = Compiled(project.write("pokerole/fields.yml", "- {id: fog, name: Fog, stats: {accuracy: -2}}").root)
    steps = [
        {"set": {"changes": {"a": {"accuracy": -1}}}},
        {"who": "a", "card": {}},
        {"roll": "accuracy", "rolls": [6, 6]},
    ]
    [played] = play_in_both(compiled, "reactions", examples=[{"id": "fog", **game(fields=["fog"]), "steps": steps}])
    lost = [(it["why"], it.get("status"), it["count"]) for it in played["events"][-1] if it["type"] == "adjusted"]
    assert lost == [("field-penalty", "fog", 2), ("dulled", None, 1)]
