"""A Pokerole bench, worked through the runner's forms."""

import json

from playwright.sync_api import expect

from tests.support.commands import rulepress
from tests.support.phrases import say


def test_a_newcomer_joins_the_bench_is_switched_in_and_outlasts_a_reload(visit, tmp_path):
    runner = visit("pokerole", "?rules=reactions").press("table.start").play(1)
    runner.press("table.team")
    runner.table.get_by_label(say("table.join", side=say("pokerole-desk.cast.allies"))).select_option("0")
    runner.table.get_by_label(say("table.name"), exact=True).fill("Pip")
    for group in ("at-the-start", "party", "bag"):
        runner.table.get_by_text(say(f"pokerole-sheet.{group}"), exact=True).click()
    runner.table.get_by_role("spinbutton", name=say("pokerole-sheet.wounds")).fill("2")
    runner.table.get_by_label(say("pokerole-sheet.note"), exact=True).fill("<b>Shy</b>")
    runner.table.get_by_label(say("pokerole-sheet.bench")).check()
    runner.table.get_by_role("spinbutton", name="Potion", exact=True).fill("2")
    expect(runner.table.get_by_role("spinbutton", name="Revive", exact=True)).to_have_count(0)
    runner.table.get_by_label(say("pokerole-sheet.add-item")).select_option(label="Revive")
    revives = runner.table.get_by_role("spinbutton", name="Revive", exact=True)
    expect(revives).to_have_value("1")
    revives.fill("")
    revives.fill("3")
    runner.press("table.set").reload()
    row = runner.page.locator(".rt-board")
    expect(row).to_contain_text(say("pokerole-desk.note.bench"))
    expect(row).to_contain_text("<b>Shy</b>")
    assert runner.column(0)["Pip"] == 4

    [first] = runner.save()["given"]["allies"]
    runner.override(f"{first['id'].title()}: HP", 0)
    expect(runner.headline).to_have_text(say("pokerole-desk.now.replace", who=first["id"].title()))
    save = runner.finish().save()
    assert {"who": first["id"], "switch": "pip"}.items() <= next(it for it in save["steps"] if "switch" in it).items()
    assert next(it for it in save["steps"] if "join" in it)["join"]["bag"] == {"potion": 2, "revive": 3}
    example = tmp_path / "game.yml"
    example.write_text(json.dumps({key: save[key] for key in ("rules", "given", "steps")} | {"id": "game"}))
    [played] = rulepress("run", example, "--json").json
    assert played["state"]["over"] and played["state"]["health"]["pip"] == runner.column(0)["Pip"]


def test_a_folded_sheet_names_its_ability_and_the_log_says_what_the_gm_must_do(visit):
    runner = visit("pokerole", "?rules=reactions")
    member = runner.table.locator(".rt-member").first
    member.get_by_role("button").first.click()
    member.get_by_role("combobox", name=say("pokerole-sheet.ability")).fill("Frisk")
    member.get_by_role("option", name="Frisk").click()
    member.get_by_role("button").first.click()
    expect(member).to_contain_text("Frisk")
    runner.press("table.start")
    expect(runner.table.locator(".rt-latest .rt-item")).to_have_count(1)
    expect(runner.table.locator(".rt-latest .rt-detail")).to_have_text(
        "Tell the user's trainer which item one foe holds."
    )


def test_a_boss_shows_its_form_and_an_attack_on_an_ally_is_among_the_rarer_options(visit):
    runner = visit("pokerole", "?rules=raid")
    expect(runner.table.locator(".rt-member").first).to_contain_text(say("pokerole-desk.preset.forms", form="Mega"))
    runner.press("table.start").play(1)
    panel = runner.table.locator(".rt-turn")
    while not panel.get_by_role("radiogroup", name=say("pokerole-desk.field.target")).count():
        runner.play(1)
    targets = panel.get_by_role("radiogroup", name=say("pokerole-desk.field.target")).get_by_role("radio")
    expect(targets).to_have_count(1)
    expect(targets).to_be_checked()
    runner.press("table.more")
    panel.get_by_label(say("pokerole-desk.field.at-ally")).select_option("0")
    expect(targets).not_to_be_checked()
    step = [it for it in runner.play(1).save()["steps"] if "move" in it and it["who"] != "gyarados"][-1]
    assert step["target"] not in ("gyarados", step["who"])


def test_namesakes_and_blank_newcomers_are_told_apart(visit):
    allies = [{"id": "pokemon", "name": "Lapras"}, {"id": "lapras"}, {"id": "third", "name": "Lapras 2"}]
    drafts = {"reactions": {"setup_format": 2, "allies": allies, "foes": [{"id": "onix"}]}}
    runner = visit("pokerole", "?rules=reactions")
    stored = json.dumps({"games": [], "issued": 0, "drafts": drafts})
    runner.page.evaluate("(it) => localStorage.setItem('rulepress:rulepress:table:pokerole', it)", stored)
    names = ["Lapras", "Lapras 3", "Lapras 2", "Onix"]
    expect(runner.reload().table.locator(".rt-summary .rt-name")).to_have_text(names)
    runner.press("table.start", "table.team")
    blank = say("pokerole-desk.preset.blank")
    for _ in range(2):
        runner.table.get_by_label(say("table.join", side=say("pokerole-desk.cast.allies"))).select_option("0")
        expect(runner.table.get_by_label(say("table.name"), exact=True)).to_have_value(blank)
        runner.press("table.set")
    expect(runner.latest).to_contain_text(f"{blank} 2")
    assert set(runner.column(0)) == {*names, blank, f"{blank} 2"}
