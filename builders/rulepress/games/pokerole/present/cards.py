"""The cards of moves, manoeuvres, conditions, fields and ready-made Pokémon."""

from collections.abc import Mapping

from rulepress.book.model import Entry
from rulepress.book.text import Text
from rulepress.games.pokerole.engine import moves
from rulepress.games.pokerole.engine.raid import breakpoints
from rulepress.games.pokerole.present import wording
from rulepress.games.pokerole.present.mechanics import move_of, pokemon_of, rules_of
from rulepress.games.pokerole.present.move_text import effect_text, gm_text
from rulepress.games.pokerole.present.trigger_text import rules_text
from rulepress.present.blocks import Card, Fact
from rulepress.present.context import Cell, Context

_MOVE_DEFAULTS = {"target": "foe", "power": 0, "damage": None, "accuracy_penalty": 0, "tags": ()}
_MANOEUVRE_DEFAULTS = _MOVE_DEFAULTS | {"type": "typeless", "category": "support", "target": "user", "reaction": True}


def move_card(entry: Entry, context: Context) -> Card:
    move = move_of(entry)
    facts: dict[str, Cell | None] = {
        "type": move["type"],
        "class": move["category"],
        "target": moves.aim(move),
        "accuracy": wording.accuracy(context, move),
        "damage": wording.damage(context, move) if moves.is_damaging(move) else None,
        "keywords": [*wording.keywords(context, move), *move.get("tags", ())],
    }
    # An author's own text stands in for the worded effect, but never for what the GM has to do.
    texts = [text for text in (entry.texts.get("text") or effect_text(context, move), gm_text(context, move)) if text]
    gist = Text.of(Text(tuple(text.paragraphs[0] for text in texts))) if texts else None
    return Card(context.facts(facts), texts, data={**_MOVE_DEFAULTS, **entry.fields}, gist=gist)


def manoeuvre_card(entry: Entry, context: Context) -> Card:
    accuracy, keywords = wording.accuracy(context, move_of(entry)), wording.keywords(context, {"reaction": True})
    facts = context.facts({"type": "typeless", "accuracy": accuracy, "keywords": keywords})
    return Card(facts, data={**_MANOEUVRE_DEFAULTS, **entry.fields})


def status_card(entry: Entry, context: Context) -> Card:
    fields, facts = entry.fields, []
    if family := fields.get("group", "ailment" if fields.get("ailment") else None):
        # The label `terrain` is a move's keyword.
        facts.append(context.fact("class", context.label("terrain-field" if family == "terrain" else family), family))
    facts += context.facts({key: fields.get(key) for key in ("rounds", "spares")})
    worded = rules_text(context, entry)
    texts = [text for text in (entry.texts.get("text"), worded) if text] if worded else []
    return Card(facts, texts, summary_rules=True)


def boss_card(entry: Entry, context: Context) -> Card:
    base, stars = pokemon_of(entry)["hp"], pokemon_of(entry).get("stars", rules_of(context)["raid"]["stars"])
    marks = breakpoints(base, stars)
    facts = [
        *context.facts({"tier": pokemon_of(entry)["tier"], "stars": stars}),
        context.fact("hp", context.say("boss-hp", base=base, stars=stars, hp=base * stars), base * stars),
        *context.facts({"breakpoints": context.value(marks)}),
        *_numbers(entry, context),
    ]
    return Card(facts, data={"stars": stars, "max_hp": base * stars, "breakpoints": marks})


def rival_card(entry: Entry, context: Context) -> Card:
    return Card(context.facts({key: entry.fields[key] for key in ("tier", "hp")}) + _numbers(entry, context))


def _numbers(entry: Entry, context: Context) -> list[Fact]:
    pokemon = pokemon_of(entry)
    matchups = pokemon.get("matchups", {})
    numbers = {code: number for code, number in matchups.items() if number != "immune"}

    def listed(points: Mapping[str, int], phrase: str) -> Text:
        return context.value([context.say(phrase, name=context.label(code), number=n) for code, n in points.items()])

    values = {
        "types": context.value(pokemon.get("types", []), "label"),
        "attributes": listed(pokemon.get("attributes", {}), "numbered"),
        "skills": listed(pokemon.get("skills", {}), "numbered"),
        "weak": listed({code: number for code, number in numbers.items() if number > 0}, "changed"),
        "resists": listed({code: number for code, number in numbers.items() if number < 0}, "changed"),
        "immune": context.value([code for code in matchups if code not in numbers], "label"),
    }
    stated = (key for key in ("ability", "item", "pain", "reach") if key in pokemon)
    values |= {key: context.value(entry.fields[key], key) for key in stated}
    return context.facts(values | {"moves": context.value(pokemon.get("moves", []), "move")})
