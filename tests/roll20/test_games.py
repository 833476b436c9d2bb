"""Games set up and played by chat buttons alone."""

import json
import random
import re

import pytest

from tests.support.commands import rulepress
from tests.support.phrases import say
from tests.support.roll20.campaign import Campaign
from tests.support.roll20.chat import Asked
from tests.support.roll20.playing import buttons, numbers, play_to_the_end, take_first_action

GAMES = {"poke5e": "Pokémon 5e", "ptr": "Pokémon Tabletop Reunited", "raid": "Pokerole", "reactions": "Pokerole"}


def start(campaign, rules):
    gm = campaign.gm
    return gm.click(
        gm.click(gm.say("!rulepress").link(say(f"roll20-mod.rules.{rules}", game=GAMES[rules]))).link(
            say("roll20-mod.start")
        )
    )


def replayed(campaign, tmp_path):
    """The saved game as the Python engine plays it, with the same dice."""
    save = campaign.saved_game
    example = {
        "id": "saved",
        "rules": save["rules"],
        "given": save["given"],
        "steps": save["steps"][: save["position"]],
    }
    (tmp_path / "saved.yml").write_text(json.dumps(example), encoding="utf-8")
    result = rulepress("run", tmp_path / "saved.yml", "--json")
    assert result.status == 0, result.output
    return result.json[0]


@pytest.mark.parametrize(("rules", "label", "key"), [("poke5e", "Score", "score"), ("ptr", "Appeal", "appeal")])
def test_a_whole_contest_across_restarts_ends_as_the_reference_engine_says(campaign, tmp_path, rules, label, key):
    board = play_to_the_end(campaign, start(campaign, rules))
    played = replayed(campaign, tmp_path)
    assert numbers(board, label) == played["state"][key]
    assert len(campaign.saved_game["steps"]) >= 20
    assert re.search(r"\bwins?\b", campaign.chat[-2].words)


@pytest.mark.parametrize("rules", ["raid", "reactions"])
def test_a_whole_battle_across_restarts_ends_as_the_reference_engine_says(campaign, tmp_path, rules):
    board = play_to_the_end(campaign, start(campaign, rules))
    played = replayed(campaign, tmp_path)
    assert played["state"]["over"]
    assert sorted(numbers(board, "HP").values()) == sorted(played["state"]["health"].values())


def test_a_ready_made_joins_the_bench_and_its_side_loses_only_with_it(campaign, tmp_path):
    gm = campaign.gm
    start(campaign, "reactions")
    [ally] = campaign.saved_game["given"]["allies"]

    def play(name, **values):
        link = gm.click(buttons(gm.say("!rulepress board"), "gm")[0]).link(
            say(f"pokerole-desk.action.{name}", **values)
        )
        return gm.click(gm.click(link).link(say("roll20-mod.play")))

    board = play("join-bench")
    assert say("pokerole-desk.note.bench") in board.words
    campaign.restart()
    play_to_the_end(campaign, gm.say("!rulepress board"))
    state = replayed(campaign, tmp_path)["state"]
    assert state["over"] and "pokemon" in state["health"]
    assert state["winner"] == "allies" or {ally["id"], "pokemon"} <= set(state["out"])


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 7))])
def test_buttons_pressed_at_random_bring_no_fault_and_no_illegal_step(server, scripts, tmp_path, rules, seed):
    campaign, chance = Campaign(server, scripts["pt-BR"], seed=seed), random.Random(seed)

    def press(message, *commands):
        link = chance.choice(buttons(message, *commands) or [None])
        asked = Asked({})
        asked.resolve(link.href if link else "")
        answers = [options or ["0", "2", "-1", "99999", "", "a", "x, y"] for options in asked.options.values()]
        return link and campaign.gm.click(link, *map(chance.choice, answers))

    menu = campaign.gm.say(f"!rulepress new {rules}")
    for _ in range(25):
        menu = press(menu, "new", "member", "add", "drop", "raise") or campaign.gm.say(f"!rulepress new {rules}")
    if campaign.gm.say(f"!rulepress start {rules}").to:
        campaign.gm.say(f"!rulepress reset {rules}")
        campaign.gm.say(f"!rulepress start {rules}")
    message = None
    for _ in range(120):
        commands = ["act", "step", "play", "suggested", *chance.choice([["gm", "undo", "redo", "override"], [], []])]
        message = press(message or campaign.gm.say("!rulepress board"), *commands)
    assert campaign.saved_game["steps"]
    assert replayed(campaign, tmp_path)["ok"]


