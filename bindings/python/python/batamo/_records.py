"""The small results that the compiled module builds."""

from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from batamo.types import Reason, Theme, Vocabulary

if TYPE_CHECKING:
    from batamo._native import WordList


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that wins, with its number of syllables and the easiest vocabulary that has it."""

    word: str
    syllables: int
    vocabulary: Vocabulary

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class Sense:
    """A word as one dictionary has it. `theme` is None for an ordinary word, and `gloss` is one line of Italian.

    `class_` is the kind of word, such as "noun". Python reserves the name that it has in the other languages.
    """

    word: str
    theme: str | None
    class_: str | None
    lemmas: list[str] = field(hash=False)
    vocabulary: Vocabulary | None
    syllables: int
    gloss: str | None

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class Word:
    """A valid word as the dictionary spells it, with the themes that it fits and its number of syllables.

    `vocabulary` is the easiest that has it, or None for a word that is never offered.
    """

    word: str
    themes: list[Theme] = field(hash=False)
    syllables: int
    vocabulary: Vocabulary | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.word


def _unpickle_word(word: Word, state: list[Any]) -> None:
    """A pickle of the first release has no vocabulary."""
    Word.__init__(word, *state)


# Python 3.10's `dataclass` would replace a method that the class itself defined.
Word.__setstate__ = _unpickle_word  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class Hearing:
    """What an utterance claims. It is true when that wins, and has a verdict's attributes.

    `heard` is the text that was taken for the answer, and `by_sound` says that it is a word of the theme that sounds
    like what was written. If there is no `claim`, the `reason` is "chatter" or "several_guesses".
    """

    input: str
    valid: bool
    claim: bool
    by_sound: bool
    heard: str | None = None
    word: str | None = None
    themes: list[Theme] = field(default_factory=list, hash=False, repr=False)
    syllables: int | None = field(default=None, repr=False)
    vocabulary: Vocabulary | None = field(default=None, repr=False)
    reason: Reason | Literal["chatter", "several_guesses"] | None = None
    message: str | None = field(default=None, repr=False, compare=False)
    _data: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def _from_dict(cls, data: dict[str, Any]) -> "Hearing":
        return cls(**{known.name: data[known.name] for known in fields(cls) if known.name in data}, _data=data)

    def to_dict(self) -> dict[str, Any]:
        """What `batamo check --spoken --json` prints, with a refusal's details."""
        return deepcopy(self._data)

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True, slots=True)
class SkippedRow:
    """A row of a list that gave no word. `line` counts from 1, `cause` is a stable code, `message` words it."""

    line: int
    text: str
    cause: str
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: skipped {self.text!r}, {self.message}"


@dataclass(frozen=True, slots=True)
class ListNote:
    """Something that the reader of a list assumed. `code` is stable, and `message` words it."""

    code: str
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class ReviewedWord:
    """What a lexicon makes of a word of a list. `meant` is what it probably misspells, and `message` words both.

    It is in the theme already, an ordinary word that the theme lacks, only a proper noun, no known word, or vulgar.
    """

    word: str
    status: Literal["known", "new", "name", "unknown", "vulgar"]
    meant: str | None
    message: str


@dataclass(frozen=True, slots=True)
class ThemeSheet:
    """The lists of a sheet, by their names as it has them: a name may be one of the box's themes, or unfit for one."""

    themes: "dict[str, WordList]"
    skipped: list[SkippedRow]
    notes: list[ListNote]
