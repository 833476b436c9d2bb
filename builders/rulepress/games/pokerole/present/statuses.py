"""A condition's or a field's own keys, as the `always` and `effects` that a card can word, or else in clauses."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.clauses import Clauses
from rulepress.games.pokerole.shorthands import spelt_out

Fields = Mapping[str, Any]

# Each has a phrase of its own name, in which `count` is its value.
_PLAIN = (
    *("counts_as_rise", "skips_action", "hidden", "halves_damage", "evasions", "avenges", "rerolls", "no_criticals"),
    *("decoy", "halves_weight", "hazard", "once", "until_action", "tied"),
    *("own_side", "extreme", "reverses_order", "insight_defends"),
)


def needs_words(entry: Entry) -> bool:
    """A `text` stands in for these keys. So does a summary, but for homebrew's, which is often mere colour."""
    is_told = "text" in entry.texts or (entry.summary and entry.homebrew != "added")
    return entry.ref.kind in ("condition", "field") and not is_told


def in_full(entry: Entry) -> Entry:
    whole = spelt_out({"conditions": {"it": entry.fields}, "fields": {}})["conditions"]["it"]
    effects = [{**it, "who": "user"} if it.get("who") == "itself" else it for it in whole.get("effects", ())]
    if entry.ref.kind == "field":
        group = "own-side" if whole.get("own_side") else "everyone"
        effects = [{"who": group, **it} if it["when"] == ["round-ends"] else it for it in effects]
    return replace(entry, fields={**whole, "always": [*_lasting(whole), *whole.get("always", ())], "effects": effects})


def _lasting(fields: Fields) -> Iterator[Fields]:
    favoured = {"if": {"target_type": fields["favours"]}} if "favours" in fields else {}
    for keys, test in ((("stats", "against"), favoured), (("moves", "bars", "prevents", "eases"), {})):
        if part := {key: fields[key] for key in keys if key in fields}:
            yield part | test


def other_keys(words: Clauses, fields: Fields) -> Iterator[Text]:
    """Those that no `always` or effect can stand for."""
    words.roles = {}
    yield from _rolls(words, fields)
    yield from _of_field(words, fields)
    if "max_moves" in fields:
        added = {key: words.context.value(fields["max_moves"][key], "signed") for key in ("power", "accuracy")}
        yield words.say("burden.max-moves", **added)
        for code, effects in fields["max_moves"].get("effects", {}).items():
            clauses = (clause for effect in effects for clause in words.effect(effect))
            yield from (words.say("burden.max-move", name=words.context.label(code), effect=it) for it in clauses)
    if "for_source" in fields and any("against" in part for part in fields["always"]):
        yield words.say("burden.for-source")
    yield from (words.say(f"burden.{key.replace('_', '-')}", count=fields[key]) for key in _PLAIN if fields.get(key))
    if "on_switch" in fields:
        yield words.say(f"burden.on-switch.{fields['on_switch']}")
    if "family" in fields:
        yield words.say("burden.family", name=words.context.label(fields["family"]), count=fields.get("degree", 0))
    if "worsens_to" in fields:
        yield words.say("burden.worsens", name=words.status("condition", fields["worsens_to"]))
    yield from _ways_out(words, fields)


def _rolls(words: Clauses, fields: Fields) -> Iterator[Text]:
    context = words.context
    if "penalty" in fields or "penalty_by_rank" in fields:
        phrase = "burden.every-roll" if fields.get("every_roll") is True else "burden.penalty"
        yield words.say(phrase, count=fields.get("penalty", 0))
    if fields.get("every_roll") == "to-resist":
        yield words.say("burden.to-resist")
    if by_rank := fields.get("penalty_by_rank"):
        ranks = [context.say("numbered", name=context.label(rank), number=it) for rank, it in by_rank.items()]
        yield words.say("burden.penalty-by-rank", ranks=ranks)
    if "sure" in fields:
        yield words.say("burden.sure-for-source" if "for_source" in fields else "burden.sure", count=fields["sure"])


def _ways_out(words: Clauses, fields: Fields) -> Iterator[Text]:
    for key in (key for key in ("resist", "cure") if key in fields):
        pool = wording.joined(words.context, "plus", [*map(words.context.label, fields[key].get("pool", ()))])
        dice = pool if "pool" in fields[key] else words.say("burden.strongest")
        yield words.say(f"burden.{key}", pool=dice, count=fields[key]["successes"])
    cure = fields.get("cure", {})
    if "defence" in cure and "pool" not in cure:
        yield words.say("burden.defence", count=cure["defence"])
    if "whole_round" in cure:
        yield words.say("burden.whole-round")


def _of_field(words: Clauses, fields: Fields) -> Iterator[Text]:
    label = words.context.label
    if "cures" in fields:
        yield from (words.say("burden.cures", effect=it) for it in words.effect({"cures": fields["cures"]}, "everyone"))
    if "chance_dice" in fields:
        phrase = "burden.chance-for" if "chance_for" in fields else "burden.chance-dice"
        yield words.say(phrase, count=fields["chance_dice"], states=words.states(fields.get("chance_for", ())))
    if strain := fields.get("strains"):
        numbers = {"most": strain["most"], "amount": strain["damage"], "count": strain["successes"]}
        yield words.say("burden.strains", name=label(strain["attribute"]), **numbers)
    if "type" in fields:
        yield words.say("burden.type", name=label(fields["type"]))