@pytest.fixture
def talent_round(campaign):
    """A Clever contest without initiative or introductions, where Skitty knows Absorb, and is first to perform."""
    gm = campaign.gm
    menu = gm.click(gm.say("!rulepress new poke5e").link("Clever"))
    menu = gm.click(menu.link_after("Play the Introduction Round"))
    menu = gm.click(menu.link_after(say("poke5e-desk.with-initiative")))
    menu = gm.click(menu.link("11"), "14")
    member = gm.click(gm.click(menu.link("Skitty")).link(say("roll20-mod.add")), "absorb")
    return gm.click(gm.click(member.link(say("roll20-mod.back"))).link(say("roll20-mod.start")))


def test_a_move_shows_its_odds_then_is_rolled_with_roll20s_dice(campaign, talent_round):
    form = campaign.player.click(talent_round.link("Absorb"))
    assert (form.to, "%" in form.words) == ("Red Player", True)
    campaign.server.write("faces", [19])
    campaign.player.click(form.link(say("roll20-mod.play")))
    log = campaign.chat[-2]
    assert campaign.saved_game["steps"][0]["rolls"] == [19]
    assert (log.to, log.archived) == (None, True)
    assert re.search(r"19\b.*DC 14", log.words)
    assert campaign.player.click(log.link("Absorb")).lines[0] == "Absorb"


def test_a_button_plays_once_and_only_for_whoever_opened_the_form(campaign, talent_round):
    play = campaign.player.click(talent_round.link("Absorb")).link(say("roll20-mod.play"))
    assert say("roll20-mod.stale") in campaign.join("Blue").click(play).words
    campaign.restart()
    campaign.player.click(play)
    after = campaign.saved_game
    assert say("roll20-mod.stale") in campaign.player.click(play).words
    assert (campaign.saved_game, after["steps"][0]["move"]) == (after, "absorb")


def test_two_players_who_fill_in_the_same_turn_play_it_once(campaign, talent_round):
    other = campaign.join("Blue")
    first, second = (
        person.click(talent_round.link("Absorb")).link(say("roll20-mod.play")) for person in (campaign.player, other)
    )
    campaign.player.click(first)
    after = campaign.saved_game
    assert say("roll20-mod.moved-on") in other.click(second).words
    assert campaign.saved_game == after


def test_undo_takes_back_a_step_with_the_rivals_and_redo_keeps_the_dice(campaign, talent_round):
    played = take_first_action(campaign.player, talent_round)
    undone = campaign.gm.click(played.link(say("roll20-mod.undo")))
    assert numbers(undone, "Appeal") == numbers(talent_round, "Appeal") != numbers(played, "Appeal")
    campaign.restart()
    assert campaign.gm.click(undone.link(say("roll20-mod.redo"))).lines == played.lines


def test_the_gm_changes_a_number_in_sight_of_all(campaign, talent_round):
    number = campaign.gm.click(talent_round.link(say("roll20-mod.gm-menu"))).link_after("Appeal</span>")
    assert "“lots” is not a whole number" in campaign.gm.click(number, "lots").words
    assert say("roll20-mod.gm-only") in campaign.player.click(number, "99").words
    board = campaign.gm.click(number, "[[3+4]]")
    assert (campaign.chat[-2].to, "GM" in campaign.chat[-2].words) == (None, True)
    assert campaign.saved_game["steps"][0] == {"set": {"appeal": {"skitty": 7}}}
    assert numbers(board, "Appeal")["skitty"] == 7


