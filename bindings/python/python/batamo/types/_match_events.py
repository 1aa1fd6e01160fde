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
from batamo.types._match import RoundResult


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


class MatchWordRefused(WordRefused):
    """`text` is None if it is vulgar."""

    to: list[int]
    text: str | None
    suggestions: list[str]
    disputable: bool


class PrivateSeatEvent(TypedDict):
    type: Literal["word_missed", "no_claim_heard"]
    to: list[int]
    seat: int


class HintGiven(TypedDict):
    type: Literal["hint_given"]
    to: list[int]
    seat: int
    hint: Hint | None


class VoteStarted(TypedDict):
    type: Literal["vote_started"]
    seat: int
    word: str
    voters: list[int]


class VoteEnded(TypedDict):
    type: Literal["vote_ended"]
    seat: int
    word: str
    accepted: bool


class TimeUp(TypedDict):
    type: Literal["time_up"]


class MatchWordAccepted(WordAccepted):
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
)
