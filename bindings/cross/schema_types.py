"""Fails if the TypeScript or the Python types differ from the engine's JSON Schema: `schema_types.py FOLDER TSC`.

The folder has both packages, and this runs in its Python. Each type is flattened into facts, one for every kind of
value that every key may hold, and the sets of facts must be equal:

    MatchEvent(hint_given).hint: null
    Rules.max_rounds?: number

A variant of a union is named by its "type" or "reason". An optional key is marked, and its null is left out, since the
library writes no such key at all. `facts.ts` flattens the TypeScript types by the same rules.
"""

import dataclasses
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import batamo

HERE = Path(__file__).parent
DEFINITIONS: dict[str, Any] = json.loads((HERE.parents[1] / "engine/schema.json").read_text("utf-8"))["$defs"]

TAGS = ["type", "reason"]
# Keys that one side has as any text, and the other as the texts that it knows of.
TEXTS = [
    *["card", "deck", "hands", "known_as", "pile"],
    *["again", "letter", "letters", "missing"],
    *["fits", "theme", "themes"],
]
# The schema and Python leave room for new codes. TypeScript lists them, and must have those of these types in Rust.
CODES = {"ListNote.code": "ListNote", "SkippedRow.cause": "SkipCause"}
# Its keys are values.
MAP = "endings"

# The types that hold all the others, by their names in the schema and in the packages.
NAMED_ALIKE = [
    *["Action", "Answer", "BotMove", "ListNote", "MatchEvent", "MatchOptions", "MatchRecord", "MatchView"],
    *["Player", "ReviewedWord", "Rules", "Sense", "SkippedRow", "Statistics", "View", "Word"],
]
IN_BOTH = {name: name for name in NAMED_ALIKE} | {"Input": "MatchInput"}
IN_PYTHON = IN_BOTH | {"Event": "Event", "MatchSetup": "MatchSetup"}
IN_TYPESCRIPT = IN_BOTH | {
    "Event": "GameEvent",
    "Judgement": "Judgement",
    "SpokenVerdict": "Hearing",
    "Verdict": "Verdict",
}


class Key(NamedTuple):
    name: str
    is_required: bool
    type: Any


def object_facts(path: str, tags: list[str], keys: list[Key], facts_of: Any) -> Iterator[str]:
    for variant in [f"{path}({tag})" for tag in tags] or [path]:
        yield f"{variant}: object"
        for key in keys:
            if key.name == MAP:
                yield f"{variant}.{MAP}: map"
            elif key.name not in TAGS:
                key_path = f"{variant}.{key.name}{'' if key.is_required else '?'}"
                facts = facts_of(key.type, key_path, key.name)
                yield from (fact for fact in facts if key.is_required or fact != f"{key_path}: null")


def text_facts(path: str, key: str, values: list[str]) -> list[str]:
    return [f"{path}: {value}" for value in (values if values and key not in TEXTS else ["string"])]


def values_in_schema(schema: dict[str, Any]) -> list[str]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", []))


def schema_facts(schema: dict[str, Any], path: str, key: str = "") -> Iterator[str]:
    if "$ref" in schema:
        yield from schema_facts(DEFINITIONS[schema["$ref"].rpartition("/")[2]], path, key)
        return
    for variant in schema.get("oneOf", []) + schema.get("anyOf", []):
        yield from schema_facts(variant, path, key)
    kinds = schema.get("type", [])
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        if kind == "object":
            members = schema["properties"]
            tags = [value for tag in TAGS for value in values_in_schema(members.get(tag, {}))]
            keys = [Key(name, name in schema.get("required", []), member) for name, member in members.items()]
            yield from object_facts(path, tags, keys, schema_facts)
        elif kind == "array":
            for item in schema.get("prefixItems") or [schema["items"]]:
                yield from schema_facts(item, f"{path}[]", key)
        elif kind == "string":
            yield from text_facts(path, key, values_in_schema(schema))
        else:
            yield f"{path}: {kind.replace('integer', 'number')}"


