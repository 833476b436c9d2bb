"""One game in one language as an installable module."""

from functools import cached_property
from typing import Any

from rulepress import resources
from rulepress.memo import memoised
from rulepress.present.edition import Edition
from rulepress.targets import TABLE_STYLES, Content, Files
from rulepress.targets.formats import json_bytes, zip_bytes
from rulepress.targets.foundry import journals, rolls, tracker
from rulepress.targets.foundry.actors import actor_packs, held_packs
from rulepress.targets.foundry.addresses import MACROS_PACK, picture_path
from rulepress.targets.foundry.declared import declared_packs
from rulepress.targets.foundry.documents import CORE_VERSION
from rulepress.targets.foundry.icons import icon_files
from rulepress.targets.foundry.items import items_pack
from rulepress.targets.foundry.packs import Pack
from rulepress.targets.foundry.printer import Printer
from rulepress.targets.foundry.tables import tables_pack
from rulepress.targets.foundry.updates import module_addresses, module_version
from rulepress.targets.old_saves import migration_script

_SCRIPT, _ROLLS, _STYLES = "scripts/tracker.js", "scripts/rolls.js", "styles/module.css"


class Module:
    def __init__(self, edition: Edition, game: str) -> None:
        self.edition, self.game, self.printer = edition, game, Printer(edition, game)
        self.id = self.printer.addresses.module_id
        self.zip_name, self.manifest_name = f"{self.id}.zip", f"{self.id}.json"
        self._has_tracker = bool(self.printer.game.rule_sets)
        self._has_rolls = bool(self.printer.game.rolls)

    @cached_property
    def packs(self) -> list[Pack]:
        makers = (journals.rules_pack, journals.cards_pack, items_pack, tables_pack)
        macros = Pack(MACROS_PACK, "Macro", [*tracker.macros(self.printer), *rolls.macros(self.printer)])
        packs = [*(make(self.printer) for make in makers), macros, *declared_packs(self.printer)]
        packs += [*held_packs(self.printer), *actor_packs(self.printer)]
        return [pack for pack in packs if pack.members]

    @cached_property
    def files(self) -> Files:
        """By their path in the module's folder."""
        made: dict[str, Content] = {"module.json": self.manifest, _STYLES: self._styles, **icon_files()}
        made |= {picture_path(picture): picture.content for picture in self.edition.book.pictures_of(self.game)}
        if self._has_tracker:
            made[_SCRIPT] = self._script
            made["scripts/old-saves.js"] = lambda: migration_script(self.edition, self.game)
        if self._has_rolls:
            made[_ROLLS] = lambda: rolls.script(self.printer)
        for pack in self.packs:
            made |= {f"packs/{pack.name}/{name}": content for name, content in pack.database().items()}
        return made

    @cached_property
    def json_files(self) -> Files:
        return {f"{pack.name}/{name}": content for pack in self.packs for name, content in pack.json_files().items()}

    @memoised
    def zip(self) -> bytes:
        return zip_bytes(self.files)

    def json_zip(self) -> bytes:
        return zip_bytes(self.json_files)

    def manifest(self) -> bytes:
        """It names no system, which would tie every pack to it, and no `verified` build, since none was run."""
        book, name = self.edition.book, self.printer.game.about.name
        title = self.printer.say("title", game=name, book=book.about.name, language=self.edition.language.name).plain
        addresses = module_addresses(self.edition, self.manifest_name, self.zip_name)
        manifest = {
            "id": self.id,
            "title": title,
            "description": journals.credits_html(self.printer),
            "version": module_version(book),
            "compatibility": {"minimum": CORE_VERSION},
            "esmodules": [_SCRIPT] * self._has_tracker + [_ROLLS] * self._has_rolls,
            "styles": [_STYLES],
            "socket": self._has_tracker,
            "packs": [self._declared(pack) for pack in self.packs],
            "packFolders": [{"name": title, "sorting": "m", "packs": [pack.name for pack in self.packs]}],
        }
        return json_bytes(manifest | {field: url for field, url in addresses.items() if url})

    def _declared(self, pack: Pack) -> dict[str, Any]:
        return {
            "name": pack.name,
            "label": self.printer.label(
                pack.label or self.printer.say(f"pack.{pack.name}", game=self.printer.game.about.name)
            ),
            "path": f"packs/{pack.name}",
            "type": pack.type,
            "ownership": {"PLAYER": "OBSERVER", "ASSISTANT": "OWNER"},
        } | ({"system": pack.system} if pack.system else {})

    @memoised
    def _script(self) -> bytes:
        return tracker.script(self.printer)

    def _styles(self) -> bytes:
        sheets = ["foundry/journal.css"]
        sheets += [*(f"table/{name}" for name in TABLE_STYLES), "foundry/tracker.css"] if self._has_tracker else []
        return "\n".join((resources.SITE / sheet).read_text(encoding="utf-8") for sheet in sheets).encode()
