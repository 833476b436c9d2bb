"""What the Roll20 macro of a Pokerole move rolls."""

from collections.abc import Iterator
from typing import cast

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.schema import Effect
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.clauses import Clauses
from rulepress.games.pokerole.present.mechanics import move_of, rules_of
from rulepress.games.pokerole.present.move_text import timed
from rulepress.present.context import Context
from rulepress.present.edition import Edition
from rulepress.targets.roll20.hooks import Roll20Hooks, Row
from rulepress.targets.roll20.syntax import at_least, query
from rulepress.targets.roll20.wording import phrase


def _accuracy_and_damage(edition: Edition, entry: Entry) -> Iterator[Row]:
    context, move = edition.context(entry.ref.game), move_of(entry)
    dice, least = rules_of(context)["dice"], rules_of(context)["damage"]["least"]

    def successes(count: int | str, face: int = dice["success"]) -> str:
        """An inline roll of its own, as Roll20 documents no sums with a count. Its `>` includes the number itself."""
        return f"[[{count}d{dice['sides']}>{face}]]"

    if move["accuracy"]:
        pool = at_least(0, f"({query(phrase(edition, 'ask.accuracy'), 1)})")
        rolled, penalty = successes(pool), move.get("accuracy_penalty")
        yield Row(phrase(edition, "row.accuracy"), at_least(0, f"{rolled}-{penalty}").strip() if penalty else rolled)
    is_damaging = entry.ref.kind == "move" and moves.is_damaging(move) and not moves.has(move, "knock-out")
    if is_damaging and "set_damage" in move:
        yield Row(phrase(edition, "row.set-damage"), str(move["set_damage"]))
    elif is_damaging:
        defence = "" if moves.has(move, "ignores-defences") else f"-({query(phrase(edition, 'ask.defence'))})"
        pool = at_least(0, f"{move.get('power', 0)}+({query(phrase(edition, 'ask.damage'))}){defence}")
        yield Row(phrase(edition, "row.damage"), at_least(least, successes(pool)).strip())
    for effect in moves.effects_of(move):
        if "chance" in effect:
            label = phrase(edition, "row.chance", condition=_outcome(context, move, effect))
            yield Row(label, successes(effect["chance"], dice["chance"]))


def _outcome(context: Context, move: moves.Move, effect: Effect) -> Text:
    if effect.get("when", ["hits"]) != ["hits"]:
        # The row is rolled whatever happens, so it must say when it counts.
        sure = cast(Effect, {key: value for key, value in effect.items() if key != "chance"})
        return Text.of("; ".join(clause.plain for clause in timed(Clauses(context, move), sure)))
    if "stats" in effect:
        return wording.stat_changes(context, effect["stats"])
    if "condition" in effect:
        return Text.of(context.value(effect["condition"], "condition").plain)
    return Text.of(*Clauses(context, move).effect(effect))


HOOKS = Roll20Hooks(_accuracy_and_damage)
