"""An edition: the finished book in one language, which is all that a target reads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rulepress.book.language import Language
from rulepress.book.lexicon import Lexicon
from rulepress.book.model import Book, Entry, Game
from rulepress.book.progress import Progress, Translations
from rulepress.book.refs import Ref
from rulepress.book.text import Text
from rulepress.examples.play import Playthrough
from rulepress.grouping import grouped
from rulepress.memo import memoised
from rulepress.present import cards
from rulepress.present.blocks import (
    Block,
    Card,
    Document,
    Fact,
    Heading,
    LogLine,
    Play,
    Prose,
    Roller,
    RollTable,
    Ruling,
)
from rulepress.present.context import Context
from rulepress.present.hooks import hooks_of
from rulepress.present.play_shapes import play_shapes
from rulepress.present.referrers import by_kind, referrers
from rulepress.present.roll_tables import roll_table
from rulepress.present.rolls import roll_line, roller, values_grid
from rulepress.spec.kinds import ROLL

_RUNNER_DOMAINS = ("table", "table-session", "forecast")


class Edition:
    """Everything is worked out when it is first asked for, so a preview pays only for the page that it shows."""

    def __init__(
        self,
        translations: Translations,
        language: str,
        plays: Mapping[Ref, Playthrough],
        bundled_book: Callable[[Path | None], Book] | None = None,
    ) -> None:
        self.translations, self._plays, self._bundled_book = translations, plays, bundled_book
        self.lexicon = translations.lexicon(language)
        self.book, self.language = self.lexicon.book, self.lexicon.language
        self.languages = [Language(tag, self.book.language) for tag in self.book.languages]

    @property
    def progress(self) -> Progress:
        """How far the translation into this language has come."""
        return self.translations.progress(self.language.tag)

    @property
    def is_source(self) -> bool:
        """Whether this is the language that the book's author writes in."""
        return self.language.tag == self.book.language

    @property
    def has_translations(self) -> bool:
        """Whether any of its text is translated, if only the tool's phrases."""
        return self.language.tag in self.book.translated_into

    def url(self, place: str | Ref = "") -> str | None:
        """Where the published site has an entry, or a path below this language's root, if the book says."""
        path = place if isinstance(place, str) else self.book.path(place) + (place.anchor and f"#{place.anchor}")
        return f"{self.book.url}{self.language.site_root}{path}" if self.book.url else None

    def is_model_translated(self, subject: Entry | Game | None) -> bool:
        """Whether an entry's page, a game's pack or some other page says so. What the author wrote never does."""
        if not (self.has_translations and self.progress.model_translated):
            return False
        if isinstance(subject, Game) and not self.is_source:
            packed = (it for it in self.progress.unreviewed if it.group not in ("menus", "translating"))
            return any(text.game in (subject.id, subject.spec.code, "") for text in packed)
        if not self.is_source:
            return True
        if isinstance(subject, Game):
            return any(self.is_model_translated(it) for kind in subject.entries.values() for it in kind.values())
        languages = {wording.language for wording in subject.wordings.values()} if subject else set()
        return bool(languages) and self.language.tag not in languages

    @memoised
    def context(self, game: str) -> Context:
        return Context(self.book.games[game], self.lexicon.for_game(game), self.examples_about)

    def runtime_data(self, game: str, domains: Sequence[str] = ()) -> dict[str, Any]:
        """What the table runtime needs to play a game and speak of it, with the phrases of further `domains`."""
        return {
            "book": {"id": self.book.id, "version": self.book.version},
            "game": game,
            "ruleSets": self.book.games[game].rule_sets,
            "shapes": {name: play_shapes(name) for name in self.book.games[game].rule_sets},
            "data": self.book.games[game].data,
            "lexicon": self.lexicon.for_game(game).as_json(domains),
        }

    def runner_data(self, game: str, domains: Sequence[str] = ()) -> dict[str, Any]:
        """The same for the runner, with its own phrases and all that its forms offer."""
        runtime, offered = self.runtime_data(game, (*_RUNNER_DOMAINS, *domains)), self.book.games[game].spec.sheet_data
        book = self.book
        runtime["sending"] = {"newFile": book.new_file_url, "upload": book.upload_url, "contact": book.contact_url}
        return runtime | {"data": {**runtime["data"], **(offered(self.context(game)) if offered else {})}}

    def bundled_rules(self, game_id: str, edition: Path | None = None) -> Mapping[str, Any] | None:
        """The mechanics that the bundled book, or an edition's folder, gives a game, if this book has changed them."""
        game = self.book.games[game_id]
        played = (entry for kind in game.kinds.values() if kind.affects_play for entry in game.of_kind(kind.id))
        may_differ = game.house_rules or any(entry.homebrew for entry in played) or not self.book.extends
        usual = self._bundled_book(edition).games.get(game_id) if may_differ and self._bundled_book else None
        return usual.data if usual and usual.data != game.data else None

    def choice_summaries(self, game: str) -> dict[str, dict[str, str | bool]]:
        """What the things that can be chosen in a runner do, and under `#task` what of that is played by hand."""
        kinds = (kind for kind in self.book.games[game].kinds.values() if kind.described_in_runner)
        entries = [entry for kind in kinds for entry in self.book.games[game].of_kind(kind.id)]
        texts = {f"{it.ref.kind}:{it.ref.id}": it.summary or self.card(it.ref).gist for it in entries}
        texts |= {f"{ref}#task": text for ref, text in tasks(self.book.games[game]).items()}
        return {key: {"text": text.plain, "fallback": bool(text.fallback)} for key, text in texts.items() if text}

    def sorted_entries(self, game: str, kind: str) -> list[Entry]:
        entries = self.book.games[game].of_kind(kind)
        if entries and self.book.kind(entries[0].ref).sorts_by_name:
            entries.sort(key=lambda entry: (self.language.sort_key(entry.name.plain), entry.ref.id))
        return entries

    @memoised
    def card(self, ref: Ref) -> Card:
        """Much cheaper than the whole document. For a kind without cards it is empty."""
        return cards.card(self.book[ref], self.context(ref.game)) if self.book.kind(ref).card else Card()

    def emblem(self, ref: Ref) -> Fact | None:
        """The fact that gives an entry its colour."""
        first = self.book.kind(ref).emblems[:1]
        return next((fact for fact in self.card(ref).facts if fact.key in first and fact.code), None)

    @memoised
    def document(self, ref: Ref) -> Document:
        entry = self.book[ref]
        referred_to_by = by_kind(ref, self._referrers.get(ref, ()), self.context)
        return Document(entry, self.card(ref), [*self._blocks(entry), *referred_to_by])

    @memoised
    def table(self, ref: Ref) -> RollTable:
        return roll_table(self.book[ref], self.lexicon)

    @memoised
    def roller(self, ref: Ref) -> Roller:
        return roller(self.book[ref], self.context(ref.game).lexicon)

    @memoised
    def _roll(self, ref: Ref) -> list[Block]:
        # Only a book with rolls pays for loading icepool.
        from rulepress.present.roll_odds import RollOdds

        made, lexicon = self.roller(ref), self.context(ref.game).lexicon
        return [
            made,
            *([values_grid(made.values, lexicon)] if made.outcomes else []),
            *RollOdds(made, lexicon).blocks(),
        ]

    def english_name(self, entry: Entry) -> str:
        """The English name to show beside a translated one, or nothing."""
        shown = self.book.kind(entry.ref).shows_english_name and entry.english_name != entry.name.plain
        return entry.english_name if shown else ""

    def about(self, ref: Ref) -> list[Ref]:
        """The sections and entries that a ruling, an example or a term belongs with."""
        fields = self.book[ref].fields
        links = (Ref.parse(link, ref.game) for link in fields.get("about", [fields["see"]] if "see" in fields else []))
        return [link for link in links if link and link in self.book]

    def examples_about(self, ref: Ref) -> list[Play]:
        return [self.play(other) for other in self._beside.get(ref, ()) if other.kind == "example"]

    @memoised
    def play(self, ref: Ref) -> Play:
        """An outdated example that no longer holds has no steps, and says so above its text."""
        example, played = self.book[ref], self._plays.get(ref)
        steps = narrate(played, self.context(ref.game).lexicon) if played else []
        text = example.texts.get("text")
        if not played:
            text = Text(self.lexicon.text("kinds.outdated").paragraphs + (text.paragraphs if text else ()))
        return Play(ref, example.fields["rules"], example.name, text, steps)

    def screen(self, game: str, *rule_sets: str) -> Iterator[Block]:
        """What the pages mark for the GM screen of any of these, each part under its heading."""
        for page in self.book.games[game].of_kind("page"):
            teaches = page.fields.get("rules", self.book.games[game].rule_sets[0]) in rule_sets
            for section in page.fields["sections"]:
                if not (teaches and section.get("screen")) and set(rule_sets).isdisjoint(section.get("screens", ())):
                    continue
                name, text = page.under(section["id"])
                yield Heading(f"{page.ref.id}-{section['id']}", name or page.name)
                yield from [Prose(text)] if text else []
                yield from self.views(page, section)

    @cached_property
    def _beside(self) -> dict[Ref, list[Ref]]:
        asides = (entry.ref for entry in self.book.entries() if "about" in entry.fields)
        return grouped((subject, ref) for ref in asides for subject in self.about(ref))

    @cached_property
    def _referrers(self) -> dict[Ref, list[Ref]]:
        return referrers(self.book)

    def _blocks(self, entry: Entry) -> Iterator[Block]:
        ref = entry.ref
        if ref.kind == "page":
            yield from _once_each(block for part in entry.fields["sections"] for block in self._section(entry, part))
        elif ref.kind == "example":
            yield self.play(ref)
        elif ref.kind == "ruling":
            yield self._ruling(ref)
            return
        elif ref.kind == "term":
            yield Prose(entry.texts["text"])
        elif ref.kind == "table":
            yield from [Prose(entry.texts["text"])] if "text" in entry.texts else []
            yield self.table(ref)
        elif self.book.kind(ref) is ROLL:
            yield from [Prose(entry.texts["text"])] if "text" in entry.texts else []
            yield from self._roll(ref)
        elif extras := hooks_of(self.book.kind(ref)).extras:
            yield from extras(entry, self.context(ref.game))
        for anchor in ("", *(it for it in entry.headings if not entry.section_of(it))):
            yield from self._asides(replace(ref, anchor=anchor))

    def _section(self, page: Entry, section: Mapping[str, Any]) -> Iterator[Block]:
        anchor = section["id"]
        name, text = page.under(anchor)
        yield Heading(anchor, name, section.get("level", 2))
        yield from [Prose(text)] if text else []
        yield from self.views(page, section)
        for inside in (anchor, *(it for it in page.headings if page.section_of(it) == anchor)):
            yield from self._asides(replace(page.ref, anchor=inside))

    def views(self, page: Entry, section: Mapping[str, Any]) -> list[Block]:
        """The tables and figures that a section shows."""
        return [block for name in section.get("show", ()) for block in self._view(page.ref.game, name)]

    @memoised
    def _view(self, game: str, name: str) -> Sequence[Block]:
        context = self.context(game)
        views = context.game.spec.views
        if name in views:
            return views[name](context)
        roll = self._roll(Ref(game, ROLL.id, name)) if name in context.game.rolls else []
        return [*roll, *([self.table(table.ref)] if (table := context.entry("table", name)) else [])]

    def _asides(self, ref: Ref) -> Iterator[Block]:
        """The examples and rulings beside something. An example of one of those rulings shows only inside it."""
        rulings = [self._ruling(other) for other in self._beside.get(ref, ()) if other.kind == "ruling"]
        inside = {example.ref for ruling in rulings for example in ruling.examples}
        yield from (example for example in self.examples_about(ref) if example.ref not in inside)
        yield from rulings

    def _ruling(self, ref: Ref) -> Ruling:
        entry = self.book[ref]
        return Ruling(ref, entry.name, entry.texts["text"], self.examples_about(ref))


