"""The clauses that a move's effects and tests are worded with."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, cast

from rulepress.book.model import Entry
from rulepress.book.text import Element, Node, Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.moves import Move
from rulepress.games.pokerole.engine.participant import SCREENED
from rulepress.games.pokerole.engine.schema import Effect, ModifiersItem, MoveFilter, Test
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.mechanics import rules_of
from rulepress.present.context import Context

_SUBJECTS = {
    "user": "user",
    "user-and-allies": "allies",
    "all-foes": "targets",
    "area": "targets",
    "battlefield-and-area": "targets",
}
_GROUPS = ("targets", "allies", "everyone", "foes", "other-allies", "others", "own-side")
_FAMILIES = ("burn", "poison", "sleep", "binding", "hazard")


def translated(*wordings: Text) -> Text:
    """The first way to say a thing that is wholly in the reader's language, or else the first."""
    return next((text for text in wordings if not text.fallback), wordings[0])


def _with_link(clause: Text, subject: Text, entry: Entry) -> Text:
    """All but its subject links to the entry."""
    [paragraph] = clause.paragraphs
    nodes: list[Node] = []
    for node in paragraph.children:
        if isinstance(node, str) and node.strip() and node not in subject.inline:
            before, words, after = node.partition(node.strip())
            nodes += filter(None, (before, Element("a", (words,), entry.ref), after))
        else:
            nodes.append(node)
    forms = clause.forms and {key: _with_link(form, subject, entry) for key, form in clause.forms.items()}
    return Text((replace(paragraph, children=tuple(nodes)),), forms)


