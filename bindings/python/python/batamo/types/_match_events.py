"""A match's events. Those that a game has too keep its keys. One with "to" is only for those seats."""

from typing import Literal, TypeAlias, TypedDict

from batamo.types._events import (
    BattleStarted,
    CardLaidFaceDown,
    CardsWon,
    CardTurned,
    GameOver,
    PlayerOut,
    RaceStarted,
    RoundPassed,
    RoundStarted,
    WordAccepted,
    WordRefused,
)
from batamo.types._game import ChallengeData, Hint
from batamo.types._match import RoundResult, _Meant


class SeatEvent(TypedDict):
    type: Literal["player_ready", "player_passed", "player_left", "player_rejoined", "bot_almost_ready", "vote_cast"]
    seat: int


class MatchCardTurned(CardTurned):
    in_hand: int
    on_table: int


class MatchCardLaidFaceDown(CardLaidFaceDown):
    in_hand: int
    on_table: int


class MatchRaceStarted(RaceStarted):
    has_answer: bool


class MatchWordRefused(WordRefused, _Meant):
    """`text` is None if it is vulgar."""

    to: list[int]
    text: str | None
    suggestions: list[str]
    disputable: bool


class PrivateSeatEvent(TypedDict):
    type: Literal["word_missed", "no_claim_heard", "hint_taken"]
    to: list[int]
    seat: int


class HintGiven(TypedDict):
    type: Literal["hint_given"]
    to: list[int]
    seat: int
    hint: Hint | None


class VoteStarted(_Meant):
    type: Literal["vote_started"]
    seat: int
    word: str
    voters: list[int]


class _Unanswered(TypedDict, total=False):
    unanswered: bool


class VoteEnded(_Unanswered):
    type: Literal["vote_ended"]
    seat: int
    word: str
    accepted: bool


class TimeUp(TypedDict):
    type: Literal["time_up"]


class MatchWordAccepted(WordAccepted, _Meant):
    by_sound: bool


class MatchRoundAwarded(TypedDict):
    type: Literal["round_awarded"]
    seat: int
    word: str


class MatchCardsWon(CardsWon):
    in_hand: int
    set_aside: int


class RoundEnded(TypedDict):
    type: Literal["round_ended"]
    result: RoundResult


class MatchGameOver(GameOver):
    ran_out: list[int]
    on_table: int


class Paused(TypedDict):
    type: Literal["paused"]
    seat: int | None


class Resumed(TypedDict):
    type: Literal["resumed"]
    seat: int | None
    challenge: ChallengeData | None


class LastCall(TypedDict):
    type: Literal["last_call"]
    seat: int
    time_ms: int


class RoundGiven(TypedDict):
    type: Literal["round_given"]
    seat: int


class SeatGiven(TypedDict):
    type: Literal["seat_given"]
    seat: int
    name: str


MatchEvent: TypeAlias = (
    SeatEvent
    | RoundStarted
    | MatchCardTurned
    | MatchCardLaidFaceDown
    | BattleStarted
    | MatchRaceStarted
    | MatchWordRefused
    | PrivateSeatEvent
    | HintGiven
    | PlayerOut
    | VoteStarted
    | VoteEnded
    | TimeUp
    | MatchWordAccepted
    | MatchRoundAwarded
    | MatchCardsWon
    | RoundPassed
    | RoundEnded
    | MatchGameOver
    | Paused
    | Resumed
    | LastCall
    | RoundGiven
    | SeatGiven
)
