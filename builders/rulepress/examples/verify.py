"""Checks a book with its rules engines: its data must be playable, and its examples must pass."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import replace
from typing import Any

from rulepress.book.lexicon import Lexicon
from rulepress.book.model import Entry, Game
from rulepress.book.refs import Ref
from rulepress.engine.match import Match
from rulepress.examples.play import Playthrough, play, rules_in
from rulepress.examples.played import play_once
from rulepress.faults import Fault, Place, advise, data_fault, quoted
from rulepress.source.changes import left_out
from rulepress.source.load import Source
from rulepress.source.nodes import Node
from rulepress.spec.games import owner_of


def verify(
    source: Source, unplayable: Set[str], english: Callable[[], Lexicon]
) -> tuple[dict[Ref, Playthrough], list[Fault]]:
    """Plays what can be played. An example that fails only because an entry is faulty is not reported as well."""
    plays: dict[Ref, Playthrough] = {}
    faults: list[Fault] = []
    failed: list[Entry] = []
    for game in source.book.games.values():
        if game.id in unplayable:
            continue
        faulty = {ref.id for ref in source.faulty if ref.game == game.id and ref.kind != "example"}
        for example in game.of_kind("example"):
            rules = rules_in(game, example.fields["rules"])
            if rules is None:
                owner = owner_of(example.fields["rules"], source.specs).id
                message = f"example {quoted(example.ref.id)} plays by the rules of another game"
                faults.append(Fault(source.place(example.ref, ["rules"]), message, f"move it to content/{owner}/"))
                continue
            try:
                played = plays[example.ref] = play_once(example.fields, game, *rules)
            except LookupError:
                if not faulty:
                    raise
                continue
            if played.failures and not any(_mentions(failure.refusal, faulty) for failure in played.failures):
                failed.append(example)
    spared = {it.ref for it in failed if it.place.bundled or source.nodes[it.ref].word("outdated")}
    for ref in (it.ref for it in failed if it.place.bundled):
        source.leave_out(ref)
    for example in failed:
        ref, node = example.ref, source.nodes[example.ref]
        for fault in failure_faults(example, node, plays[ref], english().for_game(ref.game)):
            if node.word("outdated"):
                cure = "restate it as `rulepress run` plays it, or delete it"
                message = f"{fault.message.removesuffix('.')}, so it is marked as outdated and not narrated"
                fault = replace(fault, message=message, hint=f"{node.at(['outdated']).value}; {cure}", level="warning")
            faults.append(left_out(fault) if example.place.bundled else fault)
    return {ref: played for ref, played in plays.items() if ref not in spared}, faults


def failure_faults(example: Entry, node: Node, played: Playthrough, lexicon: Lexicon) -> Iterator[Fault]:
    subject = f"example {quoted(example.ref.id)}"
    assumed = _assumed_settings(example.fields, lexicon.book.games[lexicon.game]) if played.failures else ""
    for failure in played.failures:
        place, message, hint = node.at(failure.path).place, failure.message, failure.hint
        if failure.refusal:
            told, rule = lexicon.narrate(failure.refusal, played.names)
            what = "its set-up" if failure.path == ("given",) else f"step {int(failure.path[1]) + 1}"
            message = f"cannot play {what}: {told.plain}"
            hint = _misspelling(failure.refusal, lexicon) or (f"the rule is at {rule}" if rule else "")
        hint = _override_hint(example.ref, place) or assumed or hint
        yield replace(failure, place=place, message=f"{subject} {message}", hint=hint)


def _assumed_settings(example: Mapping[str, Any], game: Game) -> str:
    rule_set: type[Match] = game.spec.rule_sets.get(example["rules"], Match)
    given = example.get("given", {})
    for settings, hint in rule_set.other_settings(given):
        if not play({**example, "given": {**settings, **given}}, rule_set, game.data).failures:
            return hint
    return ""


def _misspelling(refusal: Mapping[str, Any], lexicon: Lexicon) -> str:
    """An id that the book lacks is refused as `unknown-<kind>`."""
    kind, word = refusal["why"].removeprefix("unknown-"), refusal.get("id", refusal.get("name"))
    game = lexicon.book.games[lexicon.game]
    ids = game.entries.get(kind)
    return (
        advise(word, ids, f"expected one of the book's {game.kinds[kind].plural}")
        if ids and isinstance(word, str)
        else ""
    )


def _override_hint(ref: Ref, place: Place) -> str:
    if not place.bundled:
        return ""
    return (
        f"your book's changes break this bundled example; in content/{ref.game}/examples.yml write `- id: {ref.id}` "
        "with the `expect` or `steps` that now hold, or with `drop: true`"
    )


def _mentions(refusal: Mapping[str, Any] | None, ids: set[str]) -> bool:
    return any(isinstance(value, str) and value in ids for value in (refusal or {}).values())


def data_faults(source: Source) -> dict[str, list[Fault]]:
    """The faults that only an engine can see, by game. A game that has any cannot be played."""
    found = {game.id: list(_game_faults(source, game)) for game in source.book.games.values()}
    return {game: faults for game, faults in found.items() if faults}


def _game_faults(source: Source, game: Game) -> Iterator[Fault]:
    if game.id in source.unplayable or not game.spec.check_data:
        return
    try:
        found = list(game.spec.check_data(game.data))
    except LookupError:
        # The entry that the engine missed is faulty, and has been reported.
        faulty_kinds = {ref.kind for ref in source.faulty if ref.game == game.id}
        if not any(kind.affects_play and kind.id in faulty_kinds for kind in game.kinds.values()):
            raise
        return
    yield from _placed(source, game, found)


def idle_key_warnings(source: Source) -> Iterator[Fault]:
    """Only warnings, as such a book plays. A bundled key that the book has made idle is not its author's to mend."""
    for game in source.book.games.values():
        if game.id not in source.unplayable and game.spec.idle_keys:
            faults = _placed(source, game, [*game.spec.idle_keys(game.written_data), *_untold_tasks(game)])
            yield from (replace(fault, level="warning") for fault in faults if not fault.place.bundled)


def _untold_tasks(game: Game) -> Iterator[Fault]:
    for kind in game.kinds.values():
        for entry in game.of_kind(kind.id):
            is_told = entry.wordings.keys() & {"text", "summary"}
            if kind.by_hand and not is_told and (path := kind.by_hand(entry.fields)):
                message = f'"{path[-1]}" reminds the GM, but nothing says what to do'
                yield data_fault((kind.plural, entry.ref.id, *path), message, f'give the {kind.id} a "text"')


def _placed(source: Source, game: Game, found: Iterable[Fault]) -> Iterator[Fault]:
    kinds = {kind.plural: kind.id for kind in game.kinds.values()}
    for fault in found:
        name, *path = fault.path
        ref = Ref(game.id, "rules", game.id) if name == "rules" else Ref(game.id, kinds[str(name)], str(path.pop(0)))
        yield fault.at(source.place(ref, path))
