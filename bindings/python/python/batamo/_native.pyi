from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from typing import Any, Final, TypeAlias, final

from batamo._challenge import Challenge
from batamo._records import Answer, Hearing, ListNote, ReviewedWord, Sense, SkippedRow, ThemeSheet, Word
from batamo.types import (
    Action,
    BotMove,
    ChallengeData,
    Event,
    Hint,
    Language,
    MatchEvent,
    MatchInput,
    MatchOptions,
    MatchRecord,
    MatchSetup,
    MatchView,
    Mistake,
    Order,
    Outcome,
    Player,
    Reason,
    Rules,
    Statistics,
    Theme,
    View,
    Vocabulary,
)

__all__ = [
    "VERSION",
    "Game",
    "Lexicon",
    "LexiconBuilder",
    "Match",
    "ParsedChallenge",
    "Verdict",
    "WordList",
    "describe",
    "display_name",
    "explain",
    "narrate",
    "read_themes",
    "simulate",
    "standard_deck",
    "syllables",
]

_Cards: TypeAlias = str | Iterable[str]
_Table: TypeAlias = _Cards | Challenge | ChallengeData
_Path: TypeAlias = str | PathLike[str]
_Bytes: TypeAlias = bytes | bytearray | memoryview

VERSION: Final[str]

def syllables(text: str) -> int:
    """The number of syllables of `text`, by Italian school grammar."""

def standard_deck() -> list[str]:
    """The 54 cards of the box, from which to make another "deck"."""

def read_themes(
    source: _Path | _Bytes,
    *,
    column: str | int | None = None,
    sheet: str | int | None = None,
    language: Language = "en",
) -> ThemeSheet:
    """Reads a sheet with a column for each theme, or with a column of words and one of categories.

    `source` is a path, or the bytes of a file. A sheet that could have either shape raises "ambiguous_sheet": then
    give the `column` of the words, or "*" for a theme in each.
    """

def describe(cards: _Table, language: Language = "it") -> str:
    """What to say on `cards`, for a player: "un animale con G o T"."""

def explain(subject: Mistake | Hint | Outcome, language: Language = "it") -> str:
    """A sentence for the player about a hint, an outcome, or the "mistake" of a "word_refused" event."""

def narrate(
    event: Event | MatchEvent, *, names: Iterable[str] = (), listener: int | None = None, language: Language = "it"
) -> str:
    """An event of a game or a match as a sentence, in which the seat `listener` is "you".

    `names` go by seat, and are copied as they are: escape the sentence for a page or a terminal.
    """

def display_name(subject: str, language: Language = "it") -> str:
    """The name to show a player for a card or a bot's level."""

def simulate(
    bots: Iterable[str],
    games: int,
    *,
    rules: Rules | None = None,
    seed: int | None = None,
    lexicon: Lexicon | None = None,
) -> Statistics:
    """Plays `games` games between `bots`, one level for each seat, on all cores and without the GIL.

    A seed gives the same figures on any number of cores; without one it is random.
    """

