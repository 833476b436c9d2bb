"""Writes an import's changes into YAML files, round trip, so that comments, order and anchors stay."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import LiteralScalarString

from rulepress import files
from rulepress.faults import Fault, FaultError, Place
from rulepress.importers.merge import Change, Leaves
from rulepress.importers.new_entries import WIDTH, entry_text
from rulepress.source.load import Source

# A longer list of maps takes a line for each.
_LONGEST_LIST = 200
_ENTRY_START = re.compile(r"^(?=-\s)", re.MULTILINE)


def changed_files(source: Source, importer: str, changes: Sequence[Change]) -> dict[str, bytes]:
    """By path in the project. An entry that is in none of its files yet goes to `<kind>/imported-<importer>.yml`."""
    by_file: dict[str, list[Change]] = {}
    for change in changes:
        ref = change.record.ref
        plural = source.specs[ref.game].kinds[ref.kind].plural
        file = change.file or f"content/{ref.game}/{plural}/imported-{importer}.yml"
        by_file.setdefault(file, []).append(change)
    return {file: _rewritten(source.project, file, changes) for file, changes in by_file.items()}


def _rewritten(project: Path, file: str, changes: Sequence[Change]) -> bytes:
    raw = files.read_bytes(project / file, file, project) if (project / file).exists() else b""
    text = files.decode(raw, file)
    edits = {(change.was or change.record.ref).id: change.values for change in changes if change.file}
    additions = [_entry(change) for change in changes if not change.file]
    try:
        text = _edited(text, edits) if edits else text
    except (YAMLError, ValueError) as error:
        fault = Fault(Place(file), "the file cannot be rewritten without loss", " ".join(str(error).split())[:200])
        raise FaultError(fault) from None
    text = "\n".join(filter(None, [text.rstrip("\n") + "\n" if text.strip() else "", *map(entry_text, additions)]))
    return text.replace("\n", "\r\n" if b"\r\n" in raw else "\n").encode()


def _edited(text: str, edits: dict[str, Leaves]) -> str:
    root = _yaml().load(text)
    entries = root if isinstance(root, list) else [root]
    for position, entry in reversed(list(enumerate(entries))):
        values = edits.get(str(entry["id"]).strip().lower())
        if values:
            _set(entry, values)
        elif values is not None:
            del entries[position]
    return _with_others_as_typed(root, text, edits) if entries else ""


def _with_others_as_typed(entries: Any, typed: str, edits: dict[str, Leaves]) -> str:
    """A round trip restyles every entry. Those that are not edited get their lines back, if the file reads the same."""
    dumped = _dumped(entries)
    old, new = _ENTRY_START.split(typed.rstrip("\n") + "\n"), _ENTRY_START.split(dumped)
    if not isinstance(entries, list) or not len(old) == len(new) == len(entries) + 1:
        return dumped
    edited = [False, *(str(entry["id"]).strip().lower() in edits for entry in entries)]
    mixed = "".join(ours if is_edited else theirs for theirs, ours, is_edited in zip(old, new, edited, strict=True))
    try:
        return mixed if mixed == dumped or _yaml().load(mixed) == entries else dumped
    except YAMLError:
        # An edit has replaced a value whose anchor another entry uses.
        return dumped


def _entry(change: Change) -> CommentedMap:
    entry = CommentedMap(id=change.record.ref.id)
    _set(entry, change.values)
    return entry


def _set(entry: CommentedMap, values: Leaves) -> None:
    for (*parents, key), value in values.items():
        holder = entry
        for parent in parents:
            if not isinstance(holder.get(_key(parent)), dict):
                _put(holder, _key(parent), CommentedMap())
            holder = holder[_key(parent)]
        if value is None:
            holder.pop(_key(key), None)
            _drop_if_empty(entry, parents)
        else:
            _put(holder, _key(key), _styled(value))


def _drop_if_empty(holder: CommentedMap, path: Sequence[str]) -> None:
    if path:
        inner = holder[_key(path[0])]
        _drop_if_empty(inner, path[1:])
        if not inner:
            del holder[_key(path[0])]


def _put(holder: CommentedMap, key: str | int, value: Any) -> None:
    """The blank line and comments after an entry hang on its last key, so a new key goes in before that one."""
    if key not in holder and holder.lc.data and len(holder) > 1:
        holder.insert(len(list(holder.non_merged_items())) - 1, key, value)
    else:
        holder[key] = value


def _key(name: str) -> str | int:
    return int(name) if name.isascii() and name.isdecimal() and not name.startswith("0") else name


def _styled(value: Any) -> Any:
    if isinstance(value, str) and "\n" in value:
        return LiteralScalarString(value + "\n")
    if isinstance(value, list) and all(isinstance(item, dict) and "text" in item for item in value):
        return [{key: _styled(inner) for key, inner in item.items()} for item in value]
    if isinstance(value, list) and all(isinstance(item, dict) for item in value) and len(str(value)) > _LONGEST_LIST:
        return [_on_one_line(CommentedMap(item)) for item in value]
    return _on_one_line(CommentedSeq(value)) if isinstance(value, list) else value


def _on_one_line(value: CommentedMap | CommentedSeq) -> CommentedMap | CommentedSeq:
    value.fa.set_flow_style()
    return value


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, WIDTH
    return yaml


def _dumped(value: Any) -> str:
    stream = io.StringIO()
    _yaml().dump(value, stream)
    return stream.getvalue()
