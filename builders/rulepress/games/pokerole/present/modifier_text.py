"""What a modifier changes about a move, in clauses."""

from collections.abc import Iterator, Mapping
from typing import cast

from rulepress.book.text import Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.schema import Lasting, ModifiersItem
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.clauses import Clauses
from rulepress.games.pokerole.present.mechanics import rules_of

# By key, the number from which down nothing is left.
_AMOUNTS = {
    "accuracy_dice": None,
    "accuracy_penalty": -10,
    "critical_dice": -20,
    "critical_margin": None,
    "chance_dice": -20,
}
_PLAIN = (
    *("no_power", "fails", "forbids", "matchup", "painless"),
    *("draws", "reflects", "priority", "leaves", "most_damage"),
)


def modifier_clause(words: Clauses, modifier: ModifiersItem) -> Text:
    return tested(words, modifier, wording.joined(words.context, "beside", [*_changes(words, modifier)]), "if")


def tested(words: Clauses, rule: Lasting | ModifiersItem, clause: Text, word: str, each: bool = False) -> Text:
    """With `each`, a test of the target is of each Pokémon in a group."""
    for key, test in ((word, rule.get("if")), ("unless", rule.get("unless"))):
        if test and each and ("any" not in test and "target" in f"{[*test]}{test.get('is')}"):
            frame = "each-unless" if key == "unless" else "each-if"
            clause = words.say(frame, effect=clause, test=words.test(test, words.say("who.it")))
        elif test:
            # Two tests in a row are hard to read, so the exception goes last.
            clause = words.say(
                "each-unless" if key == "unless" and "if" in rule else key, effect=clause, test=words.test(test)
            )
    return clause


def amount(words: Clauses, key: str, number: int, none: int | None, **values: Text) -> Text:
    way = "none" if none is not None and number <= none else "more" if number > 0 else "fewer"
    return words.say(f"{way}.{key.replace('_', '-')}", count=abs(number), **values)


def _changes(words: Clauses, modifier: ModifiersItem) -> Iterator[Text]:
    if "becomes" in modifier:
        yield words.say("modifier.becomes", name=words.context.label(modifier["becomes"]))
    yield from _additions(words, modifier)
    if "tags" in modifier:
        yield words.say("gains-tags", names=words.context.value(modifier["tags"], "label"))
    for key, value in cast(Mapping[str, int], modifier).items():
        if key in _AMOUNTS:
            yield amount(words, key, value, _AMOUNTS[key])
        elif key == "most_damage" and not value:
            yield words.say("no-damage")
        elif key == "leaves" and modifier["leaves"] == "users-hp":
            yield words.say("modifier.leaves-users-hp")
        elif key in _PLAIN:
            yield words.say(f"modifier.{key.replace('_', '-')}", count=value)


def _additions(words: Clauses, modifier: ModifiersItem) -> Iterator[Text]:
    combat, clauses = rules_of(words.context).get("combat"), []
    if dice := modifier.get("dice"):
        clauses.append(words.say("more-dice" if dice > 0 else "fewer-dice", count=abs(dice)))
    if damage := modifier.get("damage"):
        phrase = "no-damage" if damage == moves.NO_DAMAGE else "more-damage" if damage > 0 else "less-damage"
        clauses.append(words.say(phrase, count=abs(damage)))
    for clause in clauses:
        if "per" in modifier and combat:
            clause = words.say(f"per.{modifier['per']}", effect=clause, step=combat["weight_step"])
        yield words.say("at-most", effect=clause, count=modifier["most"]) if "most" in modifier else clause