@final
class ParsedChallenge:
    """The value inside a `batamo.Challenge`."""
    def __new__(
        cls,
        cards: _Cards = "",
        *,
        all: bool = False,
        vulgar_words: bool = False,
        proper_nouns: bool = True,
        starts_with: bool = False,
    ) -> ParsedChallenge: ...
    @staticmethod
    def from_dict(data: dict[str, Any]) -> ParsedChallenge:
        """Reads the challenge of an event or a view."""
    def to_dict(self) -> dict[str, Any]:
        """As an event or a view has it."""
    @property
    def theme(self) -> Theme | str | None:
        """The theme that a word must fit, or None."""
    @property
    def letters(self) -> list[str]:
        """The letters on the cards, in alphabetical order."""
    @property
    def letters_needed(self) -> int:
        """How many of the letters a word must contain."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def arguments(self) -> tuple[tuple[list[str]], dict[str, bool]]:
        """What the constructor takes to make it again."""

@final
class Verdict:
    """The result of a check. It is true when the word is valid, and false when it is refused."""
    @property
    def input(self) -> str:
        """The text that was checked."""
    @property
    def valid(self) -> bool:
        """Whether the word wins."""
    @property
    def word(self) -> str | None:
        """The dictionary's spelling of the form that was said, or None if it is refused."""
    @property
    def themes(self) -> list[Theme]:
        """The themes that a valid word fits: "rosa" is a name and a colour."""
    @property
    def syllables(self) -> int | None:
        """The word's number of syllables, or None if it is refused."""
    @property
    def vocabulary(self) -> Vocabulary | None:
        """The easiest vocabulary that has the word. None if it is refused, or valid but never offered."""
    @property
    def reason(self) -> Reason | None:
        """The stable code of the refusal, such as "missing_letters", or None if the word is valid."""
    @property
    def message(self) -> str | None:
        """The refusal as a sentence for the player, or None if the word is valid."""
    def to_dict(self) -> dict[str, Any]:
        """What `batamo check --json` prints, with a refusal's details, such as the "missing" letters."""
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Lexicon:
    """The dictionaries, and every question that can be put to them.

    It never changes, so threads and games can share one. Get one from `Lexicon.italian`, `Lexicon.open` or a
    `LexiconBuilder`.
    """
    @classmethod
    def italian(cls) -> Lexicon:
        """The bundled Italian dictionaries. An app that uses them must show their `attribution`."""
    @staticmethod
    def open(path: _Path) -> Lexicon:
        """Opens an index file. A checksum catches damage, but not forgery: open only those you trust."""
    @staticmethod
    def from_bytes(index: _Bytes) -> Lexicon:
        """Opens an index held in memory, as `open` does."""
    def check(self, word: str, cards: _Table = "", *, language: Language = "it") -> Verdict:
        """Says whether `word`, as a person would type it, wins on `cards`.

        No cards ask "is it a word", a theme alone "does it fit". `language` is that of the verdict's message.
        """
    def check_batch(self, words: Iterable[str], cards: _Table = "", *, language: Language = "it") -> list[Verdict]:
        """Checks many words on all cores, without the GIL. The verdicts are in the order of the words."""
    def hear(self, transcripts: str | Iterable[str], cards: _Table = "", *, language: Language = "it") -> Hearing:
        """Finds the answer that was meant in an utterance or a chat message, and checks it. Chatter is no claim.

        `transcripts` is the text, or a recogniser's alternatives with the likeliest first.
        """
    def suggest(self, word: str, cards: _Table = "") -> list[Word]:
        """Up to five words that `word` may have been meant for and that win on `cards`, the likeliest first."""
    def correction(self, word: str, cards: _Table = "") -> Word | None:
        """The one word that a misspelling clearly stands for, if that word wins on `cards`; otherwise None."""
    def meant(self, word: str, cards: _Table = "") -> Word | None:
        """The well-known word that `word` clearly misspells, even if it is valid, whatever the letters; otherwise
        None.
        """
    def spelling_advice(self, word: str, cards: _Table = "", *, language: Language = "it") -> str | None:
        """A sentence that says how the word that was `meant` is spelled and, if so, that it lacks the letters; or
        None.
        """
    def solve(
        self,
        cards: _Table,
        *,
        order: Order = "fastest",
        vocabulary: Vocabulary = "common",
        excluding: Iterable[str] = (),
        within: Vocabulary | None = None,
        base_forms: bool = False,
        naming_words: bool = False,
        min_letters: int | None = None,
        max_letters: int | None = None,
        min_syllables: int | None = None,
        max_syllables: int | None = None,
        containing: str | None = None,
    ) -> Answer | None:
        """The fastest common word that wins on `cards`, a rarer one if there is no other, or None.

        The options are those of `answers`.
        """
    def answers(
        self,
        cards: _Table,
        *,
        limit: int | None = None,
        order: Order = "fastest",
        vocabulary: Vocabulary = "common",
        excluding: Iterable[str] = (),
        within: Vocabulary | None = None,
        base_forms: bool = False,
        naming_words: bool = False,
        min_letters: int | None = None,
        max_letters: int | None = None,
        min_syllables: int | None = None,
        max_syllables: int | None = None,
        containing: str | None = None,
    ) -> Iterator[Answer]:
        """An iterator of the words that win on `cards`, the best first, at most `limit` of them.

        `order` is "fastest" (to say) or "familiar". The words of `vocabulary` come first: "basic", "common" or
        "full"; rarer ones follow. The other options are the filters of `count`.
        """
    def count(
        self,
        cards: _Table,
        *,
        excluding: Iterable[str] = (),
        within: Vocabulary | None = None,
        base_forms: bool = False,
        naming_words: bool = False,
        min_letters: int | None = None,
        max_letters: int | None = None,
        min_syllables: int | None = None,
        max_syllables: int | None = None,
        containing: str | None = None,
    ) -> int:
        """How many answers `cards` have.

        The filters leave out the words in `excluding`, and keep only those `within` a vocabulary, the `base_forms`
        that a dictionary lists, the `naming_words` (base forms of nouns and adjectives), those in a range of
        letters or syllables, or those `containing` a piece such as "gli".
        """
    def lookup(self, word: str) -> list[Sense]:
        """What `word` is: its sense in each dictionary that has it; none if it is no word."""
    def lemmas(self, word: str) -> list[str]:
        """The dictionary forms that `word` inflects, sorted and in lower case; none if it is no word."""
    def with_words(self, words: Iterable[str], theme: str | None = None) -> Lexicon:
        """A new lexicon with `words` too, in one of its themes or, without one, as ordinary words."""
    def without_words(self, words: Iterable[str], theme: str | None = None) -> Lexicon:
        """A new lexicon that lacks `words`: in `theme` alone or, without one, everywhere.

        A word takes its inflections with it: removing "ragno" removes "ragni", but not the other way round.
        """
    def with_theme(
        self, name: str, words: Iterable[str], *, singular: str | None = None, proper_nouns: bool | None = None
    ) -> Lexicon:
        """A new lexicon with a theme of your own, or with more words in the theme of that name, which is then a
        card.

        A word that the lexicon knows brings its inflections. With `singular="uno strumento"` a refusal says "Qui
        serve uno strumento". `proper_nouns` are names, which get a capital and do not inflect.
        """
    def review(
        self, words: Iterable[str], *, theme: str | None = None, language: Language = "en"
    ) -> list[ReviewedWord]:
        """Says of each of `words` whether `theme` has it, whether it is a word at all, and what it may misspell.

        Ask before the list is added, and show the result to its author. The theme need not exist yet.
        """
    def leftovers(self, words: Iterable[str], cards: _Table = "") -> list[Verdict]:
        """The verdicts of those `words` that win. After a removal it tells what stays: "pero" still wins, as "però"."""
    def named_themes(self) -> list[str]:
        """The cards of its themes beyond the box's four: "frutta", or "theme:strumenti" for one of your own."""
    def cards(self, cards: _Cards) -> list[str]:
        """Cards as a person would type them, in the form that events and views give, and that a `Challenge` takes."""
    def check_name(self, name: str, taken: Iterable[str] = ()) -> str:
        """A player's name, tidied as a match would show it. One that a match would refuse raises BatamoError.

        It must not look like one of the other players' names, which are `taken`.
        """
    def attribution(self) -> str:
        """The credits and licences of the data, as plain text for a front end to show."""
    def fingerprint(self) -> str:
        """A short text that changes when the words do, own words included. A save records it."""
    def __copy__(self) -> Lexicon: ...
    def __deepcopy__(self, memo: object, /) -> Lexicon: ...

