"""A plain Pokémon has 10 HP, 2 in every attribute and no skills.

So it rolls two dice for any accuracy or manoeuvre, and as many damage dice as its move has power.
"""

import random
from pathlib import Path

from ruamel.yaml import YAML

MOVES_KNOWN = 8
_ATTRIBUTES = ("strength", "dexterity", "vitality", "special", "insight", "will", "tough", "cool", "cute")
UNPLAYABLE = {
    "two-sides-needed": {"rules": "reactions", "given": {"allies": [{"id": "a"}], "foes": []}},
    "same-id": {"rules": "raid", "given": {"boss": {}, "raiders": [{"id": "boss"}]}},
    "nobody-in": {"rules": "reactions", "given": {"allies": [{"id": "a", "bench": True}], "foes": [{"id": "b"}]}},
    "unknown-rank": {"rules": "raid", "given": {"boss": {"rank": "rookie"}}},
    "unknown-ability": {"rules": "raid", "given": {"boss": {"ability": "blase"}}},
    "unknown-item": {"rules": "raid", "given": {"boss": {"item": "coal"}}},
}
_LINES = (
    "adjusted.{}-dice adjusted.{}-damage adjusted.{}-penalty adjusted.{}-limit thwarted.{} triggered.{} reminded.{}"
)
# The log's lines that test_vocabulary.py brings about.
OF_EVERY_KIND = {
    *(
        line.format(kind)
        for line in [*_LINES.split(), "refused.barred-by-{}"]
        for kind in ("ability", "item", "condition", "field")
    ),
    *("adjusted.will-withheld", "adjusted.will-returned"),
    *(f"trait-changed.{why}" for why in ("ability", "no-ability", "item", "no-item")),
}
# Those that test_log.py does.
OF_THE_LOG = {
    *(f"reshaped.{kind}-{what}" for kind in ("ability", "item") for what in ("type", "priority", "tags")),
    *("adjusted.starts-hurt", "condition-changed.starts", "trait-changed.spent"),
}


def plain(name, **fields):
    attributes = dict.fromkeys(_ATTRIBUTES, 2) | fields.get("attributes", {})
    return {"id": name, "hp": 10, **fields, "attributes": attributes}


def game(allies=None, foes=None, boss=None, wild=False, **settings):
    """`a` against `b`, unless the sides name others. With `boss`, it is a raid on `b`."""

    def side(members):
        return [plain(name, **fields) for name, fields in members.items()]

    ours = side(allies or {"a": {}})
    if boss is not None:
        return {"rules": "raid", "given": {"raiders": ours, "boss": plain("b", **boss), **settings}}
    given = {"allies": ours, "foes": side(foes or {"b": {}}), "wild": wild, **settings}
    return {"rules": "reactions", "given": given}


def cases():
    """The files in cases/ as examples, by the rule that each states."""
    found = {}
    for path in sorted((Path(__file__).parent / "cases").glob("*.yml")):
        for rule, case in YAML(typ="safe").load(path).items():
            steps, expect = case.pop("steps"), case.pop("expect", {})
            found[rule] = {"id": f"case-{len(found)}", **game(**case), "steps": steps, "expect": expect}
    return found


def random_cast(data, seed, rules):
    """A set-up of full combat whose moves are a run of the whole catalogue, so that enough seeds use every move."""
    chance, moves = random.Random(seed), sorted(data["moves"])
    random.Random(0).shuffle(moves)
    combat, abilities, items = data["rules"]["combat"], sorted(data["abilities"]), sorted(data["items"])

    def member(place, name):
        start = (seed * 4 + place) * MOVES_KNOWN
        return {
            "id": name,
            "hp": chance.randint(4, 9),
            "types": chance.sample(sorted(combat["chart"]), chance.randint(1, 2)),
            "rank": chance.choice(list(combat["ranks"])),
            "attributes": {attribute: chance.randint(2, 5) for attribute in _ATTRIBUTES},
            "skills": dict.fromkeys(("brawl", "channel", "nature", "evasion", "clash"), 2),
            "moves": [moves[(start + each) % len(moves)] for each in range(MOVES_KNOWN)],
            "ability": abilities[(seed * 4 + place) % len(abilities)],
            "item": items[(seed * 4 + place) % len(items)],
        }

    first, *others = (member(place, name) for place, name in enumerate("abcd"))
    sides = {"boss": first | {"stars": 2}, "raiders": others}
    sides = sides if rules == "raid" else {"allies": [first, others[0]], "foes": others[1:]}
    return {"lethal": seed % 2 == 0, **sides}
