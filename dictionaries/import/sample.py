"""Prints a seeded sample of a dictionary's rows, for a reader to label. Start it with `run sample`."""

import argparse
import csv
import random
import sys
from pathlib import Path


def words_of(path: Path) -> list[str]:
    """The words of every row but the modifiers, which are no answers alone."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(line for line in file if not line.startswith("#"))
        if not {"word", "level"} <= set(rows.fieldnames or ()):
            raise ValueError("its header lacks `word` or `level`")
        return [row["word"] for row in rows if row["level"] != "modifier"]


def draw(words: list[str], size: int, seed: int) -> list[str]:
    """All the words, shuffled, if there are no more than `size`."""
    return random.Random(seed).sample(words, min(size, len(words)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run sample", description=__doc__)
    parser.add_argument("file", type=Path, help="a dictionary, such as dictionaries/words.csv")
    parser.add_argument("--seed", type=int, required=True, help="the same seed and file give the same sample")
    parser.add_argument("--size", type=int, default=300, help="how many rows (default: 300)")
    arguments = parser.parse_args()
    if arguments.size < 1:
        parser.error("--size must be at least 1")
    try:
        words = words_of(arguments.file)
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"cannot read {arguments.file}: {error}")
    for word in draw(words, arguments.size, arguments.seed):
        print(word)


if __name__ == "__main__":
    main()
