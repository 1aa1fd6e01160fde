"""A match's setup, inputs and views. Every time is in milliseconds."""

from typing import Any, Literal, TypeAlias, TypedDict

from batamo.types._game import ChallengeData, Hint, Outcome, Rules, Vocabulary

Bot: TypeAlias = Literal["child", "adult", "champion", "perfect"]


class _BotLevel(TypedDict, total=False):
    bot: Bot | None


class Player(_BotLevel):
    """A person or, with a level, a bot. A name has 1 to 20 characters."""

    name: str


class MatchOptions(TypedDict, total=False):
    """How a match is hosted. A missing key keeps its default."""

    bot_speed: int
    patient: bool
    stand_in: Bot
    card_ms: int
    result_ms: int
    turn_after_ms: int | None
    time_limit_ms: int | None
    window_ms: int
    max_hints: int
    self_awards: bool
    last_call_ms: int | None
    quick_vocabulary: Vocabulary | None


class MatchSetup(TypedDict):
    """How a match started: the arguments of `Match`, but for `now` and `lexicon`."""

    players: list[Player]
    seed: str
    rules: Rules
    hands: list[list[str]] | None
    options: MatchOptions


class RoundInput(TypedDict):
    type: Literal["ready", "pass", "hint", "dispute"]
    round: int
    seat: int


class _ClaimDetails(TypedDict, total=False):
    """Whether the words are a recogniser's transcripts, and when the claim was made on the race's clock."""

    spoken: bool
    elapsed_ms: int | None


class ClaimInput(_ClaimDetails):
    type: Literal["claim"]
    round: int
    seat: int
    words: list[str]


class VoteInput(TypedDict):
    type: Literal["vote"]
    round: int
    seat: int
    accept: bool


class _SeatOrHost(TypedDict, total=False):
    seat: int | None


class PauseInput(_SeatOrHost):
    type: Literal["pause", "resume"]


class PresenceInput(TypedDict):
    """A server takes none from a client."""

    type: Literal["leave", "rejoin"]
    seat: int


MatchInput: TypeAlias = RoundInput | ClaimInput | VoteInput | PauseInput | PresenceInput


class RoundResult(TypedDict):
    """How a round ended. `fastest` is the fastest word that would have won."""

    round: int
    challenge: ChallengeData
    winner: int | None
    word: str | None
    cards: int
    fastest: str | None


class _HintsTaken(TypedDict, total=False):
    hints_taken: int


class MatchSeat(_HintsTaken):
    """A player and their cards. The pile's last is on top, and None is a face-down one."""

    name: str
    bot: Bot | None
    away: bool
    status: Literal["idle", "ready", "thinking", "almost_ready", "passed", "out"]
    in_hand: int
    set_aside: int
    score: int
    pile: list[str | None]


class _Meant(TypedDict, total=False):
    """The well-known word that a text clearly misspells."""

    meant: str


class VoteView(_Meant):
    seat: int
    word: str
    waiting_for: list[int]


class WordSaid(TypedDict):
    round: int
    seat: int
    word: str


class OwnView(TypedDict):
    """What only one person sees. `can` has the inputs that would be taken from them now."""

    seat: int
    can: list[Literal["ready", "claim", "pass", "hint", "dispute", "vote", "pause", "resume"]]
    hints: list[Hint]
    disputable: str | None


# A value that can be None, but only where the caller knows so. A type checker then demands no test for it.
_MaybeNone: TypeAlias = Any


class _OnLastCall(TypedDict, total=False):
    last_call: int


class MatchView(_OnLastCall):
    """All that a front end draws. A pause hides the cards. "you" is None unless the view is of a person's seat."""

    phase: Literal["waiting", "turning", "race", "vote", "result", "over"]
    paused: bool
    round: int
    max_rounds: int | None
    won_cards_aside: bool
    challenge: ChallengeData | None
    elapsed_ms: int
    time_left_ms: int | None
    total_cards: int
    on_table: int
    battle: list[int]
    seats: list[MatchSeat]
    vote: VoteView | None
    result: RoundResult | None
    words: list[WordSaid]
    outcome: Outcome | None
    ran_out: list[int]
    you: OwnView | _MaybeNone
