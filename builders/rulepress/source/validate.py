"""Validates against the schemas, and says what is wrong in an author's words."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulepress import limits
from rulepress.faults import Fault, either, nearest, quoted
from rulepress.grouping import grouped
from rulepress.source.guesses import hint_for, homes_of_choice, homes_of_key
from rulepress.source.nodes import Node
from rulepress.source.normalise import MOST_DIGITS
from rulepress.source.schemas import SCHEMAS_KEPT, Shape, all_schemas, schema_of, shape_of
from rulepress.spec.kinds import SchemaId

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_BASE = "urn://rulepress/"
_OVERLONG = re.compile(rf"([-+−–]?)[0-9]{{{MOST_DIGITS + 1},}}(?:\.[0-9]+)?")
_TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "nothing",
    "number": "a number",
    "object": "keys with values",
    "string": "text",
}
_BOUNDS = {
    "minimum": ("too low", "at least {}"),
    "maximum": ("past the limit", "at most {}"),
    "exclusiveMinimum": ("too low", "more than {}"),
    "minItems": ("too short", "at least {} in the list"),
    "maxItems": ("past the limit", "at most {} in the list"),
    "minProperties": ("too short", "at least {} keys"),
    "maxProperties": ("past the limit", "at most {} keys"),
    "minLength": ("too short", "some text"),
    "maxLength": ("past the limit", "at most {} characters"),
}


def validate(value: Any, node: Node, schema: SchemaId, subject: str) -> list[Fault]:
    """The faults of a file's value, or for a file of entries of one entry. `subject` names it: `spell "light"`."""
    shape = shape_of(schema)
    shape = shape.items if "array" in shape.types else shape
    # The Rust validator only says yes quickly. The Python one explains a no.
    if _quick_validator(schema).is_valid(value):
        return []
    faults: list[Fault] = []
    for error in islice(_explaining_validator(schema).iter_errors(value), limits.FAULTS_PER_FILE):
        faults += _faults(error, node, shape, subject)
        if error.validator == "maxItems" and len(error.instance) > limits.FAULTS_PER_FILE:
            break  # Going through a list that long would only delay the refusal.
    return list(dict.fromkeys(faults))


@cache
def _registry() -> jsonschema_rs.Registry:
    return jsonschema_rs.Registry([(_BASE + file, dict(schema)) for file, schema in all_schemas().items()])


def _of_one(schema: SchemaId) -> dict[str, Any]:
    """What a file's value is held to, or each of its entries."""
    if not isinstance(schema, str):
        return dict(schema_of(schema)["items"])
    return {"$ref": f"{schema}#/items" if "array" in shape_of(schema).types else schema}


@lru_cache(maxsize=SCHEMAS_KEPT)
def _quick_validator(schema: SchemaId) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator({"$id": f"{_BASE}entry", **_of_one(schema)}, registry=_registry())


@lru_cache(maxsize=SCHEMAS_KEPT)
def _explaining_validator(schema: SchemaId) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator
    from referencing import Registry, Resource

    registry = Registry().with_resources((file, Resource.from_contents(it)) for file, it in all_schemas().items())
    return Draft202012Validator(_of_one(schema), registry=registry)


