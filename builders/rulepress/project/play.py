"""Plays a user's own examples by the rules of a book."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulepress.book.lexicon import Lexicon
from rulepress.book.model import BUNDLED_LANGUAGE, Book
from rulepress.book.refs import Ref
from rulepress.book.text import elements
from rulepress.engine import rolls
from rulepress.examples.play import Playthrough, play, rules_in
from rulepress.examples.verify import failure_faults
from rulepress.faults import Fault, advise, either, quoted
from rulepress.present.edition import narrate, tasks
from rulepress.project.compile import Compiled
from rulepress.source.entries import Draft
from rulepress.spec.games import owner_of


@dataclass(frozen=True)
class PlayedExample:
    """`narration` has the lines of the set-up, then those of each step. `faults` are its unmet expectations."""

    id: str
    name: str
    events: list[dict[str, Any]]
    state: dict[str, Any]
    narration: list[list[str]]
    faults: list[Fault]

    @property
    def ok(self) -> bool:
        return not self.faults


def play_examples(
    compiled: Compiled, drafts: Iterable[Draft], language: str, file: Path | None = None
) -> tuple[list[PlayedExample], list[Fault]]:
    """The results, and the faults of those examples that the book cannot play at all."""
    results, faults = [], []
    # Games may share a rule set. The folder that the file lies in then says which is meant.
    folders = reversed(file.resolve().parts) if file else ()
    near = [name for name in folders if name in compiled.book.games]
    for draft in drafts:
        example, rules = draft.entry, draft.entry.fields["rules"]
        if rules == rolls.RULE_SET:
            owner = _owner_of_rolls(draft, compiled.book, near)
        else:
            owner = owner_of(rules, compiled.source.specs, [*near, *compiled.book.games]).id
        if isinstance(owner, Fault):
            faults.append(owner)
            continue
        if not (found := rules_in(compiled.book.games[owner], rules) if owner in compiled.book.games else None):
            hint = f"add content/{owner}/ to it, or name another with --book"
            faults.append(Fault(draft.node.at(["rules"]).place, f"the book has no game {owner}", hint))
            continue
        played = play(example.fields, *found)
        failures: list[Fault] = []
        if played.failures:
            english = compiled.lexicon(BUNDLED_LANGUAGE).for_game(owner)
            failures += failure_faults(example, draft.node, played, english)
        lexicon = compiled.lexicon(language).for_game(owner)
        in_book = lexicon.book.get(Ref(owner, "example", example.ref.id))
        name = in_book.name.plain if in_book and in_book.source_name == example.source_name else example.source_name
        narration = [*_narration(played, lexicon)]
        results.append(PlayedExample(example.ref.id, name, played.events, played.state, narration, failures))
    return results, faults


def _narration(played: Playthrough, lexicon: Lexicon) -> Iterator[list[str]]:
    """A terminal has no links, so a reminder is followed by what the GM must do."""
    game = lexicon.book.games[lexicon.game]
    to_do = tasks(game)
    for events, lines in zip(played.steps, narrate(played, lexicon), strict=True):
        told = []
        for event, line in zip(events, lines, strict=True):
            told.append(line.text.plain)
            named = (
                f"{it.target.kind}:{it.target.id}"
                for it in elements(line.text.paragraphs)
                if isinstance(it.target, Ref)
            )
            if event["type"] == game.spec.reminder and (task := to_do.get(next(named, ""))):
                told.append(f"  {task.plain}")
        yield told


def _owner_of_rolls(draft: Draft, book: Book, near: Sequence[str]) -> str | Fault:
    """The game that the example names, or that has its first roll. `near` are those whose folders it lies in."""
    fields = draft.entry.fields
    if named := fields.get("given", {}).get("game"):
        return str(named)
    first = next((step["roll"] for step in fields["steps"]), None)
    owners = [game.id for game in book.games.values() if first in game.rolls]
    owners = [game for game in near if game in owners][:1] or owners
    place = draft.node.at(["steps", 0, "roll"]).place
    if len(owners) > 1:
        return Fault(
            place, f"the roll {quoted(first)} may be that of {either(owners)}", f"add given: {{game: {owners[0]}}}"
        )
    known = [roll for game in book.games.values() for roll in game.rolls]
    hint = advise(first, known, "name another book with --book")
    return owners[0] if owners else Fault(place, f"the book has no roll {quoted(first)}", hint)
