"""The small results that the compiled module builds."""

from dataclasses import dataclass, field

from batamo.types import Theme, Vocabulary


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that wins, with its number of syllables and the easiest vocabulary that has it."""

    word: str
    syllables: int
    vocabulary: Vocabulary

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class Word:
    """A valid word as the dictionary spells it, with the themes that it fits and its number of syllables."""

    word: str
    themes: list[Theme] = field(hash=False)
    syllables: int

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class SkippedRow:
    """A row of a list that gave no word. `line` counts from 1, `cause` is a stable code, `message` words it."""

    line: int
    text: str
    cause: str
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: skipped {self.text!r}, {self.message}"
