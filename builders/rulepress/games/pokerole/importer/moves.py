"""Reads one move of Pokerole-Data, of either edition."""

import re
from typing import Any

from rulepress.book import markdown
from rulepress.book.model import Book
from rulepress.book.refs import Ref
from rulepress.faults import quoted
from rulepress.games.pokerole.importer.ids import SECOND, MoveIds
from rulepress.games.pokerole.importer.third_edition import played_in_full
from rulepress.importers.json_files import Fields
from rulepress.importers.names import id_from
from rulepress.importers.records import Batch, Misfit, Record, given, slug, withdrawn
from rulepress.source.nodes import Node

_TAGS = {
    "AlwaysCrit": "always-critical",
    "Charge": "charge",
    "DestroyShield": "destroys-shields",
    "DoubleAction": "double",
    "FistBased": "fist",
    "FistMove": "fist",
    "HighCritical": "high-critical",
    "IgnoreDefenses": "ignores-defences",
    "IgnoreShield": "ignores-shields",
    "Lethal": "lethal",
    "MustRecharge": "recharge",
    "NeverFail": "never-fail",
    "NeverMiss": "never-fail",
    "PhysicalRanged": "ranged",
    "PowderMove": "powder",
    "Rampage": "rampage",
    "Recoil": "recoil",
    "ResetTerrain": "resets-terrain",
    "ResistedWithDefense": "against-defence",
    "SoundBased": "sound",
    "SoundMove": "sound",
    "SuccessiveActions": "successive",
    "SwitcherMove": "switcher",
    "TripleAction": "triple",
    "UserFaints": "user-faints",
}
_KIND_TAGS = {
    "Basic": "basic-heal",
    "Complete": "complete-heal",
    "Leech": "leech",
    "HpPercentage": "share-of-hp",
    "MaxHpPercentage": "share-of-hp",
    "OneHitKO": "knock-out",
}
# Keywords that only repeat the move's text, and those that `third_edition` plays.
_IN_THE_TEXT = (
    *("AbilityChange", "BiteMove", "CutterMove", "Duration", "EntryHazard", "HateBonus", "HurtBonus", "HurtPenalty"),
    *("MaxMove", "ProjectileMove", "Ranged", "Unique", "Vulnerable", "WindMove", "BlockDamagePool"),
)
_PLAYED_APART = ("Blocks", "CopyMove", "ForceField", "OngoingDamage", "SwitcherMoveForFoe")
_TARGETS = {"one-ally": "ally", "self": "user", "all-allies": "user-and-allies"}
_SIDES = ("allys-battlefield", "foes-battlefield")
_CODES = {
    "dex": "dexterity",
    "missingbeautypoints": "missing-beauty",
    "missingcoolpoints": "missing-cool",
    "def": "defence",
    "defense": "defence",
    "spec": "special",
    "spdef": "special-defence",
    "spdefense": "special-defence",
    "same-as-the-copied-move": "varies",
}
# Edition 3.0's pools that the engine cannot count.
_UNCOUNTED = re.compile(r"SameAs.*|Target's.*|SetDamage|Throw")
_CONDITIONS = {
    "badly-poison": "badly-poisoned",
    "burn": "burn-1",
    "confuse": "confused",
    "flinch": "flinched",
    "freeze": "frozen",
    "paralyze": "paralysed",
    "poison": "poisoned",
    "sleep": "asleep",
}


