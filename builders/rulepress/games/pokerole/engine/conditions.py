"""Gives and ends conditions and fields."""

from collections.abc import Sequence

from rulepress.games.pokerole.engine.events import ConditionChanged, FieldChanged, Noted
from rulepress.games.pokerole.engine.fighter import Fighter
from rulepress.games.pokerole.engine.schema import Condition
from rulepress.games.pokerole.engine.state import Cue, State
from rulepress.games.pokerole.engine.statuses import Held


def inflict(state: State, fighter: Fighter, condition_id: str, rounds: int = 0, source: Fighter | None = None) -> None:
    givers: list[str] = []
    if condition := fighter.known_conditions.get(condition_id):
        if "for_source" in condition and source:
            givers = [*fighter.conditions.pop(condition_id, Held()).givers, source.id]
        if not (
            taken := condition if _renews(fighter, condition, rounds) else _taken_as(state, fighter, condition, source)
        ):
            return
        condition_id, rounds = taken["id"], rounds or taken.get("rounds", 0)
    last_move = fighter.history[-1] if fighter.history else None
    fighter.conditions[condition_id] = Held(rounds, source.id if source else None, last_move, givers=givers)
    state.log.append(ConditionChanged("gained", fighter.id, condition_id))
    state.cues.append(Cue("gains-condition", fighter, source, subject=condition_id))
    if fighter.barred("actions"):
        fighter.rampage = None
        drop_charge(state, fighter)


def _renews(fighter: Fighter, condition: Condition, rounds: int) -> bool:
    """A timed condition that is given again lasts the longer time, unless it is an ailment or leads to something."""
    held, rounds = fighter.conditions.get(condition["id"]), rounds or condition.get("rounds", 0)
    is_plain = not condition.get("ailment") and not any("runs-out" in it["when"] for it in condition.get("effects", ()))
    return bool(is_plain and held and held.rounds and not 0 < rounds <= held.rounds)


def _taken_as(state: State, fighter: Fighter, condition: Condition, source: Fighter | None) -> Condition | None:
    """The condition that the Pokémon gains, if any, in place of any milder one of its family."""
    overcome = source and source.side != fighter.side and source.overcomes(condition)
    if fighter.has_type(condition.get("spares", ())) and not overcome:
        state.log.append(ConditionChanged("spared", fighter.id, condition["id"]))
        return None
    kin = fighter.named([condition.get("family", condition["id"])])
    for held in kin:
        if held.get("degree", 0) >= condition.get("degree", 0):
            if not (worse := fighter.known_conditions.get(held.get("worsens_to", ""))):
                state.log.append(ConditionChanged("kept", fighter.id, held["id"]))
                return None
            condition = worse
    if status := fighter.preventer(condition, source):
        state.thwart(status, fighter)
        return None
    for held in kin:
        del fighter.conditions[held["id"]]
    return condition


def lift(state: State, fighter: Fighter, condition_id: str) -> None:
    if fighter.conditions.pop(condition_id, None):
        fighter.forms.pop(condition_id, None)
        state.log.append(ConditionChanged("ended", fighter.id, condition_id))


def spend_action(state: State, fighter: Fighter) -> None:
    fighter.actions += 1
    for condition in fighter.active:
        if condition.get("until_action"):
            lift(state, fighter, condition["id"])


def cure(state: State, fighter: Fighter, names: Sequence[str]) -> None:
    for condition in fighter.named(names):
        lift(state, fighter, condition["id"])


def drop_charge(state: State, fighter: Fighter, released: bool = False) -> None:
    if charge := fighter.charge:
        fighter.charge = None
        if not released:
            state.log.append(Noted("charge-lost", fighter.id))
        lift(state, fighter, charge.move.get("charging", ""))


def set_field(state: State, field_id: str, rounds: int, source: Fighter, tied: bool = False) -> None:
    field = state.data["fields"][field_id]
    rivals = [each for each in source.fields if "group" in field and each.get("group") == field["group"]]
    if field.get("group") == "weather" and not rivals and (status := source.barred("weather")):
        state.thwart(status, source)
        return
    for rival in rivals:
        if rival.get("extreme") and not field.get("extreme"):
            state.log.append(FieldChanged("stays", rival["id"]))
            return
    ousted = [(it["id"], state.fields[it["id"]]) for it in source.fields if it["id"] == field_id or it in rivals]
    covers = next((held.covers if held.source else key for key, held in ousted if tied), None)
    for rival in rivals:
        if rival["id"] != field_id:
            end_field(state, rival["id"])
    held = Held(0 if tied else rounds or field.get("rounds", 0), source.id, tied=tied, covers=covers)
    # To bring it again gives no end to one that has none.
    if tied or state.fields.setdefault(field_id, held).rounds:
        state.fields[field_id] = held
    state.log.append(FieldChanged("began", field_id))
    for fighter in state.standing:
        state.cues.append(Cue("field-changes", fighter))
        if not fighter.is_spared_by(field):
            cure(state, fighter, field.get("cures", ()))


def end_field(state: State, field_id: str) -> None:
    del state.fields[field_id]
    state.log.append(FieldChanged("ended", field_id))
    state.cues += [Cue("field-changes", fighter) for fighter in state.standing]
