"""`rulepress run`"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.cli import options
from rulepress.cli.report import print_faults
from rulepress.faults import Fault, UsageError, has_errors

if TYPE_CHECKING:
    from rulepress.project.play import PlayedExample


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="YAML with one example or a list of them")
    options.add_book(parser)
    options.add_encoding(parser, "windows-1252")
    parser.add_argument("--lang", metavar="L", help="the language of the narration (default: the book's own)")
    parser.add_argument("--json", action="store_true", help="print a list of {id, ok, events, state} instead")


def run(arguments: argparse.Namespace) -> int:
    from rulepress import files
    from rulepress.migrations.examples import read_examples
    from rulepress.project.compile import Compiled
    from rulepress.project.play import play_examples

    for path in (path for path in arguments.files if not path.exists()):
        raise UsageError(f"there is no file {path}")
    compiled = Compiled(options.chosen_book(arguments)).require_playable()
    language = compiled.language(arguments.lang)
    faults: list[Fault] = []
    results = []
    for path in arguments.files:
        with files.reading(arguments.encoding):
            drafts, file_faults = read_examples(path)
        faults += file_faults
        played, unplayable = play_examples(compiled, drafts, language, path)
        faults += [*unplayable, *(fault for example in played for fault in example.faults)]
        results += played
    if arguments.json:
        records = [{"id": it.id, "ok": it.ok, "events": it.events, "state": it.state} for it in results]
        print(json.dumps(records, ensure_ascii=False, indent=2))
    else:
        for example in results:
            _print_narration(example)
    print_faults(faults)
    return 1 if has_errors(faults) else 0


def _print_narration(example: "PlayedExample") -> None:
    print(example.name)
    for number, lines in enumerate(example.narration):
        for index, line in enumerate(lines):
            print(f"{f'{number}.' if number and not index else '':>5} {line}")
    print(flush=True)
