"""Moves, manoeuvres, abilities and items as those of the `pokerole` system, which has taken up edition 3.0's words."""

from collections.abc import Iterator

from rulepress.book.model import Entry
from rulepress.games.pokerole.present.mechanics import rules_of
from rulepress.targets.foundry.documents import Fields
from rulepress.targets.foundry.hooks import FoundryHooks, Pool, System, SystemEdition
from rulepress.targets.foundry.icons import icon
from rulepress.targets.foundry.item_text import description, source
from rulepress.targets.foundry.printer import Printer

# The rules go by these, whatever a move's type.
_KEYWORDS = ("shield", "low_priority", "priority")
# The older names, which every release knows: the newer ones migrate them as they load.
TARGETS = {
    "foe": "Foe",
    "random-foe": "Random Foe",
    "all-foes": "All Foes",
    "area": "Area",
    "user": "User",
    "ally": "One Ally",
    "user-and-allies": "User and Allies",
    "battlefield": "Battlefield",
    "battlefield-and-area": "Battlefield",
    "any": "Foe",
}
_FLAGS = {
    "ranged": "physicalRanged",
    "fist": "fistBased",
    "sound": "soundBased",
    "never-fail": "neverFail",
    "high-critical": "highCritical",
    "always-critical": "alwaysCrit",
    "ignores-defences": "ignoreDefenses",
    "against-defence": "resistedWithDefense",
    "successive": "successiveActions",
    "lethal": "lethal",
    "recoil": "recoil",
    "charge": "charge",
    "recharge": "mustRecharge",
    "double": "doubleAction",
    "rampage": "rampage",
    "switcher": "switcherMove",
    "user-faints": "userFaints",
    "destroys-shields": "destroyShield",
    "resets-terrain": "resetTerrain",
}
_HEALS = {"basic-heal": "basic", "complete-heal": "complete", "leech": "leech"}
# The system heals only if this is above 0. Its later releases round it to 1, and always heal half.
_LEECH_SHARE = 0.5
ATTRIBUTES = (
    *("strength", "dexterity", "vitality", "special", "insight"),
    *("tough", "cool", "beauty", "cute", "clever", "will", "happiness"),
)
SKILLS = (
    *("brawl", "channel", "clash", "evasion", "alert", "athletic", "nature", "stealth"),
    *("charm", "etiquette", "intimidate", "perform", "empathy", "medicine"),
)
_STATS = {
    "strength": "strength",
    "dexterity": "dexterity",
    "special": "special",
    "defence": "def",
    "special-defence": "spDef",
    "accuracy": "accuracyMod",
}
AILMENTS = {
    "paralysed": "paralysis",
    "frozen": "frozen",
    "poisoned": "poison",
    "badly-poisoned": "badlyPoisoned",
    "asleep": "sleep",
    "burn-1": "burn1",
    "burn-2": "burn2",
    "burn-3": "burn3",
    "confused": "confused",
    "disabled": "disabled",
    "flinched": "flinch",
    "infatuated": "infatuated",
    "in-love": "infatuated",
}
_POCKETS = {"held": "heldItem", "berry": "berry", "medicine": "medicine", "gear": "item"}
# The system aims an effect only at the user or its targets.
_GROUPS = ("allies", "everyone")


def item(printer: Printer, entry: Entry) -> Fields:
    if entry.ref.kind not in ("ability", "item"):
        return _move(printer, entry)
    system = {"description": description(printer, entry), "source": source(printer)}
    pocket = {"pocket": _POCKETS[entry.fields.get("pocket", "held")]} if entry.ref.kind == "item" else {}
    return {"type": entry.ref.kind, "system": system | pocket}


