"""What the tests share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from batamo import BatamoError, Game, Match
from batamo.types import Event

REPOSITORY = Path(__file__).resolve().parents[3]


def read(path: str) -> str:
    return (REPOSITORY / path).read_text(encoding="utf-8")


PLAYTHROUGHS: list[dict[str, Any]] = json.loads(read("tests/data/playthroughs.json"))
MATCHES: list[dict[str, Any]] = json.loads(read("tests/data/matches.json"))


@contextmanager
def refused(code: str, message: str | None = None) -> Iterator[None]:
    with pytest.raises(BatamoError, match=message) as raised:
        yield
    assert raised.value.code == code


def play_round(game: Game, bot: str) -> list[Event]:
    """Turns the cards and lets the fastest bot claim."""
    events = game.turn_cards()
    if not game.challenge:
        return events
    move = game.first_bot_move([bot] * game.players)
    return events + (game.claim(move["round"], move["seat"], move["word"]) if move else game.pass_round(game.round))


def race_of_people() -> Match:
    """A match at time 0, in its first race, which asks for an animal with G."""
    match = Match([{"name": "Ada"}, {"name": "Leo"}], 0, hands=["animali A", "G B"], options={"card_ms": 0})
    for seat in 0, 1:
        match.apply({"type": "ready", "round": 0, "seat": seat}, 0)
    return match
