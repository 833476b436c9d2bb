"""Reads a move's category, target and tags."""

from typing import Any, Literal, cast

from rulepress.games.pokerole.engine import schema
from rulepress.games.pokerole.engine.schema import Card


class Move(Card, total=False):
    """A move or a manoeuvre in play. It always has `id` and `accuracy`."""

    # The tags that are left to the GM by the battle's tables. Only a move that they cut down has it.
    unplayed: list[str]
    # The accuracy dice that a Max Move adds.
    max_dice: int
    # Added to the successes that a critical hit needs.
    critical_margin: int
    # What the log calls the move whose rules it has taken.
    borrowed: str
    # The type that its step has chosen.
    chosen: schema.PokemonType
    # The GM's number for this use of it.
    effectiveness: schema.Effectiveness
    # Only a manoeuvre has these.
    family: Literal["evade", "clash"]
    uses: Literal["physical", "special"]
    each_takes: int


CUSTOM_MOVE = "custom-move"
# The least bonus to damage that the schema allows, which no hit outdoes.
NO_DAMAGE = -20
_SINGLE = ("foe", "random-foe", "any")
_HOSTILE = (*_SINGLE, "all-foes", "area", "battlefield-and-area")
# These name a kind of effect without saying what it is.
_VAGUE_TAGS = ("cures", "terrain", "share-of-hp")
_KEPT_BY_COPIER = ("id", "name", "accuracy", "accuracy_penalty", "priority", "low_priority", "reaction", "target")


def from_entry(move_id: str, entry: schema.Move | schema.Manoeuvre) -> Move:
    return cast(Move, {**entry, "id": move_id})


def from_card(rules: schema.Rules, move_id: str, card: Card) -> Move:
    """A move given outside the book, with what it leaves out filled in."""
    pools = rules["usual_pools"][category(card)]
    return cast(Move, {"type": "typeless", "category": "physical", **pools, **card, "id": move_id})


def shown(move: Move) -> str:
    """What events call it: the name that a user gave it, or else its id."""
    return move.get("name", move["id"])


def category(move: Card) -> Literal["physical", "special", "support"]:
    printed = move.get("category", "physical")
    return "physical" if printed == "varies" else printed


def has(move: Move, tag: str) -> bool:
    return tag in move.get("tags", ())


def aim(move: Move) -> str:
    """Whom it reaches. A guard that is printed as aimed at a foe is raised over its user's side."""
    target: str = move.get("target", "foe")
    return "user-and-allies" if "guard" in move and target in _HOSTILE else target


def is_attack(move: Move) -> bool:
    return aim(move) in _HOSTILE and not has(move, "only-watches")


def is_single(move: Move) -> bool:
    return aim(move) in _SINGLE


def is_damaging(move: Move) -> bool:
    return category(move) != "support" and is_attack(move)


def is_contact(move: Move) -> bool:
    return category(move) == "physical" and not has(move, "ranged")


def is_set(move: Move) -> bool:
    return "set_damage" in move or has(move, "knock-out")


def passes_shields(move: Move) -> bool:
    return has(move, "ignores-shields") or has(move, "destroys-shields")


def lowers(move: Move) -> bool:
    return any(points < 0 for change in move.get("changes", ()) for points in change["stats"].values())


def modifiers_of(move: Move) -> list[schema.ModifiersItem]:
    """What it changes about itself, whichever of its keys says so."""
    found = cast(list[schema.ModifiersItem], [*move.get("bonus", ()), *move.get("tags_if", ())])
    if "revenge" in move:
        found.append({"dice": move["revenge"], "if": {"is": "hurt-by-target"}})
    for field, penalty in move.get("accuracy_in", {}).items():
        found.append({"accuracy_penalty": penalty - move.get("accuracy_penalty", 0), "if": {"field": [field]}})
    return [*found, {"leaves": 1}] if has(move, "leaves-one-hp") else found


def effects_of(move: Move) -> list[schema.Effect]:
    """All that it does beside its damage, whichever of its keys says so."""
    marks = [*move.get("changes", ()), *move.get("inflicts", ())]
    marks += [cast(Any, {key: value}) for key, value in move.items() if key in ("screens", "helps", "repeats")]
    found = [each if each.get("who") == "user" else {**each, "when": ["hits"]} for each in marks]
    found += [{"when": ["misses"], "who": "user", "dice": move["crash"]}] if "crash" in move else []
    return [*cast(list[schema.Effect], found), *move.get("effects", ()), *_effects_of_tags(move)]


def _effects_of_tags(move: Move) -> list[schema.Effect]:
    """What its tags stand for, where its own `effects` do not say how."""
    said = {key for effect in move.get("effects", ()) for key in effect}
    effects: list[schema.Effect] = [{"clears": ["terrain"]}] if has(move, "resets-terrain") else []
    if has(move, "switcher") and not (
        has(move, "sends-away") or "switches" in said or "switch-out" in move.get("gm", ())
    ):
        effects.append({"who": "user", "switches": "waits"})
    if (has(move, "complete-heal") or has(move, "basic-heal")) and "heals" not in said:
        heal: schema.Effect = {"heals": "complete" if has(move, "complete-heal") else "basic"}
        effects.append({**heal, "who": "user"} if is_damaging(move) else heal)
    return effects


def gm_tasks(move: Move) -> list[schema.GmTask]:
    """What full combat leaves to the GM. Empty for a move that plays in full."""
    tags = move.get("tags", ())
    if move.get("gm"):
        return list(move["gm"])
    unsaid = any(tag in _VAGUE_TAGS for tag in tags) and "effects" not in move and "damage_from" not in move
    acts = category(move) != "support" or "effects" in move or effects_of(move) or move.get("guard") or "draws" in move
    return ["see-text"] if unsaid or not (acts or has(move, "sends-away") or has(move, "copies")) else []


def plays_in_full(move: Move) -> bool:
    return not gm_tasks(move)


def copied(copier: Move, original: Move) -> Move:
    """The original's effect, with the copier's name, timing, aim and accuracy. It is over within this turn."""
    effect = {key: value for key, value in original.items() if key not in _KEPT_BY_COPIER}
    effect["tags"] = [tag for tag in original.get("tags", ()) if tag not in ("charge", "rampage")]
    effect["borrowed"] = shown(original)
    return cast(Move, effect | {key: value for key, value in copier.items() if key in _KEPT_BY_COPIER})


def sets_off(move: Move, attack: Move) -> bool:
    """Whether a hit from `attack` brings `move`'s backlash on the attacker."""
    if "backlash" not in move:
        return False
    return is_contact(attack) if move["backlash"]["when"] == "contact" else category(attack) == "physical"


def guards_against(move: Move, attack: Move) -> bool:
    guard = move["guard"]
    if move.get("shield") and passes_shields(attack):
        return False
    if not is_damaging(attack):
        return "support" in guard
    if guard.get("only_priority") and "priority" not in attack:
        return False
    softens = any(key in guard for key in ("damage", "dice", "leaves"))
    return softens or bool(guard.get("set_damage") and is_set(attack)) or sets_off(move, attack)
