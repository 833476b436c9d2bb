"""The game's mechanics with their types. The core hands them over as plain mappings."""

from typing import cast

from rulepress.book.model import Entry
from rulepress.games.pokerole.engine import moves, schema
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.schema import RulesCombatRanksItem
from rulepress.present.context import Context


def data_of(context: Context) -> schema.Data:
    return cast(schema.Data, context.data)


def rules_of(context: Context) -> schema.Rules:
    return cast(schema.Rules, context.rules)


def move_of(entry: Entry) -> Move:
    """Of a move or a manoeuvre."""
    return cast(Move, entry.fields)


def rolls_fixed_pool(move: Move) -> bool:
    """Whether its damage is a roll of attributes and power, with no dice taken from the state of the battle."""
    return moves.is_damaging(move) and not (
        "set_damage" in move or "damage_from" in move or moves.has(move, "knock-out")
    )


def keyword_of(entry: Entry) -> schema.Keyword:
    return cast(schema.Keyword, entry.fields)


def pokemon_of(entry: Entry) -> schema.Boss:
    """Of a boss, or of a rival, which has some of the same fields."""
    return cast(schema.Boss, entry.fields)


def ranks_of(context: Context) -> dict[str, RulesCombatRanksItem]:
    """From the lowest. A book that adds a rank cannot say where, so they go by their points."""
    combat = rules_of(context).get("combat")
    ranks = combat["ranks"].items() if combat else ()
    return dict(sorted(ranks, key=lambda rank: (rank[1].get("skill_points", 0), rank[1].get("bonus", 0))))
