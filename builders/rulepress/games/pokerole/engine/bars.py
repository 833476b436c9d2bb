"""What conditions and the like keep a Pokémon from doing."""

from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.state import State
from rulepress.games.pokerole.engine.statuses import Status, is_named


def stopped_by(user: Fighter, move: Move) -> Status | None:
    """What keeps it from acting at all. A move that requires the condition, as Snore does sleep, is let through."""
    required = move.get("requires", {}).get("user", ())
    for status in user.under("bars"):
        excused = status.kind == "condition" and is_named(user.known_conditions[status.id], required)
        if "actions" in status.rules.get("bars", ()) and not excused:
            return status
    return None


def barred_by(state: State, user: Fighter, move: Move) -> Status | None:
    for status in user.under("bars"):
        source = status.held.source
        barred = {
            "support": moves.category(move) == "support",
            "sound": moves.has(move, "sound"),
            "priority": "priority" in move or (state.reactions_keep_turn and "low_priority" in move),
            "last-move": move["id"] == status.held.last_move,
            "last-round": move["id"] in user.used_last_round,
            "shared-moves": source is not None and move["id"] in state.fighter(source).moves,
        }
        if any(barred.get(bar) for bar in status.rules.get("bars", ())):
            return status
    if "run-away" in move.get("gm", ()) and (trap := user.barred("leaving")):
        return trap
    return stopped_by(user, move)
