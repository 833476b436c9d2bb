"""The Mod script: the modules of site/roll20, and the book in the shape that their `Book` type describes."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any
from urllib.parse import quote

from rulepress.book.refs import Ref
from rulepress.book.text import Text
from rulepress.memo import memoised
from rulepress.present.context import Context
from rulepress.present.edition import Edition, tasks
from rulepress.targets.bundle import game_bundle, open_bundle
from rulepress.targets.characters.hooks import characters_of, ready_made
from rulepress.targets.characters.layouts import as_json, written_layout
from rulepress.targets.formats import script_literal
from rulepress.targets.old_saves import migration
from rulepress.targets.roll20 import names
from rulepress.targets.roll20.free_pack import library_bio
from rulepress.targets.roll20.handouts import TOO_LONG_FOR_CHAT, Journal, journal_of
from rulepress.targets.roll20.macros import abilities, collection_macros, has_library
from rulepress.targets.roll20.markup import relinked
from rulepress.targets.roll20.syntax import escaped
from rulepress.targets.roll20.tables import tables
from rulepress.targets.rollers import rolls_data, tables_data

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_ENTRY = "roll20/main.js"
_LINE = 120
_NO_HEADER = -zlib.MAX_WBITS


class _Parts:
    """Keeps each distinct part of a text once. Hundreds of cards share a few dozen effects."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._numbers: dict[str, int] = {}

    def numbered(self, parts: Iterable[str]) -> list[int]:
        return [self._numbers.setdefault(part, len(self._numbers)) for part in parts]

    def texts(self) -> list[str]:
        address = cache(self.address)
        return [relinked(part, address) for part in self._numbers]

    def address(self, ref: Ref) -> str:
        """The script puts the handout's own address in place of `handout:<key>`."""
        heading = self._journal.heading(ref)
        return f"handout:{self._journal.home(ref).key}" + (f"/#{escaped(quote(heading, safe=''))}" if heading else "")


@memoised
def mod_script(edition: Edition, only: str = "") -> bytes:
    """With every game, or `only` one. The scripts of one book and language work together as one."""
    book, code = edition.book, open_bundle(_ENTRY)
    about: dict[str, Any] = {
        "name": book.about.name.plain,
        "version": book.version,
        "gameIds": list(book.games),
        "lexicon": edition.lexicon.as_json(["roll20-mod"]),
    }
    build = hashlib.sha256(f"{code}{sorted(about['lexicon']['phrases'])}".encode()).hexdigest()[:12]
    identity = {"id": book.id, "namespace": names.namespace(edition), "build": build}
    title = names.of_game(edition, only) if only else names.namespace(edition)
    lines = [
        f"// {title} {book.version}: a Roll20 Mod script, built by rulepress. Its texts are deflated JSON, in Base64.",
        "var RULEPRESS_SCRIPTS = RULEPRESS_SCRIPTS || [];",
        f"((main) => main.start({{{script_literal(identity)[1:-1]},",
        f"about: {_packed(about)},",
        "games: [",
        *(_game_script(edition, game) for game in ([only] if only else book.games)),
        f"]}}, main.modules, RULEPRESS_SCRIPTS))({code});\n",
    ]
    # It reaches Roll20 through a browser tab or an editor and the clipboard, where only ASCII is sure to survive.
    return _NOT_ASCII.sub(lambda match: json.dumps(match[0])[1:-1], "\n".join(lines)).encode()


@memoised
def _game_script(edition: Edition, game: str) -> str:
    parts = _Parts(journal_of(edition))
    packed = _packed({"game": _game(edition, game, parts), "parts": parts.texts()})
    code = game_bundle(edition.book.games[game].spec, _ENTRY)
    return f'{{id: "{game}", packed: {packed},\nmigrate: {migration(edition, game)},\nregister: {code}}},'


def _packed(value: Any) -> str:
    """A template literal in short lines, for the sake of Roll20's script editor."""
    text = json.dumps(value, separators=(",", ":")).encode()
    digits = base64.b64encode(zlib.compress(text, wbits=_NO_HEADER)).decode().rstrip("=")
    return "`\n" + "".join(f"{digits[at : at + _LINE]}\n" for at in range(0, len(digits), _LINE)) + "`"


def _game(edition: Edition, game_id: str, parts: _Parts) -> dict[str, Any]:
    game, journal = edition.book.games[game_id], journal_of(edition)
    runtime = edition.runtime_data(game_id, ["table-session", "characters"])
    cited = {phrase["rule"] for phrase in runtime["lexicon"]["phrases"].values() if "rule" in phrase}

    def inline(text: Text) -> str:
        return relinked(journal.markup.inline(text), parts.address)

    def block(text: Text) -> str:
        return relinked(journal.markup.block(text), parts.address)

    library = None
    if has_library(edition, game_id):
        made = abilities(edition, game_id)
        listed = [[it.name, parts.numbered([it.with_mod] if it.with_mod else it.parts)] for it in made]
        library = {"name": names.of_game(edition, game_id), "bio": library_bio(edition, game_id), "abilities": listed}
    return {
        "id": game_id,
        "name": game.about.name.plain,
        "handouts": [
            {"key": handout.key, "name": journal.name(handout), "notes": parts.numbered(journal.notes(handout))}
            for handout in journal.handouts[game_id]
        ],
        "library": library,
        "tables": [{"name": table.name, "items": list(table.weights.items())} for table in tables(edition, game_id)],
        "macros": [{"name": it.name, "action": it.with_mod or it.action} for it in collection_macros(edition, game_id)],
        "dice": {"rolls": rolls_data(edition, game_id, inline, block), "tables": tables_data(edition, game_id, inline)},
        "cards": [
            [
                f"{kind}:{entry.ref.id}",
                parts.numbered([journal.markup.link(entry.ref, entry.name.inline), *journal.card(entry.ref)]),
                "" if entry.english_name == entry.name.plain else entry.english_name,
                names.of_ability(edition, entry.ref) if game.kinds[kind].rolls else "",
                *entry.synonyms.get("name", ()),
            ]
            for kind, entries in game.entries.items()
            if kind not in TOO_LONG_FOR_CHAT
            for entry in entries.values()
        ],
        "rules": {rule: parts.address(ref) for rule in sorted(cited) if (ref := Ref.parse(rule, game_id))},
        "tasks": {ref: text.plain for ref, text in tasks(game).items()},
        "runtime": runtime,
        **_characters(edition.context(game_id)),
    }


def _characters(context: Context) -> dict[str, Any]:
    layouts = characters_of(context.game).roll20(context)
    made = ready_made(context) if written_layout(layouts) else []
    kinds = (context.game.kinds[kind] for kind in dict.fromkeys(each.entry.ref.kind for each in made))
    return {
        "layouts": as_json(layouts),
        "kinds": {kind.id: context.kind_title(f"foundry.folder.{kind.id}", kind).plain for kind in kinds},
        "readyMade": {f"{it.entry.ref.kind}:{it.entry.ref.id}": [it.sheet, it.about] for it in made},
    }
