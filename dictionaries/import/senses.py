"""Finds the sense that people hear first in a spelling, and from it the row's class and whether it is a base form.

Bada is a noun and a form of badare, and porta is a noun and a form of portare. To tell which is heard:

1. lists/words/classes.txt decides, where it names the spelling.
2. A word of the closed classes wins: dei, sei, sulla.
3. A dictionary form wins over another word's inflection if a child knows it, if it is used more than that
   inflection would explain, or if its own plural is well used.
4. Otherwise the likeliest reading wins.
"""

import re

import numerals
import own_lists
import vetting
import word_lists
from entry import OFFERED, Entry, WordClass, fold
from frequency import zipf
from levels import Usage
from lexeme import Lexeme, Part, Role

LISTED_CLASSES: tuple[WordClass, ...] = ("noun", "adjective", "verb", "adverb", "grammar", "interjection", "loanword")
PARTS_OF_CLASS: dict[WordClass, tuple[Part, ...]] = {
    "noun": ("noun", "other"),
    "adjective": ("adjective",),
    "verb": ("verb",),
    "adverb": ("other",),
    "grammar": ("other",),
    "interjection": ("other",),
    "loanword": ("noun", "adjective", "other"),
}
FOREIGN_SPELLING = re.compile("[jkwxy]|(?<![cg])h|ch[aou]|ou|ee|oo|[^aeiou]$")
# By how many Zipf points a verb's commonest forms, and a noun's or adjective's, may outdo its dictionary form.
VERB_FORM_EXCESS = 0.5
INFLECTION_EXCESS = 0.15
# A plural is well used if it is no more than this many Zipf points below its singular.
PLURAL_GAP = 1.0


def is_loanword(lexeme: Lexeme) -> bool:
    """Xilofono has a foreign letter, but it inflects. File looks Italian, but it does not."""
    if any(form != lexeme.lemma and form[-1] in "aei" for form in lexeme.forms) and lexeme.lemma[-1] in "aeo":
        return False
    letters = fold(lexeme.lemma)
    is_english = lexeme.lemma.endswith("e") and letters in vetting.english_zipf_table()
    return is_english or bool(FOREIGN_SPELLING.search(letters))


def is_dictionary_form(form: str, lexeme: Lexeme) -> bool:
    return lexeme.forms[form] == Role.LEMMA


class Senses:
    def __init__(self, usage: Usage) -> None:
        self.usage = usage
        self.known_to_children = word_lists.level_overrides("basic")[1]
        self.adverbs = vetting.adverbs()
        sections = own_lists.sections("words/classes.txt", ("closed", "inflected", *LISTED_CLASSES))
        self.closed_lemmas = {*sections["closed"], *numerals.cardinals(), *numerals.ordinals()}
        self.inflected = set(sections["inflected"])
        self.listed = {form: word_class for word_class in LISTED_CLASSES for form in sections[word_class]}

    def is_closed(self, lexeme: Lexeme) -> bool:
        return lexeme.lemma in self.closed_lemmas and lexeme.part != "noun"

    def likeliest(self, form: str, lexemes: list[Lexeme]) -> Lexeme:
        return max(lexemes, key=lambda lexeme: self.usage.expected(form, lexeme))

    def has_used_plural(self, lexeme: Lexeme) -> bool:
        """Only a form that is no other word shows this: pesche for pesca."""
        own = [form for form, role in lexeme.forms.items() if role == Role.EVERYDAY]
        own = [form for form in own if all(each.lemma == lexeme.lemma for each in self.usage.readings[form])]
        return any(zipf(form) > max(0.0, zipf(lexeme.lemma) - PLURAL_GAP) for form in own)

    def outweighs(self, lexeme: Lexeme, inflected: Lexeme) -> bool:
        """Whether a dictionary form is heard rather than the inflection of another word that is spelt like it."""
        form = lexeme.lemma
        if form in self.known_to_children or inflected.forms[form] == Role.NO_HINT or self.has_used_plural(lexeme):
            return True
        if inflected.part == "verb":
            gap = 1.0 if inflected.forms[form] == Role.OTHER_TENSE else 0.0
            return zipf(form) > self.usage.weight[inflected.lemma, "verb"] - gap + VERB_FORM_EXCESS
        is_plural = form[-1] in "ie" and len(lexeme.forms) == 1 and lexeme.part == "noun"
        return not is_plural and zipf(form) > zipf(inflected.lemma) + INFLECTION_EXCESS

    def best_dictionary_form(self, form: str, lexemes: list[Lexeme]) -> Lexeme:
        """Of one lemma's parts of speech, a verb comes first, and a source's adverb last: mangiare, forte."""
        for part in ("verb", "adjective", "noun"):
            for lexeme in lexemes:
                if lexeme.part == part and (part != "verb" or self.usage.expected(form, lexeme) > zipf(form) - 1.0):
                    return lexeme
        return lexemes[0]

    def heard(self, form: str) -> Lexeme:
        lexemes = self.usage.readings[form]
        if form in self.inflected:
            lexemes = [each for each in lexemes if each.lemma != form] or lexemes
        if word_class := self.listed.get(form):
            lexemes = [each for each in lexemes if each.part in PARTS_OF_CLASS[word_class]] or lexemes
        elif closed := [each for each in lexemes if self.is_closed(each) and form not in each.form_classes]:
            lexemes = closed
        if len(lexemes) == 1:
            return lexemes[0]
        bases = [each for each in lexemes if is_dictionary_form(form, each)]
        inflections = [each for each in lexemes if not is_dictionary_form(form, each)]
        if not bases:
            return self.likeliest(form, inflections)
        base = self.best_dictionary_form(form, bases)
        if not inflections or word_class or base.lemma != form:
            return base
        rival = self.likeliest(form, inflections)
        return base if any(self.outweighs(each, rival) for each in bases if each.lemma == form) else rival

    def class_of(self, form: str, lexeme: Lexeme, *, is_offered: bool) -> WordClass:
        if form in self.listed:
            return self.listed[form]
        # Offering a derived form vouches for it.
        if form in lexeme.form_classes and not is_offered and not is_dictionary_form(form, lexeme):
            return lexeme.form_classes[form]
        if self.is_closed(lexeme):
            return "grammar"
        if lexeme.part == "verb":
            return "verb"
        if lexeme.part == "other" and (lexeme.lemma in self.adverbs or form.endswith("mente")):
            return "adverb"
        if is_loanword(lexeme):
            return "loanword"
        if " " in form and not is_offered:
            return "expression"
        return "adjective" if lexeme.part == "adjective" else "noun"

    def classified(self, form: str, row: Entry) -> Entry:
        """The row with its class, and with itself among its lemmas only if it is heard as a dictionary form."""
        lexeme = self.heard(form)
        word_class = self.class_of(form, lexeme, is_offered=row.level in OFFERED)
        is_listed_base = form in self.known_to_children and lexeme.forms[form] == Role.NO_HINT
        if is_dictionary_form(form, lexeme) or is_listed_base:
            lemmas = {*row.lemmas, row.word}
        else:
            lemmas = set(row.lemmas) - {row.word}
        return row._replace(word_class=word_class, lemmas=tuple(sorted(lemmas)))