def _move(printer: Printer, entry: Entry) -> Fields:
    move = {**entry.fields, **printer.edition.card(entry.ref).data}
    is_manoeuvre, tags = entry.ref.kind == "manoeuvre", move.get("tags", ())
    attributes = {
        "accuracyReduction": move.get("accuracy_penalty", 0),
        "reactionMove": move.get("priority") or int(bool(move.get("reaction")) and not move.get("low_priority")),
        "lateReactionMove": move.get("low_priority") or 0,
        "shieldMove": bool(move.get("shield")),
        "maneuver": is_manoeuvre,
    }
    system = {
        "description": description(printer, entry),
        "source": source(printer),
        "type": "none" if move["type"] in ("typeless", "varies") else move["type"],
        "category": "physical/special" if move["category"] == "varies" else move["category"],
        "target": TARGETS[move["target"]],
        "power": move["power"] or 0,
        "effect": "",
        "rank": "maneuver" if is_manoeuvre else "starter",
        **_pools(move),
        "attributes": attributes | {_FLAGS[tag]: True for tag in tags if tag in _FLAGS},
        "effectGroups": list(_effect_groups(move)),
    }
    for heal in (_HEALS[tag] for tag in tags if tag in _HEALS):
        system["heal"] = {"type": heal, "target": "user" if heal == "leech" or move["target"] == "user" else "targets"}
        system["heal"] |= {"amount": _LEECH_SHARE} if heal == "leech" else {}
    picture = move["family"] if is_manoeuvre else _keyword(entry)
    return {"type": "move", "img": icon(printer.addresses, picture), "system": system}


def _pools(move: Fields) -> Fields:
    """What the system cannot roll is left empty: never null, which its schema allows and its roll trips over."""
    pools: dict[str, str] = {}
    for field, known, codes in (
        ("accAttr1", ATTRIBUTES, move["accuracy"]),
        ("accSkill1", SKILLS, move["accuracy"]),
        ("dmgMod1", ATTRIBUTES, [move["damage"]]),
    ):
        code = next((code for code in codes if _pool(code, known)), None)
        pools |= {field: _pool(code, known), f"{field}var": _pool(move.get("alternatives", {}).get(code), known)}
    return pools


def _pool(code: str | None, known: tuple[str, ...]) -> str:
    name = "charm" if code == "allure" else str(code)
    return name if name in known else ""


def _effect_groups(move: Fields) -> Iterator[Fields]:
    """What the system can apply from the chat card. The rest is in the description, for the GM."""
    certain = [
        it for it in move.get("effects", ()) if not it.keys() & {"if", "unless"} and it.get("who") not in _GROUPS
    ]
    # The chat card has no word for an effect that follows only a miss or a knock-out.
    certain = [it for it in certain if {*it.get("when", ["hits"])} - {"misses", "knocks-out"}]
    for rider in (*move.get("changes", ()), *move.get("inflicts", ()), *certain):
        effects = [
            {"type": "statChange", "stat": _STATS[stat], "amount": amount}
            for stat, amount in rider.get("stats", {}).items()
            if stat in _STATS
        ]
        if rider.get("condition") in AILMENTS:
            effects.append({"type": "ailment", "ailment": AILMENTS[rider["condition"]]})
        affects = "user" if rider.get("who") == "user" or move["target"] == "user" else "targets"
        condition = {"type": "chanceDice", "amount": rider["chance"]} if "chance" in rider else {"type": "none"}
        if effects:
            yield {"condition": condition, "effects": [effect | {"affects": affects} for effect in effects]}


def _keyword(move: Entry) -> str | None:
    return next((keyword.replace("_", "-") for keyword in _KEYWORDS if move.fields.get(keyword)), None)


def _successes(printer: Printer, _: Entry | None) -> Pool:
    return Pool(f"{{count}}d6cs>={rules_of(printer.context)['dice']['success']}", printer.say("pool").plain)


SYSTEM = System("pokerole", item, edition=SystemEdition("3.0", game="pokerole3"))
HOOKS = FoundryHooks(SYSTEM, folder=_keyword, pool=_successes, tracker_icon="dragon")
