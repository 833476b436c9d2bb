"""What would have no effect is named, and the book still builds."""

import pytest

from tests.support.foundry.reading import modules_in
from tests.support.projects import Project


@pytest.fixture
def book(tmp_path):
    return Project.standing_alone(tmp_path).write("camp/game.yml", "name: Camp\n")


def warnings_of(book):
    result = book.run("check", "--format", "json")
    assert result.status == 0, result.output
    return [(it["file"].removeprefix("content/"), it["line"], f"{it['message']}; {it['hint']}") for it in result.json]


@pytest.mark.parametrize(
    ("file", "cure"),
    [
        ("camp/camping.md", "pages.yml"),
        ("intro.docx", "pages.yml"),
        ("camp/items.csv", "rulepress import csv"),
        ("camp/pages.json", ".yml"),
        ("camp/pages", ".yml"),
        ("images/map.tiff", "PNG"),
        ("locale/es.po", "content/locale/<language>/"),
        ("camp/es.po", "content/locale/<language>/"),
        ("locale/es/words.xlsx", "rulepress i18n import"),
    ],
)
def test_a_file_that_nothing_reads_is_named(book, file, cure):
    [(named, _, said)] = warnings_of(book.write(file, "Words."))
    assert (named, "does not read" in said, cure in said) == (file, True, True), said


def test_many_such_files_are_named_once(book):
    for name in "abc":
        book.write(f"camp/pages/{name}.txt", "Words.")
    [(named, _, said)] = warnings_of(book)
    assert (named, "2 more" in said) == ("camp/pages/a.txt", True)


def test_litter_and_spare_pictures_are_not(book):
    litter = ".DS_Store Thumbs.db desktop.ini game.yml~ game.yml.bak game.yml.orig .game.yml.swp #game.yml# ~$a.xlsx"
    for name in (*litter.split(), "README.md", "__MACOSX/a.md", ".obsidian/app.json", "images/later.PNG"):
        book.write(f"camp/{name}", "x")
    assert warnings_of(book.write("locale/es/book.mo", "x")) == []


MOVE = "type: normal, category: physical, power: 1, target: foe, accuracy: [dexterity, brawl], damage: strength"


@pytest.mark.parametrize(
    ("file", "fields", "key"),
    [
        ("pokerole/conditions", "on_hit: [{who: target, hurts: 1}]", None),
        ("pokerole3/conditions", "on_end: [{who: target, hurts: 1}]", "who: target"),
        ("pokerole/conditions", "on_end: [{swaps: [strength]}]", "swaps"),
        ("pokerole/conditions", "on_hit: [{hurts: 1, rounds: 2}]", "rounds"),
        ("pokerole/conditions", "on_hit: [{chance: 2}, {hurts: 1}]", "this effect"),
        ("pokerole/conditions", "once: true, penalty: 1", "once"),
        ("pokerole/fields", "own_side: true", "own_side"),
        ("pokerole/fields", "spares: ghost, stats: {accuracy: -1}", "spares"),
        ("pokerole/abilities", "always: [{moves: [{types: fire}]}]", "this"),
        ("pokerole/abilities", "always: [{if: {move: {types: fire}}, stats: {special: 1}}]", "move"),
        ("pokerole/abilities", "always: [{unharmed_by: [sand, burn, weather, hail]}]", "sand"),
        ("pokerole/abilities", "effects: [{when: hit, heals: 1, spends: true}]", "spends"),
        ("pokerole/abilities", "effects: [{when: hit, heals: 1, instead: true}]", "instead"),
        ("pokerole/abilities", "effects: [{when: used, heals: 1}]", "when"),
        ("pokerole/abilities", "effects: [{when: blocks, heals: 1}]", "when"),
        ("pokerole/abilities", "effects: [{when: hit, if: {gained: poison}, heals: 1}]", "gained"),
        ("pokerole/abilities", "effects: [{when: hit, if: {move: {categories: support}}, heals: 1}]", "Support"),
        ("pokerole/items", "effects: [{when: [used, hit], heals: 1, spends: true}]", None),
        ("pokerole/moves", f"{MOVE}, effects: [{{heals: 1, up_to: 3}}]", "up_to"),
        ("pokerole/moves", f"{MOVE}, charging: asleep", "charging"),
        ("ptr/moves", "dice: 2, bonus: {when: ahead, at_least: 2, dice: 1}", "at_least"),
        ("pokerole/conditions", "on_hit: [{who: user, hurts: 1}, {who: everyone, swaps: [strength]}]", None),
        ("pokerole/moves", f"{MOVE}, effects: [{{who: target, swaps: [strength]}}]", None),
    ],
)
def test_a_key_that_play_never_looks_at_is_named(tmp_path, abridged, file, fields, key):
    book = Project.standing_alone(tmp_path).write(f"{file}.yml", f"# Ours\n- {{id: odd, name: Odd, {fields}}}")
    found = [(named, line, f"{key}" in said and "does nothing" in said) for named, line, said in warnings_of(book)]
    assert found == ([(f"{file}.yml", 2, True)] if key else [])


@pytest.mark.parametrize("field", ["type: prose, column: true", "type: choice, choices: [{id: a, foundry: b}]"])
def test_so_is_one_in_a_declaration(book, field):
    book.write("camp/game.yml", f"name: Camp\nkinds: [{{id: tent, plural: tents, fields: [{{id: size, {field}}}]}}]")
    [(named, line, said)] = warnings_of(book)
    assert (named, line, "does nothing" in said) == ("camp/game.yml", 2, True)


@pytest.mark.parametrize(
    ("system", "kind", "words", "has_items"),
    [
        ("dnd5e", "npc", "is an Actor in dnd5e", False),
        ("pokerole", "pokemon", "is an Actor in pokerole", False),
        ("ptu", "character", "is an Actor in ptu", False),
        ("pf2e", "loot", "is an Actor in pf2e", False),
        ("dnd5e", "loot", None, True),
        ("dnd5e", "my-module.beast", None, True),
        ("dnd5e", "spel", 'did you mean "spell"', True),
        ("unheard-of", "npc", "in most systems", True),
    ],
)
def test_an_actors_type_is_kept_out_of_item_packs(book, system, kind, words, has_items):
    declared = f"{{id: beast, plural: beasts, foundry: {{system: {system}, type: {kind}}}}}"
    book.write("camp/game.yml", f"name: Camp\nkinds: [{declared}]").write("camp/beasts.yml", "- {id: elk, name: Elk}")
    assert [(line, words in said) for _, line, said in warnings_of(book)] == ([(2, True)] if words else [])
    module = modules_in(book.build("--target", "foundry") / "foundry")["club-camp-en"]
    holders = {uuid.split(".")[3] for uuid, document in module.by_uuid.items() if document["name"] == "Elk"}
    assert holders == {"JournalEntry", *(["Item"] if has_items else [])}
