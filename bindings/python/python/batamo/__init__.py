"""Referee, solver and game engine for the Italian word-and-card game Batamo.

>>> from batamo import check, solve
>>> check("Gatti", "animali G").valid
True
>>> solve("animali G").word
'gru'

The functions use the bundled Italian dictionaries; a `Lexicon` has the same ones as methods, and takes own words.
`Match` hosts people and bots around a `Game`, and `batamo.types` has the types of their plain data.
"""

from batamo import _native
from batamo._challenge import Challenge
from batamo._errors import ActionError, BatamoError
from batamo._native import (
    Game,
    Lexicon,
    LexiconBuilder,
    Match,
    Verdict,
    WordList,
    describe,
    display_name,
    explain,
    narrate,
    read_themes,
    simulate,
    standard_deck,
    syllables,
)
from batamo._records import Answer, Hearing, ListNote, ReviewedWord, Sense, SkippedRow, ThemeSheet, Word
from batamo.types import Rules

__version__ = _native.VERSION

_italian = Lexicon.italian()
answers = _italian.answers
attribution = _italian.attribution
check = _italian.check
check_batch = _italian.check_batch
check_name = _italian.check_name
correction = _italian.correction
count = _italian.count
hear = _italian.hear
lemmas = _italian.lemmas
lookup = _italian.lookup
meant = _italian.meant
solve = _italian.solve
spelling_advice = _italian.spelling_advice
suggest = _italian.suggest

__all__ = [
    "ActionError",
    "Answer",
    "BatamoError",
    "Challenge",
    "Game",
    "Hearing",
    "Lexicon",
    "LexiconBuilder",
    "ListNote",
    "Match",
    "ReviewedWord",
    "Rules",
    "Sense",
    "SkippedRow",
    "ThemeSheet",
    "Verdict",
    "Word",
    "WordList",
    "answers",
    "attribution",
    "check",
    "check_batch",
    "check_name",
    "correction",
    "count",
    "describe",
    "display_name",
    "explain",
    "hear",
    "lemmas",
    "lookup",
    "meant",
    "narrate",
    "read_themes",
    "simulate",
    "solve",
    "spelling_advice",
    "standard_deck",
    "suggest",
    "syllables",
]
