"""A dictionary word with its forms: what the sources and the inflection rules hand to words.py."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from entry import WordClass

Part = Literal["noun", "adjective", "verb", "other"]

# One lower-case word, with an accent on its last letter at most.
PLAIN_WORD = re.compile(r"[a-z]+[a-zàèéìòù]")


class Role(IntEnum):
    """How good a hint a form makes, best first."""

    LEMMA = 0
    # Plurals, feminines, the present tense and past participles.
    EVERYDAY = 1
    OTHER_TENSE = 2
    # Cut, elided and pronoun forms, and forms made by a suffix rule.
    NO_HINT = 3


@dataclass
class Lexeme:
    lemma: str
    part: Part
    forms: dict[str, Role] = field(default_factory=dict)
    # Which of "morph-it", "freedict", "wordnet" and "own" list the lemma.
    witnesses: set[str] = field(default_factory=set)
    # The forms that are not of the class of their part of speech: diminutives, verbs with pronouns.
    form_classes: dict[str, WordClass] = field(default_factory=dict)

    def is_proven(self) -> bool:
        return len(self.witnesses) > 1 or "own" in self.witnesses

    def add(self, form: str, role: Role) -> None:
        self.forms[form] = min(role, self.forms.get(form, role))

    def add_derived(self, form: str, word_class: WordClass) -> None:
        """Adds a form that makes no hint, unless it is a plain form too: lavati is also a participle."""
        if self.forms.setdefault(form, Role.NO_HINT) == Role.NO_HINT:
            self.form_classes[form] = word_class


class Lexicon(dict[tuple[str, Part], Lexeme]):
    def lexeme(self, lemma: str, part: Part) -> Lexeme:
        """The lexeme, which is created if it is new."""
        if (lemma, part) not in self:
            self[lemma, part] = Lexeme(lemma, part, {lemma: Role.LEMMA})
        return self[lemma, part]

    def of(self, *parts: Part) -> list[Lexeme]:
        return [lexeme for lexeme in self.values() if lexeme.part in parts]

    def spellings(self) -> set[str]:
        return {form for lexeme in self.values() for form in lexeme.forms}
