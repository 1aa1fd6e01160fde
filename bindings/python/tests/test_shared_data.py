"""The cases, playthroughs, matches and saves that the Rust library is tested on."""

import json
from typing import Any

import pytest
from batamo import Game, Match, check, check_batch
from support import MATCHES, PLAYTHROUGHS, read, refused

LINES = read("tests/data/cases.tsv").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#") and "--" not in line][1:]


def test_the_data_is_there() -> None:
    assert len(CASES) > 50 and len(PLAYTHROUGHS) >= 5 and len(MATCHES) >= 4


@pytest.mark.parametrize(("text", "cards", "expected"), CASES)
def test_case(text: str, cards: str, expected: str) -> None:
    verdict = check(text, cards)
    if expected not in ("!", "+"):
        assert (verdict.word or f"!{verdict.reason}") == expected
    assert bool(verdict) == verdict.valid == (not expected.startswith("!"))
    assert check_batch([text], cards.split()) == [verdict]


@pytest.mark.parametrize("golden", PLAYTHROUGHS, ids=lambda golden: golden["name"])
def test_playthrough(golden: dict[str, Any]) -> None:
    options = {"rules": golden["rules"], "seed": int(golden["seed"])}
    hands = golden.get("hands")
    game = Game.from_hands(hands, **options) if hands else Game(golden["players"], **options)
    assert game.history() == [{"type": "card_dealt", "seat": seat} for seat in golden["deal"]]
    for move in golden["moves"]:
        if move.get("error"):
            with refused(move["error"]):
                game.apply(move["action"])
        else:
            assert game.apply(move["action"]) == move["events"]
    assert game.view() == golden["view"]
    assert Game.load(json.dumps(golden["save"])).save() == game.save()
    follows_the_dictionaries = {"lexicon": None, "checksum": None}
    assert json.loads(game.save()) | follows_the_dictionaries == golden["save"] | follows_the_dictionaries


@pytest.mark.parametrize("golden", MATCHES, ids=lambda golden: golden["name"])
def test_match(golden: dict[str, Any]) -> None:
    match = Match(**golden["setup"], now=0)
    assert match.setup() == golden["setup"]
    for step in golden["steps"]:
        if "error" in step:
            with refused(step["error"]):
                match.apply(step["input"], step["at"])
        else:
            events = match.apply(step["input"], step["at"]) if step["input"] else match.tick(step["at"])
            assert events == step["events"]
        assert match.deadline == step["deadline"]
    assert match.view() == golden["view"]


@pytest.mark.parametrize("name", ["page-0.1", "terminal-0.1", "match-1-held", "match-1-result", "match-1-vote"])
def test_a_stored_match_opens_and_accounts_for_every_card(name: str) -> None:
    view = Match.load(read(f"tests/fixtures/saves/{name}.json"), 0).view()
    assert view["round"] > 0
    assert sum(seat["score"] for seat in view["seats"]) + view["on_table"] == view["total_cards"]


def test_the_first_save_format_opens() -> None:
    game = Game.load(read("tests/fixtures/saves/version-1.json"))
    assert (game.round, [seat["in_hand"] for seat in game.view()["seats"]]) == (4, [3, 9])
    with refused("player_out"):
        game.claim(4, 1, "gelato")
    assert game.claim(4, 0, "gelato")[0] == {"type": "word_accepted", "seat": 0, "word": "gelato", "corrected": False}