@final
class WordList:
    """Words to add to a lexicon, or to remove from one. It is a sized iterable of str.

    A text that cannot be a word raises BatamoError here, but is only `skipped` in a file.
    """
    def __new__(cls, words: Iterable[str]) -> WordList: ...
    @staticmethod
    def read(
        path: _Path,
        *,
        column: str | int | None = None,
        sheet: str | int | None = None,
        theme: str | None = None,
        language: Language = "en",
    ) -> WordList:
        """Reads a plain list, a CSV file or a workbook, finding its encoding, separator, header and word column.

        `column` is a header, a number counted from 1, or "*" for all. `sheet` is the name or number of a workbook's
        sheet. `theme` says what the list is for, which helps to find the column. Show the user `skipped` and
        `notes`, which are in `language`.
        """
    @staticmethod
    def from_bytes(
        contents: _Bytes,
        *,
        column: str | int | None = None,
        sheet: str | int | None = None,
        theme: str | None = None,
        language: Language = "en",
    ) -> WordList:
        """Reads the contents of a file, as `read` does."""
    @staticmethod
    def from_text(
        text: str, *, column: str | int | None = None, theme: str | None = None, language: Language = "en"
    ) -> WordList:
        """Reads a list or a table that was typed or pasted, as `read` does a file."""
    @property
    def skipped(self) -> list[SkippedRow]:
        """The rows of the file that gave no word, in its order."""
    @property
    def notes(self) -> list[ListNote]:
        """What the reader assumed, such as which column to take."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[str]: ...

@final
class LexiconBuilder:
    """Builds a whole lexicon from word lists. The same lists give the same bytes on any machine.

    `add`, `add_theme`, `remove` and `credit` change the builder and return it. To change a few words of an existing
    lexicon, `Lexicon.with_words` is much quicker.
    """
    def __new__(cls) -> LexiconBuilder: ...
    def add(self, words: Iterable[str], theme: str | None = None) -> LexiconBuilder:
        """Adds words to `theme` or, without one, to the ordinary words."""
    def add_theme(
        self, name: str, words: Iterable[str], *, singular: str | None = None, proper_nouns: bool | None = None
    ) -> LexiconBuilder:
        """Defines a theme, or adds words to the one of that name. The options are those of `Lexicon.with_theme`."""
    def remove(self, words: Iterable[str], theme: str | None = None) -> LexiconBuilder:
        """Removes words and their inflections from those added so far: in `theme` alone or, without one, everywhere."""
    def credit(self, text: str) -> LexiconBuilder:
        """Adds a paragraph to the lexicon's attribution."""
    def build(self) -> Lexicon:
        """Builds the lexicon in memory."""
    def save(self, path: _Path) -> None:
        """Writes an index for `Lexicon.open`. A failure leaves the previous file whole."""
    def to_bytes(self) -> bytes:
        """The bytes of an index, for `Lexicon.from_bytes`."""

