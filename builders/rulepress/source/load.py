"""Loads a project's folder into a book, and collects its faults."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, cast

from rulepress import limits, resources
from rulepress.book.language import Language
from rulepress.book.model import BUNDLED_LANGUAGE, Book, Entry, Game, is_english
from rulepress.book.refs import Ref
from rulepress.faults import BUNDLED_PREFIX, Fault, FaultError, Place, advise, nearest, quoted
from rulepress.formulas.read_rolls import read_roll, rule_numbers
from rulepress.source.added_fields import addition_faults, extended_kind, without_known_plurals
from rulepress.source.changes import idle_intents, intent_of, is_complete, left_out, resolve
from rulepress.source.colours import colour_faults
from rulepress.source.declarations import declaration_faults, idle_key_warnings, with_names
from rulepress.source.declared_kinds import declared_kind
from rulepress.source.displaced import forget_displaced, making_way
from rulepress.source.editions import inheritance
from rulepress.source.entries import Draft, draft_entry, shared_draft
from rulepress.source.field_formulas import read_formulas, work_out
from rulepress.source.folder_names import folder_faults
from rulepress.source.foundry_types import type_faults, without_actors
from rulepress.source.github import with_repository
from rulepress.source.imported import Imports
from rulepress.source.layout import Layer, read_layer
from rulepress.source.named_dice import with_dice_filled
from rulepress.source.nested_tables import nesting_faults
from rulepress.source.nodes import Node
from rulepress.source.normalise import normalise
from rulepress.source.overlay import is_dropped, overlay
from rulepress.source.phrases import read_phrases
from rulepress.source.pictures import Pictures
from rulepress.source.references import References
from rulepress.source.roll_tables import table_faults
from rulepress.source.rolls import filling_faults, roll_faults, spelt_out
from rulepress.source.rows import repeated_rows, with_row_ids
from rulepress.source.schemas import shape_of
from rulepress.spec.games import GameSpec, GameSpecs, spec_of
from rulepress.spec.kinds import ROLL, TABLE, Kind, SchemaId

FORMAT_VERSION = 2


@dataclass
class Source:
    """`book` holds the sound entries as written, not yet localised; `faulty` names those that were left out.

    A game in `unplayable` has faulty rules, or a file that could not be read.
    """

    project: Path
    specs: GameSpecs
    book: Book
    faults: list[Fault]
    nodes: dict[Ref, Node] = field(default_factory=dict)
    faulty: set[Ref] = field(default_factory=set)
    unplayable: set[str] = field(default_factory=set)
    dropped: set[Ref] = field(default_factory=set)
    # The faults that only name a missing entry which a game's importer may bring.
    awaited: set[Fault] = field(default_factory=set)

    def place(self, ref: Ref, path: Iterable[str | int] = ()) -> Place:
        """Where an entry's field stands. A game's tables are `Ref(game, "rules", game)`."""
        return self.nodes[ref].at(path).place

    def leave_out(self, ref: Ref) -> None:
        """As if the book had dropped the entry."""
        kinds = cast("dict[str, dict[str, Entry]]", self.book.games[ref.game].entries)
        del kinds[ref.kind][ref.id]
        if not kinds[ref.kind]:
            del kinds[ref.kind]
        self.dropped.add(ref)


def load_source(project: Path, own: Layer, specs: GameSpecs) -> Source:
    """`own` is the project's files at today's format. Raises `FaultError` where not even part of a book can be made."""
    if own.book is None:
        raise FaultError(*own.faults)
    base = base_of(own, specs)
    loader = _Loader(own, base, specs, Imports(project, specs))
    loader.add(Ref("", "book", ""), _inherit(own.book, base.book), "book.schema.json")
    for game in base.nodes | own.nodes:
        loader.add_game(game)
    loader.dropped |= base.left_behind - loader.drafts.keys()
    return loader.finish(project)


def base_of(own: Layer, specs: GameSpecs) -> Layer:
    """What a book takes from the bundled one."""
    base = read_layer(resources.BUNDLED, specs, BUNDLED_PREFIX) if own.extends else _borrowed_by(own, specs)
    for game in (game for game in own.nodes if spec_of(game, specs).changes):
        base.nodes[game], left_behind = inheritance(specs[game], specs)
        base.left_behind |= left_behind
    return base


def _borrowed_by(own: Layer, specs: GameSpecs) -> Layer:
    """A book that stands alone takes the bundled credits and tables of a game for which it gives none."""
    borrowed = Layer()
    for game, named in own.nodes.items():
        lacking = [name for name in ("game", "rules") if name not in named]
        # A game.yml that only declares kinds is laid over the bundled one.
        lacking += ["game" for node in named.get("game", ()) if node.word("name") is None and node.items("kinds")]
        if lacking and spec_of(game, specs).rules_schema and not specs[game].changes:
            layer = read_layer(resources.BUNDLED, specs, BUNDLED_PREFIX)
            bundled, borrowed.faults = layer.nodes.get(game, {}), layer.faults
            borrowed.nodes[game] = {name: bundled[name] for name in lacking if name in bundled}
            if "rules" in lacking and bundled.get("rules"):
                borrowed.nodes[game] |= _needed_by_rules(specs[game], bundled, named)
    return borrowed


def _needed_by_rules(
    spec: GameSpec, bundled: dict[str, list[Node]], own: dict[str, list[Node]]
) -> dict[str, list[Node]]:
    """The entries that borrowed tables name, such as the default effect, unless the book has its own."""
    needed = {kind.plural: bundled.get(kind.plural, []) for kind in spec.own_kinds if kind.borrowed_with_rules}
    for marked in normalise(bundled["rules"][0], shape_of(spec.schemas["rules"])).marked:
        kind = spec.kinds.get(marked.shape.ref or "")
        if not kind or kind.borrowed_with_rules:
            continue
        name = kind.plural
        namesakes = (node for node in own.get(name, ()) if node.word("id") == marked.value)
        if not any(is_complete(node, kind) for node in namesakes):
            needed.setdefault(name, []).extend(
                node for node in bundled.get(name, ()) if node.word("id") == marked.value
            )
    return needed


def _language_of(book: Node | None) -> str:
    language = Language.parse((book and book.word("language")) or "")
    return language.tag if language else BUNDLED_LANGUAGE


def _inherit(book: Node, base: Node | None) -> Node:
    if base is None or not isinstance(base.value, dict):
        return book
    # The bundled book's languages are translations from English.
    keys = ("languages", "notice") if is_english(_language_of(book)) else ("notice",)
    inherited = {key: node for key, node in base.value.items() if key in keys}
    return overlay(Node(inherited, base.file, base.line, base.column), book)


class _Loader:
    def __init__(self, own: Layer, base: Layer, specs: GameSpecs, imports: Imports) -> None:
        self.own, self.base, self.extends, self.imports = own, base, own.extends, imports
        self.known_specs, self.language = specs, _language_of(own.book)
        self.specs = {game: spec_of(game, specs) for game in base.nodes | own.nodes}
        self.written: dict[Ref, Node] = {}
        self.faults = [*own.faults, *base.faults]
        self.drafts: dict[Ref, Draft] = {}
        self.dropped: set[Ref] = set()
        self.displaced: set[Ref] = set()
        self.faults_in: Counter[str] = Counter()

    def add(self, ref: Ref, node: Node, schema: SchemaId, homebrew: Literal["added", "changed"] | None = None) -> None:
        if self.faults_in[node.file] > limits.FAULTS_PER_FILE:
            message = f"the file has more than {limits.FAULTS_PER_FILE} faults, so checking stops here"
            raise FaultError(*self.faults, Fault(node.place, message, "mend those above and run again"))
        node = spelt_out(node) if schema == ROLL.schema else node
        kind = spec_of(ref.game, self.specs).kinds.get(ref.kind)
        fields = kind.fields if kind else ()
        # Formulas and displaced kinds change an entry's fields in place.
        is_shared = kind and not (fields or self.specs[ref.game].displaced_kinds)
        drafted = partial(
            shared_draft if is_shared else draft_entry, ref, schema=schema, homebrew=homebrew, excuse=self.own.excuse
        )
        node, unfilled = with_dice_filled(with_row_ids(node, fields), fields, drafted)
        draft = self.drafts[ref] = drafted(node)
        draft.faults = draft.faults + unfilled or [*repeated_rows(draft, fields), *work_out(draft, fields)]
        if self.language != BUNDLED_LANGUAGE:
            draft.entry = self._in_books_language(draft.entry)
        self.faults += draft.faults + draft.warnings
        self.faults_in[node.file] += len(draft.faults)

    def _in_books_language(self, entry: Entry) -> Entry:
        """Bundled text, and what a game's importer wrote, stays English."""
        wordings = dict(entry.wordings)
        for path, wording in entry.wordings.items():
            is_lent = wording.place.bundled or self.imports.wrote(entry.ref, path, wording.english)
            if is_english(self.language) or not is_lent:
                wordings[path] = replace(wording, language=self.language)
        return replace(entry, wordings=wordings)

    def add_game(self, game: str) -> None:
        own, base = self.own.nodes.get(game, {}), self.base.nodes.get(game, {})
        for name in ("game", "rules"):
            schema, layers = self.specs[game].schemas.get(name), [*base.get(name, ()), *own.get(name, ())]
            is_needed = name == "game" or bool(self.specs[game].rules_schema)
            if schema and layers:
                changed = self.extends and is_needed and bool(own.get(name))
                node = overlay(*layers) if len(layers) == 2 else layers[0]
                node = with_names(without_known_plurals(node, self.specs[game])) if name == "game" else node
                self.add(Ref(game, name, game), node, schema, "changed" if changed else None)
            elif is_needed and (game, name) not in self.own.unreadable:
                hint = "give it at least a name" if name == "game" else "delete the empty file to use the usual tables"
                self.faults.append(Fault(Place(f"content/{game}/{name}.yml"), "the file is missing or empty", hint))
        self._declare_kinds(game)
        for kind in self.specs[game].displaced_kinds:
            self.displaced |= {Ref(game, kind.id, node.word("id") or "") for node in base.pop(kind.plural, ())}
        for kind in self.specs[game].kinds.values():
            self._add_entries(game, kind, base.get(kind.plural, []), own.get(kind.plural, []))

    def _declare_kinds(self, game: str) -> None:
        """With a fault in `game.yml`, nothing is known of its kinds, and their entries wait to be checked."""
        draft = self.drafts.get(Ref(game, "game", game))
        spec = self.specs[game] = replace(self.specs[game], declared_kinds=(), extended_kinds=(), displaced_kinds=())
        if draft is None or not (kinds := draft.entry.fields.get("kinds")):
            return
        if not draft.faults:
            spec, warnings = making_way(spec, kinds, draft.node)
            self.faults += warnings
            draft.faults = list(declaration_faults(kinds, draft.node, spec, self._all_kinds()))
            for position in (position for position, kind in enumerate(kinds) if "plural" not in kind):
                draft.faults += addition_faults(kinds[position], draft.node.at(["kinds", position]), spec)
            formulas, unread = read_formulas(kinds, draft.node, self._rules_of(game))
            draft.faults = draft.faults or unread
            self.faults += draft.faults
        if draft.faults:
            return
        for position, kind in enumerate(kinds):
            node = draft.node.at(["kinds", position])
            self.faults += [*idle_key_warnings(kind, node), *type_faults(kind, node, self.known_specs)]
        own = (without_actors(kind, self.known_specs) for kind in kinds if "plural" in kind)
        declared = [declared_kind(kind, draft.entry, formulas) for kind in own]
        added = (kind for kind in kinds if "plural" not in kind)
        extended = [extended_kind(spec.kinds[kind["id"]], kind, draft.entry, formulas) for kind in added]
        self.specs[game] = replace(spec, declared_kinds=declared, extended_kinds=extended)

    def _all_kinds(self) -> list[str]:
        """Each `game/kind` that a link may lead to. A game that is still to be loaded is taken at its word."""
        kinds = [f"{game}/{kind}" for game, spec in self.specs.items() for kind in spec.kinds]
        for game, named in self.own.nodes.items():
            kinds += [f"{game}/{kind.word('id')}" for node in named.get("game", ()) for kind in node.items("kinds")]
        return kinds

    def _add_entries(self, game: str, of: Kind, base: list[Node], own: list[Node]) -> None:
        kind, schema = of.id, of.schema
        inherited, written = self._by_id(kind, base), self._by_id(kind, own)
        for key, node in (inherited | written).items():
            ref = Ref(game, kind, key if isinstance(key, str) else "")
            if is_dropped(node):
                self.dropped.add(ref)
                if key not in inherited:
                    hint = advise(key, inherited, "drop removes an entry of the book that this one extends")
                    self.faults.append(Fault(node.place, f"there is no {kind} {quoted(key)} to drop", hint))
            elif key in written and (self.extends or key in inherited):
                entry = resolve(ref, node, inherited.get(key), of, self.imports)
                self.add(ref, entry.node, schema, entry.homebrew if self.extends else None)
                self.faults += [*entry.faults, *idle_intents(node, inherited, kind)]
                if entry.written:
                    self.written[ref] = entry.written
                if self.drafts[ref].faults and key not in inherited:
                    self.faults += _misspelt_id(ref, node, inherited)
            else:
                self.add(ref, node, schema)

    def _by_id(self, kind: str, nodes: list[Node]) -> dict[str | int, Node]:
        by_id: dict[str | int, Node] = {}
        for position, node in enumerate(nodes):
            key = node.word("id") or position
            if key in by_id:
                message = f"the id {quoted(key)} is used twice: the first {kind} is at {by_id[key].place}"
                self.faults.append(Fault(node.at(["id"]).place, message, "give one of them another id"))
            else:
                by_id[key] = node
        return by_id

    def _leave_out_unfit(self) -> bool:
        """A bundled entry may need one that the book has dropped or replaced. Tells whether any did."""
        entries = (draft for ref, draft in self.drafts.items() if ref.kind not in ("book", "game", "rules"))
        is_altered = self.dropped or any(draft.entry.homebrew for draft in self.drafts.values())
        bundled = [draft for draft in entries if draft.entry.place.bundled] if is_altered else []
        references = References(self.specs, self.drafts, self.dropped, self.own.unreadable)
        unfit = {draft.entry.ref: fault for draft in bundled for fault in references.missing_entries(draft)}
        for ref, fault in unfit.items():
            del self.drafts[ref]
            self.dropped.add(ref)
            self.faults += [] if self.specs[ref.game].changes else [left_out(fault)]
        return bool(unfit)

    def _rules_of(self, game: str) -> Mapping[str, Any] | None:
        """None where they are faulty."""
        rules = self.drafts.get(Ref(game, "rules", game))
        if (game, "rules") in self.own.unreadable or (rules and rules.faults):
            return None
        return rules.entry.fields if rules else {}

    def _check_rolls(self, game: str, rules: Mapping[str, Any]) -> None:
        drafts = [draft for ref, draft in self.drafts.items() if ref.game == game and not draft.faults]
        rolls = {}
        for draft in (draft for draft in drafts if draft.entry.ref.kind == ROLL.id):
            self._note(draft, roll_faults(draft, rules))
            if not draft.faults:
                rolls[draft.entry.ref.id] = read_roll(draft.entry.fields, rule_numbers(rules))[0]
        for draft in drafts if rolls else ():
            if kind := self.specs[game].kinds.get(draft.entry.ref.kind):
                self._note(draft, [*filling_faults(draft, kind.fields, rolls, rules)])

    def _note(self, draft: Draft, faults: list[Fault]) -> None:
        self.faults += faults
        draft.faults += [fault for fault in faults if fault.level == "error"]

    def finish(self, project: Path) -> Source:
        for ref, draft in self.drafts.items():
            self.faults += forget_displaced(draft, spec_of(ref.game, self.specs))
        while self._leave_out_unfit():
            pass
        references = References(self.specs, self.drafts, self.dropped | self.displaced, self.own.unreadable)
        for draft in self.drafts.values():
            if not draft.faults:
                draft.faults = [*references.missing_entries(draft), *_repeated_sections(draft)]
                of_table = [*map(self.own.excuse, table_faults(draft))] if draft.entry.ref.kind == TABLE.id else []
                self.faults += draft.faults + of_table
                draft.faults += [fault for fault in of_table if fault.level == "error"]
        rules = {game: self._rules_of(game) for game in ("", *self.specs)}
        for game, numbers in rules.items():
            if game and numbers is not None and ROLL in self.specs[game].kinds.values():
                self._check_rolls(game, numbers)
        for ref, draft in self.drafts.items():
            self.faults += references.text_faults(draft, rules[ref.game])
        self.faults += nesting_faults(self.drafts)
        faulty = {ref for ref, draft in self.drafts.items() if draft.faults}
        pictures = Pictures(project)
        self.faults += pictures.faults(self.drafts.values())
        book = replace(with_repository(self._book(), project), pictures=pictures.found)
        unplayable = {game for game, name in self.own.unreadable if self.specs[game].affects_play(name)}
        unplayable |= {game.id for game in book.games.values() if game.spec.rules_schema and not game.rules}
        unplayable |= {game for game in self.specs if rules[game] is None or (game, ROLL.plural) in self.own.unreadable}
        nodes = {ref: draft.node for ref, draft in self.drafts.items()} | self.written
        self.faults += [*folder_faults(book), *colour_faults(book.colours, nodes[book.about.ref])]
        specs = {**self.known_specs, **self.specs}
        # What an edition has left behind is no choice of the user's, and may still be imported.
        dropped = self.dropped - self.base.left_behind
        return Source(project, specs, book, self.faults, nodes, faulty, unplayable, dropped, references.awaited)

    def _book(self) -> Book:
        about = self.drafts[Ref("", "book", "")]
        settings = {} if about.faults else about.entry.fields
        games = [self._game(game) for game in self.base.nodes | self.own.nodes]
        games.sort(key=lambda game: (game.about.fields.get("order", 1000), game.id))
        return Book(
            id=settings.get("id", "book"),
            version=settings.get("version", "1.0.0"),
            about=about.entry,
            languages=tuple(dict.fromkeys(self._languages(settings, about.node))),
            games={game.id: game for game in games},
            phrases=read_phrases(),
            extends=self.extends,
            url=settings["url"].rstrip("/") + "/" if "url" in settings else None,
            repository=settings.get("repository", "").rstrip("/").removesuffix(".git") or None,
            branch=settings.get("branch", "main"),
            contact=settings.get("contact"),
            colours=settings.get("colours", {}),
        )

    def _languages(self, settings: Mapping[str, Any], book: Node) -> Iterator[str]:
        yield self.language
        named: dict[tuple[str | int, ...], str] = {("language",): settings.get("language", BUNDLED_LANGUAGE)}
        named |= {("languages", position): it for position, it in enumerate(settings.get("languages", []))}
        for path, spelling in named.items():
            if language := Language.parse(spelling):
                yield language.tag
            else:
                place = book.at(path).place
                self.faults.append(
                    Fault(place, f"{quoted(spelling)} is no known language", "expected a tag like pt-BR")
                )

    def _game(self, game: str) -> Game:
        entries: dict[str, dict[str, Entry]] = {}
        for ref, draft in self.drafts.items():
            if ref.game == game and not draft.faults:
                entries.setdefault(ref.kind, {})[ref.id] = draft.entry
        nameless = Entry(Ref(game, "game", game), {}, {}, Place(f"content/{game}/game.yml"))
        about = entries.pop("game", {}).get(game, nameless)
        rules = entries.pop("rules", {}).get(game)
        spec, house_rules = self.specs[game], bool(rules and rules.homebrew)
        is_inherited = game in self.base.nodes or bool(spec.changes)
        return Game(spec, about, rules.fields if rules else {}, entries, house_rules, is_inherited)


def _misspelt_id(ref: Ref, node: Node, bundled_ids: Iterable[str | int]) -> Iterator[Fault]:
    """An entry without a name was most likely meant to change a bundled one."""
    if ref.id and not (node.word("name") or intent_of(node)) and (guess := nearest(ref.id, bundled_ids)):
        message = f"the bundled book has no {ref.kind} {quoted(ref.id)} to change, so this one counts as new"
        yield Fault(node.at(["id"]).place, message, f"did you mean {quoted(guess)}?", "warning")


def _repeated_sections(draft: Draft) -> Iterator[Fault]:
    anchors = draft.entry.sections
    for position, anchor in enumerate(anchors):
        if anchor in anchors[:position]:
            place = draft.node.at(["sections", position, "id"]).place
            yield Fault(place, f"{draft.subject} has two sections with the id {quoted(anchor)}", "rename one of them")
