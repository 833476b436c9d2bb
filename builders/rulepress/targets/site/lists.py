"""The data of each list that has columns, as site/scripts/list.js describes it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from rulepress.book.model import Entry, Game
from rulepress.book.structure import linked
from rulepress.book.text import Text
from rulepress.memo import memoised
from rulepress.present.blocks import Fact
from rulepress.present.cards import columns
from rulepress.present.hooks import Column, Lookup, Relation, hooks_of
from rulepress.spec.kinds import Kind
from rulepress.targets.site.page import list_name, shard_of, worded
from rulepress.targets.site.printer import Printer

_RELATION_SHARDS = 16
# The list's own query parameters, and the two orders that are no column.
_TAKEN_KEYS = ("q", "sort", "view", "name", "book")


def list_data(printer: Printer) -> dict[str, Callable[[], object]]:
    """By the name under which a page loads it."""
    data: dict[str, Callable[[], object]] = {}
    for game in printer.book.games.values():
        for kind in (kind for kind in game.kinds.values() if columns(kind) and game.entries.get(kind.id)):
            listed, name = _List(printer, game, kind), list_name(game.id, kind.id)
            data[name] = listed.data
            for relation in listed.relations:
                for number in range(_RELATION_SHARDS):
                    data[f"{name}-by-{parameter(relation.key)}-{number}"] = partial(listed.members, relation, number)
    return data


class _List:
    def __init__(self, printer: Printer, game: Game, kind: Kind) -> None:
        self._printer, self._game, self._kind = printer, game, kind
        self._context = printer.edition.context(game.id)
        self.relations = [relation for relation in hooks_of(kind).relations if game.entries.get(relation.to)]

    def data(self) -> dict[str, Any]:
        edition, game, kind = self._printer.edition, self._game, self._kind
        entries = edition.sorted_entries(game.id, kind.id)
        comparison = hooks_of(kind).comparison
        made = (
            self._lookup(column) if isinstance(column, Lookup) else self._column(column, entries)
            for column in columns(kind)
        )
        return {
            "game": game.id,
            "kind": kind.id,
            "folder": game.folders[kind.id],
            "byName": kind.sorts_by_name,
            "rows": [
                [
                    entry.ref.id,
                    worded(entry.name),
                    edition.english_name(entry),
                    self._badge(entry),
                    *entry.synonyms.get("name", ()),
                    *self._other_names(entry),
                ]
                for entry in entries
            ],
            "columns": [column for column in made if column],
            "relations": [self._relation(relation) for relation in self.relations],
            "comparison": comparison(self._context) if comparison else None,
        }

    def members(self, relation: Relation, shard: int) -> dict[str, Mapping[str, int]]:
        return {key: ids for key, ids in self._members(relation).items() if shard_of(key, _RELATION_SHARDS) == shard}

    @memoised
    def _members(self, relation: Relation) -> Mapping[str, Mapping[str, int]]:
        return relation.members(self._context)

    def _other_names(self, entry: Entry) -> list[str]:
        edition = self._printer.edition
        names = (edition.translations.lexicon(tag).book[entry.ref].name.plain for tag in edition.book.languages)
        return [name for name in dict.fromkeys(names) if name not in (entry.name.plain, edition.english_name(entry))]

    def _badge(self, entry: Entry) -> str:
        if mark := self._printer.book.homebrew_mark(entry):
            return self._printer.plain(f"homebrew-{mark}")
        badge = self._printer.edition.card(entry.ref).badge
        return badge.plain if badge else ""

    def _fact(self, column: Column, entry: Entry) -> Fact | None:
        if column.fact:
            return column.fact(entry, self._context)
        return next((fact for fact in self._printer.edition.card(entry.ref).facts if fact.key == column.key), None)

    def _column(self, column: Column, entries: Sequence[Entry]) -> dict[str, Any] | None:
        """Each different cell is written once. A column that no entry fills is left out."""
        cells: dict[Fact | None, int] = {}
        places = [cells.setdefault(self._fact(column, entry), len(cells)) for entry in entries]
        facts = [fact for fact in cells if fact]
        if not facts:
            return None
        labels = {code: self._label(column, code, fact) for fact in facts for code in _codes(column, fact)}
        look = "emblem" if column.key in self._kind.emblems else "score" if column.key in self._kind.icon_scores else ""
        return {
            "key": parameter(column.key),
            "type": column.type,
            "look": look or ("link" if column.link else column.type),
            "heading": worded(facts[0].label),
            "shown": column.shown,
            "filters": column.filters,
            "folder": self._folder(column.link) if column.link else "",
            "choices": _choices({code: labels[code] for code in self._in_order(column, labels)}),
            "cells": [[worded(fact.value), _codes(column, fact)] if fact else ["", []] for fact in cells],
            "places": places,
            "wildcard": [column.wildcard, *column.order(self._context)] if column.wildcard and column.order else [],
        }

    def _folder(self, kind: str) -> str:
        target = linked(kind, self._game.id, "")
        return self._printer.book.games[target.game].folders[target.kind]

    def _label(self, column: Column, code: str, fact: Fact) -> Text:
        if not (column.many and code):
            return fact.value
        if column.label:
            return column.label(code, self._context)
        target = self._context.entry(column.link, code) if column.link else None
        return target.name if target else self._context.label(code)

    def _in_order(self, column: Column, labels: Mapping[str, Text]) -> list[str]:
        if column.type == "number":
            return sorted(labels, key=lambda code: (_number(code), code))
        first = [code for code in (column.order(self._context) if column.order else ()) if code in labels]
        return first + self._by_name(labels.keys() - first, labels)

    def _by_name(self, codes: Iterable[str], labels: Mapping[str, Text]) -> list[str]:
        return sorted(codes, key=lambda code: (self._printer.language.sort_key(labels[code].plain), code))

    def _lookup(self, lookup: Lookup) -> dict[str, Any]:
        context, table = self._context, lookup.table(self._context)
        return {
            "key": parameter(lookup.key),
            "type": "choice",
            "look": "lookup",
            "heading": worded(self._context.lexicon.text(f"site-live.{lookup.key}")),
            "shown": True,
            "filters": True,
            "choices": _choices(lookup.labels(context)),
            "lookup": {
                "setting": self._options(lookup.setting, {code: context.label(code) for code in table}),
                "of": parameter(lookup.of),
                "table": table,
            },
        }

    def _relation(self, relation: Relation) -> dict[str, Any]:
        names = {key: entry.name for key, entry in self._game.entries[relation.to].items()}
        related = self._by_name(names.keys() & self._members(relation).keys(), names)
        return {
            "key": parameter(relation.key),
            "heading": worded(self._printer.kind_name(self._game.id, relation.to)),
            "choices": _choices({key: names[key] for key in related}),
            "shards": _RELATION_SHARDS,
            "limit": self._options(relation.limit, relation.steps(self._context)) if relation.steps else None,
        }

    def _options(self, key: str, labels: Mapping[str, Text]) -> dict[str, Any]:
        return {
            "key": parameter(key),
            "heading": worded(self._context.lexicon.text(f"site-live.{key}")),
            "choices": _choices(labels),
        }


def parameter(key: str) -> str:
    """A filter's name in the address."""
    return f"field.{key}" if key in _TAKEN_KEYS else key


def _codes(column: Column, fact: Fact) -> list[str]:
    if column.type == "prose":
        return []
    if column.type == "text":
        return [fact.value.plain]
    return fact.code.split(",") if column.many else [fact.code]


def _choices(labels: Mapping[str, Text]) -> list[object]:
    return [[code, worded(label)] for code, label in labels.items()]


def _number(code: str) -> float:
    """What is not a number, such as X dice, comes last."""
    try:
        return float(code)
    except ValueError:
        return math.inf
