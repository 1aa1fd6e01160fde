"""Writes the dictionary CSVs from the pinned packages and our own lists, the same bytes every time."""

import argparse
import csv
import importlib
import sys
from collections.abc import Iterable
from pathlib import Path

import children
from entry import OFFERED, Entry, fold

# Each is a module with a CREDIT text and an entries() function.
DICTIONARIES = ("words", "animals", "cities", "names", "colors")
LICENCE = "Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/"


def write(path: Path, credit: str, entries: Iterable[Entry]) -> int:
    rows = sorted(entries, key=lambda entry: (fold(entry.word), entry))
    seen: set[tuple[str, bool]] = set()
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(f"# {line}\n" for line in [*credit.strip().splitlines(), LICENCE])
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["word", "level", "familiarity", "lemma"])
        for word, level, familiarity, lemmas in rows:
            if (word, level == "modifier") in seen:
                sys.exit(f"{path.name}: {word} is listed twice")
            seen.add((word, level == "modifier"))
            lemma = "" if set(lemmas) == {word} else "|".join(sorted(set(lemmas)))
            writer.writerow([word, level, familiarity if level in OFFERED else "", lemma])
    return len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=DICTIONARIES, help="write just this dictionary")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parent.parent, help="the folder to write")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only or DICTIONARIES:
        module = importlib.import_module(name)
        entries = module.entries() if name == "words" else filter(None, map(children.screen, module.entries()))
        count = write(arguments.out / f"{name}.csv", module.CREDIT, entries)
        print(f"{name}.csv: {count} rows")


if __name__ == "__main__":
    main()
