"""Checks the engine's JSON Schema against a released one: `schema.py RELEASED CURRENT`.

The two are walked together from each method, knowing which way the value flows:
1. Every method, named type, alternative, key and default must still be there.
2. What a caller gives must not need a new key, nor meet a tighter bound.
3. What it receives must not lack a key that it always had, nor be of a new kind, such as null.

A release may add methods, keys, codes and variants.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

LOWER_BOUNDS = ["minimum", "minLength", "minItems"]
UPPER_BOUNDS = ["maximum", "maxLength", "maxItems"]
ANYTHING = "anything"


class Flow(Enum):
    GIVEN = auto()
    RECEIVED = auto()


def alternatives(schema: Schema | bool, document: Schema) -> list[Schema]:
    """The forms that a value may have, each with one type and at most one constant, and no union or reference."""
    if isinstance(schema, bool):
        return [{"type": ANYTHING}] if schema else []
    if "$ref" in schema:
        return alternatives(document["$defs"][schema["$ref"].rpartition("/")[2]], document)
    if variants := schema.get("oneOf") or schema.get("anyOf"):
        shared = {key: value for key, value in schema.items() if key not in ("oneOf", "anyOf")}
        return [merged(shared, form) for variant in variants for form in alternatives(variant, document)]
    kinds = schema.get("type", ANYTHING)
    forms = [schema | {"type": kind} for kind in ([kinds] if isinstance(kinds, str) else kinds)]
    return [form | {"const": value} for form in forms for value in schema["enum"]] if "enum" in schema else forms


def merged(shared: Schema, variant: Schema) -> Schema:
    """A variant, with the keys that its union gives to all of them."""
    properties = shared.get("properties", {}) | variant.get("properties", {})
    required = shared.get("required", []) + variant.get("required", [])
    return shared | variant | {"properties": properties, "required": required}


def includes(new: Schema, old: Schema) -> bool:
    """Whether the new form's type and constant allow the old one's."""
    has_type = new["type"] in (old["type"], ANYTHING) or (old["type"], new["type"]) == ("integer", "number")
    return has_type and ("const" not in new or new["const"] == old.get("const"))


def tags(form: Schema) -> list[str]:
    """The constants that tell one variant from the others, such as its "type"."""
    keys = form.get("properties", {}).values()
    return sorted(str(key["const"]) for key in keys if isinstance(key, dict) and "const" in key)


def keeps_default(old: Any, new: Any) -> bool:
    """The default of a group of options gains a key with each new option."""
    return old.items() <= new.items() if isinstance(old, dict) and isinstance(new, dict) else old in (None, new)


@dataclass
class Comparison:
    released: Schema
    current: Schema
    flow: Flow

    def breaks(self, old: Schema | bool, new: Schema | bool, path: str) -> Iterator[str]:
        before, after = alternatives(old, self.released), alternatives(new, self.current)
        for form in before:
            name = f"{path}({', '.join(tags(form))})" if tags(form) else path
            alike = [other for other in after if includes(other, form) and tags(other) == tags(form)]
            # A form is kept if any new one matches it. If none does, the nearest explains why.
            outcomes = [list(self.form_breaks(form, other, name)) for other in alike]
            lost = f"{name} is gone" if tags(form) else f"{path} has lost {form.get('const', form['type'])}"
            yield from min(outcomes, key=len, default=[lost])
        kinds = {form["type"] for form in before}
        if self.flow is Flow.RECEIVED and ANYTHING not in kinds:
            yield from (f"{path} may be {kind}" for kind in {form["type"] for form in after} - kinds)
        if not keeps_default(*(side.get("default") if isinstance(side, dict) else None for side in (old, new))):
            yield f"{path} has lost its default"

    def form_breaks(self, old: Schema, new: Schema, path: str) -> Iterator[str]:
        if new["type"] == ANYTHING:
            return
        for key, member in old.get("properties", {}).items():
            if key in new.get("properties", {}):
                yield from self.breaks(member, new["properties"][key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
        if old["type"] == "array":
            for items in zip(
                *(form.get("prefixItems") or [form.get("items", True)] for form in (old, new)), strict=False
            ):
                yield from self.breaks(items[0], items[1], f"{path}[]")
        if isinstance(old.get("additionalProperties"), dict):
            yield from self.breaks(old["additionalProperties"], new.get("additionalProperties", True), f"{path}.*")
        before, after = set(old.get("required", [])), set(new.get("required", []))
        if self.flow is Flow.RECEIVED:
            yield from (f"{path}.{key} may be missing" for key in before - after if key in new.get("properties", {}))
            return
        yield from (f"{path}.{key} is required" for key in after - before)
        tighter = [bound for bound in LOWER_BOUNDS if new.get(bound, -inf) > old.get(bound, -inf)]
        tighter += [bound for bound in UPPER_BOUNDS if new.get(bound, inf) < old.get(bound, inf)]
        yield from (f"{path} has a tighter {bound}" for bound in tighter)
        if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
            yield f"{path} refuses other keys"


def schema_breaks(released: Schema, current: Schema) -> list[str]:
    given, received = (Comparison(released, current, flow) for flow in Flow)
    # Programs generate their own types from these names.
    breaks = [f"the type {name} is gone" for name in released["$defs"] if name not in current["$defs"]]
    for name, old in released["methods"].items():
        if new := current["methods"].get(name):
            breaks += given.breaks(old["params"], new["params"], f"{name} params")
            breaks += received.breaks(old["result"], new["result"], f"{name} result")
        else:
            breaks.append(f"{name} is gone")
    breaks += received.breaks(released["$defs"]["Reply"], current["$defs"].get("Reply", False), "Reply")
    return sorted(set(breaks))


if __name__ == "__main__":
    sys.exit("\n".join(schema_breaks(*(json.loads(Path(file).read_text("utf-8")) for file in sys.argv[1:3]))) or None)
