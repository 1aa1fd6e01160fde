"""The rows of a committed dictionary, for tests of what the importer wrote."""

import csv
from pathlib import Path

DICTIONARIES = Path(__file__).resolve().parents[2]


def written_rows(name: str) -> dict[str, dict[str, str]]:
    with (DICTIONARIES / f"{name}.csv").open(encoding="utf-8") as file:
        return {row["word"]: row for row in csv.DictReader(line for line in file if not line.startswith("#"))}