def _faults(error: "ValidationError", root: Node, root_shape: Shape, subject: str) -> Iterator[Fault]:
    path = tuple(error.absolute_path)
    node, shape, holder = root.at(path), root_shape, root_shape
    for key in path:
        holder = holder if isinstance(key, int) else shape
        shape = shape.items if isinstance(key, int) else shape.child(key)
    schema: Any = error.schema
    rule: Any = error.validator_value
    found: Any = error.instance
    name = next((key for key in reversed(path) if isinstance(key, str)), None)
    where = f"{name} of {subject}" if name else subject
    if "propertyNames" in error.absolute_schema_path:
        node = node.at([found])
        hint = hint_for(found, rule) if error.validator == "enum" else schema.get("description", error.message)
        yield Fault(node.key_place, f"{where} has an unknown key, {quoted(found)}", hint)
    elif broken := _bound_of_overlong_number(error):
        yield Fault(node.place, f"{where} is {quoted(found)}, which is {broken[0]}", f"expected {broken[1]}")
    elif error.validator == "additionalProperties":
        known = schema.get("properties", {})
        for key in (key for key in found if key not in known):
            hint = hint_for(key, known, homes_of_key(key, shape))
            yield Fault(node.at([key]).key_place, f"{where} has an unknown key, {quoted(key)}", hint)
    elif error.validator == "required":
        known = schema.get("properties", {})
        misspelt = {nearest(key, known) for key in found if key not in known}
        for key in (key for key in rule if key not in found and key not in misspelt):
            about = known.get(key, {}).get("description") or shape.child(key).first("description") or ""
            yield Fault(node.place, f"{where} has no {key}", f"add {key}: {about}".removesuffix(": "))
    elif error.validator == "dependentRequired":
        lacking = {needed: key for key in rule if key in found for needed in rule[key] if needed not in found}
        for needed, key in lacking.items():
            about = shape.child(needed).first("description") or ""
            yield Fault(node.place, f"{where} has {key} but no {needed}", f"add {needed}: {about}".removesuffix(": "))
    elif error.validator in ("enum", "const"):
        choices = rule if error.validator == "enum" else [rule]
        if "array" in shape.types:
            choices = [*choices, *shape.items.choices]
        hint = hint_for(found, choices, homes_of_choice(found, holder))
        yield Fault(node.place, f"{subject} has an unknown {name}, {_shown(found)}", hint)
    elif error.validator == "type":
        expected = either(_TYPE_NAMES[kind] for kind in ([rule] if isinstance(rule, str) else rule))
        tip = "; put text that holds a colon or begins with [ or { in quotes" if rule == "string" else ""
        if rule == "array" and isinstance(found, dict):
            tip = '; begin each item with "- ", or put it in [ ]'
        elif rule == "object" and (homes := [*homes_of_choice(found, shape)]):
            tip = f"; in {{ }}, {either(homes)}"
        yield Fault(node.place, f"{where} is {_shown(found)}", f"expected {expected}{tip}")
    elif error.validator in _BOUNDS:
        fault, expected = _BOUNDS[str(error.validator)]
        shown = f"{found}, which is " if isinstance(found, int | float) else ""
        yield Fault(node.place, f"{where} is {shown}{fault}", "expected " + expected.format(rule))
    elif error.validator in ("anyOf", "oneOf") and error.context:
        yield from _alternatives(error, root, root_shape, subject, Fault(node.place, f"{where} is {_shown(found)}"))
    elif error.validator == "uniqueItems":
        yield Fault(node.place, f"{where} lists something twice", "keep one of each")
    elif error.validator == "pattern":
        sample = f" For example: {schema['examples'][0]}" if "examples" in schema else ""
        hint = schema.get("description", f"expected the pattern {rule}") + sample
        yield Fault(node.place, f"{where} cannot be {quoted(found)}", hint)
    else:
        yield Fault(node.place, f"{where} is not allowed as it stands", schema.get("description", error.message[:200]))


def _bound_of_overlong_number(error: "ValidationError") -> tuple[str, str] | None:
    """The fault and the limit, where a number is wanted and this one has too many digits to be read as one."""
    schema: Any = error.schema
    rule: Any = error.validator_value
    number = _OVERLONG.fullmatch(error.instance) if isinstance(error.instance, str) else None
    if not (number and error.validator == "type" and ("integer" in rule or "number" in rule)):
        return None
    for bound in ("maximum",) if number[1] in "+" else ("minimum", "exclusiveMinimum"):
        if bound in schema:
            return _BOUNDS[bound][0], _BOUNDS[bound][1].format(schema[bound])
    return "too long", f"at most {MOST_DIGITS} digits"


def _alternatives(error: "ValidationError", root: Node, shape: Shape, subject: str, misfit: Fault) -> Iterator[Fault]:
    """Explains a failed choice by the branch that comes closest, or else by what any branch would take."""
    branches = grouped((inner.relative_schema_path[0], inner) for inner in error.context)
    misfits = [
        inner for inner in error.context if not inner.relative_path and inner.validator in ("type", "enum", "const")
    ]
    fitting = [errors for errors in branches.values() if not any(inner in misfits for inner in errors)]
    if fitting:
        for inner in min(fitting, key=len):
            yield from _faults(inner, root, shape, subject)
        return
    words: list[Any] = []
    kinds: list[str] = []
    for inner in misfits:
        rule: Any = inner.validator_value
        options = rule if isinstance(rule, list) else [rule]
        kinds += [_TYPE_NAMES[kind] for kind in options] if inner.validator == "type" else []
        words += options if inner.validator != "type" else []
    guess = nearest(error.instance, words)
    hint = f"expected {either(dict.fromkeys([*words, *kinds]))}" + (f'; did you mean "{guess}"?' if guess else "")
    yield Fault(misfit.place, misfit.message, hint)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of keys"
    return "empty" if value is None else quoted(value)
