"""The `always` and the `effects` of an ability, an item, a condition or a field, in sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.engine.schema import Effect, Lasting, ModifiersItem
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.clauses import Clauses
from rulepress.games.pokerole.present.mechanics import rules_of
from rulepress.games.pokerole.present.modifier_text import amount, modifier_clause, tested
from rulepress.games.pokerole.present.move_text import sentences_of
from rulepress.games.pokerole.present.statuses import in_full, needs_words, other_keys
from rulepress.present.context import Context

_USERS = {"condition": "bearer", "field": "pokemon"}
_TARGETS = {
    **dict.fromkeys(("hit", "critically-hit", "knocked-out", "blocks"), "attacker"),
    **dict.fromkeys(("damaged", "lowered", "gains-condition"), "causer"),
    "ally-faints": "fallen",
}
_WITH_A_MOVE = (
    *("uses", "clashes", "strikes", "hits", "knocks-out"),
    *("hit", "critically-hit", "knocked-out", "blocks", "sees"),
)
_CAUSES = (
    "condition",
    "field",
    "weather",
    "terrain",
    "ability",
    "item",
    "recoil",
    "backlash",
    "burn",
    "poison",
    "binding",
)
# These have a wording for a group: "no foe can…", and not "each foe cannot…".
_DENIALS = (
    *("bars.leaving", "bars.berries", "bars.ability", "ignores.blocks"),
    *("prevents", "prevents.ailment", "keeps", "keeps.own"),
)


def rules_text(context: Context, entry: Entry) -> Text:
    is_berry, is_whole = entry.fields.get("pocket") == "berry", needs_words(entry)
    words = Clauses(context, {}, user="holder" if is_berry else _USERS.get(entry.ref.kind, "user"))
    entry = in_full(entry) if is_whole else entry

    def clauses() -> Iterator[Text]:
        if "floats" in entry.fields:
            yield words.say("floats")
        if "counts_as" in entry.fields:
            yield words.say("counts-as", states=words.states([entry.fields["counts_as"]]))
        for part in entry.fields.get("always", ()):
            # A field has no user, so what it gives is everyone's, unless a test of it speaks of one.
            tests = [part[key] for key in ("if", "unless") if key in part]
            for_all = entry.ref.kind == "field" and all("target" in f"{[*it]}{it.get('is')}" for it in tests)
            yield from _lasting(words, part | {"who": "everyone"} if for_all else part)
        effects = entry.fields.get("effects", ())
        in_short = [*_plain_berry(words, effects)] if is_berry else []
        yield from in_short or (clause for effect in effects for clause in _trigger(words, effect, is_berry))
        heals = (it.get("heals") for it in entry.fields.get("effects", ()) if "mends_lethal" not in it)
        combat = rules_of(context).get("combat")
        if combat and entry.ref.kind == "item" and any(isinstance(it, int) and it > 1 for it in heals):
            yield words.say("item-healing", count=combat["healing"]["basic"])
        yield from other_keys(words, entry.fields) if is_whole else ()
        if "rationed" in entry.fields:
            yield words.say("rationed")
        yield from (words.say(key) for key in ("fixed", "unbarrable") if entry.fields.get(key))

    return sentences_of(words, clauses())


def _plain_berry(words: Clauses, effects: Sequence[Effect]) -> Iterator[Text]:
    """For one that does the same whether it is held or given, which need not be said twice."""
    match effects:
        case [{"when": ["enters", _], "if": _, "spends": True, **held}, {"when": ["used"], **given}]:
            if held == given and not held.keys() & {"who", "chance", "unless", "times"}:
                yield from words.effect(cast(Effect, given), "eater")
                yield words.say("eaten", test=words.test(effects[0]["if"]))


def _trigger(words: Clauses, effect: Effect, is_berry: bool) -> Iterator[Text]:
    moments, test = effect["when"], effect.get("if", {}).copy()
    words.roles = {"user": "patient" if moments == ["used"] else "user", "target": _TARGETS.get(moments[0], "target")}
    anything = {"categories": ["physical", "special", "support"]} if moments[0] in ("uses", "blocks") else {}
    move = words.such_a_move(test.pop("move", cast(Any, anything)) if moments[0] in _WITH_A_MOVE else {})
    event = words.either(words.say(f"when.{moment}", move=move) for moment in moments)
    if moments == ["gains-condition"] and "gained" in test:
        event = words.say("when.ends-up", states=words.states(test.pop("gained")))
    if moments == ["used"] and test == {"is": "target-fainted"}:
        event, test = words.say("when.used-on-fainted"), {}
    frame = "when"
    if is_berry and test and "enters" in moments and "spends" in effect and "chance" not in effect:
        frame, event, test = "as-soon-as", words.test(test), {}
    # `times` counts when it works, which with a test or a roll need not be the first occasion.
    is_first = effect.get("times") == 1 and not (test or effect.keys() & {"unless", "chance"})
    for clause in words.effect({"who": "user", **effect, "if": test}):
        whole = wording.joined(words.context, "beside", [clause, words.say("spends")]) if "spends" in effect else clause
        yield words.say("first-time" if is_first else frame, event=event, effect=whole)
    if "times" in effect and not is_first:
        yield words.say("times", count=effect["times"])


def _lasting(words: Clauses, part: Lasting) -> Iterator[Text]:
    group = part.get("who", "user")
    who = words.who(group)
    words.roles = {"target": "user"}
    if verbs := [*_protections(words, part, who), *_other_verbs(words, part, who)]:
        yield tested(words, part, wording.joined(words.context, "beside", verbs), "while", group != "user")
    for key, other in (("moves", "target"), ("against", "attacker")):
        for modifier in cast(Mapping[str, list[ModifiersItem]], part).get(key, ()):
            words.roles = {"target": other}
            effect = modifier_clause(words, modifier)
            words.roles = {"target": "user"}
            clause = words.say(
                "modifies.drawn" if "draws" in modifier else f"modifies.{key}",
                who=who if group == "user" else words.say(f"who.one.{group}"),
                move=words.such_a_move(modifier),
                effect=effect,
            )
            yield tested(words, part, clause, "meanwhile", group != "user")
            if "once" in modifier:
                yield words.say("times", count=1)


def _cannot(words: Clauses, part: Lasting, key: str, **values: Text) -> Text:
    if (group := part.get("who", "user")) != "user" and key in _DENIALS:
        return words.say(f"nobody.{key}", who=words.say(f"who.no.{group}"), **values)
    return words.say(key, who=words.who(group), **values)


def _protections(words: Clauses, part: Lasting, who: Text) -> Iterator[Text]:
    context = words.context
    if "ailment" in (names := part.get("prevents", ())):
        yield _cannot(words, part, "prevents.ailment")
    if names := [name for name in names if name != "ailment"]:
        entries = [context.entry("condition", name) for name in names]
        if all(entry is None or "clauses.state" in entry.texts for entry in entries):
            yield _cannot(words, part, "prevents", states=words.states(names))
        else:
            yield words.say(
                "prevents.named", who=who, names=words.either(words.status("condition", it) for it in names)
            )
    if (keeps := part.get("keeps")) is not None:
        kept = words.either(map(context.label, keeps["stats"])) if "stats" in keeps else words.say("keeps.all")
        yield _cannot(words, part, ".".join(["keeps", *(key for key in ("own", "rises") if key in keeps)]), names=kept)
    if causes := part.get("unharmed_by"):
        named = (
            words.say(f"cause.{code}")
            if code in _CAUSES
            else words.status("field" if context.entry("field", code) else "condition", code)
            for code in causes
        )
        yield words.say("unharmed", who=who, names=words.either(named))
    if "mutes" in part:
        yield words.say("mutes", who=who, names=words.either(words.status("field", code) for code in part["mutes"]))


def _other_verbs(words: Clauses, part: Lasting, who: Text) -> Iterator[Text]:
    if "stats" in part:
        yield words.say("has", who=who, what=wording.stat_changes(words.context, part["stats"]))
    yield from (_cannot(words, part, f"bars.{bar}") for bar in part.get("bars", ()))
    yield from (_cannot(words, part, f"ignores.{what}") for what in part.get("ignores", ()))
    if "overcomes" in part:
        yield words.say("overcomes", who=who, states=words.states(part["overcomes"]))
    if "halves_will" in part:
        yield words.say("half-will", who=who)
    if "shifts" in part:
        yield words.say(f"shifts.{part['shifts']}", who=who)
    for family, count in part.get("eases", {}).items():
        yield words.say("eases" if count > 0 else "hardens", who=who, count=abs(count), states=words.states([family]))
    if "initiative" in part:
        yield amount(words, "initiative", part["initiative"], -20, who=who)
