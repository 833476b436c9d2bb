"""What the runners are drawn from."""

from collections import Counter

from rulepress.engine.events import Refusal
from tests.pokerole.cast import game
from tests.support.phrases import say
from tests.support.playing import replay

ATTACK = {"who": "a", "card": {"power": 6}}
HIT, MISS = ({"roll": "accuracy", "rolls": faces} for faces in ([4, 1], [1, 1]))


def test_a_quick_start_opens_on_initiative(desk):
    raid, battle = desk({"rules": "raid"}, {"rules": "reactions"})
    assert raid["gauges"][0] == {"value": 32, "max": 32, "marks": [24, 16, 8]}
    for start in (raid, battle):
        assert (start["headline"], start["drafts"][0]) == (say("pokerole-desk.now.initiative"), {"initiative": True})


def test_a_series_that_has_cut_in_is_offered_again(desk):
    shuriken = {"who": "b", "move": "water-shuriken"}
    steps = [ATTACK, shuriken | {"unanswered": True, "rolls": [4, 1, 4]}]
    [told] = desk(game(foes={"b": {"moves": ["water-shuriken"]}}) | {"steps": steps})
    assert any(shuriken.items() <= draft.items() for draft in told["drafts"])
    assert {"roll": "accuracy"} in told["drafts"]


def test_every_action_can_be_played_as_it_is_offered(desk, data):
    cases = [
        {"rules": "raid", "steps": []},
        {"rules": "raid", "steps": [{"hit": 8}]},
        {
            "rules": "raid",
            "steps": [{"set": {"turn": "gyarados"}}, {"who": "gyarados", "move": "bite", "target": "sneasel"}],
        },
        {"rules": "raid", "given": {"boss": {}}, "steps": [{"hit": 6}]},
        game() | {"steps": []},
        game() | {"steps": [ATTACK]},
        game() | {"steps": [ATTACK, HIT]},
    ]
    refused = []
    for case, told in zip(cases, desk(*cases), strict=True):
        assert told["drafts"]
        for draft in told["drafts"]:
            table = replay(case["rules"], data, told["given"], seed=1)
            try:
                for step in [*case["steps"], draft]:
                    table.play(step)
            except Refusal as refusal:
                refused.append((draft, refusal.why))
    assert refused == []


def test_a_custom_move_is_a_reaction_only_while_it_answers_an_attack(desk):
    told = desk(game() | {"steps": []}, game() | {"steps": [ATTACK]})
    cards = [next(draft["card"] for draft in each["drafts"] if "card" in draft) for each in told]
    assert [card.get("reaction") for card in cards] == [None, True]


def test_the_board_says_what_is_in_force_and_until_when(desk):
    steps = [
        {"hit": 10},
        {"stance": "defensive"},
        {"who": "a", "move": "protect", "rolls": [4, 4]},
        {"end_round": True},
        {"set": {"changes": {"a": {"strength": -1}}}},
        {"who": "b", "move": "aqua-jet"},
        {"who": "a", "manoeuvre": "evade"},
    ]
    [told] = desk(game(boss={}) | {"steps": steps})
    assert told["headline"] == say("pokerole-desk.now.declared", who="b", move="aqua-jet")
    assert told["inForce"] == [
        say("pokerole-desk.force.first-window", targets=["a"]),
        say("pokerole-desk.force.manoeuvre", who="a", manoeuvre="evade"),
    ]
    assert told["notes"]["a"] == [
        say("pokerole-desk.note.change", stat="strength", change=-1),
        say("pokerole-desk.note.shield", change=-2),
        say("pokerole-desk.note.used-evade"),
    ]
    assert told["notes"]["b"][0] == say("pokerole-desk.note.screen", amount=1, category="physical", count=3)