@final
class Game:
    """A game for 2 to 4 players: actions go in, and lists of events come out.

    It has no clock: your program decides when the cards are turned and in which order claims arrive. Seats count
    from 0 and rounds from 1. A seed gives the same game on every platform; without one it is random. An action that
    cannot be played raises ActionError and changes nothing.
    """
    def __new__(
        cls, players: int, *, rules: Rules | None = None, seed: int | None = None, lexicon: Lexicon | None = None
    ) -> Game: ...
    @staticmethod
    def from_hands(
        hands: Iterable[_Cards], *, rules: Rules | None = None, seed: int | None = None, lexicon: Lexicon | None = None
    ) -> Game:
        """Starts from given hands, each with its top card first. The seed only moves the bots."""
    @classmethod
    def load(cls, save: str, lexicon: Lexicon | None = None) -> Game:
        """Resumes a game from what `save` gave, in Python, JavaScript or Rust."""
    def save(self) -> str:
        """The game as one line of JSON. It reveals the hidden cards, so keep it from the players."""
    def turn_cards(self) -> list[Event]:
        """Starts a round: everyone turns a card, and battles are fought until a word can be said."""
    def claim(self, round: int, seat: int, word: str | Iterable[str]) -> list[Event]:
        """A player says a word, or one that was heard in several ways, the likeliest first.

        It names its round, so that a late claim cannot win the next one. A wrong word raises nothing: it gives a
        "word_refused" event.
        """
    def pass_round(self, round: int) -> list[Event]:
        """Ends a round in which nobody finds a word. The cards stay for the next winner."""
    def award(self, round: int, seat: int, word: str | None = None) -> list[Event]:
        """Gives the round to a player by the table's decision. Their `word` is recorded, so a ban on repeats covers
        it.
        """
    def judge(self, word: str, *, language: Language = "it") -> Verdict:
        """What a claim of `word` would get, under the house rules. It changes nothing, and raises outside a race."""
    def apply(self, action: Action) -> list[Event]:
        """Plays an action given as a dict, such as one that a client sent as JSON."""
    def view(self) -> View:
        """What the players can see: safe to send to any of them."""
    def history(self) -> list[Event]:
        """Every event so far, but for refused words; on a new game, the deal."""
    def bot_move(self, seat: int, bot: str) -> BotMove | None:
        """What a bot would say from `seat` in this round, and when; None if it finds nothing.

        Asking changes nothing: `claim` the word after the delay.
        """
    def first_bot_move(self, bots: Iterable[str | None]) -> BotMove | None:
        """The move of the bot that speaks first: the only one that a host needs to wait for.

        `bots` has a level for each seat, and None for a person.
        """
    def suggest(self, word: str) -> list[Word]:
        """Up to five words that `word` may have been meant for and that would win now, the likeliest first."""
    def is_disputable(self, word: str) -> bool:
        """Whether `word` has the race's letters, and loses only because the lexicon lacks it or has it in no
        fitting theme.

        A lexicon can be wrong about that, so offer the table to `award` the round.
        """
    def hints(self) -> list[Hint]:
        """Hints to show one at a time: a word's length, its first letter, then the word."""
    def solve(self) -> Answer | None:
        """The fastest word that would win now. None outside a race, or when the host should pass."""
    def has_answer(self) -> bool:
        """Whether there is a word to offer in this race. If not, the host may as well pass."""
    @property
    def players(self) -> int:
        """How many play."""
    @property
    def rules(self) -> Rules:
        """A copy of the rules in force, with every key but for "starts_with" when it is off."""
    @property
    def round(self) -> int:
        """The round being played, or else the last one: 0 before any card is turned."""
    @property
    def challenge(self) -> Challenge | None:
        """What the cards ask for, while a word can be claimed; otherwise None."""
    @property
    def outcome(self) -> Outcome | None:
        """The result, once the game is over; until then None."""
    @property
    def lexicon_changed(self) -> bool:
        """Whether this game was loaded from a save that another lexicon made. Past rounds stand, but bots and hints
        may differ.
        """
    def __reduce__(self) -> tuple[Callable[[str, Lexicon], Game], tuple[str, Lexicon]]: ...

