"""A condition's or a field's own keys, as the `always` and `effects` that a card can word."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulepress.book.model import Entry
from rulepress.games.pokerole.shorthands import spelt_out

Fields = Mapping[str, Any]


def needs_words(entry: Entry) -> bool:
    """A `text` stands in for these keys. So does a summary, but for homebrew's, which is often mere colour."""
    is_told = "text" in entry.texts or (entry.summary and entry.homebrew != "added")
    return entry.ref.kind in ("condition", "field") and not is_told


def in_full(entry: Entry) -> Entry:
    whole = spelt_out({"conditions": {"it": entry.fields}, "fields": {}})["conditions"]["it"]
    effects = [{**it, "who": "user"} if it.get("who") == "itself" else it for it in whole.get("effects", ())]
    if entry.ref.kind == "field":
        group = "allies" if whole.get("own_side") else "everyone"
        effects = [{"who": group, **it} if it["when"] == ["round-ends"] else it for it in effects]
    return replace(entry, fields={**whole, "always": [*_lasting(whole), *whole.get("always", ())], "effects": effects})


def _lasting(fields: Fields) -> Iterator[Fields]:
    favoured = {"if": {"user_type": fields["favours"]}} if "favours" in fields else {}
    for keys, test in ((("stats", "against"), favoured), (("moves", "bars", "prevents", "eases"), {})):
        if part := {key: fields[key] for key in keys if key in fields}:
            yield part | test