def _once_each(blocks: Iterable[Block]) -> Iterator[Block]:
    """An example or a ruling that is about several sections stands with the first."""
    seen: set[Ref] = set()
    for block in blocks:
        if isinstance(block, Play | Ruling) and block.ref in seen:
            continue
        if isinstance(block, Ruling):
            block = replace(block, examples=[example for example in block.examples if example.ref not in seen])
            seen.update(example.ref for example in block.examples)
        seen.update([block.ref] if isinstance(block, Play | Ruling) else [])
        yield block


def tasks(game: Game) -> dict[str, Text]:
    """What the GM must do when the log calls for it, by `kind:id`."""
    return {
        f"{kind.id}:{entry.ref.id}": text
        for kind in game.kinds.values()
        if kind.by_hand
        for entry in game.of_kind(kind.id)
        if kind.by_hand(entry.fields) is not None and (text := entry.texts.get("text") or entry.summary)
    }


def narrate(played: Playthrough, lexicon: Lexicon) -> list[list[LogLine]]:
    def line(event: Mapping[str, Any]) -> LogLine:
        if event["type"] in ("roll-made", "roll-value", "roll-outcome"):
            return LogLine(roll_line(event, lexicon), None, refused=False)
        return LogLine(*lexicon.narrate(event, played.names), refused=event["type"] == "refused")

    return [[*map(line, step)] for step in played.steps]
