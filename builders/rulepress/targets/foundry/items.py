"""Cards as items of the Foundry system that their game is played on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from rulepress.book.model import Entry
from rulepress.targets.foundry import folders
from rulepress.targets.foundry.documents import Fields
from rulepress.targets.foundry.markup import inert_name
from rulepress.targets.foundry.packs import Draft, Member, Pack
from rulepress.targets.foundry.printer import Printer


def items_pack(printer: Printer) -> Pack:
    system = printer.hooks.system
    if not system:
        return Pack("moves", "Item", [])
    kinds = [kind for kind in printer.game.kinds.values() if kind.hooks]
    members = folders.cards(printer, kinds, partial(item_draft, printer, system.item))
    if system.by_type:
        members = list(_for_each_type(printer, members, system.by_type(printer)))
    return Pack("moves", "Item", members, system.id)


def item_draft(printer: Printer, item: Callable[[Printer, Entry], Fields], entry: Entry) -> Draft:
    return item_fields(printer, item, entry), ()


def item_fields(printer: Printer, item: Callable[[Printer, Entry], Fields], entry: Entry) -> Fields:
    """By its flag, the tracker knows the item on a sheet under any name."""
    flags = {"rulepress": {"kind": entry.ref.kind, "id": entry.ref.id}}
    picture = printer.edition.book.pictures.get(entry.image)
    image = {"img": printer.addresses.picture(picture)} if picture else {}
    name = inert_name(printer.searchable_name(entry))
    return {"name": name, "flags": flags, **item(printer, entry), **image}


def _for_each_type(printer: Printer, members: Sequence[Member], types: Mapping[str, Fields]) -> Iterator[Member]:
    """The first type's items have the entries' own ids."""
    drafts = {member.key: cache(member.draft) for member in members}

    def typed(key: str, changes: Fields) -> Draft:
        fields, children = drafts[key]()
        return {**changes, **fields, "system": {**fields["system"], **changes["system"]}}, children

    for place, (code, changes) in enumerate(types.items()):
        folder = folders.of_type(printer, code)
        yield from (Member(f"{key}.{code}" if place else key, partial(typed, key, changes), folder) for key in drafts)
