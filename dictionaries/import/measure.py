"""Measures the ordinary words against Hunspell: its verdict on the solver's answers, and ours on typos.

Needs `hunspell` with its it_IT dictionary, and a built `batamo`. Exits with 1 if a figure misses its target.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from itertools import combinations_with_replacement
from pathlib import Path
from string import ascii_lowercase

DICTIONARIES = Path(__file__).resolve().parent.parent
ITALIAN_LETTERS = "abcdefghilmnopqrstuvz"
COMMON_WORDS = 5_000
TYPOS_PER_WORD = 8
LEAST_ANSWERS_KNOWN = 0.98
MOST_TYPOS_ACCEPTED = 0.01
MOST_INDEX_BYTES = 3_800_000


def output_lines(command: list[str], words: Iterable[str] = ()) -> list[str]:
    text = "".join(f"{word}\n" for word in words)
    try:
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    # The status alone does not tell: batamo exits with 1 for a refused word or a table without an answer.
    if done.returncode > 1 or (done.returncode and not done.stdout and command[0] == "hunspell"):
        sys.exit(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout.splitlines()


def unknown_to_hunspell(words: Iterable[str]) -> set[str]:
    # -L prints the whole line, so `week-end` is unknown if either half is.
    return set(output_lines(["hunspell", "-d", "it_IT", "-i", "utf-8", "-L"], sorted(set(words))))


def top_answers(batamo: list[str], order: str) -> dict[str, list[str]]:
    """The first five answers for each pair of letters."""
    answers = {}
    for pair in combinations_with_replacement(ascii_lowercase, 2):
        lines = output_lines([*batamo, "solve", *pair, "--top", "5", "--order", order, "--json"])
        answers["".join(pair)] = [json.loads(line)["word"] for line in lines]
    return answers


def common_words(words_csv: Path) -> list[str]:
    """The most familiar words. Those with an accent are left out, since batamo forgives a missing one on purpose."""
    with words_csv.open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(line for line in file if line[0] != "#") if row["familiarity"]]
    rows.sort(key=lambda row: -int(row["familiarity"]))
    words = [row["word"] for row in rows]
    return [word for word in words if len(word) >= 4 and word.isascii() and word.isalpha()][:COMMON_WORDS]


def typo(word: str, chance: random.Random) -> str:
    """`word` with one letter dropped, added, replaced, or swapped with the next."""
    at, letter = chance.randrange(len(word)), chance.choice(ITALIAN_LETTERS)
    head, here, tail = word[:at], word[at], word[at + 1 :]
    return head + chance.choice([tail, letter + here + tail, letter + tail, tail[:1] + here + tail[1:]])


def share(name: str, count: int, total: int) -> float:
    print(f"{name}: {count} of {total}, {count / total:.2%}")
    return count / total


def measure_answers(batamo: list[str], order: str) -> bool:
    """The target is for the Italian letters: most words with J, K, W, X or Y are loanwords that Hunspell lacks."""
    answers = top_answers(batamo, order)
    unknown = unknown_to_hunspell(word for words in answers.values() for word in words)
    shares = []
    for letters in (ITALIAN_LETTERS, ascii_lowercase):
        words = [word for pair, words in answers.items() if set(pair) <= set(letters) for word in words]
        name = f"top five answers that Hunspell accepts, {order}, {len(letters)} letters"
        shares.append(share(name, sum(word not in unknown for word in words), len(words)))
    return shares[0] >= LEAST_ANSWERS_KNOWN


def measure_typos(batamo: list[str], words: list[str]) -> bool:
    chance = random.Random(0)
    typos = unknown_to_hunspell(typo(word, chance) for word in words for _ in range(TYPOS_PER_WORD))
    verdicts = output_lines([*batamo, "check", "-", "--json"], sorted(typos))
    accepted = sum(json.loads(verdict)["valid"] for verdict in verdicts)
    return share("typos that Hunspell refuses and batamo accepts", accepted, len(typos)) <= MOST_TYPOS_ACCEPTED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batamo", default=str(DICTIONARIES.parent / "target/release/batamo"), help="the command")
    parser.add_argument("--csv", type=Path, default=DICTIONARIES, help="the folder of the dictionaries to measure")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        index = Path(folder) / "italian.idx"
        output_lines([arguments.batamo, "build", "--from", str(arguments.csv), "-o", str(index)])
        batamo = [arguments.batamo, "--index", str(index)]
        print(f"index: {index.stat().st_size} bytes")
        met = [
            index.stat().st_size <= MOST_INDEX_BYTES,
            measure_answers(batamo, "fastest"),
            measure_answers(batamo, "familiar"),
            measure_typos(batamo, common_words(arguments.csv / "words.csv")),
        ]
    if not all(met):
        sys.exit("a figure misses its target")


if __name__ == "__main__":
    main()