def test_a_rival_plays_sensibly(desk):
    def facing(*steps, **rival):
        return game(foes={"b": {"auto": True, "moves": ["protect"], **rival}}) | {"steps": steps}

    picky = game({"a": {"auto": True, "moves": ["aqua-jet", "ice-shard"]}}, {"b": {"matchups": {"ice": 2}}})
    early, missed, nimble, wilful, strike = (
        told["suggestion"]
        for told in desk(
            facing(ATTACK),
            facing(ATTACK, MISS),
            facing(ATTACK, HIT, skills={"evasion": 5}),
            facing(ATTACK, HIT, attributes={"dexterity": 0, "will": 6}),
            picky | {"steps": [{"end_round": True}]},
        )
    )
    assert [early, missed] == [{"step": {"roll": roll}, "auto": True} for roll in ("accuracy", "outcome")]
    assert nimble["step"]["manoeuvre"] == "evade"
    assert (wilful["step"]["move"], strike["step"]["move"]) == ("protect", "ice-shard")


def test_play_waits_for_a_person_who_could_react(desk):
    [told] = desk(game({"a": {"auto": True}}) | {"steps": [ATTACK]})
    assert told["suggestion"] == {"step": {"roll": "accuracy"}, "auto": False}


def test_each_boss_is_a_match_for_the_raiders_of_its_strength(desk, data):
    def ready_made(plural, tier):
        entries = ({"id": name, **entry} for name, entry in data[plural].items() if entry["tier"] == tier)
        return [{key: value for key, value in entry.items() if key != "tier"} for entry in entries]

    pairs = [("easy", "easy"), ("standard", "standard"), ("hard", "hard"), ("standard", "easy"), ("hard", "standard")]
    # The hardest fight is meant to be close, so it takes more games to tell.
    games = dict.fromkeys(pairs, 10) | {("hard", "hard"): 40}
    raids = [(pair, seed) for pair in pairs for seed in range(games[pair])]
    cases = [
        {"rules": "raid", "given": {"boss": ready_made("bosses", boss)[0], "raiders": ready_made("rivals", raiders)}}
        | {"seed": seed, "playOut": True}
        for (boss, raiders), seed in raids
    ]
    played = zip(raids, desk(*cases), strict=True)
    wins = Counter(pair for (pair, _), told in played if told["state"]["winner"] == "raiders")
    assert [wins[pair] >= games[pair] / 2 for pair in pairs] == [True, True, True, False, False]


def test_the_bench_is_not_shown_under_an_ability_on_the_field(desk):
    [told] = desk(game({"a": {}, "c": {"bench": True}}, {"b": {"ability": "intimidate"}}))
    lowered = {who for who, notes in told["notes"].items() if any("Strength" in note for note in notes)}
    assert lowered == {"a"}


def test_a_move_that_takes_a_type_offers_a_sensible_one(desk):
    foes = {"b": {"types": ["water"]}}
    setups = (game({"a": {"moves": [move], "skills": {"perform": 4}}}, foes) for move in ("synchronoise", "metronome"))
    drafts = [[each["type"] for each in it["drafts"] if each and "type" in each] for it in desk(*setups)]
    assert drafts == [["water"], ["normal"]]


def test_healing_at_a_breakpoint_goes_to_the_most_hurt_raider_and_leaves_the_stance(desk, data):
    setup = game({"a": {"wounds": 1}, "c": {"wounds": 3}}, boss={})
    steps = [{"hit": 10}, {"heal": 1, "target": "c"}]
    before, after = desk(setup | {"steps": steps[:1]}, setup | {"steps": steps})
    assert steps[1] in before["drafts"]
    table = replay("raid", data, after["given"], seed=1)
    for step in steps:
        table.play(step)
    assert after["state"]["stances_due"] == table.state()["stances_due"] == 1


def test_the_board_puts_who_has_left_last_and_says_that_a_latecomer_waits(desk):
    steps = [{"who": "a", "pass": True}, {"who": "a", "leave": True}, {"join": {"id": "d"}}]
    [told] = desk(game({"a": {}, "c": {}}) | {"steps": steps})
    assert ([*told["notes"]][-1], told["notes"]["a"]) == ("a", [say("pokerole-desk.note.left")])
    assert told["actionsTaken"]["d"] == say("pokerole-desk.cell.waiting")


def test_the_only_replacement_is_named(desk):
    [told] = desk(game({"a": {}, "c": {"bench": True}}) | {"steps": [{"set": {"health": {"a": 0}}}]})
    assert told["mainButton"] == say("pokerole-desk.action.replace-with", who="a", target="c")