@pytest.mark.parametrize(
    "command", ["new", "start ptr", "reset poke5e", "add poke5e", "gm", "undo", "redo", "resume", "suggested 2"]
)
def test_only_the_gm_sets_up_and_steers(campaign, talent_round, command):
    take_first_action(campaign.player, talent_round)
    before = campaign.state
    assert campaign.player.say(f"!rulepress {command}").lines[-1] == say("roll20-mod.gm-only")
    assert campaign.state == before


def test_one_button_asks_for_another_ability_or_held_item_and_plays_it(campaign, tmp_path):
    gm = campaign.gm
    start(campaign, "reactions")
    [ally] = campaign.saved_game["given"]["allies"]
    before = len(campaign.saved_game["steps"])

    def button(menu, kind):
        return next(link for link in buttons(menu, "act") if f" set.{kind}.{ally['id']} " in link.href)

    menu = gm.say("!rulepress gm")
    assert "Keen Eye" in gm.click(button(menu, "abilities"), "Keen Eye").words
    assert "King's Rock" in gm.click(button(menu, "items"), "King's Rock").words
    item, asked = button(gm.say("!rulepress gm"), "items"), Asked({})
    asked.resolve(item.href)
    [offered] = asked.options.values()
    assert list(offered)[:2] == ["King's Rock", say("pokerole-sheet.no-item")]
    gm.click(item, "King's Rock")
    assert "King's Rock" not in gm.click(item, say("pokerole-sheet.no-item")).words
    assert [step["set"] for step in campaign.saved_game["steps"][before:]] == [
        {"abilities": {ally["id"]: "keen-eye"}},
        {"items": {ally["id"]: "kings-rock"}},
        {"items": {ally["id"]: ""}},
    ]
    assert replayed(campaign, tmp_path)["ok"]


def test_a_player_cannot_press_the_gms_actions(campaign):
    start(campaign, "raid")
    actions = buttons(campaign.gm.say("!rulepress gm"), "act")
    assert actions
    assert {campaign.player.click(action).lines[-1] for action in actions} == {say("roll20-mod.gm-only")}


def test_a_game_put_aside_by_mistake_comes_back(campaign, talent_round):
    board = take_first_action(campaign.player, talent_round)
    start(campaign, "ptr")
    start(campaign, "ptr")
    campaign.restart()
    assert campaign.gm.click(campaign.gm.say("!rulepress gm").link(say("roll20-mod.resume"))).lines == board.lines


def test_the_set_up_outlasts_a_restart(campaign, talent_round):
    campaign.restart()
    assert "Judge's DC 14" in campaign.gm.say("!rulepress new poke5e").lines
    assert "Judge's DC 11" in campaign.gm.say("!rulepress reset poke5e").lines


def test_rivals_alone_play_a_stretch_at_a_time(campaign):
    gm = campaign.gm
    gm.click(gm.click(gm.say("!rulepress new ptr").link("Eevee")).link_after(say("roll20-mod.auto")))
    for _ in range(2):
        gm.click(gm.say("!rulepress new ptr").link(say("roll20-mod.add")), "Machop")
    board = gm.say("!rulepress start ptr")
    assert len(campaign.saved_game["steps"]) == 24
    gm.click(board.link(say("roll20-mod.rivals-play")))
    assert len(campaign.saved_game["steps"]) > 24


def test_a_reminder_says_what_the_gm_must_do_in_chat_and_in_the_terminal(campaign, tmp_path):
    member = buttons(campaign.gm.say("!rulepress new reactions"), "member")[0]
    campaign.gm.say(f"{member.href} ability type Frisk")
    campaign.gm.say("!rulepress start reactions")
    task = "Tell the user's trainer which item one foe holds."
    assert task in campaign.chat[-2].words
    replayed(campaign, tmp_path)
    assert task in rulepress("run", tmp_path / "saved.yml").stdout
