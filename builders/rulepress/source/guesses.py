"""What an author meant by a key or a choice that the schema does not have there."""

from collections.abc import Iterable, Iterator

from rulepress.faults import advise, either
from rulepress.source.schemas import Shape

# By the schemas' word, others that people reach for. One is offered only where it is allowed.
_OTHER_WORDS = {
    "text": ("description", "desc"),
    "rounds": ("duration", "turns", "lasts"),
    "when": ("on", "trigger"),
    "times": ("once", "uses"),
    "hurts": ("damage",),
    "spends": ("consumed", "consume", "consumes"),
    "spares": ("immune", "immunity"),
    "fails": ("immune", "immunity"),
    "prevents": ("immune", "immunity"),
    "field": ("weather", "terrain"),
    "gained": ("condition",),
    "condition": ("status",),
    "pocket": ("type", "category"),
    "target": ("attacker",),
    "user": ("self", "holder"),
    "dexterity": ("speed",),
    "strength": ("attack",),
    "enters": ("switch-in", "entry"),
    "knocked-out": ("faints", "fainted"),
    "round-ends": ("end-of-round", "end-of-turn"),
}


def hint_for(found: object, choices: Iterable[object], places: Iterable[str] = ()) -> str:
    """`places` say where else the word is right. Either they or another word for it beat a guess by its letters."""
    valid, word = sorted({str(choice) for choice in choices}), str(found).casefold()
    if meant := next((choice for choice in valid if word in _OTHER_WORDS.get(choice, ())), None):
        return f'expected {either(valid)}; did you mean "{meant}"?'
    if places := [*places]:
        return f"expected {either(valid)}; {either(places)}"
    return advise(found, valid)


def homes_of_key(key: str, shape: Shape) -> Iterator[str]:
    """For a key that stands one level too high."""
    if homes := [f'"{name}"' for name, inner in _inside(shape) if key in inner.keys]:
        yield f'"{key}" goes inside {either(homes)}'


def homes_of_choice(found: object, shape: Shape) -> Iterator[str]:
    """For a word that one of this map's keys takes."""
    for name, inner in _inside(shape):
        if found in inner.choices:
            yield f'write "{name}: {found}"'


def _inside(shape: Shape) -> Iterator[tuple[str, Shape]]:
    for name in shape.keys:
        child = shape.child(name)
        yield name, child.items if child.types == {"array"} else child
