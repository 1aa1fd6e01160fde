"""Has the three players play the same games, then finish each other's, and compares every step.

A player reads a JSON list of requests, {"seed", "rules", "bots"} and perhaps a "save" to resume. It prints
{"lexicon", "games"}. A game is a list of steps: the save, view, hints and bot's move before an action, and its events.
"""

import json
import subprocess
import sys
from itertools import permutations, product, zip_longest
from pathlib import Path
from typing import Any

Request = dict[str, Any]
Steps = list[dict[str, Any]]

COMMANDS = {"Rust": ["./player"], "JavaScript": ["node", "player.mjs"], "Python": ["venv/bin/python", "player.py"]}
REBUILD = "If a package is older than the library, run bindings/js/build and bindings/python/build."
NO_STEP: dict[str, Any] = {}
# The last two do not fit a JavaScript number.
SEEDS = [0, 7, 2**53 + 1, 2**64 - 1]
BOTS = [["child", "child"], ["adult", "champion", "champion"], ["child", "adult", "perfect", "perfect"]]
RULES = [
    {"max_rounds": 40},
    {"won_cards_aside": True, "repeats_banned": True},
    {"max_rounds": 20, "one_try": True, "proper_nouns": False, "vulgar_words": True, "forgiving": True},
    {"deck": [*"QZHWXYKJQZHU", "città", "colori", "nomi", "animali"], "max_rounds": 20},
]
REQUESTS: list[Request] = [
    {"seed": str(seed), "bots": bots, "rules": rules} for seed, bots, rules in product(SEEDS, BOTS, RULES)
]


def play(language: str, requests: list[Request], directory: Path) -> tuple[str, list[Steps]]:
    """The fingerprint of the player's lexicon, and its games."""
    player = subprocess.run(
        COMMANDS[language], input=json.dumps(requests).encode(), stdout=subprocess.PIPE, cwd=directory
    )
    if player.returncode:
        sys.exit(f"the {language} player failed")
    reply = json.loads(player.stdout)
    return reply["lexicon"], reply["games"]


def require_same(what: str, expected: list[Steps], found: list[Steps]) -> None:
    for request, expected_steps, found_steps in zip(REQUESTS, expected, found, strict=True):
        for number, (one, other) in enumerate(zip_longest(expected_steps, found_steps, fillvalue=NO_STEP)):
            for key in one | other:
                if one.get(key) != other.get(key):
                    where = f"{what}: {key!r} differs at step {number} of {request}"
                    sys.exit(f"{where}\nexpected {one.get(key)}\nfound    {other.get(key)}\n{REBUILD}")
    print(f"{what}: {len(found)} games and {sum(map(len, found))} steps alike")


def main(directory: Path) -> None:
    lexicons, games = {}, {}
    for language in COMMANDS:
        lexicons[language], games[language] = play(language, REQUESTS, directory)
    if len(set(lexicons.values())) > 1:
        sys.exit(f"the dictionaries differ, {lexicons}\n{REBUILD}")
    if not all(games["Rust"]):
        sys.exit("a game has no steps")
    for language in "JavaScript", "Python":
        require_same(f"seeded in Rust and in {language}", games["Rust"], games[language])
    for writer, reader in permutations(COMMANDS, 2):
        # Games differ in length, so some stop in a race and some between rounds.
        rests = [steps[len(steps) // 2 :] for steps in games[writer]]
        resumed = [request | {"save": rest[0]["save"]} for request, rest in zip(REQUESTS, rests, strict=True)]
        require_same(f"saved in {writer}, resumed in {reader}", rests, play(reader, resumed, directory)[1])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
