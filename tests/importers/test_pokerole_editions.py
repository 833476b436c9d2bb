"""Editions never mix, and a species' stage is read as the data means it. The records are our own, in its shape."""

import pytest

from rulepress.book.refs import Ref
from rulepress.games.pokerole.importer.editions import by_edition
from rulepress.importers.json_files import read_json
from rulepress.importers.records import Batch
from rulepress.project.compile import Compiled
from tests.importers.samples import SPARKLE


def species(name, rank="Master", hp=4, *evolutions):
    fields = {"Name": name, "DexID": "2001", "Type1": "Rock", "BaseHP": hp, "Strength": 2}
    return fields | {"Moves": [{"Learned": rank, "Name": "Sparkle"}], "Evolutions": evolutions}


def imported(project, kind, field):
    entries = Compiled(project.root).book.entries()
    return {(it.ref.game, it.ref.id): it.fields.get(field) for it in entries if it.ref.kind == kind}


@pytest.mark.parametrize("folder", ["Pokedex", "v2.0/Pokedex"])
def test_the_third_edition_leaves_the_second_alone_whatever_its_folder_is_called(book, offer, folder):
    old = offer("old/all.json", [SPARKLE, species("Pebblet", "Amateur"), species("Mythling")])
    assert book.run("import", "pokerole", old).status == 0
    offer(f"{folder}/Pebblet.json", species("Pebblet", "Rookie", 5))
    offer(f"{folder}/Sparkle.json", SPARKLE | {"Effect": "Single Target.", "Attributes": {}, "Power": 3})
    assert (
        book.run("import", "pokerole", offer(f"{folder}/Mythling.json", species("Mythling", hp=6)).parent).status == 0
    )
    assert imported(book, "species", "base_hp") == {
        ("pokerole", "pebblet"): 4,
        ("pokerole", "mythling"): 4,
        ("pokerole3", "pebblet"): 5,
        ("pokerole3", "mythling"): 6,
    }
    powers = imported(book, "move", "power")
    assert (powers["pokerole", "sparkle"], powers["pokerole3", "sparkle"]) == (2, 3)


def test_a_species_that_does_not_say_goes_by_its_neighbours_or_is_named(book, offer):
    mythling = offer("Pokedex/Mythling.json", species("Mythling"))
    result = book.run("import", "pokerole", mythling)
    assert result.status == 1 and "edition 2.0 or 3.0" in result.stderr
    offer("Pokedex/Pebblet.json", species("Pebblet", "Rookie"))
    assert book.run("import", "pokerole", mythling).status == 0
    offer("Pokedex/Cobblet.json", species("Cobblet", "Beginner"))
    assert '"Mythling" is not imported' in book.run("import", "pokerole", mythling.parent).stderr
    found = imported(book, "species", "base_hp")
    assert found.keys() == {("pokerole3", "mythling"), ("pokerole3", "pebblet"), ("pokerole", "cobblet")}


def test_only_a_true_evolution_ends_the_final_stage_and_importing_again_repairs_it(book, offer):
    steps = {
        "Pebblet": [{"To": "Boulder", "Kind": "Level"}],
        "Boulder": [{"From": "Pebblet", "Kind": "Level"}, {"To": "Boulder (Mega Form)", "Kind": "Mega"}],
        "Geode": [{"To": "Geode Core", "Kind": "Form"}],
        "Mythling": [{"To": "Mythling (Sky Form)", "Kind": "Special"}],
        "Kind Null": [],
        "Alloy": [{"From": "Kind: Null", "Kind": "Level"}],
    }
    wrong = steps | {"Boulder": [{"To": "Mountain", "Kind": "Level"}], "Alloy": []}
    for evolutions in (wrong, steps):
        file = offer("all.json", [species(name, "Amateur", 4, *them) for name, them in evolutions.items()])
        assert book.run("import", "pokerole", file).status == 0
    final = {name for (_, name), is_final in imported(book, "species", "final_stage").items() if is_final}
    assert final == {"boulder", "geode", "mythling", "alloy"}


def test_a_move_of_the_third_edition_that_brings_snow_does(book, offer):
    move = SPARKLE | {"Effect": "Target Battlefield. Snow falls.", "Attributes": {}}
    file = offer("Sparkle.json", move | {"AddedEffects": {"TerrainEffect": "Snow"}})
    assert book.run("import", "pokerole", file).status == 0
    assert Compiled(book.root).book[Ref("pokerole3", "move", "sparkle")].fields["effects"] == [{"field": "snow"}]


def test_a_sentence_about_forms_is_no_list_of_moves(book, offer):
    puddlet = {"id": "puddlet", "name": "Puddlet", "type": ["water"], "minLevel": 1}
    puddlet |= {"attributes": dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)}
    file = offer("pokemon.json", {"items": [puddlet | {"moves": {"formchange": ["in-the-rain", "it-swells"]}}]})
    result = book.run("import", "poke5e", file)
    assert result.status == 0 and "in-the-rain" not in result.output and "formchange" not in result.output


@pytest.mark.parametrize("kind", ["Moves", "Pokedex"])
@pytest.mark.parametrize(("edition", "game"), [("v2.0", "pokerole"), ("v3.0", "pokerole3")])
def test_every_real_record_finds_its_edition_in_a_folder_of_another_name(upstream, tmp_path, edition, game, kind):
    records = [(path, read_json(path)) for path in (upstream / "pokerole" / edition / kind).glob("*.json")]
    assert [found for found, _ in by_edition(tmp_path, records, Batch())] == [game] * len(records)


def test_a_later_import_of_the_third_edition_takes_the_moves_that_the_second_has_too(book, offer):
    third = SPARKLE | {"Effect": "Single Target.", "Attributes": {}}
    for name in ("Sparkle", "Ember"):
        file = offer(f"v3.0/{name}.json", third | {"Name": name, "_id": name.lower()})
        assert book.run("import", "pokerole", file).status == 0
    assert imported(book, "move", "power") == {("pokerole3", "sparkle"): 2, ("pokerole3", "ember"): 2}
