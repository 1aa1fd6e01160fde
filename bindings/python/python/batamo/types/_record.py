"""What happened in a match. Every time is in milliseconds, on the race's clock."""

from typing import TypedDict

from batamo.types._game import ChallengeData


class ClaimRecord(TypedDict):
    """A claim. `text` is a user's, and is None if it is rude. A valid one has a `word`, and another a `reason`."""

    seat: int
    at_ms: int
    text: str | None
    word: str | None
    reason: str | None
    meant: str | None
    by_bot: bool


class HintRecord(TypedDict):
    """A hint that a person took."""

    seat: int
    at_ms: int


class VoteRecord(TypedDict):
    """A vote on the word of `seat`, which won if `yes` is above `no`."""

    seat: int
    at_ms: int
    word: str
    yes: int
    no: int


class RoundRecord(TypedDict):
    """A round. One before the last 500, or from a save with no record, has only its challenge, winner and word."""

    round: int
    challenge: ChallengeData
    claims: list[ClaimRecord]
    claims_left_out: int
    hints: list[HintRecord]
    votes: list[VoteRecord]
    winner: int | None
    word: str | None
    ended_ms: int | None


class RoundWon(TypedDict):
    """A round that a player won. The host may award one with no word."""

    round: int
    word: str | None
    at_ms: int | None


class Slip(TypedDict):
    """A misspelled word, and its right spelling."""

    round: int
    text: str
    meant: str


class SeatSummary(TypedDict):
    """How the player who now has a seat has done, without what a stand-in or an earlier player did there."""

    name: str
    first_round: int
    rounds_won: int
    wins: list[RoundWon]
    median_ms: int | None
    fastest: RoundWon | None
    longest: RoundWon | None
    slips: list[Slip]
    hints: int


class MatchRecord(TypedDict):
    """Every round so far, and the players by seat."""

    rounds: list[RoundRecord]
    seats: list[SeatSummary]