@final
class Match:
    """People, bots and time around a game. `players` are dicts: a "name" and, for a bot, its level as "bot".

    It reads no clock: every `now` is yours, in milliseconds on any clock. After each `apply` or `tick`, pass on the
    events, draw the views, and set one timer to `tick` at the `deadline`. An event with "to" is only for those
    seats. Without a seed the deal is random.
    """
    def __new__(
        cls,
        players: Iterable[Player],
        now: float,
        *,
        rules: Rules | None = None,
        options: MatchOptions | None = None,
        hands: Iterable[_Cards] | None = None,
        seed: int | str | None = None,
        lexicon: Lexicon | None = None,
    ) -> Match: ...
    @classmethod
    def load(cls, save: str, now: float, lexicon: Lexicon | None = None) -> Match:
        """Goes on from exactly where a save was made, on this clock. A save has no own words: give their lexicon."""
    def save(self) -> str:
        """The match as one line of JSON. It reveals the hidden cards, so keep it from the players."""
    def apply(self, input: MatchInput, now: float) -> list[MatchEvent]:
        """Takes a person's input, and gives what has happened.

        One that cannot be taken raises ActionError and changes nothing.
        """
    def tick(self, now: float) -> list[MatchEvent]:
        """Lets time pass, and gives what has happened. To tick early or often is harmless."""
    def view(self, seat: int | None = None) -> MatchView:
        """What the person at `seat` sees or, without one, an onlooker, as of the last `apply` or `tick`."""
    def award(self, round: int, seat: int, now: float, *, word: str | None = None) -> list[MatchEvent]:
        """The host gives the round that is on to a seat. A `word` is recorded, and is not judged against the cards."""
    def skip(self, round: int, now: float) -> list[MatchEvent]:
        """The host passes the round that is on. The cards stay on the table."""
    def give_seat(self, seat: int, name: str, now: float) -> list[MatchEvent]:
        """The host gives the seat of a bot, or of a person who is away, to a newcomer."""
    def record(self) -> MatchRecord:
        """Every round so far, and each seat's summary. It has everybody's refused words, so show it at the end."""
    def setup(self) -> MatchSetup:
        """The constructor's arguments: with another seed, those to play again. Keep the seed from the players."""
    @property
    def deadline(self) -> int | None:
        """When to `tick` next, or None if nothing will happen by itself."""
    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
    @property
    def names(self) -> list[str]:
        """The players' names, by seat, for `narrate`."""
    @property
    def lexicon_changed(self) -> bool:
        """Whether this match was loaded from a save that another lexicon made. Past rounds stand, but bots and
        hints may differ.
        """
    def __reduce__(self) -> tuple[Callable[[str, int, Lexicon], Match], tuple[str, int, Lexicon]]: ...
