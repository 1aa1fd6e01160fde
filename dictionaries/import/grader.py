"""Gives each spelling its row: its lemmas, and its level and familiarity from the lists or from its frequency."""

import sys

import children
import levels
import own_lists
import tiers
import word_lists
from entry import Entry, Level
from frequency import familiarity, zipf
from lexeme import Lexeme, Role
from verbs import plain_infinitive

# The least Zipf frequency that a listed level implies.
LISTED_ZIPF: dict[Level, float] = {"basic": 3.8, "common": 2.8}
# The greatest: a word is put down a level because its frequency is not its own.
LISTED_ZIPF_LIMIT: dict[Level, float] = {"full": 2.8}


class Grader:
    def __init__(self, usage: levels.Usage) -> None:
        self.usage = usage
        self.form_levels: dict[str, Level] = {}
        self.lemma_levels: dict[str, Level] = {}
        listed_lemmas: set[str] = set()
        for level in levels.BEST_FIRST:
            forms, lemmas = word_lists.level_overrides(level)
            if twice := sorted(forms & self.form_levels.keys() | lemmas & listed_lemmas):
                sys.exit(f"lists/words/level-{level}.txt: also in another level's list: {', '.join(twice)}")
            listed_lemmas |= lemmas
            # A familiar word that the lexicon lacks would be refused. A stale demotion does no harm.
            if level in LISTED_ZIPF and (unknown := sorted((forms | lemmas) - usage.readings.keys())):
                sys.exit(f"lists/words/level-{level}.txt: not words, so add them or unlist them: {', '.join(unknown)}")
            self.form_levels |= dict.fromkeys(forms, level)
            self.lemma_levels |= dict.fromkeys(map(plain_infinitive, lemmas), level)
            self.lemma_levels |= dict.fromkeys(lemmas, level)
        for addition in word_lists.unoffered_additions():
            self.lemma_levels.setdefault(plain_infinitive(addition.lemma), "accepted")
        self.capitals = {word.lower(): word for word in own_lists.items("words/capitals.txt")}

    def reading(self, form: str, lexeme: Lexeme) -> tuple[Level, float]:
        if lexeme.forms[form] == Role.NO_HINT:
            return "accepted", 0.0
        frequency = self.usage.zipf_of(form, lexeme)
        level = levels.default_level(form, lexeme, frequency)
        listed = self.lemma_levels.get(lexeme.lemma)
        if listed is None:
            # Only a list can tell that a child knows a word: `situazione` is as frequent as `scuola`.
            return "common" if level == "basic" else level, frequency
        if form == lexeme.lemma:
            return listed, frequency
        if listed in LISTED_ZIPF and self.is_everyday(form, lexeme, frequency):
            return listed, frequency
        return max(level, listed, key=levels.BEST_FIRST.index), frequency

    def is_everyday(self, form: str, lexeme: Lexeme, frequency: float) -> bool:
        """Whether a form is as well known as its lemma: `gatti` and `mangia` are, `fami` and `piovi` are not."""
        if lexeme.forms[form] != Role.EVERYDAY:
            return False
        weight = self.usage.weight[lexeme.lemma, lexeme.part]
        if lexeme.part == "verb":
            return frequency >= max(3.3, weight - 0.9)
        return frequency >= max(2.0, weight - 1.2)

    def entry(self, form: str) -> Entry:
        entry = self.graded(form)
        if form in tiers.tier_zipfs() and entry.level != "basic":
            sys.exit(f"lists/words/tiers: {form} is {entry.level}, so list it as basic or take it out of its tier")
        if capital := self.capitals.get(form):
            return entry._replace(word=capital, lemmas=(capital,))
        return entry

    def graded(self, form: str) -> Entry:
        lexemes = self.usage.readings[form]
        lemmas = tuple(sorted({lexeme.lemma for lexeme in lexemes}))
        if children.is_sensitive(form, lemmas):
            return Entry(form, "vulgar" if children.is_vulgar(form, lemmas) else "sensitive", 0, lemmas)
        readings = [self.reading(form, lexeme) for lexeme in lexemes]
        level = min((level for level, _ in readings), key=levels.BEST_FIRST.index)
        frequency = max(frequency for _, frequency in readings)
        if form in self.form_levels or (form in self.lemma_levels and form not in lemmas):
            level = self.form_levels.get(form) or self.lemma_levels[form]
            frequency = frequency or zipf(form)
        frequency = min(max(frequency, LISTED_ZIPF.get(level, 0.0)), LISTED_ZIPF_LIMIT.get(level, 9.0))
        return Entry(form, level, familiarity(tiers.child_zipf(form, frequency)), lemmas)
