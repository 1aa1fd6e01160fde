"""The ordinary words: every inflected form, with its lemmas and its level."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from string import ascii_lowercase

import children
import clitics
import derived
import levels
import numerals
import own_lists
import word_lists
from entry import OFFERED, Entry, Level, fold
from frequency import familiarity, zipf
from lexeme import Lexeme, Lexicon, Role
from paradigms import Paradigms
from verbs import plain_infinitive

CREDIT = f"""
Word forms: Morph-it! 0.48 by Marco Baroni and Eros Zanchetta, as extracted by Giovanni Toffoli, CC BY-SA 2.0.
More lemmas: FreeDict and WikDict, by Karl Bartel and the FreeDict and Wiktionary contributors, CC BY-SA 3.0;
MultiWordNet, by Fondazione Bruno Kessler, CC BY 3.0.
Frequencies: wordfreq, by Robyn Speer, CC BY-SA 4.0.
{children.CREDIT.strip()}
Batamo's own additions and levels are model-labelled.
"""

# The least Zipf frequency that a listed level implies.
LISTED_ZIPF: dict[Level, float] = {"basic": 3.8, "common": 2.8}
# The greatest: a word is put down a level because its frequency is not its own.
LISTED_ZIPF_LIMIT: dict[Level, float] = {"full": 2.8}


def unite() -> Paradigms:
    paradigms = Paradigms()
    paradigms.add_morphit()
    additions = [*word_lists.additions(), *word_lists.parse_additions(children.additions())]
    paradigms.add_lemma_sources()
    for addition in additions:
        paradigms.add_own(addition)
    for word in numerals.cardinals():
        paradigms.lexicon.lexeme(word, "other").witnesses.add("own")
    for word in numerals.adjectives():
        paradigms.add_own(word_lists.Addition(word, "a"))
    for item in own_lists.items("words/cut-*.txt"):
        add_cut_form(paradigms.lexicon, item)
    return paradigms


def add_cut_form(lexicon: Lexicon, item: str) -> None:
    form, lemma = word_lists.parse_cut_form(item)
    known = [lexicon[lemma, part] for part in ("verb", "adjective", "noun", "other") if (lemma, part) in lexicon]
    if not known:
        raise SystemExit(f"lists/words: `{item}`: {lemma} is not a lemma")
    known[0].add(form, Role.NO_HINT)


def build() -> tuple[Lexicon, dict[str, float]]:
    """Every lexeme with all its forms, and the frequency of each verb."""
    paradigms = unite()
    lexicon = paradigms.lexicon
    removed_forms, removed_lemmas = word_lists.removals()
    removed_verbs = {*map(plain_infinitive, removed_lemmas), *own_lists.items("words/not-verbs-*.txt")}
    for lemma, part in list(lexicon):
        if lemma in (removed_verbs if part == "verb" else removed_lemmas):
            del lexicon[lemma, part]
    derived.add_suffixed(lexicon, everyday=word_lists.level_overrides("basic")[1])
    verb_zipfs = {}
    for verb in lexicon.of("verb"):
        conjugations = paradigms.conjugations[verb.lemma]
        frequency = max(levels.verb_zipf(verb.lemma, each.gerund, each.present[5][0]) for each in conjugations)
        verb_zipfs[verb.lemma] = frequency
        for conjugation in conjugations:
            derived.add_verb_derivatives(verb, conjugation.participles)
            for form in clitics.pronoun_forms(conjugation, frequency):
                verb.add(form, Role.NO_HINT)
    for lexeme in lexicon.values():
        for form in lexeme.forms.keys() & removed_forms:
            del lexeme.forms[form]
    return lexicon, verb_zipfs


class Grader:
    """Gives each spelling its level and familiarity: from the level lists, or else from its frequency."""

    def __init__(self, usage: levels.Usage) -> None:
        self.usage = usage
        self.form_levels: dict[str, Level] = {}
        self.lemma_levels: dict[str, Level] = {}
        # Where lists disagree, the more cautious level wins.
        for level in levels.BEST_FIRST:
            forms, lemmas = word_lists.level_overrides(level)
            self.form_levels |= dict.fromkeys(forms, level)
            self.lemma_levels |= dict.fromkeys(map(plain_infinitive, lemmas), level)
            self.lemma_levels |= dict.fromkeys(lemmas, level)

    def reading(self, form: str, lexeme: Lexeme) -> tuple[Level, float]:
        if lexeme.forms[form] == Role.NO_HINT:
            return "accepted", 0.0
        frequency = self.usage.zipf_of(form, lexeme)
        level = levels.default_level(form, lexeme, frequency)
        listed = self.lemma_levels.get(lexeme.lemma)
        if listed is None:
            return level, frequency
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
        return Entry(form, level, familiarity(frequency), lemmas)


def letter_pairs(word: str) -> set[str]:
    letters = sorted(fold(word))
    return {first + second for at, first in enumerate(letters) for second in letters[at + 1 :]}


def cover_letter_pairs(rows: dict[str, Entry], usage: levels.Usage) -> None:
    """Offers the shortest fit word for each pair of letters that only unoffered words contain."""
    missing = set(map("".join, combinations_with_replacement(ascii_lowercase, 2)))
    for row in rows.values():
        if row.level in OFFERED:
            missing -= letter_pairs(row.word)
    spare = [row for row in rows.values() if row.level == "accepted" and not set("jkqwxy").isdisjoint(row.word)]
    spare = [row for row in spare if any(each.forms[row.word] != Role.NO_HINT for each in usage.readings[row.word])]
    for row in sorted(spare, key=lambda row: (levels.syllables_at_least(row.word), len(row.word), row.word)):
        if covered := missing & letter_pairs(row.word):
            missing -= covered
            rows[row.word] = row._replace(level="full")


def entries() -> Iterator[Entry]:
    usage = levels.Usage(*build())
    grader = Grader(usage)
    rows = {form: grader.entry(form) for form in usage.readings if len(fold(form)) >= 2}
    cover_letter_pairs(rows, usage)
    return iter(rows.values())
