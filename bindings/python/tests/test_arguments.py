"""Every callable, with a wrong value in the place of each argument, raises an ordinary exception or none."""

import inspect
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import batamo
import pytest
from batamo import Challenge, Game, Lexicon, LexiconBuilder, WordList
from support import race_of_people, refused


class Boastful:
    """An iterable that claims more items than memory can hold."""

    def __len__(self) -> int:
        return 2**62

    def __iter__(self) -> Iterator[str]:
        return iter(["gatto"])


CIRCULAR: dict[str, object] = {"type": "claim"}
CIRCULAR["words"] = CIRCULAR
WRONG: list[object] = [
    *[None, True, -1, 0, 2**32, 2**64, -(10**5000), 1.5, float("nan"), object(), Boastful(), range(10**18)],
    *["", "\ud800", "a\0b", "è" * 100_000, b"\xff" * 99, [], [None], ["\udfff"], [["A"]] * 2000, CIRCULAR, {1: 2}],
    *[
        {"deck": "A"},
        {"x" * 5000: 1},
        {"deck": ["\ud800"]},
        {"max_rounds": 10**30},
        {"type": "award", "round": 1, "seat": 2**63},
    ],
    {"reason": "missing_letters", "missing": [], "needed": 9},
    {"reason": "wrong_theme", "theme": "names", "fits": ["names"] * 99},
    {"theme": None, "letters": ["A"] * 300, "letters_needed": 300},
    {"type": "battle_started", "seats": []},
    {"type": "card_dealt", "seat": 2**64 - 1},
    {"type": "game_over", "outcome": {"ending": "round_cap", "winners": [7], "scores": []}},
]
GOOD: dict[str, object] = {
    **dict.fromkeys(["word", "text", "transcripts"], "gatto"),
    **dict.fromkeys(["round", "seat", "games", "now"], 1),
    "action": {"type": "pass", "round": 1},
    "bot": "child",
    "bots": ["child", "adult"],
    "cards": "animali G",
    "contents": b"gatto",
    "hands": ["A", "B"],
    "index": LexiconBuilder().to_bytes(),
    "input": {"type": "pause"},
    "name": "sport",
    "source": b"sport;dolci\ncalcio;torta",
    "event": {"type": "player_out", "seat": 0},
    "subject": "G",
    "path": "file",
    "players": 2,
    "save": Game(2).save(),
    "words": ["gatto"],
}
GOOD_FOR_A_MATCH: dict[str, object] = {"players": [{"name": "Ada"}, {"name": "Leo"}], "save": race_of_people().save()}


def racing() -> Game:
    game = Game.from_hands(["animali A", "G B"])
    game.turn_cards()
    return game


OWNERS: dict[str, Callable[[], object]] = {
    "batamo": lambda: batamo,
    "Challenge": Challenge,
    "Game": racing,
    "Lexicon": Lexicon.italian,
    "LexiconBuilder": LexiconBuilder,
    "Match": race_of_people,
    "WordList": lambda: WordList([]),
}
CALLABLES = [(owner, name) for owner in list(OWNERS)[1:] for name in dir(OWNERS[owner]()) if not name.startswith("_")]
CALLABLES = [(owner, name) for owner, name in CALLABLES if callable(getattr(OWNERS[owner](), name))]
CALLABLES = [(owner, name) for owner, name in CALLABLES if not (owner == "Challenge" and hasattr(dict, name))]
CALLABLES += [("batamo", name) for name in ["Challenge", "Game", "Match", "WordList"]]
CALLABLES += [("batamo", name) for name, value in vars(batamo._native).items() if inspect.isbuiltin(value)]


@pytest.mark.parametrize(("owner", "name"), CALLABLES)
def test_wrong_arguments(owner: str, name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    Path("file").write_bytes(LexiconBuilder().to_bytes() if name == "open" else b"gatto")

    def function() -> Any:
        return getattr(OWNERS[owner](), name)

    assert function().__doc__
    parameters = inspect.signature(function()).parameters
    good = {key: GOOD[key] for key in parameters if key in GOOD}
    if name == "explain":
        good["subject"] = {"reason": "vulgar"}
    if "Match" in (owner, name):
        good |= {key: value for key, value in GOOD_FOR_A_MATCH.items() if key in parameters}
    # These two need a game between rounds, and a free seat.
    if name not in ("turn_cards", "give_seat"):
        function()(**good)
    for key in parameters:
        for value in WRONG:
            try:
                function()(**good | {key: value})
            except TypeError:
                pass
            except UnicodeEncodeError:
                assert key in ("path", "source")  # as for `open`
            except (ValueError, OSError) as error:
                assert getattr(error, "code", None), (key, error)
                assert isinstance(error, OSError) or len(str(error)) < 1000, key


def test_a_str_is_not_a_list_of_words() -> None:
    uses: list[Callable[[str], object]] = [batamo.check_batch, WordList, Lexicon.italian().with_words, Game.from_hands]
    uses += [lambda text: batamo.answers("A B", excluding=text), lambda text: batamo.simulate(text, 1)]
    for use in uses:
        with pytest.raises(TypeError, match="expected a list of .*, not str"):
            use("gatto")


def test_a_wrong_type_says_what_was_wanted() -> None:
    with pytest.raises(TypeError, match="expected cards, not NoneType"):
        batamo.check("gatto", None)  # type: ignore[arg-type]


def test_bad_values_have_their_codes() -> None:
    for cards, code in [("pianeti", "unknown_card"), ("nomi colori", "battle"), ("A B C D E", "too_many_cards")]:
        with refused(code):
            batamo.solve(cards)
    with refused("invalid_argument", "from 0 to"):
        Game(2, seed=-1)
    with refused("invalid_argument", "familiar"):
        batamo.answers("A", order="best")  # type: ignore[arg-type]
