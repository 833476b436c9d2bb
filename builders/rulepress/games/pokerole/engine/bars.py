"""What conditions and the like keep a Pokémon from doing."""

from collections.abc import Iterable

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


def is_one_of(state: State, move: Move, ids: Iterable[str]) -> bool:
    """In any of its forms."""
    book = {} if "same_as" in state.combat["without"] else state.data.get("moves", {})
    own, *others = (book[each].get("same_as", each) if each in book else each for each in (move["id"], *ids))
    return own in others


def barred_by(state: State, user: Fighter, move: Move) -> Status | None:
    for status in user.under("bars"):
        givers = filter(None, (*status.held.givers, status.held.source))
        barred = {
            "support": moves.category(move) == "support",
            "sound": moves.has(move, "sound"),
            "priority": "priority" in move or (state.reactions_keep_turn and "low_priority" in move),
            "last-move": is_one_of(state, move, [status.held.last_move or ""]),
            "last-round": is_one_of(state, move, user.used_last_round),
            "shared-moves": any(is_one_of(state, move, state.fighter(giver).moves) for giver in givers),
        }
        if any(barred.get(bar) for bar in status.rules.get("bars", ())):
            return status
    if "run-away" in move.get("gm", ()) and (trap := user.barred("leaving")):
        return trap
    return stopped_by(user, move)
