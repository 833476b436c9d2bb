"""A game's ready-made sheets as actors of its system. `site/runtime/actor-file.js` writes a roster's the same way."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rulepress.book.model import Entry
from rulepress.memo import memoised
from rulepress.targets.characters.hooks import ReadyMade, characters_of, ready_made
from rulepress.targets.characters.layouts import Layout, Place, Shelf, as_json, written_layout
from rulepress.targets.characters.writing import Scope
from rulepress.targets.formats import script_literal
from rulepress.targets.foundry.addresses import CARDS_PACK
from rulepress.targets.foundry.documents import STATS, TOKEN, Fields, SharedItem, document_id
from rulepress.targets.foundry.icons import icon
from rulepress.targets.foundry.items import item_draft, item_fields
from rulepress.targets.foundry.markup import inert_name
from rulepress.targets.foundry.packs import Draft, Folder, Member, Pack
from rulepress.targets.foundry.printer import Printer


@memoised
def layouts(printer: Printer) -> Sequence[Layout]:
    return characters_of(printer.game).foundry(printer)


def actor_packs(printer: Printer) -> Iterator[Pack]:
    """One for each kind."""
    system, layout = printer.hooks.system, written_layout(layouts(printer))
    if not system or not layout:
        return
    for kind in printer.game.kinds.values():
        if made := [each for each in ready_made(printer.context) if each.entry.ref.kind == kind.id]:
            members = [
                Member(each.entry.ref.key, partial(_draft, printer, layout, each), _folder(printer, each.folder))
                for each in made
            ]
            title = printer.context.kind_title(f"foundry.folder.{kind.id}", kind)
            label = printer.lexicon.text("kinds.actors", game=printer.game.about.name, kinds=title)
            yield Pack(f"actors-{kind.plural}", "Actor", members, system.id, label=label)


def held_packs(printer: Printer) -> Iterator[Pack]:
    """What else than cards an actor holds, to drag onto other actors. One for each kind."""
    system, layout = printer.hooks.system, written_layout(layouts(printer))
    if not system or not layout:
        return
    held = {shelf.kind for shelf in layout.shelves if shelf.fixed is not None}
    for kind in printer.game.kinds.values():
        if kind.id in held and kind.pack != CARDS_PACK and not kind.foundry:
            entries = printer.edition.sorted_entries(printer.game.id, kind.id)
            members = [Member(it.ref.key, partial(item_draft, printer, system.item, it)) for it in entries]
            title = printer.context.kind_title(f"foundry.folder.{kind.id}", kind)
            label = printer.lexicon.text("kinds.items", game=printer.game.about.name, kinds=title)
            yield Pack(f"items-{kind.plural}", "Item", members, system.id, label=label)


def writes_actors(printer: Printer) -> bool:
    return bool(printer.hooks.system and written_layout(layouts(printer)))


def kit_script(printer: Printer) -> bytes:
    """All that the site needs to write any sheet of the game as an actor."""
    layout = written_layout(layouts(printer))
    assert layout
    shelves = (shelf for shelf in layout.shelves if shelf.fixed is not None)
    entries = (entry for shelf in shelves for entry in printer.game.of_kind(shelf.kind))
    kit = {
        "layout": as_json(layout),
        "common": {"prototypeToken": TOKEN, "_stats": STATS},
        "items": {f"{entry.ref.kind}:{entry.ref.id}": _item(printer, entry) for entry in entries},
        "about": [
            [each.entry.ref.kind, each.entry.ref.id, each.about] for each in ready_made(printer.context) if each.about
        ],
    }
    return f"document.currentScript.kit = {script_literal(kit)};\n".encode()


@memoised
def _folder(printer: Printer, code: str) -> Folder | None:
    return Folder(code, printer.label(printer.lexicon.label(code)), by_name=True) if code else None


def _draft(printer: Printer, layout: Layout, made: ReadyMade) -> Draft:
    entry, sheet = made.entry, {**made.sheet, "name": made.entry.name.plain}
    picture = printer.edition.book.pictures.get(entry.image)
    image = printer.addresses.picture(picture) if picture else icon(printer.addresses, "actor")
    summary = f"<p>{printer.still.inline(entry.summary)}</p>" if entry.summary else ""
    text = f"{summary}<p>{printer.still.link(entry.ref, printer.say('item.more').inline)}</p>"
    name = inert_name(entry.name.plain)
    scope = Scope({**sheet, "about": {**made.about, "name": name, "text": text}}, layout.places)
    values, items = scope.written(layout.fixed or {}), list[Fields]()
    for shelf in (shelf for shelf in layout.shelves if shelf.fixed is not None):
        held = list(_held(printer, shelf, scope))
        values |= {shelf.chosen: held[0]["_id"]} if shelf.chosen and held else {}
        items += held
    fields = {
        "name": inert_name(printer.searchable_name(entry)),
        "img": image,
        "prototypeToken": {**TOKEN, "name": name, "texture": {"src": image}},
        "flags": {"rulepress": {"sheet": sheet}},
    }
    actor = _with({**fields, **layout.embedded}, values)
    roots = [actor.pop(root) for root in layout.embedded]
    return actor, [*roots, *items]


def _held(printer: Printer, shelf: Shelf, scope: Scope) -> Iterator[Fields]:
    stated, cards = scope.stated(shelf.key), scope.stated("cards") or {} if shelf.blank else {}
    entries = printer.game.entries.get(shelf.kind, {})
    for each in [stated] if shelf.single else stated or ():
        if each in entries and each not in cards:
            beside = shelf.beside and (scope.stated(f"{shelf.beside.key}.{each}") or scope.evaluate(shelf.beside.usual))
            if (key := (shelf.kind, each, beside)) not in (shared := _shared(printer)):
                item = _item(printer, entries[each])
                record, places = ({shelf.beside.key: beside}, [shelf.beside]) if shelf.beside else ({}, [])
                shared[key] = SharedItem(_row(shelf, item, record, places))
            yield shared[key]
    for place, (each, card) in enumerate(cards.items()):
        name = card.get("name") or (entries[each].name.plain if each in entries else each)
        own = {"_id": f"card{place:012}", "name": inert_name(name), "flags": {"rulepress": {"card": each}}}
        yield _row(shelf, {**(shelf.blank or {}), **own}, card, shelf.card or ())


@memoised
def _shared(printer: Printer) -> dict[tuple[Any, ...], SharedItem]:
    """A thousand actors hold the same few hundred items."""
    return {}


def _item(printer: Printer, entry: Entry) -> Fields:
    assert printer.hooks.system
    return {"_id": document_id(entry.ref.key), **item_fields(printer, printer.hooks.system.item, entry)}


def _row(shelf: Shelf, item: Fields, record: Fields, places: Sequence[Place]) -> Fields:
    return _with(item, Scope(record, places).written(shelf.fixed or {}))


def _with(document: Fields, values: Mapping[str, Any]) -> dict[str, Any]:
    """A copy with those values at their paths. It shares all that they do not reach."""
    whole = dict(document)
    copied: dict[str, dict[str, Any]] = {"": whole}

    def holder(path: str) -> dict[str, Any]:
        if path not in copied:
            parent, _, key = path.rpartition(".")
            outer = holder(parent)
            copied[path] = outer[key] = dict(outer.get(key, ()))
        return copied[path]

    for path, value in values.items():
        parent, _, key = path.rpartition(".")
        holder(parent)[key] = value
    return whole
