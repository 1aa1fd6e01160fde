"""What the tests share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from batamo import BatamoError, Game
from batamo.types import Event

REPOSITORY = Path(__file__).resolve().parents[3]


def read(path: str) -> str:
    return (REPOSITORY / path).read_text(encoding="utf-8")


PLAYTHROUGHS: list[dict[str, Any]] = json.loads(read("tests/data/playthroughs.json"))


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
