"""What follows a card on its page."""

from collections.abc import Iterator, Sequence

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import Member, as_member
from rulepress.games.pokerole.engine.state import State
from rulepress.games.pokerole.present import charts, tables, wording
from rulepress.games.pokerole.present.mechanics import data_of, keyword_of, pokemon_of, rolls_fixed_pool, rules_of
from rulepress.games.pokerole.present.move_text import effect_text
from rulepress.games.pokerole.present.species import learnsets
from rulepress.present.blocks import Block, Listing
from rulepress.present.context import Context


def move_extras(entry: Entry, context: Context) -> Sequence[Block]:
    return [*charts.move_odds(entry, context), *_users(entry, context), *learnsets(context).of_move(entry)]


def keyword_extras(entry: Entry, context: Context) -> Sequence[Block]:
    marked = tables.marked_moves(context, keyword_of(entry)["marks"]) if "marks" in keyword_of(entry) else []
    return [Listing(context.say("keyword.moves"), [move.ref for move in marked])] if marked else []


def boss_extras(entry: Entry, context: Context) -> Sequence[Block]:
    stars = pokemon_of(entry).get("stars", rules_of(context)["raid"]["stars"])
    bar = tables.breakpoint_bar(context, pokemon_of(entry)["hp"], stars)
    return [*rival_extras(entry, context), *_forms(entry, context), bar]


def _users(move: Entry, context: Context) -> list[Block]:
    pokemon = [*context.game.of_kind("boss"), *context.game.of_kind("rival")]
    users = [entry.ref for entry in pokemon if move.ref.id in pokemon_of(entry).get("moves", ())]
    return [Listing(context.say("move.users"), users)] if users else []


def rival_extras(entry: Entry, context: Context) -> Sequence[Block]:
    """Its moves with the dice worked out, so that the GM can roll straight from the page."""
    known = [move for move in pokemon_of(entry).get("moves", ()) if context.entry("move", move)]
    data = data_of(context)
    sides: dict[str, list[Member]] = {"allies": [{**as_member(pokemon_of(entry)), "moves": known}]}
    [fighter] = State(data, sides, {"boss": {}, "combat": "full" if "combat" in data["rules"] else "basic"}).roster
    rows = []
    for move_id, move in fighter.moves.items():
        listed = None if move_id in pokemon_of(entry).get("cards", ()) else context.entry("move", move_id)
        name = listed or (Text.of(move["name"]) if "name" in move else move_id)
        notes = [*wording.keywords(context, move), *_effects(context, move)]
        notes += [context.say("above-rank")] if move_id in pokemon_of(entry).get("above_rank", ()) else []
        kind = context.say("kind", type=context.label(move["type"]), category=context.label(move["category"]))
        pools = [_accuracy_dice(context, fighter, move), _damage_dice(context, fighter, move)]
        rows.append((name, kind, *pools, wording.joined(context, "beside", notes)))
    return context.table("pokemon.moves", ("move", "type", "accuracy-dice", "damage-dice", "notes"), rows)


def _accuracy_dice(context: Context, fighter: Fighter, move: Move) -> Text:
    if not move["accuracy"]:
        return context.say("no-roll")
    dice, penalty = sum(fighter.dice(code, move) for code in move["accuracy"]), move.get("accuracy_penalty")
    dice += fighter.rank.get("skill_dice", 0) if fighter.rank else 0
    return context.say("inaccurate", pool=dice, count=penalty) if penalty else context.value(dice)


def _damage_dice(context: Context, fighter: Fighter, move: Move) -> Text:
    if not rolls_fixed_pool(move):
        return wording.damage(context, move)
    own_type = rules_of(context)["damage"]["own_type"] if move["type"] in fighter.types else 0
    return context.value(fighter.attack(move) + move.get("power", 0) + own_type)


def _effects(context: Context, move: Move) -> Iterator[Text]:
    if moves.aim(move) != "foe":
        yield context.say("aimed-at", target=context.label(moves.aim(move)))
    yield from map(context.label, move.get("tags", ()))
    if effect := effect_text(context, move, explained=False):
        yield effect


def _forms(boss: Entry, context: Context) -> list[Block]:
    forms = pokemon_of(boss).get("forms", {}).items()
    rows = ((name, it.get("types", []), wording.stat_changes(context, it.get("changes", {}))) for name, it in forms)
    return context.table("pokemon.forms", ("form", "type", "changes"), rows)
