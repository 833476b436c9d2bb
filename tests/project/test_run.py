"""`rulepress run` on the three examples that define the format."""

import pytest

from tests.support.commands import rulepress
from tests.support.phrases import like, say

EXAMPLES = """\
- id: crowd-goes-wild
  rules: poke5e
  given:
    category: clever
    judge_dc: 11
    meter: 4
    contestants:
      - {id: oddish, abilities: {dex: 1, cha: 1}, proficiency: 2, skills: {performance: 3}, cha_save: 1}
      - {id: eevee}
      - {id: zubat}
      - {id: onix}
  steps:
    - {who: oddish, move: absorb, rolls: [12]}
    - {who: eevee, card: {id: yowl, category: cute, effect: 29, power: [cha]}, rolls: [4, 2]}
  expect: {appeal: {oddish: 6, eevee: 0}, meter: 0}

- id: centre-stage
  rules: ptr
  given:
    type: cool
    participants:
      - {id: a, voltage: 1, reserve: {cool: 4}}
      - {id: b}
      - {id: c}
  steps:
    - {who: b, intro: command, rolls: [1, 3, 6]}
    - {who: a, card: {type: cool, dice: 1}, spend: 3, rolls: [1, 2, 3, 4, 5, 6]}
  expect: {appeal: {a: 7, b: 5}, reserve: {a: {cool: 1}, b: {cool: 2}}, voltage: {a: 1}}

- id: first-breakpoint
  rules: raid
  given: {boss: {hp: 6, stars: 5}}
  steps:
    - {hit: 8, expect: {hp: 24, phase: 2}}
    - {stance: defensive}
  expect: {breakpoints: [24, 18, 12, 6]}
"""


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        (tmp_path / "mine.yml").write_text(text, encoding="utf-8")
        return rulepress("run", "mine.yml", *options, cwd=tmp_path)

    return run


def test_outside_a_project_the_bundled_book_plays_them(run):
    result = run(EXAMPLES, "--json")
    assert result.status == 0, result.output
    assert [(it["id"], it["ok"]) for it in result.json] == [
        ("crowd-goes-wild", True),
        ("centre-stage", True),
        ("first-breakpoint", True),
    ]
    assert all(list(it) == ["id", "ok", "events", "state"] and it["events"] for it in result.json)


def test_they_are_narrated_in_either_language(run):
    english, portuguese = run(EXAMPLES).stdout, run(EXAMPLES, "--lang", "pt_BR").stdout
    for key in ("poke5e-log.meter-changed.rose", "ptr-log.appeal-changed.check"):
        assert like(key).search(english)
        assert like(key, lang="pt-BR").search(portuguese) and not like(key, lang="pt-BR").search(english)
    assert ("Absorb" in english, "Absorção" in english, "Absorção" in portuguese) == (True, False, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("oddish: 6", "oddish: 7", 15, "expects appeal.oddish to be 7, but the rules give 6"),
        ("meter: 0}", "metre: 0}", 15, 'did you mean "meter"'),
        ("rolls: [4, 2]", "rolls: [4]", 14, ("too-few-dice", {"count": 1, "sides": 20, "given": 1})),
        ("rolls: [12]", "rolls: [12, 3]", 13, ("too-many-dice", {"count": 1, "given": 2})),
        ("rolls: [12]", "rolls: [21]", 13, ("impossible-face", {"sides": 20, "face": 21})),
        ("who: oddish, move", "who: onix, move", 13, "cannot play step 1"),
        ("move: absorb", "move: absrob", 13, 'did you mean "absorb"'),
    ],
)
def test_a_false_example_fails_at_its_line_and_the_others_still_play(run, old, new, line, words):
    result = run(EXAMPLES.replace(old, new), "--json")
    assert result.status == 1
    assert result.stderr.startswith(f"mine.yml:{line}:")
    assert (words if isinstance(words, str) else say(f"log.refused.{words[0]}", **words[1])) in result.stderr
    assert [it["ok"] for it in result.json] == [False, True, True]


def test_a_seed_stands_in_for_rolls(run):
    """The first d20 of seed 1 is a 13, which meets the judge's 11."""
    example = """
        id: seeded
        rules: poke5e
        seed: 1
        given: {category: clever, contestants: [{id: a}, {id: b}]}
        steps: [{who: a, move: absorb}]
        expect: {appeal: {a: 4}, meter: 1}
    """
    assert run(example).status == 0
