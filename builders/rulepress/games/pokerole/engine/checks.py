"""Faults in Pokerole's data that no schema can see."""

from collections.abc import Iterator
from typing import cast

from rulepress.engine.match import GameData
from rulepress.faults import Fault, data_fault
from rulepress.games.pokerole.engine.moves import from_entry
from rulepress.games.pokerole.engine.participant import Member, as_member
from rulepress.games.pokerole.engine.schema import Card, Data

Path = tuple[str | int, ...]


def check_data(data: GameData) -> Iterator[Fault]:
    return _check(cast(Data, data))


def _check(data: Data) -> Iterator[Fault]:
    dice = data["rules"]["dice"]
    for key in ("success", "chance"):
        if dice[key] > dice["sides"]:
            message = f"a d{dice['sides']} cannot show {dice[key]}"
            yield data_fault(("rules", "dice", key), message, f"use a face from 2 to {dice['sides']}")
    yield from _check_combat(data)
    for move_id, card in data["rules"]["common_moves"].items():
        yield from _check_move(("rules", "common_moves", move_id), card)
    for move_id, move in data.get("moves", {}).items():
        yield from _check_move(("moves", move_id), from_entry(move_id, move))
    for boss_id, boss in data.get("bosses", {}).items():
        yield from _check_pokemon(("bosses", boss_id), as_member(boss))
    for rival_id, rival in data.get("rivals", {}).items():
        yield from _check_pokemon(("rivals", rival_id), as_member(rival))


def _check_combat(data: Data) -> Iterator[Fault]:
    if not (combat := data["rules"].get("combat")):
        return
    ranks: list[tuple[Path, str]] = [(("rules", "combat", "usual_rank"), combat["usual_rank"])]
    ranks += [(("bosses", key, "rank"), each["rank"]) for key, each in data.get("bosses", {}).items() if "rank" in each]
    ranks += [(("rivals", key, "rank"), each["rank"]) for key, each in data.get("rivals", {}).items() if "rank" in each]
    for path, rank in ranks:
        if rank not in combat["ranks"]:
            yield data_fault(path, f'there is no rank "{rank}"', f"use one of {', '.join(combat['ranks'])}")


def _check_move(path: Path, move: Card) -> Iterator[Fault]:
    if "low_priority" in move and ("priority" in move or move.get("reaction")):
        message = "a Low Priority move cannot also have Priority or be a Reaction"
        yield data_fault((*path, "low_priority"), message, 'remove "low_priority", or "priority" and "reaction"')
    if "backlash" in move and "guard" not in move and "low_priority" not in move:
        yield data_fault(
            (*path, "backlash"), "nothing would set this backlash off", 'add "guard: {}" or "low_priority"'
        )


def _check_pokemon(path: Path, entry: Member) -> Iterator[Fault]:
    for move_id, card in entry.get("cards", {}).items():
        yield from _check_move((*path, "cards", move_id), card)
    for index, move_id in enumerate(entry.get("above_rank", ())):
        if move_id not in entry.get("moves", ()) and move_id not in entry.get("cards", ()):
            yield data_fault(
                (*path, "above_rank", index), f'"{move_id}" is not one of its moves', 'add it to "moves" or "cards"'
            )
