"""Moves as items of each game's own system."""

import html
import json

import pytest

from tests.foundry.system_models import MODELS, misfits
from tests.support import ROOT
from tests.support.foundry.reading import AWKWARD, Enriched, modules_in
from tests.support.phrases import say
from tests.support.projects import Project


@pytest.fixture
def system(modules):
    return lambda game, name: modules[f"rulepress-{game}-en"].packs["moves"][name]["system"]


def formulas(item):
    """Those after the first, which is the Performance check."""
    return [activity["roll"]["formula"] for activity in item["activities"].values()][1:]


@pytest.mark.parametrize("game", MODELS)
@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_every_item_agrees_with_its_systems_data_model(modules, game, language):
    assert misfits(modules[f"rulepress-{game}-{language}"], game) == []


def test_every_pokerole_move_that_a_book_may_hold_agrees_with_the_system(tmp_path):
    parts = json.loads((ROOT / "schemas" / "pokerole-parts.schema.json").read_bytes())["$defs"]
    variants = [{field: value} for field in ("type", "category", "target") for value in parts[field]["enum"]]
    variants += [{"tags": [tag]} for tag in parts["tags"]["items"]["enum"]]
    for code in parts["code"]["enum"]:
        variants += [{"accuracy": [code], "damage": code}, {"accuracy": ["will", code], "alternatives": {"will": code}}]
    variants += [{"changes": [{"stats": {stat: 1}, "chance": 2}]} for stat in parts["stats"]["propertyNames"]["enum"]]
    plain = {"name": "A", "type": "fire", "category": "special", "accuracy": []}
    moves = [plain | variant | {"id": f"move-{place}"} for place, variant in enumerate(variants)]
    project = Project.standing_alone(tmp_path).write("pokerole/moves.yml", json.dumps(moves))
    module = modules_in(project.build("--target", "foundry") / "foundry")["club-pokerole-en"]
    assert len(module.documents("moves")) == len(moves)
    assert misfits(module, "pokerole") == []


def test_a_5e_move_appeals_with_performance_or_with_its_power_plus_proficiency(system):
    acid = system("poke5e", "move-acid")
    performance = next(iter(acid["activities"].values()))["roll"]
    assert performance["formula"] == "1d20 + @skills.prf.total"
    assert performance["name"] == say("foundry.item.roll", name=say("foundry.item.performance"), dc=11)
    assert formulas(acid) == ["1d20 + @abilities.dex.mod + @prof"]
    assert all(key == activity["_id"] for key, activity in acid["activities"].items())


def test_a_5e_move_with_two_abilities_takes_the_better(system):
    assert formulas(system("poke5e", "move-absorb")) == ["1d20 + max(@abilities.str.mod, @abilities.dex.mod) + @prof"]


@pytest.mark.parametrize(("power", "rolls", "abilities"), [("none", 0, 0), ("any", 1, 6), ("varies", 6, 6)])
def test_a_5e_move_without_one_ability_offers_what_the_rules_allow(compiled, system, power, rolls, abilities):
    move = next(move for move in compiled.book.games["poke5e"].of_kind("move") if move.fields.get("power") == power)
    offered = formulas(system("poke5e", f"move-{move.ref.id}"))
    assert (len(offered), "".join(offered).count("@abilities")) == (rolls, abilities)


def formulas_in(move):
    return {roll.partition(" # ")[0] for roll in Enriched(move["effect"]).rolls}


def test_a_ptr_move_rolls_its_dice_from_its_text(system):
    move = system("ptr", "move-catching-up")
    assert (move["dice"], move["frequency"]) == (2, "EOT")
    assert formulas_in(move) == {"/r 2d6cs>=6df=1 + 2", "/r 3d6cs>=6df=1 + 3"}


