"""The cards and lists of abilities and items."""

from collections.abc import Mapping
from typing import Any

from rulepress.book.model import Entry
from rulepress.book.text import Element, Text
from rulepress.games.pokerole.present.clauses import Clauses
from rulepress.games.pokerole.present.columns import doings, gm_column
from rulepress.games.pokerole.present.trigger_text import rules_text
from rulepress.present.blocks import Card, Fact
from rulepress.present.context import Context
from rulepress.present.hooks import Column, worded_column

# The triggers, and then the keys, that put an entry under each choice of a filter.
_ACTS = {
    "always": ("always",),
    "entering": ("enters", "leaves", "foe-enters", "battle-ends"),
    "rounds": ("round-begins", "round-ends", "runs-out"),
    "attacking": ("uses", "clashes", "strikes", "misses", "hits", "knocks-out"),
    "struck": ("hit", "critically-hit", "knocked-out", "blocks", "damaged", "falls-to-half"),
    "used": ("used",),
    "other": ("lowered", "gains-condition", "ally-faints", "field-changes", "loses-item", "eats", "sees"),
}
_DOES = {
    "moves": ("moves",),
    "hurts": ("hurts", "dice"),
    "heals": ("heals", "revives"),
    "cures": ("cures",),
    "gives": ("condition", "one_of", "mirrors"),
    "protects": ("against", "prevents", "keeps", "unharmed_by", "mutes"),
    "field": ("field",),
    "types": ("becomes", "takes_type"),
}


def effect_by_hand(fields: Mapping[str, Any]) -> tuple[str | int, ...] | None:
    effects = enumerate(fields.get("effects", ()))
    return next((("effects", at, "by_hand") for at, effect in effects if "by_hand" in effect), None)


def by_hand(fields: Mapping[str, Any]) -> tuple[str | int, ...] | None:
    return effect_by_hand(fields) if fields.get("effects") or fields.get("always") or "floats" in fields else ()


def needs_gm(entry: Entry) -> bool:
    return by_hand(entry.fields) is not None


def trait_card(entry: Entry, context: Context) -> Card:
    worded, own = rules_text(context, entry), entry.texts.get("text")
    if own and needs_gm(entry):
        heading = Text.of(Element("strong", Clauses(context, {}).say("gm").inline))
        own = Text((*Text.joined(" ", [heading, Text(own.paragraphs[:1])]).paragraphs, *own.paragraphs[1:]))
    texts = [text for text in (worded, own) if text]
    pocket = entry.fields.get("pocket", "held")
    facts = [context.fact("class", context.say(f"pocket.{pocket}"), pocket)] if entry.ref.kind == "item" else []
    gist = Text.of(Text(tuple(text.paragraphs[0] for text in texts))) if texts else None
    return Card(facts, texts, gist=gist)


def _acts(entry: Entry) -> list[str]:
    moments = {*entry.fields, *(when for effect in entry.fields.get("effects", ()) for when in effect["when"])}
    return [code for code, words in _ACTS.items() if moments.intersection(words)]


def _does(entry: Entry) -> list[str]:
    return doings([*entry.fields.get("always", ()), *entry.fields.get("effects", ())], _DOES)


def _in_short(entry: Entry, context: Context) -> Fact | None:
    gist = entry.summary or trait_card(entry, context).gist
    return context.fact("in-short", gist) if gist else None


ABILITIES = (
    Column("in-short", "prose", filters=False, fact=_in_short),
    worded_column("does", _does, shown=False, order=("raises", "lowers", *_DOES)),
    worded_column("acts", _acts, shown=False, order=tuple(_ACTS)),
    gm_column(needs_gm),
)
ITEMS = (Column("class"), *ABILITIES)
