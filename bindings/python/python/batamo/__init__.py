"""Referee, solver and game engine for the Italian word-and-card game Batamo.

>>> from batamo import check, solve
>>> check("Gatti", "animali G").valid
True
>>> solve("animali G").word
'gru'

The functions use the bundled Italian dictionaries; a `Lexicon` has the same ones as methods, and takes own words.
`Game` plays the whole game, and `batamo.types` has the types of its plain data.
"""

from batamo import _native
from batamo._challenge import Challenge
from batamo._errors import ActionError, BatamoError
from batamo._native import (
    Game,
    Lexicon,
    LexiconBuilder,
    Verdict,
    WordList,
    describe,
    display_name,
    explain,
    narrate,
    simulate,
    syllables,
)
from batamo._records import Answer, SkippedRow, Word
from batamo.types import Rules

__version__ = _native.VERSION

_italian = Lexicon.italian()
answers = _italian.answers
attribution = _italian.attribution
check = _italian.check
check_batch = _italian.check_batch
correction = _italian.correction
count = _italian.count
lemmas = _italian.lemmas
solve = _italian.solve
suggest = _italian.suggest

__all__ = [
    "ActionError",
    "Answer",
    "BatamoError",
    "Challenge",
    "Game",
    "Lexicon",
    "LexiconBuilder",
    "Rules",
    "SkippedRow",
    "Verdict",
    "Word",
    "WordList",
    "answers",
    "attribution",
    "check",
    "check_batch",
    "correction",
    "count",
    "describe",
    "display_name",
    "explain",
    "lemmas",
    "narrate",
    "simulate",
    "solve",
    "suggest",
    "syllables",
]
