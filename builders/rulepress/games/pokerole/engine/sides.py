"""Effects on who stands on a side, and on what lies there."""

from dataclasses import replace

from rulepress.games.pokerole.engine.events import Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.state import State


def call_back(state: State, fighter: Fighter, how: str, blockable: bool = True) -> None:
    """Its trainer names the replacement once the attack is over."""
    if blockable and how != "revives" and (status := fighter.barred("leaving")):
        state.thwart(status, fighter)
    elif how == "flees" and state.wild:
        fighter.sent_away = True
        state.log.append(Noted("leaves", fighter.id))
    elif how == "revives":
        fighter.leaving = how
    else:
        fighter.leaving = how if fighter.reserves else ""
        state.log.append(Noted("called-back" if fighter.leaving else "no-reserve", fighter.id))


def swap_sides(state: State, user: Fighter) -> None:
    teams = [state.team(user), state.foes(user)]
    shared = {key for key, condition in user.known_conditions.items() if condition.get("on_switch") == "passes"}
    conditions = [{key: it for each in team for key, it in each.conditions.items() if key in shared} for team in teams]
    screens = [{key: it for each in team for key, it in each.screens.items()} for team in teams]
    for index, team in enumerate(teams):
        for fighter in team:
            kept = {key: held for key, held in fighter.conditions.items() if key not in shared}
            fighter.conditions = kept | {key: replace(held) for key, held in conditions[1 - index].items()}
            fighter.screens = {key: replace(screen) for key, screen in screens[1 - index].items()}
    for field_id, held in state.fields.items():
        if held.source and teams[1] and state.data["fields"][field_id].get("own_side"):
            held.source = teams[state.fighter(held.source).side == user.side][0].id
    state.log.append(Noted("sides-swapped", user.id))
