"""Checks links, references by id, and placeholders."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence, Set
from typing import Any

from rulepress import limits
from rulepress.book import markdown
from rulepress.book.model import leaves, value_at
from rulepress.book.refs import Ref
from rulepress.book.structure import Holder, linked
from rulepress.book.tables import NESTED
from rulepress.faults import Fault, Place, advise, nearest, quoted
from rulepress.source.entries import Draft
from rulepress.source.normalise import Marked
from rulepress.spec.games import GameSpec, GameSpecs, spec_of
from rulepress.spec.kinds import Field

_HTML_TAG = re.compile(r"(?<![\\`])</?(?:a|b|i|u|p|br|em|strong|div|span|img|script|table|ul|li)\b[^<>]*>")

# Each guess reads every id of a kind, so a book full of dead links gets one only for the first of them.
_MOST_GUESSES = 50


class References:
    """Faulty entries count as there, and unreadable files as holding anything, so that one fault is told once."""

    def __init__(
        self, specs: GameSpecs, drafts: Mapping[Ref, Draft], dropped: Set[Ref], unreadable: Set[tuple[str, str]]
    ) -> None:
        self._drafts, self._dropped, self._unreadable = drafts, dropped, unreadable
        self._specs = specs
        kinds = (kind for spec in (GameSpec(""), *specs.values()) for kind in spec.kinds.values())
        self._plurals = {kind.id: kind.plural for kind in kinds}
        self._kinds_unknown = {game for game, name in unreadable if name == "game"}
        self._attempted_link = re.compile(rf"\] *\((?:[a-z0-9-]+/)?(?:{'|'.join(self._plurals)}):")
        self._ids: dict[tuple[str, str], set[str]] = {}
        self._numbers: set[tuple[str, str, int]] = set()
        self._by_id: dict[str, Ref] = {}
        self._guesses_left = _MOST_GUESSES
        self.awaited: set[Fault] = set()
        for ref, draft in drafts.items():
            if ref.kind == "game" and draft.faults and "kinds" in draft.entry.fields:
                self._kinds_unknown.add(ref.game)
            self._by_id.setdefault(ref.id, ref)
            self._ids.setdefault((ref.game, ref.kind), set()).add(ref.id)
            if isinstance(number := draft.entry.fields.get("number"), int):
                self._numbers.add((ref.game, ref.kind, number))

    def missing_entries(self, draft: Draft) -> Iterator[Fault]:
        """Faults in the mechanics, with which the entry cannot be played."""
        for marked in (marked for marked in draft.marked if marked.shape.ref):
            target = linked(marked.shape.ref or "", draft.entry.ref.game, "")
            game, kind = target.game, target.kind
            if marked.value in marked.shape.choices or self._is_unread(game, kind):
                continue
            ids = self._ids.get((game, kind), set())
            if marked.value not in ids and (game, kind, marked.value) not in self._numbers:
                known_by = "id or number" if "integer" in marked.shape.types else "id"
                otherwise = f"expected the {known_by} of an entry in content/{game}/{self._plural(game, kind)}.yml"
                if not ids and self._specs[game].affects_play(self._plural(game, kind)):
                    otherwise += ", or extends: bundled in book.yml"
                message = f"{draft.subject} names an unknown {kind}, {quoted(marked.value)}"
                hint = advise(marked.value, ids, otherwise)
                own = self._drafts.get(Ref(self._specs[game].inherits, kind, str(marked.value)))
                if own and own.entry.homebrew == "added":
                    hint = f"{otherwise}; an edition inherits only bundled entries, so copy {own.entry.place} there"
                if marked.node.place.bundled and self._dropped:
                    hint = _undropping(draft, kind, self._plurals)
                yield self._missing(game, kind, Fault(marked.node.place, message, hint))

    def text_faults(self, draft: Draft, rules: Mapping[str, Any] | None) -> Iterator[Fault]:
        """`rules` is None where the game's own are faulty."""
        game = draft.entry.ref.game
        for marked in draft.marked:
            if marked.shape.link and (ref := Ref.parse(str(marked.value), game)):
                yield from self._link_faults(ref, draft, marked.node.place)
            elif marked.shape.text == "markdown":
                yield from self._markdown_faults(marked, draft)
                if "{" in marked.value and not draft.faults:
                    yield from _placeholder_faults(marked, draft, rules, self._fields(draft.entry.ref))

    def _fields(self, ref: Ref) -> Sequence[Field]:
        kind = spec_of(ref.game, self._specs).kinds.get(ref.kind)
        return kind.fields if kind else ()

    def _plural(self, game: str, kind: str) -> str:
        own = spec_of(game, self._specs).kinds.get(kind)
        return own.plural if own else self._plurals[kind]

    def _is_unread(self, game: str, kind: str) -> bool:
        if kind not in spec_of(game, self._specs).kinds:
            return game in self._kinds_unknown
        return (game, self._plural(game, kind)) in self._unreadable

    def _markdown_faults(self, marked: Marked, draft: Draft) -> Iterator[Fault]:
        if any(map(markdown.is_too_deep, markdown.paragraphs(marked.value))):
            message = f"{draft.subject} has text past the limit of {limits.NESTING} levels of nesting, shown as typed"
            yield Fault(marked.node.place, message, "use fewer *, _, > or list marks inside each other", "warning")
        if "]" not in marked.value and "<" not in marked.value:
            return
        for paragraph in markdown.paragraphs(marked.value):
            targets = markdown.links(paragraph, draft.entry.ref.game)
            for target in targets:
                if isinstance(target, Ref):
                    place = marked.node.place_of(f"{target.kind}:{target.id}")
                    yield from self._link_faults(target, draft, place)
                elif not markdown.WEB_LINK.fullmatch(target):
                    hint = "expected an entry, as in [Rest](page:rest), or an address that begins with https://"
                    yield Fault(marked.node.place_of(target), f"{draft.subject} links to {quoted(target)}", hint)
            if len(self._attempted_link.findall(paragraph)) > len(targets):
                message = f"{draft.subject} has a link that Markdown cannot read"
                yield Fault(marked.node.place, message, "write it as [Rest](page:rest), with no space in the target")
        if tag := _HTML_TAG.search(marked.value):
            message = f"{draft.subject} holds HTML, {quoted(tag[0])}, which readers will see as typed"
            yield Fault(marked.node.place_of(tag[0]), message, "use Markdown, such as **bold**", "warning")

    def _misspelt(self, ref: Ref) -> Ref | None:
        self._guesses_left -= 1
        guess = nearest(ref.id, self._ids.get((ref.game, ref.kind), ())) if self._guesses_left >= 0 else None
        return Ref(ref.game, ref.kind, guess) if guess else None

    def _link_faults(self, ref: Ref, draft: Draft, place: Place) -> Iterator[Fault]:
        target = self._drafts.get(ref.entry)
        # Bundled text may link to what the user's book has dropped; such a link shows as its label.
        if place.bundled and (ref.entry in self._dropped or (target and target.entry.homebrew)):
            return
        if target:
            if not ref.anchor or target.faults or ref.anchor in target.entry.anchors:
                return
            hint = advise(ref.anchor, target.entry.anchors, "that entry has no such section")
        elif self._is_unread(ref.game, ref.kind):
            return
        elif ref.kind not in self._plurals:
            hint = advise(ref.kind, self._plurals)
        else:
            meant = self._by_id.get(ref.id) or self._misspelt(ref)
            hint = f"the book has no such {ref.kind}"
            hint += f"; did you mean {quoted(_as_written(meant, draft))}?" if meant else ""
        fault = Fault(place, f"{draft.subject} has a dead link, {quoted(_as_written(ref, draft))}", hint)
        yield fault if target else self._missing(ref.game, ref.kind, fault)

    def _missing(self, game: str, kind: str, fault: Fault) -> Fault:
        if any(own.id == kind and not own.affects_play for own in spec_of(game, self._specs).own_kinds):
            self.awaited.add(fault)
        return fault


