"""A game's events, and the mistakes that they tell of."""

from typing import Literal, TypeAlias, TypedDict

from batamo.types._game import ChallengeData, Outcome, Theme, _AwardedWord


class _Disagreement(TypedDict, total=False):
    """True for an unknown phrase whose words are right but for their genders or numbers."""

    disagrees: bool


class UnknownWord(_Disagreement):
    reason: Literal["unknown_word"]


class PlainMistake(TypedDict):
    reason: Literal["unknown_word", "vulgar", "proper_noun"]


class WrongLength(TypedDict):
    reason: Literal["malformed"]
    problem: Literal["too_short", "too_long"]


class BadCharacter(TypedDict):
    reason: Literal["malformed"]
    problem: Literal["bad_character"]
    character: str


class _ThemeDetails(TypedDict, total=False):
    """The themes in which people know the word best, and one of an own theme in Italian."""

    known_as: list[str]
    singular: str


class WrongTheme(_ThemeDetails):
    reason: Literal["wrong_theme"]
    theme: Theme | str
    fits: list[Theme]


class _Uncounted(TypedDict, total=False):
    """The word's article, if that has a wanted letter."""

    uncounted: str


class _LettersAgain(TypedDict, total=False):
    """The letters that the word has, but too few times."""

    again: list[str]


class MissingLetters(_Uncounted, _LettersAgain):
    reason: Literal["missing_letters"]
    missing: list[str]
    needed: int


class WrongInitial(_Uncounted):
    reason: Literal["wrong_initial"]
    letters: list[str]


class Repeated(TypedDict):
    reason: Literal["repeated"]
    word: str
    earlier: str


Mistake: TypeAlias = (
    UnknownWord | PlainMistake | WrongLength | BadCharacter | WrongTheme | MissingLetters | WrongInitial | Repeated
)


class CardDealt(TypedDict):
    type: Literal["card_dealt"]
    seat: int


class RoundStarted(TypedDict):
    type: Literal["round_started"]
    round: int


class CardTurned(TypedDict):
    type: Literal["card_turned"]
    seat: int
    card: str


class BattleStarted(TypedDict):
    type: Literal["battle_started"]
    seats: list[int]


class CardLaidFaceDown(TypedDict):
    type: Literal["card_laid_face_down"]
    seat: int


class RaceStarted(TypedDict):
    type: Literal["race_started"]
    round: int
    challenge: ChallengeData


class WordRefused(TypedDict):
    type: Literal["word_refused"]
    seat: int
    candidate: int
    mistake: Mistake


class PlayerOut(TypedDict):
    type: Literal["player_out"]
    seat: int


class WordAccepted(TypedDict):
    type: Literal["word_accepted"]
    seat: int
    word: str
    corrected: bool


class RoundAwarded(_AwardedWord):
    type: Literal["round_awarded"]
    seat: int


class CardsWon(TypedDict):
    type: Literal["cards_won"]
    seat: int
    cards: int


class RoundPassed(TypedDict):
    type: Literal["round_passed"]
    cards: int


class GameOver(TypedDict):
    type: Literal["game_over"]
    outcome: Outcome


Event: TypeAlias = (
    CardDealt
    | RoundStarted
    | CardTurned
    | BattleStarted
    | CardLaidFaceDown
    | RaceStarted
    | WordRefused
    | PlayerOut
    | WordAccepted
    | RoundAwarded
    | CardsWon
    | RoundPassed
    | GameOver
)
