"""A move's effect in sentences, made from its mechanics so that the two cannot disagree."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import cast

from rulepress.book.model import Entry
from rulepress.book.text import Element, Node, Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.combat import SOCIAL
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.schema import Effect
from rulepress.games.pokerole.present.clauses import Clauses, translated
from rulepress.games.pokerole.present.mechanics import rules_of
from rulepress.games.pokerole.present.modifier_text import modifier_clause
from rulepress.grouping import grouped
from rulepress.present.context import Context

_CLOSING_TAGS = ("leech", "recoil", "recharge", "user-faints", "sends-away", "copies", "catches-leaving")


def effect_text(context: Context, move: Move, *, explained: bool = True) -> Text:
    """Empty for a move that only does damage. If `explained`, what a condition or a field does follows its sentence."""
    words = Clauses(context, move)
    parts = (_preconditions, _timing, _accuracy, _damage, _protection, _outcome)
    return sentences_of(words, (clause for part in parts for clause in part(words, move)), explained=explained)


def sentences_of(words: Clauses, clauses: Iterable[Text], *, explained: bool = True) -> Text:
    sentences, told = [], 0
    for clause in clauses:
        sentences.append(_capitalised(words.say("sentence", clause=clause)))
        sentences += _reminders(words, words.given[told:]) if explained else ()
        told = len(words.given)
    return Text.joined(" ", sentences) if sentences else Text()


def _reminders(words: Clauses, entries: list[Entry]) -> Iterator[Text]:
    """Only where a sentence brings several does each need its name again."""
    for entry in (entry for entry in entries if entry.summary):
        named = words.say("explained", name=entry.name, summary=entry.summary)
        alone = words.say("reminder", summary=entry.summary if len(entries) == 1 else named)
        yield translated(alone, named)


def gm_text(context: Context, move: Move) -> Text:
    """What the GM does by hand. Empty for a move that plays in full."""
    tasks = [context.lexicon.text(f"{context.game.spec.code}-log.gm.{task}") for task in moves.gm_tasks(move)]
    heading = Text.of(Element("strong", Clauses(context, move).say("gm").inline))
    return Text.joined(" ", [heading, *tasks]) if tasks else Text()


def _capitalised(text: Text) -> Text:
    def capital(node: Node) -> Node:
        if isinstance(node, str):
            return node[:1].upper() + node[1:]
        return replace(node, children=(*map(capital, node.children[:1]), *node.children[1:]))

    return Text((cast(Element, capital(text.paragraphs[0])),))


def _preconditions(words: Clauses, move: Move) -> Iterator[Text]:
    if "needs" in move:
        yield words.say("requires", test=words.say(f"test.{move['needs']}"))
    if "requires" in move:
        yield words.say("requires", test=words.test(move["requires"]))
    if "forbids" in move:
        yield words.say("forbids", test=words.test(move["forbids"]))


def _by_field(words: Clauses, numbers: Mapping[str, int], phrase: str) -> Iterator[Text]:
    for number, named in grouped((number, field) for field, number in numbers.items()).items():
        outcome = words.say(phrase if number else f"{phrase}.none", count=number)
        yield words.say("if", test=words.test({"field": named}), effect=outcome)


def _timing(words: Clauses, move: Move) -> Iterator[Text]:
    # A Low Priority move charges while its user takes the hit.
    if moves.has(move, "charge") and "low_priority" not in move:
        yield words.say("tag.charge")
    if "charging" in move:
        words.gives("condition", move["charging"])
        yield words.say("charging", what=words.states([move["charging"]]))
    yield from _by_field(words, move.get("charge_in", {}), "charges")
    if combat := rules_of(words.context).get("combat"):
        for tag, most in combat["repeats"].items():
            if moves.has(move, tag):
                yield words.say("tag.rampage" if tag == "rampage" else "tag.repeated", count=most)
    if "delay" in move:
        yield words.say("delay", count=move["delay"])
        yield words.say("new-target")


def _accuracy(words: Clauses, move: Move) -> Iterator[Text]:
    yield from _by_field(words, move.get("accuracy_in", {}), "accuracy")
    if moves.is_attack(move) and any(code.removeprefix("missing-") in SOCIAL for code in move["accuracy"]):
        yield words.say("unanswerable")
    if "reaches" in move:
        yield words.say("reaches", names=words.states(move["reaches"]))


def _damage(words: Clauses, move: Move) -> Iterator[Text]:
    context, combat = words.context, rules_of(words.context).get("combat")
    if moves.has(move, "knock-out"):
        yield words.say("tag.knock-out")
    if "damage_from" in move and combat:
        ranks = [
            context.say("numbered", name=context.label(rank), number=numbers["dice"])
            for rank, numbers in combat["ranks"].items()
        ]
        yield words.say(f"from.{move['damage_from']}", ranks=ranks, most=combat["most_dice"])
    # Those by field are worded with the accuracy, and a keyword has its label.
    modifiers = moves.modifiers_of({**move, "accuracy_in": {}, "tags": []})
    # Its damage is the GM's to deal.
    modifiers = [each for each in modifiers if not (move.get("gm") and each == {"damage": moves.NO_DAMAGE})]
    yield from (modifier_clause(words, each) for each in modifiers if each.keys() - {"if", "unless", "per", "most"})
    if "also_type" in move:
        yield words.say("also-type", name=context.label(move["also_type"]))


def _protection(words: Clauses, move: Move) -> Iterator[Text]:
    for key, value in move.get("guard", {}).items():
        if value:
            yield words.say(f"guard.{value if key == 'support' else key.replace('_', '-')}", count=value)
    if backlash := move.get("backlash"):
        marks = {key: value for key, value in backlash.items() if key != "dice"}
        suffered = list(words.effect(cast(Effect, marks), "attacker"))
        suffered += [words.say("backlash", count=backlash["dice"])] if "dice" in backlash else []
        yield from (words.say("if", test=words.say(f"test.{backlash['when']}"), effect=it) for it in suffered)
    if draws := move.get("draws"):
        yield words.say(f"draws.{draws['moves']}.{draws['lasts']}", who=words.who())


def timed(words: Clauses, effect: Effect) -> Iterator[Text]:
    for moment in effect.get("when", [""]):
        # That a target must be hit goes without saying.
        is_plain = not moment or (moment, effect.get("who", "target")) == ("hits", "target")
        yield from (it if is_plain else words.say(f"own.{moment}", effect=it) for it in words.effect(effect))


def _outcome(words: Clauses, move: Move) -> Iterator[Text]:
    effects = moves.effects_of(move)
    for effect in effects:
        if "crash" in move and effect == {"when": ["misses"], "who": "user", "dice": move["crash"]}:
            yield words.say("crash", count=move["crash"])
            continue
        yield from timed(words, effect)
        if "times" in effect:
            yield words.say("times", count=effect["times"])
    yield from (words.say(f"tag.{tag}") for tag in _CLOSING_TAGS if moves.has(move, tag))
    combat = rules_of(words.context).get("combat")
    heals = any(effect.get("heals") in ("basic", "complete") for effect in effects)
    if will := move.get("will", combat["healing"]["will"] if combat and heals else 0):
        yield words.say("will", count=will)
