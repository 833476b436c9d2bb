"""Raises and lowers attributes and traits, and puts screens up."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rulepress.games.pokerole.engine.conditions import lift
from rulepress.games.pokerole.engine.events import ScreenChanged, StatChanged
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.participant import SCREENED, STATS, Screen
from rulepress.games.pokerole.engine.schema import Effect, Screens
from rulepress.games.pokerole.engine.state import Cue, State


def shift_stats(
    state: State,
    fighter: Fighter,
    stats: Mapping[str, int],
    up_to: int = 0,
    source: Fighter | None = None,
    adds: bool = False,
) -> None:
    """With `up_to`, each change adds to the one before it. An ability's change `adds` to those of moves too."""
    for stat in STATS:
        if not (points := stats.get(stat, 0)):
            continue
        points = fighter.shifted(points)
        if keeper := fighter.kept(stat, points, source not in (None, fighter)):
            state.thwart(keeper, fighter)
            continue
        sign = 1 if points > 0 else -1
        if adds:
            before = fighter.boosts.get(stat, 0)
            if not (points := sign * max(min(abs(points), up_to - sign * before), 0) if up_to else points):
                continue
            fighter.boosts[stat] = before + points
        elif up_to:
            points = sign * min((fighter.raised if points > 0 else fighter.lowered).get(stat, 0) + abs(points), up_to)
        why = "shifted" if adds or fighter.shift(stat, points) else "no-stacking"
        state.log.append(StatChanged(why, fighter.id, stat, points, fighter.value(stat)))
        if why == "shifted" and points < 0:
            state.cues.append(Cue("lowered", fighter, source))


def note_staying(effect: Effect, user: Fighter, fighter: Fighter) -> None:
    for stat, given in effect.get("stats", {}).items():
        points = fighter.shifted(given)
        fighter.stays[f"{'raised' if points > 0 else 'lowered'}:{stat}"] = abs(points)
    for which in ("raised", "lowered", "boosts") if "moves_changes" in effect else ():
        user.stays |= {f"{which}:{stat}": abs(points) for stat, points in getattr(user, which).items()}
    if "ability" in effect:
        user.stays["ability"] = 1
    if effect.keys() & {"copies_types", "takes_type", "adds_type"}:
        (fighter if "adds_type" in effect else user).stays["types"] = 1


def staying(fighter: Fighter, which: str) -> dict[str, int]:
    """What a switch leaves of its `raised`, `lowered` or `boosts`."""
    changes = ((stat, points, fighter.stays.get(f"{which}:{stat}")) for stat, points in getattr(fighter, which).items())
    return {stat: max(min(points, most), -most) for stat, points, most in changes if most}


def loosen_rises(state: State, fighter: Fighter) -> None:
    """Ends the conditions that count as rises and leaves the rises, for something to take away."""
    fighter.raised = fighter.rises
    for condition in fighter.active:
        if "counts_as_rise" in condition and fighter.shifted(1) > 0:
            lift(state, fighter, condition["id"])


def reset_stats(state: State, fighter: Fighter, which: str) -> None:
    if which == "raised":
        loosen_rises(state, fighter)
    changes, sign = (fighter.raised, -1) if which == "raised" else (fighter.lowered, 1)
    for stat in STATS:
        boost = fighter.boosts.pop(stat) if sign * fighter.boosts.get(stat, 0) < 0 else 0
        fighter.stays.pop(f"{which}:{stat}", None)
        if points := changes.pop(stat, 0) + abs(boost):
            state.log.append(StatChanged("reset", fighter.id, stat, sign * points, fighter.value(stat)))


@contextmanager
def telling_changes(state: State, *fighters: Fighter) -> Iterator[None]:
    """Logs every number that is different afterwards."""
    before = [(fighter, stat, fighter.value(stat)) for fighter in fighters for stat in STATS]
    yield
    for fighter, stat, old in before:
        if (value := fighter.value(stat)) != old:
            state.log.append(StatChanged("shifted", fighter.id, stat, value - old, value))


def raise_screens(state: State, fighter: Fighter, screens: Screens) -> None:
    """Two of a category do not add up, and the screen stands for as long as either would."""
    for category in SCREENED:
        if category in screens:
            old = fighter.screens.get(category, Screen(0, 0))
            field = screens.get("field", old.field)
            own = max(old.own_rounds if old.field else old.rounds, 0 if "field" in screens else screens["rounds"])
            amount = max(screens[category], old.amount)
            fighter.screens[category] = Screen(amount, max(own, screens["rounds"]), field, own if field else 0)
            state.log.append(ScreenChanged("raised", fighter.id, category, screens[category], screens["rounds"]))


def end_orphaned_screens(state: State) -> None:
    """Ends those whose field is gone."""
    for fighter in state.roster:
        for category in SCREENED:
            if (screen := fighter.screens.get(category)) and screen.field and screen.field not in state.fields:
                if screen.own_rounds:
                    fighter.screens[category] = Screen(screen.amount, screen.own_rounds)
                else:
                    end_screen(state, fighter, category)


def end_screen(state: State, fighter: Fighter, category: str) -> None:
    if screen := fighter.screens.pop(category, None):
        state.log.append(ScreenChanged("ended", fighter.id, category, screen.amount, 0))
