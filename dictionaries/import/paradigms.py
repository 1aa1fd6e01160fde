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
from word_lists import Addition

PART_OF_CLASS: dict[str, Part] = {"m": "noun", "f": "noun", "n": "noun", "a": "adjective", "x": "other"}
# Verbs in -ire whose compounds never take -isc-.
PLAIN_THIRD = ("dormire", "sentire", "seguire", "servire", "vestire", "fuggire", "bollire", "vertire")


class Paradigms:
    def __init__(self) -> None:
        self.lexicon = Lexicon()
        self.conjugations: dict[str, list[verbs.Conjugation]] = {}

    def inflect(self, lemma: str, part: Part, forms: Iterable[str], witnesses: set[str]) -> Lexeme:
        lexeme = self.lexicon.lexeme(lemma, part)
        lexeme.witnesses |= witnesses
        for form in forms:
            lexeme.add(form, Role.EVERYDAY)
        return lexeme

    def conjugate(self, lemma: str, witnesses: set[str], *, isco: bool | None = None) -> Lexeme:
        infinitive = plain_infinitive(lemma)
        lexeme = self.inflect(infinitive, "verb", (), witnesses)
        if infinitive not in self.conjugations:
            patterns = isco_patterns(infinitive, isco)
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
                self.conjugate(lemma, vetting.witnesses()[lemma])
        tables: dict[str, Part] = {"noun": "noun", "adj": "adjective", "adv": "other"}
        for table, part in tables.items():
            for lemma, listed in sorted(morphit.paradigms(table).items()):
                if vetting.is_real(lemma, part):
                    forms = {form for form in listed if is_inflection(form, lemma)} if part != "other" else set()
                    self.inflect(lemma, part, completed(lemma, part, forms), vetting.witnesses()[lemma])

    def add_lemma_sources(self) -> None:
        known = self.lexicon.spellings()
        for lemma, part in sorted(lemma_sources.freedict() | lemma_sources.wordnet()):
            if (lemma, part) in self.lexicon or not vetting.is_real(lemma, part):
                continue
            witnesses = vetting.witnesses()[lemma]
            if part == "verb":
                if is_infinitive(lemma):
                    self.conjugate(lemma, witnesses)
            elif lemma not in known:
                self.inflect(lemma, part, guessed_forms(lemma, part), witnesses)
            elif part != "other" and lemma[-1] in "aeo":
                # A known spelling with a further use (the noun `mangiata`), or an inflected form listed as a lemma.
                forms = [form for form in guessed_forms(lemma, part) if zipf(form) > 0 or form in known]
                if forms and (lemma[-1] == "o" or len(witnesses) > 1) and (lemma, "other") not in self.lexicon:
                    self.inflect(lemma, part, forms, witnesses)

    def add_own(self, addition: Addition) -> None:
        lemma, word_class, irregular = addition
        if word_class in "vi":
            lexeme = self.conjugate(lemma, {"own"}, isco=word_class == "i")
            self.inflect(lexeme.lemma, "verb", irregular, set())
        else:
            self.inflect(lemma, PART_OF_CLASS[word_class], irregular or forms_of_class(lemma, word_class), {"own"})


def is_infinitive(lemma: str) -> bool:
    return plain_infinitive(lemma).endswith(verbs.INFINITIVE_ENDINGS) and len(lemma) > 3


def plain_infinitive(lemma: str) -> str:
    """`pentire` for `pentirsi`, and `porre` for `porsi`."""
    return re.sub("(?<=[aei]r)si$", "e", re.sub("(?:(?<=por)|(?<=dur)|(?<=trar))si$", "re", lemma))


def isco_patterns(infinitive: str, listed: bool | None) -> list[bool]:
    """Whether the verb takes -isc-. Some take it or leave it: mento, mentisco."""
    if not infinitive.endswith("ire"):
        return [False]
    stem = infinitive[:-3]
    known = morphit.paradigms("verb").get(infinitive, set())
    endings = {False: "ono", True: "iscono"}
    if found := [isco for isco, ending in endings.items() if stem + ending in known]:
        return found
    return [not infinitive.endswith(PLAIN_THIRD) if listed is None else listed]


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
    if part == "noun":
        forms = nouns.plurals_of_unknown_gender(lemma)
    else:
        forms = nouns.both_genders(lemma, is_noun=False)
    is_doubtful = nouns.may_be_invariable(lemma, is_noun=part == "noun") or vetting.looks_english(lemma)
    return [form for form in forms if not is_doubtful or nouns.is_usual_form(form, lemma)]


def completed(lemma: str, part: Part, forms: set[str]) -> list[str]:
    """Morph-it's forms, with those it lacks. Where it has just one, the word is likely invariable."""
    if len(forms) <= 1:
        missing = [form for form in guessed_forms(lemma, part) if nouns.is_usual_form(form, lemma)]
    elif part == "adjective" and lemma.endswith("o"):
        # A table has one lemma for each form, so homographs are missing from all paradigms but one.
        stem_forms = nouns.both_genders(lemma, is_noun=False)
        missing = [form for form in stem_forms if not any(known[-1] == form[-1] for known in forms)]
    else:
        missing = []
    return [*sorted(forms), *missing]
