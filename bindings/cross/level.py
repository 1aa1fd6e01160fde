"""Fails if Rust, JavaScript or Python offers something that another lacks: `level.py FOLDER`, with both packages in it.

A name is `Class.member` or `function`, in snake case. Each must be in all three languages, unless `differences.tsv`
says what stands for it there. A row that explains nothing fails too, so the table cannot go stale.
"""

import csv
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
LIBRARY = HERE.parents[1] / "src"
CLASSES = ["Game", "Lexicon", "LexiconBuilder", "Match", "WordList"]

# rustfmt ends an `impl` with a brace in the first column.
RUST_BLOCK = re.compile(r"^impl (\w+) \{$(.*?)^\}", re.MULTILINE | re.DOTALL)
RUST_METHOD = re.compile(r"^    pub fn (\w+)", re.MULTILINE)
RUST_FUNCTION = re.compile(r"^pub fn (\w+)", re.MULTILINE)

LIST_JAVASCRIPT = """
import * as batamo from 'batamo';
const builtIn = ['constructor', 'length', 'name', 'prototype'];
for (const [name, value] of Object.entries(batamo)) {
  if (!/^[A-Z]/.test(name)) console.log(name);
  else for (const member of [value, value.prototype].flatMap(Object.getOwnPropertyNames)) {
    if (!builtIn.includes(member)) console.log(`${name}.${member}`);
  }
}
"""
LIST_PYTHON = """
import batamo
for name in batamo.__all__:
    members = [f"{name}.{member}" for member in dir(getattr(batamo, name)) if not member.startswith("_")]
    print(*members if name[0].isupper() else [name], sep="\\n")
"""


def rust_names() -> set[str]:
    source = "\n".join(path.read_text("utf-8") for path in LIBRARY.rglob("*.rs"))
    blocks = RUST_BLOCK.findall(source)
    methods = {f"{owner}.{method}" for owner, body in blocks for method in RUST_METHOD.findall(body)}
    return methods | set(RUST_FUNCTION.findall(source))


def printed_names(command: list[str], folder: Path) -> set[str]:
    names = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    return {in_snake_case(name) for name in names}


def in_snake_case(name: str) -> str:
    owner, dot, member = name.rpartition(".")
    return owner + dot + re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", member)


def is_compared(name: str) -> bool:
    return "." not in name or name.partition(".")[0] in CLASSES


def problems(offered: dict[str, set[str]], explained: set[tuple[str, str]]) -> list[str]:
    """`offered` has each language's names, and `explained` the pairs of a name and a language that may lack it."""
    names = {name for names in offered.values() for name in names if is_compared(name)}
    lacking = {(name, language) for name in names for language in offered if name not in offered[language]}
    # The packages' plain functions ask the bundled lexicon, which in Rust is `Lexicon::italian()`.
    shortcuts = {(name, "Rust") for name in names if f"Lexicon.{name}" in names}
    gaps = [f"{language} lacks {name}" for name, language in lacking - shortcuts - explained]
    stale = [f"differences.tsv need not explain {name} in {language}" for name, language in explained - lacking]
    return sorted(gaps + stale)


def main(folder: Path) -> None:
    offered = {
        "Rust": rust_names(),
        "JavaScript": printed_names(["node", "--input-type=module", "--eval", LIST_JAVASCRIPT], folder),
        "Python": printed_names(["venv/bin/python", "-c", LIST_PYTHON], folder),
    }
    with (HERE / "differences.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    explained = {(row["name"], language) for row in rows for language in row["lacking in"].split()}
    if found := problems(offered, explained):
        sys.exit("\n".join([*found, "Add it there, or say in bindings/cross/differences.tsv what stands for it."]))
    shared = set.intersection(*offered.values())
    print(f"the three APIs are level: {sum(map(is_compared, shared))} names are shared, and {len(rows)} explained")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