def _undropping(draft: Draft, kind: str, plurals: Mapping[str, str]) -> str:
    ref = draft.entry.ref
    if ref.kind not in plurals:
        return f"your book drops that {kind}; name another in content/{ref.game}/{ref.kind}.yml"
    return (
        f"your book drops that {kind}; in content/{ref.game}/{plurals[ref.kind]}.yml write `- id: {ref.id}` "
        f"with another {kind} in its place, or with `drop: true`"
    )


def _as_written(ref: Ref, draft: Draft) -> str:
    return str(ref).removeprefix(f"{draft.entry.ref.game}/")


def _placeholder_faults(
    marked: Marked, draft: Draft, rules: Mapping[str, Any] | None, fields: Sequence[Field]
) -> Iterator[Fault]:
    holder = Holder(fields, draft.entry.fields)
    holder = next((it for it in holder.walk() if it.path == marked.path[:-1]), holder)
    # A line cannot quote a line, or two could quote each other.
    is_line = any(field.type == "text" and field.id == marked.path[-1] for field in holder.fields)
    scope = holder.scope(lambda it: _quotable(it, () if is_line else draft.entry.wordings))
    scope["rules"] = rules or {}
    for name in (it for it in markdown.PLACEHOLDER.findall(marked.value) if not it.startswith(NESTED)):
        if not _printable(value_at(scope, name)) and (rules is not None or not name.startswith("rules.")):
            guess = nearest(name, (".".join(path) for path, value in leaves(scope) if _printable(value)))
            hint = f'did you mean "{{{guess}}}"?' if guess else "expected a field of the entry, or {rules.…}"
            message = f'{draft.subject} has an unknown placeholder, "{{{name}}}"'
            yield Fault(marked.node.place_of(f"{{{name}}}"), message, f"{hint} (for a real brace, write \\{{)")


def _quotable(holder: Holder, lines: Container[str]) -> dict[str, Any]:
    values = dict(holder.values)
    for field in holder.fields:
        is_line = field.type == "text" and holder.prefix + field.id in lines
        if inner := [_quotable(it, lines) for it in holder.inside(field)]:
            values[field.id] = inner if field.type == "list" else inner[0]
        elif is_line or field.type == "flag" or (field.type == "roll" and field.id in values):
            values[field.id] = ""
    return values


def _printable(value: Any) -> bool:
    return all(isinstance(item, str | int | float) for item in (value if isinstance(value, list) else [value]))
