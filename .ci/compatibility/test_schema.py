"""The guard itself: it must refuse each kind of break, and let the schema grow."""

import unittest

from schema import Schema, schema_breaks

TEXT: Schema = {"type": "string"}
COUNT: Schema = {"type": "integer", "minimum": 0}
NULL: Schema = {"type": "null"}


def keys(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def events(*types: str) -> Schema:
    return {"oneOf": [keys("type", type=TEXT | {"const": name}) for name in types]}


def document(params: Schema = NULL, result: Schema = NULL, reply: Schema = NULL) -> Schema:
    method = {"params": {"$ref": "#/$defs/Params"}, "result": result}
    return {"$defs": {"Params": params, "Reply": reply}, "methods": {"m": method}}


# Each case is the old schema, the new one, and the breaks, if any.
PARAMS: list[tuple[Schema, Schema, list[str]]] = [
    (keys(a=TEXT), keys(b=TEXT), [".a is gone"]),
    (keys(a=TEXT), keys("a", a=TEXT), [".a is required"]),
    (keys(), keys("b", b=TEXT), [".b is required"]),
    (keys(), keys() | {"additionalProperties": False}, [" refuses other keys"]),
    (keys(a=COUNT | {"default": 1}), keys(a=COUNT | {"default": 2}), [".a has lost its default"]),
    ({"type": ["string", "null"]}, TEXT, [" has lost null"]),
    (TEXT, TEXT | {"enum": ["a"]}, [" has lost string"]),
    (TEXT | {"enum": ["a", "b"]}, TEXT | {"enum": ["a", "c"]}, [" has lost b"]),
    (COUNT, COUNT | {"minimum": 1, "maximum": 9}, [" has a tighter maximum", " has a tighter minimum"]),
    ({"type": "array", "items": TEXT}, {"type": "array", "items": COUNT}, ["[] has lost string"]),
    (keys("a", a=COUNT), keys(a={"anyOf": [{"type": "number"}, TEXT]}, b=TEXT), []),
    (keys(a=keys() | {"default": {"x": 1}}), keys(a=keys() | {"default": {"x": 1, "y": 2}}), []),
]
RESULTS: list[tuple[Schema, Schema, list[str]]] = [
    (keys("a", a=TEXT), keys(), [".a is gone"]),
    (keys("a", a=TEXT), keys(a=TEXT), [".a may be missing"]),
    (TEXT, {"anyOf": [TEXT, NULL]}, [" may be null"]),
    (COUNT, {"type": "number"}, [" may be number"]),
    (events("a", "b"), events("a", "c"), ["(b) is gone"]),
    (keys("x", x=TEXT) | events("a"), events("a"), ["(a).x is gone"]),
    (events("a"), events("b", "a"), []),
    (keys("a", a=TEXT), keys("a", "b", a=TEXT, b=TEXT), []),
]


class SchemaBreaks(unittest.TestCase):
    def test_what_a_caller_gives(self) -> None:
        for old, new, breaks in PARAMS:
            self.assertEqual(schema_breaks(document(old), document(new)), [f"m params{end}" for end in breaks])

    def test_what_a_caller_receives(self) -> None:
        for old, new, breaks in RESULTS:
            found = schema_breaks(document(result=old, reply=old), document(result=new, reply=new))
            self.assertEqual(found, [start + end for start in ("Reply", "m result") for end in breaks])

    def test_methods_and_named_types(self) -> None:
        empty = {"$defs": {"Reply": NULL}, "methods": {}}
        self.assertEqual(schema_breaks(document(), empty), ["m is gone", "the type Params is gone"])
        self.assertEqual(schema_breaks(empty, document()), [])
