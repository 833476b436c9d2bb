"""A table that throws its own dice and says how they fell."""

import json

from playwright.sync_api import expect

from tests.pokerole.cast import plain
from tests.support.phrases import like, say

STORE = """([game, text]) => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(`:table:${game}`));
    localStorage.setItem(key, text);
}"""
COUNT_TAPS = "self.taps = 0; addEventListener('pointerdown', () => (self.taps += 1), true)"


def with_stored(visit, game, rules, given, **more):
    """Puts a set-up into the browser's storage, and opens the runner on it."""
    runner = visit(game)
    address, contents = runner.page.url.partition("?")[0], {"games": [], "issued": 0, "drafts": {rules: given}, **more}
    runner.press("table.start").page.evaluate(STORE, [game, json.dumps(contents)])
    runner.page.goto(f"{address}?rules={rules}")
    return runner


def count(runner, *counts):
    for each in counts:
        key = runner.page.locator(".rt-counts").get_by_role("button", name=str(each), exact=True)
        assert runner.in_reach(key)
        key.click()
    return runner


def test_whoever_rolls_real_dice_can_have_their_initiative_rolled(visit):
    ada, bo = (plain(name, real_dice=True, moves=["tackle"]) for name in ("ada", "bo"))
    runner = with_stored(visit, "pokerole", "reactions", {"allies": [ada], "foes": [bo], "setup_format": 2})
    runner.press("table.start").go.click()
    for who in ("Ada", "Bo"):
        expect(runner.table).to_contain_text(say("pokerole-log.roll.initiative", count=1, sides=6, who=who))
        runner.press("table.roll-for-me")
    assert len(runner.save()["steps"][0]["rolls"]) == 2


def test_a_pokerole_attack_takes_five_taps_and_no_face_is_made_up(visit):
    ours = plain("ada", real_dice=True, types=["water"], moves=["slash", "ember"], attributes={"dexterity": 4})
    theirs = plain("bo", auto=True, types=["normal"], moves=["tackle"], attributes={"dexterity": 1})
    given = {"combat": "full", "allies": [ours], "foes": [theirs], "setup_format": 2}
    runner = with_stored(visit, "pokerole", "reactions", given)
    runner.press("table.start").go.click()
    runner.press("6").page.evaluate(COUNT_TAPS)

    runner.choose("Ember").go.click()
    count(runner, 3, 2, 1)
    assert runner.page.evaluate("self.taps") == 5
    expect(runner.number("Bo: HP")).to_have_text("8")
    log = runner.history()
    expect(log).to_contain_text(say("pokerole-log.rolled.damage", who="Ada", faces="2d6", count=2))
    expect(log).to_contain_text(like("pokerole-log.condition-changed.gained", who="Bo"))
    save = runner.save()
    assert next(step["rolls"] for step in save["steps"] if step.get("roll") == "accuracy") == [*["4-6"] * 3, "1-3"]

    # The file says who rolls real dice, with nothing else in the browser's storage.
    runner.page.evaluate("localStorage.clear()")
    runner.reload().open_file(save)
    runner.press("table.menu")
    expect(runner.table.get_by_label(say("table.own-dice-of", who="Ada"))).to_be_checked()


def test_a_throw_is_corrected_after_the_next_player_has_thrown(visit):
    raiders = [plain(name, real_dice=True, moves=["tackle"], skills={"alert": 2}) for name in ("ada", "cy")]
    given = {"raiders": raiders, "boss": plain("bo", auto=True, moves=["tackle"], stars=1), "setup_format": 2}
    runner = with_stored(visit, "pokerole", "raid", given)
    runner.press("table.start").go.click()
    count(runner.press("6", "5"), 2)
    expect(runner.turn).to_contain_text(f"{say('table.faces-so-far')} 2 × 4–6 (2d6)")
    count(runner, 2, 2, 1)
    expect(runner.number("Bo: HP")).to_have_text("7")
    count(runner.press(say("table.retake-of", who="Ada")), 1)
    expect(runner.number("Bo: HP")).to_have_text("8")


def test_ptr_takes_counts_by_key_or_faces_and_a_correction_leaves_the_rivals_dice(visit):
    runner = visit("ptr").press("table.start", "table.enter-dice")
    expect(runner.turn).to_contain_text(say("table.how-many", faces="6"))
    runner.page.keyboard.type("101")
    expect(runner.latest).to_contain_text("6, 2")
    before = runner.save()["steps"]
    runner.press("table.menu", "table.retake", "table.cancel", "table.retake", "table.give-faces").type_dice("62")
    assert runner.save()["steps"][: len(before)] == before
    runner.press("table.menu", "table.retake").type_dice("66")
    mine, *rivals = [step for step in runner.save()["steps"] if "intro" in step]
    assert (mine["rolls"], rivals) == ([6, 6], [step for step in before[1:] if "intro" in step])


def test_a_save_names_its_move_and_the_last_dice_are_that_persons_own(visit):
    cast = [{"id": "ada", "moves": ["tackle"]}, {"id": "bo", "moves": ["fake-out"], "auto": True}]
    given = {"category": "cute", "introduction": False, "contestants": cast}
    # As the storage once said who rolls real dice.
    runner = with_stored(visit, "poke5e", "poke5e", given, ownDice=["ada"])
    runner.press("table.start", "table.enter-dice", "12")
    title = runner.turn.get_by_role("heading")
    expect(title).to_contain_text(say("poke5e-log.roll.against.move", by="Bo", move="fake-out", jam=3, dc=8, bonus=0))
    theirs = runner.save()["pending"]["step"]["rolls"]
    expect(runner.press("table.menu", "table.retake").page.locator(".rt-faces")).to_have_value("12")
    runner.press("13", "2")
    expect(runner.press("table.retake").page.locator(".rt-faces")).to_have_value("2")
    save = runner.press("19").save()
    assert [step["rolls"] for step in save["steps"][:2]] == [[13], [*theirs, 19]]

    # The same list once stood for the stored games too.
    del save["given"]["contestants"][0]["real_dice"]
    contents = {"games": [{"id": 1, "save": json.dumps(save)}], "issued": 1, "ownDice": ["ada"]}
    runner.page.evaluate(STORE, ["poke5e", json.dumps(contents)])
    assert runner.reload().save()["realDice"] == {"ada": True}


def test_taking_up_real_dice_in_a_game_marks_the_sheet_in_the_roster(visit):
    runner = visit("poke5e", "?roster")
    runner.make_sheet("Cinder", "ember")
    runner.press("table.to-game").table.get_by_role("combobox", name=say("table.add")).select_option(label="Cinder")
    runner.press("table.start", "table.menu").table.get_by_label(say("table.own-dice-of", who="Cinder")).check()
    with runner.page.expect_download() as download:
        runner.press("table.roster", "table.save-all")
    assert json.loads(download.value.path().read_bytes())["sheets"][0]["real_dice"] is True