@dataclass
class Clauses:
    """Words one move. `given` gathers the conditions and fields that it brings about, for the card to explain."""

    context: Context
    move: Move
    given: list[Entry] = field(default_factory=list)
    # What a trigger calls its user and its target, where those words would mislead.
    roles: dict[str, str] = field(default_factory=dict)
    # What stands for "the user": a condition has a bearer.
    user: str = "user"

    def say(self, key: str, /, **values: Any) -> Text:
        if self.user != "user":
            key = {"who.user": f"who.{self.user}", "who.allies": "who.side"}.get(key, key)
        return self.context.lexicon.text(f"{self.context.game.spec.code}-effects.{key}", user=self._user, **values)

    @cached_property
    def _user(self) -> Text:
        return self.context.lexicon.text(f"{self.context.game.spec.code}-effects.who.{self.user}")

    def subject(self, who: str = "target") -> str:
        return self.roles.get(who) or (_SUBJECTS.get(moves.aim(self.move), "target") if who == "target" else who)

    def who(self, who: str = "target") -> Text:
        return self.say(f"who.{self.subject(who)}")

    def status(self, kind: str, code: str) -> Text:
        """A condition or a field by name, or a family of conditions."""
        if code == "ailment" or code in _FAMILIES:
            return self.say("any-ailment" if code == "ailment" else f"family.{code}")
        return self.context.value(code, kind)

    def gives(self, kind: str, code: str) -> Text:
        entry = self.context.entry(kind, code)
        if entry and entry not in self.given:
            self.given.append(entry)
        return self.context.value(code, kind)

    def _own_words(self, entry: Entry | None, path: str) -> Text | None:
        """A book that renames a bundled entry would not want the words that went with the old name."""
        if entry is None or path not in entry.texts:
            return None
        is_renamed = entry.wordings[path].place.bundled and not entry.wordings["name"].place.bundled
        return None if is_renamed else entry.texts[path]

    def gains(self, who: Text, code: str) -> Text:
        """Such as `the target flinches`."""
        name, entry = self.gives("condition", code), self.context.entry("condition", code)
        ways = [self.say("gains", who=who, name=name), self.say("gets", who=who, what=name)]
        if entry and (own := self._own_words(entry, "clauses.gains")):
            ways.insert(0, _with_link(self.context.lexicon.fill(own.plain, {"who": who}, own.fallback), who, entry))
        return translated(*ways)

    def state(self, code: str) -> Text:
        """What a Pokémon with a condition is, such as `asleep`."""
        if code == "ailment" or code in _FAMILIES:
            return self.say(f"state.{code}")
        entry = self.context.entry("condition", code)
        other = self.say("state.other", name=self.status("condition", code))
        own = self._own_words(entry, "clauses.state")
        return translated(own.linked(entry.ref), other) if entry and own else other

    def states(self, codes: Sequence[str]) -> Text:
        """Such as `burnt or asleep`; by their names where only those are translated."""
        return self.either(translated(self.state(code), self.status("condition", code)) for code in codes)

    def either(self, names: Iterable[Text]) -> Text:
        *others, last = [*names] or [Text.of()]
        commas = ", ".join(f"{{n{at}}}" for at in range(len(others)))
        listed = self.context.lexicon.fill(commas, {f"n{at}": name for at, name in enumerate(others)})
        return self.context.say("either", one=listed, other=last) if others else last

    def _in_state(self, key: str, who: Text, codes: Sequence[str], by_name: Text) -> Text:
        states = self.either(map(self.state, codes))
        return by_name if list(codes) == ["ailment"] else translated(self.say(key, who=who, states=states), by_name)

    def all_of(self, clauses: Iterable[Text]) -> Text:
        return reduce(lambda one, other: self.say("both", one=one, other=other), clauses)

    def such_a_move(self, wanted: MoveFilter | ModifiersItem) -> Text:
        """Such as `a damaging move that makes contact`."""
        categories, label = wanted.get("categories", ()), self.context.label
        is_narrowed = 0 < len(categories) < 3 and "ids" not in wanted
        marks = [self.say("move.categories", names=self.either(map(label, categories)))] * is_narrowed
        for key in ("types", "tagged"):
            marks += [self.say(f"move.{key}", names=self.either(map(label, wanted[key])))] if key in wanted else []
        marks += [self.say("move.most-power", count=wanted["most_power"])] if "most_power" in wanted else []
        marks += [self.say(f"move.{mark}") for mark in wanted.get("that", ())]
        move = self.say("move.any" if categories else "move.damaging")
        if "ids" in wanted:
            move = self.either(self.context.value(code, "move") for code in wanted["ids"])
        return self.say("move.such", move=move, marks=self.all_of(marks)) if marks else move

    def test(self, test: Test, target: Text | None = None) -> Text:
        target = self.say(f"who.any-{test['any']}") if "any" in test else target
        target = target or self.say(f"who.{self.roles.get('target', 'target')}")
        parts = [cast(Test, {key: value}) for key, value in test.items() if key != "any"]
        return self.all_of([self._one_test(part, target) for part in parts] or [self.say("test.field", names=target)])

    def _test_of_trigger(self, test: Test, target: Text) -> Text | None:
        if "target_ability" in test:
            names = self.either(self.context.value(code, "ability") for code in test["target_ability"])
            return self.say("test.ability", who=target, names=names)
        if "user_ability" in test:
            names = self.either(self.context.value(code, "ability") for code in test["user_ability"])
            return self.say("test.ability", who=self.say(f"who.{self.roles.get('user', 'user')}"), names=names)
        if "species" in test:
            # A form has one id in the built-in list and another once it is imported.
            forms = dict.fromkeys(self.context.value(it, "species") for it in test["species"])
            return self.say("test.species", names=self.either(forms))
        if "from_round" in test:
            return self.say("test.from-round", count=test["from_round"])
        if "gained" in test:
            return self.say("test.gained", states=self.states(test["gained"]))
        return self.say("test.move", move=self.such_a_move(test["move"])) if "move" in test else None

    def _one_test(self, test: Test, target: Text) -> Text:
        user = self.who("user")
        if clause := self._test_of_trigger(test, target):
            return clause
        if "field" in test:
            return self.say("test.field", names=self.either(self.status("field", code) for code in test["field"]))
        if "used" in test:
            return self.say("test.used", move=test["used"])
        if "user_used" in test:
            return self.say("test.user-used", move=test["user_used"])
        if "is" in test:
            return self.say(f"test.{test['is']}", who=target)
        who = user if "user" in test or "user_type" in test else target
        if types := test.get("user_type") or test.get("target_type"):
            return self.say("test.type", who=who, names=self.either(map(self.context.label, types)))
        conditions = test.get("user") or test.get("target", ())
        names = self.either(self.status("condition", it) for it in conditions)
        return self._in_state("test.state", who, conditions, self.say("test.condition", who=who, names=names))

    def effect(self, effect: Effect, subject: str | None = None) -> Iterator[Text]:
        subject, unless = subject or self.subject(effect.get("who", "target")), effect.get("unless")
        if subject == "everyone" and unless == {"is": "target-ally"}:
            subject, unless = "foes", None
        clauses = list(
            self._verbs(effect, self.say(f"who.{subject}"), self.who() if subject == self.subject("user") else None)
        )
        if not clauses:
            return
        clause = wording.joined(self.context, "beside", clauses)
        clause = self.say("stays", effect=clause) if "stays" in effect else clause
        clause = self.say("instead", effect=clause) if "instead" in effect else clause
        rolls_last = bool(self.roles) or subject in _GROUPS
        if rolls_last and "chance" in effect:
            # A trigger rolls only once its tests hold, and each of a group has its own roll.
            frame = "each-chance" if subject in _GROUPS else "chance"
            clause = self.say(frame, effect=clause, count=effect["chance"], faces=self._lucky_faces())
        for word, test in (("if", effect.get("if")), ("unless", unless)):
            if test and subject in _GROUPS:
                clause = self.say(f"each-{word}", effect=clause, test=self.test(test, self.say("who.it")))
            elif test:
                # Two tests in a row are hard to read, so the exception goes last.
                frame = "each-unless" if word == "unless" and effect.get("if") else word
                target = self.who() if self.subject() == "user" else None
                clause = self.say(frame, effect=clause, test=self.test(test, target))
        yield (
            self.say("chance", effect=clause, count=effect["chance"], faces=self._lucky_faces())
            if "chance" in effect and not rolls_last
            else clause
        )

    def _lucky_faces(self) -> Text:
        dice = rules_of(self.context)["dice"]
        return self.either(map(self.context.value, range(dice["chance"], dice["sides"] + 1)))

    def _lasting(self, clause: Text, rounds: int | None) -> Text:
        return self.say("lasting", effect=clause, count=rounds) if rounds else clause

    def _labels(self, codes: Sequence[str]) -> Text:
        return self.context.value(codes, "label")

    def _verbs(self, effect: Effect, who: Text, other: Text | None) -> Iterator[Text]:
        if "stats" in effect:
            change = self.say("gets", who=who, what=wording.stat_changes(self.context, effect["stats"]))
            yield self.say("up-to", effect=change, count=effect["up_to"]) if "up_to" in effect else change
        if "cures" in effect:
            names = [self.status("condition", code) for code in effect["cures"]]
            yield self._in_state("cures.state", who, effect["cures"], self.say("cures", who=who, names=names))
        if "condition" in effect:
            yield self._lasting(self.gains(who, effect["condition"]), effect.get("rounds"))
        if "field" in effect:
            brought = self.context.entry("field", effect["field"])
            rounds = effect.get("rounds", brought.fields.get("rounds") if brought else None)
            brings = self.say("field", what=self.gives("field", effect["field"]))
            yield self.say("while-out", effect=brings) if "while_out" in effect else self._lasting(brings, rounds)
        yield from self._trait_verbs(effect, who, other or who)
        yield from self._hp_verbs(effect, who)
        yield from (self.say(f"clears.{what}", who=who) for what in effect.get("clears", ()))
        if "resets" in effect:
            yield self.say(f"resets.{effect['resets']}", who=who)
        if "moves_changes" in effect:
            yield self.say(f"changes.{effect['moves_changes']}")
        if "swaps" in effect:
            yield self.say("swaps", names=self._labels(effect["swaps"]))
        if "averages" in effect:
            yield self.say("averages", names=self._labels(effect["averages"]))
        yield from self._type_verbs(effect, who)
        if "order" in effect:
            yield self.say(f"order.{effect['order']}", who=who)
        yield from (self.say(key, who=who, count=it) for key, it in effect.items() if key in ("helps", "repeats"))
        if "will_to" in effect:
            yield self.say("will-to", who=who, count=effect["will_to"])
        if "switches" in effect:
            yield self.say(f"switches.{effect['switches']}", who=who)
        if "swaps_sides" in effect:
            yield self.say("swaps-sides")
        if "passes_ailments" in effect:
            yield self.say("passes-ailments")
        if screens := effect.get("screens"):
            for category in SCREENED:
                if amount := screens.get(category):
                    screen = self.say("screens", who=who, amount=amount, category=self.context.label(category))
                    if "field" in screens:
                        yield self.say("while-field", effect=screen, name=self.status("field", screens["field"]))
                    else:
                        yield self._lasting(screen, screens["rounds"])

    def _trait_verbs(self, effect: Effect, who: Text, other: Text) -> Iterator[Text]:
        if "one_of" in effect:
            yield self.say("one-of", who=who, states=self.states(effect["one_of"]))
        if "raises_best" in effect:
            best = self.say("raises-best", who=who, count=effect["raises_best"])
            yield self.say("up-to", effect=best, count=effect["up_to"]) if "up_to" in effect else best
        for pair in effect.get("trades", ()):
            yield self.say("trades", who=who, names=self._labels(pair))
        if effect.get("dice") == "half-hp":
            yield self.say("dice-by-hp", who=who)
        elif "dice_type" in effect and "dice" in effect:
            yield self.say("typed-dice", who=who, count=effect["dice"], name=self.context.label(effect["dice_type"]))
        elif "dice" in effect:
            yield self.say("dice", who=who, count=effect["dice"])
        if "new_ability" in effect:
            yield self.say("new-ability", who=who, name=self.context.value(effect["new_ability"], "ability"))
        for key, value in effect.items():
            if key in ("revives", "mirrors", "halves_will", "learns", "transforms", "passes_pain"):
                yield self.say(key.replace("_", "-"), who=who)
            elif (key, value) == ("item", "eat") and who.plain == self.say("who.user").plain:
                yield self.say("item.eat-own", who=who)
            elif key in ("ability", "item", "takes_type", "borrows"):
                yield self.say(f"{key.replace('_', '-')}.{value}", who=who, other=other)
        if "by_hand" in effect:
            yield self.say("by-hand")

    def _hp_verbs(self, effect: Effect, who: Text) -> Iterator[Text]:
        combat = rules_of(self.context).get("combat")
        match effect.get("heals"):
            case int(amount):
                yield self.say("heals", who=who, amount=amount)
            case "basic" | "complete" as kind if combat:
                yield self.say(f"heals.{kind}", who=who, amount=combat["healing"][kind])
            case "full" | "target-strength" | "half-hit" as amount_of:
                yield self.say(f"heals.{amount_of}", who=who)
        if "mends_lethal" in effect:
            yield self.say("mends-lethal")
        if hurts := effect.get("hurts"):
            yield self.say("hurts" if isinstance(hurts, int) else f"hurts.{hurts}", who=who, amount=hurts)
        yield from (self.say(key, amount=effect.get("grows")) for key in ("grows", "lethal", "drains") if key in effect)

    def _type_verbs(self, effect: Effect, who: Text) -> Iterator[Text]:
        if "becomes" in effect:
            yield self.say("becomes", who=who, names=self._labels(effect["becomes"]))
        if "adds_type" in effect:
            yield self.say("adds-type", who=who, name=self.context.label(effect["adds_type"]))
        if "loses_type" in effect:
            yield self.say("loses-type", who=who, name=self.context.label(effect["loses_type"]))
        if "copies_types" in effect:
            yield self.say("copies-types")
