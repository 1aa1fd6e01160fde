"""Unites the sources and our own additions into lexemes with complete paradigms."""

import re
from collections.abc import Iterable

import lemma_sources
import morphit
import nouns
import verbs
import vetting
from frequency import zipf
from lexeme import Lexeme, Lexicon, Part, Role
from verbs import plain_infinitive
from word_lists import Addition

PART_OF_CLASS: dict[str, Part] = {"m": "noun", "f": "noun", "n": "noun", "a": "adjective", "x": "other"}


class Paradigms:
    def __init__(self) -> None:
        self.lexicon = Lexicon()
        self.conjugations: dict[str, list[verbs.Conjugation]] = {}

    def inflect(self, lemma: str, part: Part, forms: Iterable[str], witnesses: set[str]) -> Lexeme:
        lexeme = self.lexicon.lexeme(lemma, part)
        lexeme.witnesses |= witnesses | vetting.sources_of(lemma)
        for form in forms:
            lexeme.add(form, Role.EVERYDAY)
        return lexeme

    def conjugate(self, lemma: str, witnesses: set[str], *, isco: bool | None = None) -> Lexeme:
        infinitive = plain_infinitive(lemma)
        lexeme = self.inflect(infinitive, "verb", (), witnesses)
        if infinitive not in self.conjugations:
            is_new = isco is not None and infinitive not in vetting.witnesses()
            patterns = [bool(isco)] if is_new else verbs.isc_patterns(infinitive)
            self.conjugations[infinitive] = [verbs.conjugate(infinitive, isco=pattern) for pattern in patterns]
            for conjugation in self.conjugations[infinitive]:
                for form, role in conjugation.forms():
                    lexeme.add(form, role)
                singular = conjugation.present_participle
                if zipf(singular) > 0:
                    lexeme.add(singular, Role.NO_HINT)
                    lexeme.add(singular[:-1] + "i", Role.NO_HINT)
        if lemma != infinitive:
            lexeme.add(lemma, Role.NO_HINT)
        return lexeme

    def add_morphit(self) -> None:
        for lemma in sorted(morphit.paradigms("verb")):
            if is_infinitive(lemma) and vetting.is_real(lemma, "verb"):
                self.conjugate(lemma, vetting.sources_of(lemma))
        tables: dict[str, Part] = {"noun": "noun", "adj": "adjective", "adv": "other"}
        for table, part in tables.items():
            for lemma, listed in sorted(morphit.paradigms(table).items()):
                if vetting.is_real(lemma, part):
                    forms = {form for form in listed if is_inflection(form, lemma)} if part != "other" else set()
                    self.inflect(lemma, part, completed(lemma, part, forms), vetting.sources_of(lemma))

    def add_lemma_sources(self) -> None:
        known = self.lexicon.spellings()
        for lemma, part in sorted(lemma_sources.freedict() | lemma_sources.wordnet()):
            if (lemma, part) in self.lexicon or not vetting.is_real(lemma, part):
                continue
            witnesses = vetting.sources_of(lemma)
            if part == "verb":
                if is_infinitive(lemma):
                    self.conjugate(lemma, witnesses)
            elif lemma not in known:
                self.inflect(lemma, part, guessed_forms(lemma, part), witnesses)
            elif part != "other" and lemma[-1] in "aeo":
                # A known spelling with a further use (the noun `mangiata`), or an inflected form listed as a lemma.
                forms = guessed_forms(lemma, part)
                is_used = all(nouns.is_usual_form(form, lemma) or (form in known and len(form) > 5) for form in forms)
                if forms and is_used and (lemma, "other") not in self.lexicon:
                    self.inflect(lemma, part, forms, witnesses)

    def add(self, addition: Addition, witnesses: set[str]) -> None:
        lemma, word_class, irregular = addition
        if word_class in "vi":
            lexeme = self.conjugate(lemma, witnesses, isco=word_class == "i")
            self.inflect(lexeme.lemma, "verb", irregular, set())
        else:
            self.inflect(lemma, PART_OF_CLASS[word_class], irregular or forms_of_class(lemma, word_class), witnesses)


def is_infinitive(lemma: str) -> bool:
    return plain_infinitive(lemma).endswith(verbs.INFINITIVE_ENDINGS) and len(lemma) > 3


def is_inflection(form: str, lemma: str) -> bool:
    """Leaves out Morph-it's cut forms, mechanical superlatives and plurals such as `spiaggie` and `genii`."""
    if form == lemma:
        return True
    if form[-1] not in "aeio" or ("issim" in form and "issim" not in lemma):
        return False
    if re.search("[^aeiou][cg]ie$", form):
        return form == nouns.feminine_plural(form[:-1] + "a") or zipf(form) > zipf(form[:-2] + "e")
    return not form.endswith("ii") or form == nouns.masculine_plural(lemma)


def forms_of_class(lemma: str, word_class: str) -> list[str]:
    if word_class == "x" or " " in lemma:
        return []
    if word_class in "na":
        return nouns.both_genders(lemma, is_noun=word_class == "n")
    return [nouns.masculine_plural(lemma) if word_class == "m" else nouns.feminine_plural(lemma)]


def guessed_forms(lemma: str, part: Part) -> list[str]:
    """The forms of a lemma whose gender no source gives."""
    if part == "other" or not vetting.NATIVE_SHAPE.fullmatch(lemma):
        return []
    is_noun = part == "noun"
    forms = nouns.plurals_of_unknown_gender(lemma) if is_noun else nouns.both_genders(lemma, is_noun=False)
    is_doubtful = nouns.may_be_invariable(lemma, is_noun=is_noun) or vetting.looks_english(lemma)
    return [form for form in forms if not is_doubtful or nouns.is_usual_form(form, lemma)]


def completed(lemma: str, part: Part, forms: set[str]) -> list[str]:
    """Morph-it's forms, with those it lacks. Where it has just one, the word is likely invariable."""
    if len(forms) <= 1:
        guessed = guessed_forms(lemma, part)
        missing = guessed if all(nouns.is_usual_form(form, lemma) for form in guessed) else []
    elif part == "adjective" and lemma.endswith("o"):
        # A table has one lemma for each form, so homographs are missing from all paradigms but one.
        stem_forms = nouns.both_genders(lemma, is_noun=False)
        missing = [form for form in stem_forms if not any(known[-1] == form[-1] for known in forms)]
    else:
        missing = []
    return [*sorted(forms), *missing]
