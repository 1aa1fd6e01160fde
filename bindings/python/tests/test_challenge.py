"""A `Challenge` is a dict for JSON, and a value that never changes for everything else."""

import copy
import dataclasses
import json
import operator
import pickle
from collections.abc import Callable
from typing import Any

import pytest
from batamo import Challenge, Game, check

# Challenge("animali G", vulgar_words=True), as the first release pickles it.
RELEASED_PICKLE = (
    b"\x80\x04\x95Y\x00\x00\x00\x00\x00\x00\x00\x8c\x06batamo\x94\x8c\tChallenge\x94\x93\x94]\x94(\x8c\x07animals\x94"
    b"\x8c\x01G\x94e\x85\x94}\x94(\x8c\x03all\x94\x88\x8c\x0cproper_nouns\x94\x88\x8c\x0cvulgar_words\x94\x88u\x92\x94."
)


def test_a_game_s_challenge_goes_to_json_as_the_view_s_does() -> None:
    game = Game.from_hands(["M A", "L B"], rules={"proper_nouns": False})
    assert json.dumps(game.challenge) == "null"
    game.turn_cards()
    for indent in [None, 2]:
        assert json.dumps(game.challenge, indent=indent) == json.dumps(game.view()["challenge"], indent=indent)
    assert check("Milano", json.loads(json.dumps(game.challenge))).reason == "proper_noun"
    assert isinstance(game.challenge, Challenge) and game.challenge == Challenge("L M", proper_nouns=False)


def test_it_is_a_hashable_value_with_attributes() -> None:
    challenge = Challenge(card for card in ["G", "animali"])
    assert (challenge.theme, challenge.letters, challenge.letters_needed) == ("animals", ["G"], 1)
    assert {challenge: "found"}[Challenge("animali G")] == "found"
    assert challenge != Challenge("animali G", vulgar_words=True)
    assert str(challenge) == repr(challenge) == "<Challenge: an animal with G>"
    assert Challenge()


@pytest.mark.parametrize(
    "change",
    [
        lambda challenge: operator.setitem(challenge, "theme", None),
        lambda challenge: operator.delitem(challenge, "theme"),
        lambda challenge: challenge.__ior__({"theme": None}),
        lambda challenge: challenge.update(theme=None),
        lambda challenge: challenge.setdefault("vulgar_words", True),
        lambda challenge: challenge.pop("theme"),
        lambda challenge: challenge.popitem(),
        lambda challenge: challenge.clear(),
        lambda challenge: setattr(challenge, "theme", None),
    ],
)
def test_it_cannot_be_changed(change: Callable[[Any], object]) -> None:
    challenge = Challenge("animali G")
    with pytest.raises((TypeError, AttributeError)):
        change(challenge)
    assert challenge == Challenge("animali G")


def test_every_kind_of_copy_is_a_challenge() -> None:
    @dataclasses.dataclass
    class Round:
        challenge: Challenge

    challenge = Challenge("animali G", vulgar_words=True)
    copies = [copy.copy(challenge), copy.deepcopy(challenge), pickle.loads(RELEASED_PICKLE)]
    copies += [pickle.loads(pickle.dumps(challenge, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    copies += [dataclasses.asdict(Round(challenge))["challenge"], dataclasses.astuple(Round(challenge))[0]]
    for copied in copies:
        assert isinstance(copied, Challenge) and copied == challenge and hash(copied) == hash(challenge)
