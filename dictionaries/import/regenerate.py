"""Writes the dictionary CSVs from the pinned packages and our own lists, the same bytes every time."""

import argparse
import csv
import importlib
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import children
import glosses
from entry import OFFERED, Agreement, Entry, fold

# Each is a module with a CREDIT text and an entries() function.
DICTIONARIES = ("words", "animals", "cities", "names", "colors", "frutta", "mestieri", "nazioni", "piante")
LICENCE = "Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/"


def cells(entry: Entry) -> dict[str, str]:
    return {
        "word": entry.word,
        "level": entry.level,
        "familiarity": str(entry.familiarity) if entry.level in OFFERED else "",
        "lemma": "" if set(entry.lemmas) == {entry.word} else "|".join(sorted(set(entry.lemmas))),
        "class": entry.word_class,
        "agreement": "|".join(sorted(set(entry.agreement), key=get_args(Agreement).index)),
        "gloss": entry.gloss,
    }


def columns(rows: list[Entry]) -> list[str]:
    """The last three columns are written only where a row uses them."""
    names = ["word", "level", "familiarity", "lemma"]
    if any(row.word_class for row in rows):
        names.append("class")
    if any(row.agreement for row in rows):
        names.append("agreement")
    if any(row.gloss for row in rows):
        names.append("gloss")
    return names


def write(path: Path, credit: str, entries: Iterable[Entry]) -> int:
    rows = sorted(entries, key=lambda entry: (fold(entry.word), entry))
    listings = Counter((row.word, row.level == "modifier") for row in rows)
    if twice := [word for (word, _), count in listings.items() if count > 1]:
        sys.exit(f"{path.name}: listed twice: {', '.join(twice)}")
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(f"# {line}\n" for line in [*credit.strip().splitlines(), LICENCE])
        writer = csv.DictWriter(file, columns(rows), extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(map(cells, rows))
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
        count = write(arguments.out / f"{name}.csv", module.CREDIT, glosses.glossed(name, entries))
        print(f"{name}.csv: {count} rows")


if __name__ == "__main__":
    main()
