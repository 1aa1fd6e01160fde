"""People, bots and time around a game."""

import copy
import pickle
from typing import Any

import pytest
from batamo import ActionError, Lexicon, Match, check_name, narrate
from batamo.types import Player
from support import race_of_people, refused

BOTS: list[Player] = [{"name": "Bip", "bot": "adult"}, {"name": "Zeta", "bot": "champion"}]


def test_a_match_goes_on_alike_after_a_save_a_copy_or_a_pickle() -> None:
    match = Match(BOTS, 500, rules={"max_rounds": 5, "starts_with": True}, options={"bot_speed": 200}, seed=2**64 - 1)
    now = 500
    while (deadline := match.deadline) is not None:
        twins = [Match.load(match.save(), now), copy.deepcopy(match), pickle.loads(pickle.dumps(match))]
        assert [twin.deadline for twin in twins] == [deadline] * len(twins)
        now = deadline
        events = match.tick(now)
        assert [twin.tick(now) for twin in twins] == [events] * len(twins)
        assert all(narrate(event, names=match.names) for event in events)
    assert match.is_over and repr(match) == "<Match: Bip, Zeta; round 5, over>"


def test_a_match_without_a_seed_is_random_and_its_setup_plays_it_again() -> None:
    match = Match(BOTS, 0)
    assert match.setup()["seed"] != Match(BOTS, 0).setup()["seed"]
    assert Match(**match.setup(), now=0).save() == match.save()


def test_a_time_may_have_a_fraction() -> None:
    match = Match([{"name": "Ada"}, BOTS[0]], 100.9, options={"turn_after_ms": 50})
    assert match.deadline == 150
    for now in [-1, -0.5, float("nan"), float("inf")]:
        with refused("invalid_argument"):
            match.tick(now)


def test_a_refusal_is_only_for_the_speaker_and_a_vote_can_overturn_it() -> None:
    match = race_of_people()
    events: list[Any] = match.apply({"type": "claim", "round": 1, "seat": 0, "words": ["gruffalò"]}, 10)
    assert [(event["type"], event["to"]) for event in events] == [("word_refused", [0]), ("word_missed", [1])]
    you = match.view(0)["you"]
    assert you and you["disputable"] == "gruffalò" and match.view()["you"] is None
    match.apply({"type": "dispute", "round": 1, "seat": 0}, 20)
    match.apply({"type": "vote", "round": 1, "seat": 1, "accept": True}, 30)
    assert match.view()["words"] == [{"round": 1, "seat": 0, "word": "gruffalò"}]


def test_a_spoken_claim_is_heard() -> None:
    match = race_of_people()
    for text, outcome in [("ora ci penso", "no_claim_heard"), ("ehm... la giraffa!", "word_accepted")]:
        events = match.apply({"type": "claim", "round": 1, "seat": 0, "words": [text], "spoken": True}, 10)
        assert events[0]["type"] == outcome


def test_a_refused_input_changes_nothing() -> None:
    match = race_of_people()
    before = match.save()
    with pytest.raises(ActionError) as raised:
        match.apply({"type": "vote", "round": 1, "seat": 0, "accept": True}, 10)
    assert raised.value.code == "no_vote" and raised.value.explain() != str(raised.value)
    assert match.save() == before


def test_names_are_tidied_or_refused() -> None:
    assert check_name("  Ada ") == "Ada"
    with refused("rude_name"):
        check_name("stronzo")
    with refused("duplicate_name"):
        Match([{"name": "Ada"}, {"name": "Ada"}], 0)


def test_a_save_with_an_own_theme_needs_its_lexicon() -> None:
    lexicon = Lexicon.italian().with_theme("strumenti", ["violino"])
    save = Match(BOTS, 0, hands=["strumenti A", "V B"], lexicon=lexicon).save()
    with refused("unknown_theme", "strumenti"):
        Match.load(save, 0)
    assert not Match.load(save, 0, lexicon).lexicon_changed
    assert Match.load(race_of_people().save(), 0, lexicon).lexicon_changed


def test_the_host_seats_a_newcomer_awards_and_skips_and_the_record_tells_of_it() -> None:
    players: list[Player] = [{"name": "Ada"}, BOTS[0]]
    match = Match(
        players, 0, hands=["animali M A", "G R A"], options={"card_ms": 0, "result_ms": 0, "turn_after_ms": 0}
    )
    with pytest.raises(ActionError) as refusal:
        match.give_seat(1, "ADA", 0)
    assert refusal.value.code == "duplicate_name"
    assert narrate(match.give_seat(1, "Leo", 0)[-1], language="en") == "Leo takes a seat."
    assert match.award(1, 1, 2000.5, word="gatto")[0]["type"] == "round_awarded"
    assert match.skip(2, 3000)[0]["type"] == "round_passed"
    assert match.award(3, 0, 3500)[0]["type"] == "round_given"

    record = copy.deepcopy(match).record()
    assert [played["winner"] for played in record["rounds"]] == [1, None, 0, None]
    assert record["seats"][1]["fastest"] == {"round": 1, "word": "gatto", "at_ms": 2000}
