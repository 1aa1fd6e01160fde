"""Games, bots, saves and simulations."""

import copy
import pickle

import pytest
from batamo import (
    ActionError,
    Game,
    Lexicon,
    LexiconBuilder,
    Rules,
    check,
    describe,
    display_name,
    explain,
    narrate,
    simulate,
)
from support import play_round, refused


def racing(lexicon: Lexicon | None = None) -> Game:
    game = Game.from_hands(["animali A", ["G", "B"]], lexicon=lexicon)
    game.turn_cards()
    return game


def test_a_game_goes_on_alike_after_a_save_a_copy_or_a_pickle() -> None:
    game = Game(3, rules=Rules(won_cards_aside=True, repeats_banned=True), seed=2**64 - 1)
    play_round(game, "adult")
    twins = [Game.load(game.save()), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    while not game.outcome:
        events = play_round(game, "adult")
        assert [play_round(twin, "adulto") for twin in twins] == [events] * len(twins)
    assert game.history()[-1] == {"type": "game_over", "outcome": game.outcome}


def test_a_game_without_a_seed_is_random() -> None:
    assert Game(2).save() != Game(2).save()


def test_a_game_keeps_its_own_lexicon() -> None:
    lexicon = LexiconBuilder().add(["gruffalò"], "animali").build()
    game = racing(lexicon)
    assert str(game.solve()) == str(copy.deepcopy(game).solve()) == "gruffalò"
    assert Game.load(game.save()).lexicon_changed and not Game.load(game.save(), lexicon).lexicon_changed
    with pytest.raises(TypeError, match="Game.save"):
        pickle.dumps(game)


def test_a_refused_action_changes_nothing_and_has_a_reason_for_the_player() -> None:
    game = racing()
    game.award(1, 0)
    before = game.save()
    with pytest.raises(ActionError) as raised:
        game.claim(1, 1, "gatto")
    for error in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert (error.code, error.explain()) == ("round_over", "Troppo tardi: il turno 1 è finito.")
        assert error.explain("en") == str(error) == "Too late: round 1 is over."
    assert game.save() == before


def test_a_claim_may_have_several_transcriptions() -> None:
    game = racing()
    (event,) = game.claim(1, 0, ["kane", "cane"])
    assert event["type"] == "word_refused" and explain(event["mistake"]) == "Manca la G."
    assert game.claim(1, 0, ("catto", "gatto"))[0]["type"] == "word_accepted"


def test_hints_end_with_a_word_that_wins() -> None:
    game = racing()
    last, table = game.hints()[-1], game.view()["challenge"]
    assert last["type"] == "word" and last["word"] in explain(last, "en")
    assert table and check(last["word"], table) and not check("cane", table)


def test_the_challenge_of_a_view_keeps_the_house_rules() -> None:
    game = Game.from_hands(["M", "L"], rules={"proper_nouns": False})
    game.turn_cards()
    assert check("Milano", game.view()["challenge"] or "").reason == "proper_noun"


def test_suggestions_would_win_the_race() -> None:
    game = racing()
    assert game.suggest("girafa")[0].word == "giraffa"
    game.pass_round(1)
    assert game.suggest("girafa") == []


def test_only_a_word_with_the_letters_is_disputable() -> None:
    assert [racing().is_disputable(word) for word in ["gorbolo", "zorbo", "gatto"]] == [True, False, False]


def test_a_dry_run_follows_the_house_rules_which_cover_an_awarded_word() -> None:
    game = Game.from_hands(["animali animali A", "G G T"], rules={"repeats_banned": True, "one_try": True})
    game.turn_cards()
    assert game.award(1, 0, "giraffa")[0] == {"type": "round_awarded", "seat": 0, "word": "giraffa"}
    with refused("round_over"):
        game.judge("gatto")
    game.turn_cards()
    before = game.save()
    repeated = game.judge("giraffe")
    assert (repeated.reason, repeated.word, repeated.to_dict()["earlier"]) == ("repeated", None, "giraffa")
    assert pickle.loads(pickle.dumps(repeated)) == repeated
    assert game.judge("Gatti") == check("Gatti", "animali G") and game.save() == before


def test_a_game_says_whether_its_table_has_an_answer() -> None:
    assert racing().has_answer() and not racing(LexiconBuilder().build()).has_answer()


def test_a_pickled_game_keeps_starts_with() -> None:
    game = Game.from_hands(["animali A", "G B"], rules={"starts_with": True})
    game.turn_cards()
    assert pickle.loads(pickle.dumps(game)).judge("tigre").reason == "wrong_initial"


def test_a_person_s_seat_has_no_bot() -> None:
    game = racing()
    assert game.first_bot_move([None, "perfect"]) == game.bot_move(1, "perfect") is not None
    assert game.first_bot_move([None, None]) is None


def test_plain_data_is_put_into_words() -> None:
    game = Game.from_hands(["animali", "G"])
    events = game.turn_cards()
    assert describe(game.challenge or "") == describe("animali G") == "un animale con G"
    assert narrate(events[2], names=["Ada", "Ugo"]) == "Ugo gira la lettera G."
    assert narrate(events[2], listener=1, language="en") == "You turn: G."
    last = game.award(1, 0)[-1]
    assert game.outcome and narrate(last).startswith(explain(game.outcome))
    assert [display_name(name) for name in ["cities", "g", "child"]] == ["città", "G", "bambino"]
    assert display_name("colori", "en") == "colours"


def test_a_simulation_follows_its_seed_rules_and_lexicon() -> None:
    bots = ["child", "campione"]
    assert simulate(bots, 50, seed=1) == simulate(bots, 50, seed=1) != simulate(bots, 50, seed=2)
    silent = simulate(bots, 9, rules={"max_rounds": 1}, lexicon=LexiconBuilder().build())
    assert silent["rounds"] == silent["passed_rounds"] == 9


def test_refusals_name_their_cause() -> None:
    with refused("player_count"):
        Game(5)
    with refused("invalid_argument", "one_tri"):
        Game(2, rules={"one_tri": True})  # type: ignore[arg-type]
    with refused("invalid_argument", "max_rounds"):
        Game(2, rules={"max_rounds": -1})
    with refused("unknown_bot", "genio"):
        racing().bot_move(0, "genio")
    with refused("unknown_seat"):
        racing().bot_move(2, "child")
    with refused("checksum"):
        Game.load(Game(2).save().replace('"players":2', '"players":3'))