def python_facts(hint: Any, path: str, key: str = "") -> Iterator[str]:
    if get_origin(hint) in (Union, UnionType):
        for variant in get_args(hint):
            yield from python_facts(variant, path, key)
    elif get_origin(hint) is list:
        yield from python_facts(get_args(hint)[0], f"{path}[]", key)
    elif hint is str or get_origin(hint) is Literal:
        yield from text_facts(path, key, list(get_args(hint)))
    elif kind := {int: "number", bool: "boolean", NoneType: "null", Any: "null"}.get(hint):
        yield f"{path}: {kind}"
    else:
        members = get_type_hints(hint)
        required = members if dataclasses.is_dataclass(hint) else hint.__required_keys__
        tags = [value for tag in TAGS for value in get_args(members.get(tag)) if isinstance(value, str)]
        keys = [Key(name.removesuffix("_"), name in required, member) for name, member in members.items()]
        yield from object_facts(path, tags, keys, python_facts)


def expected(name: str) -> set[str]:
    return set(schema_facts(DEFINITIONS[name], name))


def codes_of(rust_type: str) -> list[str]:
    """Every text that the type's `code` method gives, or that its doc reserves."""
    source = "\n".join(path.read_text("utf-8") for path in (HERE.parents[1] / "src").rglob("*.rs"))
    blocks = re.findall(rf"^impl {rust_type} {{$.*?^}}", source, re.MULTILINE | re.DOTALL)
    (method,) = re.findall(
        r"(?:^    ///[^\n]*\n)*^    pub fn code\(.*?^    }", "\n".join(blocks), re.MULTILINE | re.DOTALL
    )
    return re.findall(r'(?<!feature = )["`](\w+)["`]', method)


def with_codes(facts: set[str]) -> set[str]:
    for path, rust_type in CODES.items():
        if f"{path}: string" in facts:
            facts = facts - {f"{path}: string"} | {f"{path}: {code}" for code in codes_of(rust_type)}
    return facts


def python_problems() -> Iterator[str]:
    for name, own_name in IN_PYTHON.items():
        found = set(python_facts(getattr(batamo.types, own_name, None) or getattr(batamo, own_name), name))
        yield from (f"Python lacks {fact}" for fact in sorted(expected(name) - found))
        yield from (f"the schema lacks Python's {fact}" for fact in sorted(found - expected(name)))


def typescript_problems(folder: Path, tsc: str) -> str:
    """The compiler's errors, which quote the facts that one side lacks."""
    lines = ["import type * as batamo from 'batamo';", "import type { Facts, None } from './facts.js';"]
    for name, own_name in IN_TYPESCRIPT.items():
        schema = " | ".join(map(json.dumps, sorted(with_codes(expected(name)))))
        own = f"Facts<batamo.{own_name}, '{name}', {' | '.join(map(json.dumps, TEXTS))}>"
        lines.append(f"export type TypeScriptLacksIn{name} = None<Exclude<{schema}, {own}>>;")
        lines.append(f"export type SchemaLacksIn{name} = None<Exclude<{own}, {schema}>>;")
    shutil.copy(HERE / "facts.ts", folder)
    (folder / "schema.mts").write_text("\n".join(lines), "utf-8")
    command = [tsc, "--strict", "--noEmit", "--noErrorTruncation", "--module", "nodenext", "schema.mts"]
    compiler = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    return (compiler.stdout or "tsc failed") if compiler.returncode else ""


if __name__ == "__main__":
    if problems := "\n".join([*python_problems(), typescript_problems(Path(sys.argv[1]), sys.argv[2])]).strip():
        sys.exit(problems)
    for language, names in ("TypeScript", IN_TYPESCRIPT), ("Python", IN_PYTHON):
        print(f"the {language} types are the schema's: {sum(len(expected(name)) for name in names)} facts")
