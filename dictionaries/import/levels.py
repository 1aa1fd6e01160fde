"""How familiar each form is, and from that its level."""

import re
from collections import defaultdict
from statistics import median

import morphit
import vetting
from entry import Level, fold
from frequency import zipf
from lexeme import Lexeme, Lexicon, Role

BEST_FIRST: tuple[Level, ...] = ("basic", "common", "full", "accepted")
# The Zipf frequency from which a form in each role is basic, common and full.
THRESHOLDS = {
    Role.LEMMA: (4.6, 2.6, 1.8),
    Role.EVERYDAY: (4.8, 3.0, 2.8),
    Role.OTHER_TENSE: (5.0, 3.4, 3.2),
}
# Short words are shown most, and their frequency is the most inflated by names, initials and foreign text.
SHORT_WORD_MARGIN = {2: 2.0, 3: 1.2, 4: 0.8, 5: 0.55, 6: 0.35, 7: 0.15}
LOANWORD_MARGIN = 0.8
# Words of up to two syllables win rounds, so they are full from a lower frequency. But nobody says `sviino`.
QUICK_WORD_FROM = {Role.LEMMA: 0.0, Role.EVERYDAY: 1.5, Role.OTHER_TENSE: 2.4}
ACCENTED = {"a": "à", "e": "èé", "i": "ì", "o": "ò", "u": "ù"}
# How far below its lexeme's frequency a form in each role usually is.
USUAL_GAP = {Role.LEMMA: 0.0, Role.EVERYDAY: 0.5, Role.OTHER_TENSE: 1.7, Role.NO_HINT: 2.2}


def syllables_at_least(word: str) -> int:
    """Counts vowel groups, split between two strong vowels. The stress, which is unknown, can only add more."""
    return len(re.findall("[iuy]*[aeo][iuy]*|[iuy]+", fold(word)))


def verb_zipf(infinitive: str, gerund: str, third_plural: str) -> float:
    """A verb's frequency, from three forms that are seldom other words."""
    estimates = [zipf(infinitive), *(zipf(form) + 0.8 if zipf(form) else 0.0 for form in (gerund, third_plural))]
    return max(median(estimates), min(zipf(infinitive), 1.0))


def is_inflated(form: str) -> bool:
    """Whether the spelling is also a name, English, or a commoner word without its accent (cosi, pero)."""
    accented = max(zipf(form[:-1] + vowel) for vowel in ACCENTED.get(form[-1], "-"))
    return form in morphit.proper_names() or vetting.looks_english(form) or accented > zipf(form) + 0.5


class Usage:
    """Shares each spelling's frequency among the lexemes that have it."""

    def __init__(self, lexicon: Lexicon, verb_zipfs: dict[str, float]) -> None:
        self.readings: dict[str, list[Lexeme]] = defaultdict(list)
        for lexeme in lexicon.values():
            for form in lexeme.forms:
                self.readings[form].append(lexeme)
        self.weight = {
            key: verb_zipfs[lexeme.lemma] if lexeme.part == "verb" else self.weigh(lexeme)
            for key, lexeme in lexicon.items()
        }

    def weigh(self, lexeme: Lexeme) -> float:
        """The lemma's frequency, held down where a homograph may account for it and the other forms are rare."""
        lemma = lexeme.lemma
        others = [form for form, role in lexeme.forms.items() if role == Role.EVERYDAY]
        own = [form for form in others if not self.is_shared(form, lexeme)]
        if not self.is_shared(lemma, lexeme):
            return max([zipf(lemma), *(min(zipf(form), zipf(lemma) + 1.0) for form in own)])
        if not others:
            return zipf(lemma) - (0.0 if lexeme.is_proven() and not is_inflated(lemma) else 1.0)
        return min(zipf(lemma), (max(map(zipf, own)) if own else min(map(zipf, others))) + 0.9)

    def is_shared(self, form: str, lexeme: Lexeme) -> bool:
        return is_inflated(form) or any(other.lemma != lexeme.lemma for other in self.readings.get(form, ()))

    def expected(self, form: str, lexeme: Lexeme) -> float:
        return self.weight[lexeme.lemma, lexeme.part] - USUAL_GAP[lexeme.forms[form]]

    def zipf_of(self, form: str, lexeme: Lexeme) -> float:
        if not zipf(form):
            return 0.0
        expected = self.expected(form, lexeme)
        likeliest = max(self.expected(form, other) for other in self.readings.get(form, ()))
        slack = 0.0 if is_inflated(form) else 0.5 if lexeme.part == "verb" and len(form) <= 5 else 1.0
        return max(0.0, min(zipf(form) + expected - likeliest, expected + slack))


def default_level(form: str, lexeme: Lexeme, frequency: float) -> Level:
    role = lexeme.forms[form]
    if role == Role.NO_HINT:
        return "accepted"
    is_proven = lexeme.is_proven()
    is_loanword = not vetting.NATIVE_SHAPE.fullmatch(fold(form)) and zipf(form) < 5.5
    margin = SHORT_WORD_MARGIN.get(len(form), 0.0) + (LOANWORD_MARGIN if is_loanword else 0.0)
    margin += 0.0 if is_proven else 0.4
    # Only a list can tell that a short word which no source has is familiar.
    is_doubtful = len(form) <= 5 and lexeme.witnesses == {"own"} and is_loanword
    for level, threshold in zip(BEST_FIRST, THRESHOLDS[role], strict=False):
        if frequency >= threshold + margin:
            return "full" if is_doubtful else level
    if is_loanword:
        return "full" if is_proven and frequency >= 2.5 else "accepted"
    return "full" if syllables_at_least(form) <= 2 and frequency >= QUICK_WORD_FROM[role] else "accepted"
