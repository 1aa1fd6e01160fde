"""A game's rules, views, actions and hints."""

from typing import Literal, TypeAlias, TypedDict

Language: TypeAlias = Literal["it", "en"]
Theme: TypeAlias = Literal["animals", "cities", "names", "colors"]
Order: TypeAlias = Literal["fastest", "familiar"]
Vocabulary: TypeAlias = Literal["basic", "common", "full"]
Reason: TypeAlias = Literal[
    "malformed", "unknown_word", "vulgar", "proper_noun", "wrong_theme", "missing_letters", "wrong_initial", "repeated"
]
Ending: TypeAlias = Literal["empty_hand", "no_card_for_battle", "no_card_after_pass", "round_cap"]


class Rules(TypedDict, total=False):
    """The deck and the house rules. A missing key keeps its default."""

    deck: list[str]
    won_cards_aside: bool
    max_rounds: int | None
    one_try: bool
    repeats_banned: bool
    proper_nouns: bool
    vulgar_words: bool
    forgiving: bool
    starts_with: bool


class _ChallengeRules(TypedDict, total=False):
    """Present only where they differ from the default."""

    vulgar_words: bool
    proper_nouns: bool
    starts_with: bool
    own_theme: bool


class ChallengeData(_ChallengeRules):
    """What the cards ask for: the theme, which is one of the box's or a named one, and so many of the letters."""

    theme: Theme | str | None
    letters: list[str]
    letters_needed: int


class Outcome(TypedDict):
    """How a game ended. Several winners share the win."""

    ending: Ending
    winners: list[int]
    scores: list[int]


class SeatView(TypedDict):
    """One player's cards. The pile's last is on top, and None is a face-down one."""

    in_hand: int
    set_aside: int
    score: int
    pile: list[str | None]
    is_out: bool


class View(TypedDict):
    """A game without its face-down cards and its seed."""

    phase: Literal["between_rounds", "race", "over"]
    round: int
    challenge: ChallengeData | None
    seats: list[SeatView]
    outcome: Outcome | None


class BotMove(TypedDict):
    """What a bot says, and how long after the start of the race."""

    round: int
    seat: int
    word: str
    delay_ms: int


class Statistics(TypedDict):
    """What happened in a simulation. `lengths` has pairs of rounds and games."""

    games: int
    median_rounds: int
    rounds: int
    battle_rounds: int
    passed_rounds: int
    wins: list[int]
    shared_wins: int
    endings: dict[Ending, int]
    lengths: list[list[int]]


class TurnCardsAction(TypedDict):
    type: Literal["turn_cards"]


class ClaimAction(TypedDict):
    type: Literal["claim"]
    round: int
    seat: int
    words: list[str]


class PassAction(TypedDict):
    type: Literal["pass"]
    round: int


class _AwardedWord(TypedDict, total=False):
    word: str


class AwardAction(_AwardedWord):
    type: Literal["award"]
    round: int
    seat: int


Action: TypeAlias = TurnCardsAction | ClaimAction | PassAction | AwardAction


class LengthHint(TypedDict):
    type: Literal["length"]
    letters: int


class FirstLetterHint(TypedDict):
    type: Literal["first_letter"]
    letter: str


class WordHint(TypedDict):
    type: Literal["word"]
    word: str


Hint: TypeAlias = LengthHint | FirstLetterHint | WordHint