def test_a_ptr_move_that_rescores_faces_is_rolled_by_its_own_table(system):
    # The faces score -1, 1, 1, 1, 1, 3, and then 0, 1, 1, 1, 1, 1.
    assert "/r 5d6cs>=6df=1 * 2 + 5" in formulas_in(system("ptr", "move-desperation"))
    assert "/r 4d6cs>=2" in formulas_in(system("ptr", "move-safe-option"))


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_every_ptr_move_has_a_button_for_its_dice_since_the_system_rolls_none(modules, language):
    moves = [item["system"] for item in modules[f"rulepress-ptr-{language}"].documents("moves")]
    assert all(f"[[/r {move['dice']}d6cs" in move["effect"] for move in moves if move["dice"] > 0)


def test_a_ptr_move_comes_in_each_type_in_a_folder_of_that_type(modules):
    pack = modules["rulepress-ptr-en"].packs["moves"]
    folders = {each["_id"]: each["name"] for name, each in pack.items() if name.startswith("_folder")}
    teases = {each["system"]["type"]: folders[each["folder"]] for each in pack.values() if each["name"] == "Tease"}
    assert teases == {code: code.title() for code in ("cool", "tough", "beauty", "smart", "cute")}
    assert pack["move-tease"]["system"]["type"] == "cool"


def test_a_ptr_moves_words_survive_both_the_chat_and_the_sheet(homebrew):
    module = homebrew["club-ptr-en"]
    effect = module.packs["moves"]["move-odd"]["system"]["effect"]
    assert misfits(module, "ptr") == []
    for shown in (Enriched(html.escape(effect)), Enriched(effect)):
        assert (shown.tags, shown.rolls) == (set(), [f"/r 2d6cs>=6df=1 + 2 # {say('foundry.pool', in_game='ptr')}"])
        assert AWKWARD in shown.words
        assert module.by_uuid[shown.links[0]]["name"] == "Tease"


@pytest.mark.parametrize("pack", ["moves", "cards"])
def test_a_translated_move_is_found_by_its_english_name(modules, pack):
    names = [modules[f"rulepress-poke5e-{tag}"].packs[pack]["move-acid"]["name"] for tag in ("en", "pt-br")]
    assert names == ["Acid", "Ácido (Acid)"]


def test_a_ptr_move_with_x_dice_has_none_to_roll(system):
    move = system("ptr", "move-double-time")
    assert (move["dice"], Enriched(move["effect"]).rolls) == (-1, [])


def test_abilities_and_held_items_can_be_dragged_onto_any_actor(modules):
    packs = modules["rulepress-pokerole-pt-br"].packs
    blaze, berry = packs["items-abilities"]["ability-blaze"], packs["items-items"]["item-sitrus-berry"]
    assert (blaze["type"], blaze["flags"]) == ("ability", {"rulepress": {"kind": "ability", "id": "blaze"}})
    assert (berry["type"], berry["system"]["pocket"]) == ("item", "berry")


def test_a_pokerole_move_carries_its_pools_and_its_priority(system):
    move = system("pokerole", "move-aqua-jet")
    assert [move[field] for field in ("accAttr1", "accSkill1", "dmgMod1")] == ["dexterity", "brawl", "strength"]
    assert (move["type"], move["power"], move["attributes"]["reactionMove"]) == ("water", 2, 1)


def test_a_pokerole_move_rolls_charm_for_allure_and_applies_its_change(system):
    move = system("pokerole", "move-baby-doll-eyes")
    change = {"type": "statChange", "stat": "strength", "amount": -1, "affects": "targets"}
    assert (move["accSkill1"], move["effectGroups"]) == (
        "charm",
        [{"condition": {"type": "none"}, "effects": [change]}],
    )


def test_shield_moves_late_reactions_and_manoeuvres_are_marked_as_such(system):
    protect, avalanche, evade = (
        system("pokerole", name) for name in ("move-protect", "move-avalanche", "manoeuvre-evade")
    )
    assert (protect["attributes"]["shieldMove"], protect["target"]) == (True, "User")
    assert (avalanche["attributes"]["reactionMove"], avalanche["attributes"]["lateReactionMove"] > 0) == (0, True)
    assert (evade["rank"], evade["attributes"]["maneuver"], evade["accSkill1"]) == ("maneuver", True, "evasion")
