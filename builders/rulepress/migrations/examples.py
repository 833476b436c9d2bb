"""Examples and mechanics of format 1, in a book or in a loose file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress import files
from rulepress.faults import Fault
from rulepress.migrations.edits import Edit, edited
from rulepress.migrations.leniency import excuse, old_code_page
from rulepress.source.changes import given_keys
from rulepress.source.entries import Draft
from rulepress.source.example_files import examples_in
from rulepress.source.layout import read_file
from rulepress.source.nodes import Node
from rulepress.source.yaml_reader import Document

_BATTLES = ("raid", "reactions")
_MOVES = (
    "what can be evaded and clashed with, guards, Breakpoints, lethal damage, switching, durations, targets, Will, "
    "conditions and single moves"
)
# What was corrected after each revision of a rule set. An example from before then may no longer hold.
_CORRECTED_AFTER = {
    "ptr": {1: "Get Ready, a Trainer's Voltage, a Battle Contest's frequencies and a Supercontest's introduction"},
    **{rules: {1: "the order of a called Reaction and a Priority move", 2: _MOVES} for rules in _BATTLES},
}
# The keys of these maps are ids, which may be any word.
_NAMED_FREELY = ("cards", "common_moves")


def unused_keys(node: Node, name: str) -> Iterator[Edit]:
    """`revision`, and `basic` on a move or a card. `name` is that of the node's file or key."""
    if isinstance(node.value, list):
        for item in node.value:
            yield from unused_keys(item, name)
    elif isinstance(node.value, dict) and name != "expect":
        for key, child in node.value.items():
            is_basic = key == "basic" and isinstance(child.value, dict) and name not in _NAMED_FREELY
            if is_basic or (key == "revision" and name in ("rules", "examples")):
                yield Edit(node, key)
            elif not isinstance(child.value, str):
                yield from unused_keys(child, key)


def example_edits(own: Node, whole: Node, rules: Node | None) -> Iterator[Edit]:
    """`whole` is the example with what it takes from a bundled one, and `rules` the book's own `rules.yml`."""
    yield from basic_combat(own, whole)
    stated = own.word("revision") or (rules and rules.word("revision")) or ""
    revision = int(stated) if stated in ("1", "2") else 1
    corrected = [
        what for after, what in _CORRECTED_AFTER.get(whole.word("rules") or "", {}).items() if after >= revision
    ]
    if corrected and "outdated" not in given_keys(own):
        yield Edit(own, "outdated", f"it may be older than the corrections of {'; '.join(corrected)}")


def basic_combat(own: Node, whole: Node) -> Iterator[Edit]:
    """A battle without `combat` was basic. A change of a bundled one that plays nothing of its own follows that."""
    if whole.word("rules") not in _BATTLES or "combat" in given_keys(whole.at(["given"])):
        return
    if "given" in given_keys(own):
        given = own.at(["given"])
        yield from [Edit(given, "combat", "basic")] if given_keys(given) else ()
    elif "steps" in given_keys(own) and own is not whole:
        yield Edit(own, "given", {"combat": "basic"})


def read_loose(path: Path) -> Document:
    with files.reading(old_code_page()):
        return read_file(path, str(path))


def read_examples(path: Path) -> tuple[list[Draft], list[Fault]]:
    return migrated_examples(read_loose(path), str(path))


def migrated_examples(document: Document, shown: str, edits: Sequence[Edit] = ()) -> tuple[list[Draft], list[Fault]]:
    """Examples outside a book state no format, so beside `edits` they get only what suits those of any age."""
    root = document.root and edited([document.root], [*unused_keys(document.root, "examples"), *edits])[0]
    return examples_in(replace(document, root=root), shown, excuse)
