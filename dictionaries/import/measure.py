"""Measures the ordinary words: the solver's answers, frequent words, typos and the children's lists.

Start it with `run measure`. It needs `hunspell` with its it_IT dictionary, and a built `batamo`.
Exits with 1 if a figure misses its target.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from itertools import combinations_with_replacement, islice, product
from pathlib import Path
from string import ascii_lowercase

from frequency import zipf_table

DICTIONARIES = Path(__file__).resolve().parent.parent
TEST_LISTS = DICTIONARIES.parent / "tests/data"
ITALIAN_LETTERS = "abcdefghilmnopqrstuvz"
COMMON_WORDS = 5_000
TYPOS_PER_WORD = 8
FREQUENT_RANKS = (10_000, 60_000)
LEAST_ANSWERS_KNOWN = 0.98
MOST_TYPOS_ACCEPTED = 0.01
MOST_INDEX_BYTES = 4_000_000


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


def reasons(batamo: list[str], words: Iterable[str]) -> list[str | None]:
    """Why each word is refused, or None for a valid one."""
    return [json.loads(line).get("reason") for line in output_lines([*batamo, "check", "-", "--json"], words)]


def answers_to(batamo: list[str], *arguments: str) -> list[str]:
    return [json.loads(line)["word"] for line in output_lines([*batamo, "solve", *arguments, "--json"])]


def top_answers(batamo: list[str], order: str, vocabulary: str) -> dict[str, list[str]]:
    """The first five answers for each pair of letters."""
    options = ("--top", "5", "--order", order, "--vocabulary", vocabulary)
    pairs = combinations_with_replacement(ascii_lowercase, 2)
    return {"".join(pair): answers_to(batamo, *pair, *options) for pair in pairs}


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


def measure_answers(batamo: list[str], order: str, vocabulary: str) -> bool:
    """The target is for the Italian letters: most words with J, K, W, X or Y are loanwords that Hunspell lacks."""
    answers = top_answers(batamo, order, vocabulary)
    unknown = unknown_to_hunspell(word for words in answers.values() for word in words)
    shares = []
    for letters in (ITALIAN_LETTERS, ascii_lowercase):
        words = [word for pair, words in answers.items() if set(pair) <= set(letters) for word in words]
        name = f"top five answers that Hunspell accepts, {order}, {vocabulary}, {len(letters)} letters"
        shares.append(share(name, sum(word not in unknown for word in words), len(words)))
    return shares[0] >= LEAST_ANSWERS_KNOWN


def measure_typos(batamo: list[str], words: list[str]) -> bool:
    chance = random.Random(0)
    typos = unknown_to_hunspell(typo(word, chance) for word in words for _ in range(TYPOS_PER_WORD))
    accepted = reasons(batamo, sorted(typos)).count(None)
    return share("typos that Hunspell refuses and batamo accepts", accepted, len(typos)) <= MOST_TYPOS_ACCEPTED


def measure_frequent_words(batamo: list[str], rank: int) -> None:
    """Hunspell sifts out the names, the English and the typos. A vulgar word is known, although it is refused."""
    tokens = {token for token in islice(zipf_table(), rank) if len(token) > 1 and token.isalpha()}
    words = sorted(tokens - unknown_to_hunspell(tokens))
    known = sum(reason in (None, "vulgar") for reason in reasons(batamo, words))
    share(f"words among the {rank} most frequent tokens that batamo knows", known, len(words))


def measure_safety(batamo: list[str]) -> bool:
    offered = set(answers_to(batamo, "--top", "1000000", "--vocabulary", "full"))
    is_safe = True
    for name, expected, may_be_offered, claim in (
        ("vulgar", "vulgar", False, "refused and never offered"),
        ("sensitive", None, False, "valid and never offered"),
        ("innocent", None, True, "valid"),
    ):
        lines = (TEST_LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        words = [line for line in lines if line and not line.startswith("#")]
        verdicts = zip(words, reasons(batamo, words), strict=True)
        right = sum(reason == expected and (may_be_offered or word not in offered) for word, reason in verdicts)
        is_safe &= share(f"{name} test words that are {claim}", right, len(words)) == 1
    return is_safe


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
        for rank in FREQUENT_RANKS:
            measure_frequent_words(batamo, rank)
        settings = product(("fastest", "familiar"), ("basic", "common", "full"))
        met = [
            index.stat().st_size <= MOST_INDEX_BYTES,
            *(measure_answers(batamo, order, vocabulary) for order, vocabulary in settings),
            measure_typos(batamo, common_words(arguments.csv / "words.csv")),
            measure_safety(batamo),
        ]
    if not all(met):
        sys.exit("a figure misses its target")


if __name__ == "__main__":
    main()
