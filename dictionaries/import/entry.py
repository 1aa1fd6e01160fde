"""One row of a dictionary CSV, and the folding under which the library compares words."""

import re
import unicodedata
from typing import Literal, NamedTuple

# basic, common and full are offered as answers. accepted is valid but never an answer. sensitive is
# valid but never an answer or a suggestion. vulgar is refused. A modifier may follow a theme's word.
Level = Literal["basic", "common", "full", "accepted", "sensitive", "vulgar", "modifier"]
OFFERED: tuple[Level, ...] = ("basic", "common", "full")

# What a row is, in the sense that people hear first. docs/maintainers/words.md explains each.
# An empty class counts as a noun.
WordClass = Literal[
    "",
    "noun",
    "adjective",
    "verb",
    "adverb",
    "grammar",
    "interjection",
    "loanword",
    "expression",
    "altered",
    "clitic",
    "safe-clitic",
]
# Masculine or feminine, singular or plural.
Agreement = Literal["ms", "fs", "mp", "fp"]

UNDECOMPOSED = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "ı": "i", "þ": "th", "ħ": "h"}
)


class Entry(NamedTuple):
    word: str
    level: Level
    # 0 to 255, about 30 times the Zipf frequency of this sense. It orders the offered words.
    familiarity: int = 0
    # The dictionary forms that `word` inflects. Empty when it is only its own.
    lemmas: tuple[str, ...] = ()
    word_class: WordClass = ""
    # The genders and numbers that a colour or its modifier can be. Empty for any.
    agreement: tuple[Agreement, ...] = ()
    # What the word is, in one line of Italian. glosses.py fills it in.
    gloss: str = ""


def fold(text: str) -> str:
    """The letters a to z of `text`, without case, accents or separators."""
    if text.isascii() and text.isalpha():
        return text.lower()
    decomposed = unicodedata.normalize("NFD", text.lower()).translate(UNDECOMPOSED)
    return "".join(char for char in decomposed if "a" <= char <= "z")


def parts(spelling: str) -> tuple[str, ...]:
    """The folded words of `spelling`. The library accepts a typed space only where an entry has a separator."""
    return tuple(fold(part) for part in re.split(r"[ './-]+", spelling) if part)