def read_move(node: Node, batch: Batch, book: Book, ids: MoveIds) -> None:
    move, game = Fields(node, batch), ids.game
    if "Accuracy1" not in move:
        raise Misfit(move.place, "it has no Accuracy1", "name the Moves or Pokedex folder, or files from it")
    name, stated = move.word("Name"), move.word("_id")
    ref = Ref(game, "move", ids.of(stated, name))
    by_name = ref.id in ("", slug(name)) and id_from(name, "move") != ref.id
    ref = Ref(game, "move", id_from(name, "move")) if by_name and name else ref
    if stated and slug(stated) != ref.id and not by_name:
        message = f"the move {quoted(name)} has the _id {quoted(stated)}, which is not its own"
        batch.warn(node.at(["_id"]).place, message, f"its id in the book is {ref.id}")
    alternatives: dict[str, str] = {}
    tags: list[str] = []
    details: list[str] = []
    stand_ins: dict[str, tuple[str, str]] = {}

    def stand_in(key: str, word: str, played: str) -> str:
        details.append(f"{key.rstrip('12')}: {_spaced(word)}")
        stand_ins[key] = word, played
        return played

    def pool(key: str) -> str:
        word = move.word(key)
        if _UNCOUNTED.fullmatch(word):
            return stand_in(key, word, "varies")
        first, _, second = word.partition("/")
        alternatives.update({_code(first): _code(second)} if second else {})
        return _code(first)

    move_type, category = (slug(move.word(key)) for key in ("Type", "Category"))
    power, aim = move.word("Power"), move.word("Target")
    target = stand_in("Target", aim, "battlefield") if slug(aim) in _SIDES else slug(aim)
    mechanics: dict[str, Any] = {
        "name": name,
        "type": "varies" if move_type == "any" else move_type,
        "category": "varies" if category in ("", "physical-special", "support-physical-special") else category,
        "power": stand_in("Power", power, "0") if power in ("X", "Happiness + Loyalty") else power,
        "target": _TARGETS.get(target, target),
        "damage": pool("Damage1"),
        "damage_extra": pool("Damage2"),
    }
    accuracy = [code for code in (pool("Accuracy1"), pool("Accuracy2")) if code]
    mechanics |= _attributes(move.part("Attributes"), tags, details)
    mechanics |= _effects(move.part("AddedEffects"), tags, details)
    mechanics = given(mechanics | {"alternatives": alternatives, "tags": list(dict.fromkeys(tags))})
    mechanics["accuracy"] = accuracy
    if game != SECOND:
        mechanics = played_in_full(mechanics, ref.id, node, {key.rstrip("12").lower() for key in stand_ins})
    for key, (word, played) in stand_ins.items() if "as-in-edition-2" not in mechanics.get("tags", ()) else ():
        message = f"the engine cannot play the {key} {quoted(word)}, so it plays as {played}"
        batch.warn_once(node.at([key]).place, message, "the move's published text has it, for the GM to apply")

    effect, flavour = move.prose("Effect"), move.prose("Description")
    listing = "\n".join(f"- {markdown.escape(detail)}" for detail in details)
    published = "\n\n".join(part for part in (effect if effect != "\\-" else "", flavour, listing) if part)
    move.finish()
    # The book's own moves are modelled more closely than this data, so they keep their mechanics.
    fields, if_new = given({"published": published}), mechanics
    blank = withdrawn(book.get(ref), fields | if_new)
    batch.records.append(Record(ref, move.place, fields, if_new, blank=blank, by_name=by_name and bool(name)))


def _attributes(attributes: Fields, tags: list[str], details: list[str]) -> dict[str, Any]:
    tags += [tag for key, tag in _TAGS.items() if attributes.word(key) not in ("", "false")]
    priority, shield = attributes.word("Priority"), attributes.word("ShieldMove") == "true"
    # Edition 3.0 calls Priority a Reaction and Low Priority a Late Reaction, and gives a penalty its minus sign.
    early, late = attributes.word("Reaction"), attributes.word("LateReaction")
    details += ["Z-Move"] if attributes.word("ZMove") == "true" else []
    attributes.pass_over((*_IN_THE_TEXT, *_PLAYED_APART))
    return {
        "priority": early or ("" if priority.startswith("-") else priority.lstrip("0")),
        "low_priority": late or (priority.lstrip("-0") if priority.startswith("-") else ""),
        "accuracy_penalty": attributes.word("AccuracyReduction").removeprefix("-"),
        "shield": shield or None,
        "reaction": shield or None,
    }


def _effects(effects: Fields, tags: list[str], details: list[str]) -> dict[str, Any]:
    """What the engine has no word for becomes a tag that reminds the GM; the published text has the rest."""
    mechanics: dict[str, Any] = {
        "changes": [_change(change) for change in effects.parts("StatChanges")],
        "inflicts": [_ailment(ailment, details) for ailment in effects.parts("Ailments")],
    }
    for key in ("Heal", "FixedDamage"):
        for part in effects.parts(key):
            facts = dict(part.rest())
            tags += [_KIND_TAGS[facts["Type"]]] if facts.get("Type") in _KIND_TAGS else []
            if (key, facts.get("Type"), facts.get("Target")) == ("FixedDamage", "Absolute", "Targets"):
                mechanics["set_damage"] = facts.get("Value")
    for key, tag in (("AilmentHeal", "cures"), ("TerrainEffect", "terrain")):
        tags += [tag] if effects.words(key) else []
    tags += ["ignores-shields"] if effects.word("IgnoreShield") == "true" else []
    return mechanics


def _change(change: Fields) -> dict[str, Any]:
    stats = dict.fromkeys(map(_code, change.words("Stats")), change.word("Stages"))
    return given({"who": _who(change), "stats": stats, "chance": change.word("ChanceDice")})


def _ailment(ailment: Fields, details: list[str]) -> dict[str, Any]:
    name = _spaced(ailment.word("Type"))
    if "TargetType" in ailment:
        details.append(f"{name}: {ailment.word('TargetType')}")
    fields = {"who": _who(ailment), "condition": _CONDITIONS.get(slug(name), slug(name))}
    return given(fields | {"chance": ailment.word("ChanceDice"), "rounds": ailment.word("Rounds")})


def _who(effect: Fields) -> str:
    affects = effect.word("Affects").lower()
    return "" if affects in ("target", "targets") else affects


def _code(word: str) -> str:
    return _CODES.get(slug(word), slug(word))


def _spaced(camel_case: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", camel_case).capitalize()
