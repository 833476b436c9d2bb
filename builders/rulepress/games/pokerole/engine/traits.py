"""Abilities and items changing hands."""

from rulepress.games.pokerole.engine.events import TraitChanged
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.schema import Effect
from rulepress.games.pokerole.engine.state import Cue, State


def change_ability(state: State, effect: Effect, user: Fighter, fighter: Fighter, other: Fighter) -> None:
    known, how = state.combat["abilities"], effect.get("ability", "")
    changes = {
        "copy": [(user, other.ability)],
        "give": [(other, user.ability)],
        "swap": [(user, other.ability), (other, user.ability)],
        "lose": [(fighter, "")],
    }.get(how, [(fighter, effect["new_ability"])] if effect.get("new_ability") in known else [])
    for holder, ability in changes:
        # To transform is to give up even an ability that is fixed.
        own = "" if holder.true_form and how == "copy" else holder.ability
        if any(each in known and "fixed" in known[each] for each in (own, ability)):
            return
    for holder, ability in changes:
        if ability or how in ("swap", "lose"):
            set_ability(state, holder, ability)


def set_ability(state: State, fighter: Fighter, ability: str) -> None:
    if ability != fighter.ability:
        state.log.append(TraitChanged("ability" if ability else "no-ability", fighter.id, ability or fighter.ability))
        fighter.ability = ability
        # It starts as if its new holder had just come in.
        state.cues += [Cue("enters", fighter, subject=ability)] if ability and fighter.entered else []


def change_item(state: State, effect: Effect, user: Fighter, fighter: Fighter, other: Fighter) -> None:
    how, ours, theirs = effect.get("item"), user.item, other.item
    loser = fighter if how in ("lose", "eat") else other if how in ("steal", "swap") else user
    if loser is not user and loser.item and (status := loser.barred("theft")):
        state.thwart(status, loser)
    elif how == "swap" or (how == "steal" and not ours) or (how == "give" and not theirs):
        hold(state, other, ours)
        hold(state, user, theirs)
    elif how == "lose":
        hold(state, fighter, "")
    elif how == "eat" and fighter.item and state.combat["items"][fighter.item].get("pocket") == "berry":
        state.cues.append(Cue("used", user, subject=fighter.item))
        hold(state, fighter, "")
    elif how == "spend" and fighter.item:
        note_spent(state, fighter, fighter.item)
        hold(state, fighter, "")
    elif how == "restore" and fighter.spent_item and not fighter.item:
        hold(state, fighter, fighter.spent_item)


def hold(state: State, fighter: Fighter, item: str, loss: str = "no-item") -> None:
    if item != fighter.item:
        state.log.append(TraitChanged("item" if item else loss, fighter.id, item or fighter.item))
        fighter.item = item
        state.cues += [] if item else [Cue("loses-item", fighter)]


def note_spent(state: State, fighter: Fighter, item: str) -> None:
    fighter.spent_item = item
    if state.combat["items"][item].get("pocket") == "berry":
        fighter.has_eaten = True
        state.cues.append(Cue("eats", fighter))
