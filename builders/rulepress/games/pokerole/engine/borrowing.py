"""Moves that stand for other moves, and Pokémon that take on another's."""

from collections.abc import Sequence
from typing import cast

from rulepress.engine.events import Refusal
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.events import Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import STATS
from rulepress.games.pokerole.engine.state import State

_KEPT_BY_BORROWER = ("id", "name", "priority", "low_priority", "reaction")


def borrows(move: Move) -> str:
    return next((each["borrows"] for each in move.get("effects", ()) if "borrows" in each), "")


def can_lend(move: Move) -> bool:
    return not (borrows(move) or moves.has(move, "copies") or any("learns" in it for it in move.get("effects", ())))


def original_of(user: Fighter, move: Move, targets: Sequence[Fighter], mode: str) -> Move | None:
    """The move that this one stands for, unless a die has yet to pick it."""
    if not (which := borrows(move)):
        return None
    if mode == "again" or any(run and run.move["id"] == move["id"] for run in (user.charge, user.rampage)):
        return user.loan
    if which == "own-random":
        return None
    made = [each for target in targets for each in target.made if which == "last" or moves.is_damaging(each)]
    if not (made and can_lend(made[-1])):
        raise Refusal("needs-unmet", move=moves.shown(move))
    return made[-1]


def on_loan(borrower: Move, original: Move) -> Move:
    """The original, with the borrower's name and timing. Both must be allowed."""
    rules = {key: value for key, value in original.items() if key not in _KEPT_BY_BORROWER}
    move = cast(Move, rules | {key: value for key, value in borrower.items() if key in _KEPT_BY_BORROWER})
    move["borrowed"] = moves.shown(original)
    if borrower["accuracy"] and "varies" not in borrower["accuracy"]:
        move["accuracy"] = borrower["accuracy"]
    if "requires" in borrower:
        move["requires"] = {**original.get("requires", {}), **borrower["requires"]}
    if moves.is_single(move) and moves.aim(borrower) == "random-foe":
        move["target"] = "random-foe"
    return move


def learn(state: State, user: Fighter, other: Fighter) -> None:
    """The other's last move takes the place of the one in play. Without a list of moves, it may use any already."""
    if state.playing and other.made and can_lend(learnt := other.made[-1]):
        if user.moves.pop(state.playing.move["id"], None):
            user.moves[learnt["id"]] = learnt
        state.log.append(Noted("learns", user.id, moves.shown(learnt)))


def transform(state: State, user: Fighter, other: Fighter) -> None:
    """Its skills, its social attributes and its Will stay its own."""
    user.true_form = user.true_form or (user.base, user.moves)
    own = {code: value for code, value in user.base.items() if code not in STATS or code == "evasion"}
    user.base = own | {code: value for code, value in other.base.items() if code in STATS and code != "evasion"}
    user.moves = dict(other.moves)
    # A form that is a condition, as Dynamax is, cannot be copied.
    user.forms |= {form: changes for form, changes in other.forms.items() if form not in other.conditions}
    state.log.append(Noted("transforms", user.id))
