"""Forms made with a suffix or by cutting: superlatives, diminutives, adverbs in -mente, cut infinitives."""

import re
from collections.abc import Iterator

import nouns
import vetting
from frequency import zipf
from lexeme import Lexeme, Lexicon, Role

ALTERATIONS = ("in", "ett", "on", "acci", "ell", "ucci", "icin", "olin", "ott")
# The Zipf frequency of a lemma from which a kind of form needs no witness.
SUPERLATIVES_FROM = 3.0
CUT_INFINITIVES_FROM = 4.3
# A cut infinitive or an altered noun must be this frequent: rarer tokens are mostly typos and surnames.
ATTESTED_FROM = 1.3


def superlatives(adjective: Lexeme) -> list[str]:
    lemma = adjective.lemma
    plurals = [form for form in adjective.forms if form.endswith("i") and form != lemma]
    if not plurals or lemma[-1] not in "eo" or "issim" in lemma:
        return []
    forms = [f"{max(plurals, key=zipf)}ssim{ending}" for ending in "oaie"]
    is_gradable = not lemma.endswith(("ore", "esimo", "eo", "uo", "ista", "ale", "ario", "ico", "ese", "ano"))
    return forms if any(map(zipf, forms)) or (is_gradable and zipf(lemma) >= SUPERLATIVES_FROM) else []


def adverb(adjective: str) -> str:
    if adjective.endswith("o"):
        return adjective[:-1] + "amente"
    return re.sub("(?<=[aeiou][lr])e$", "", adjective) + "mente"


def altered_stems(word: str) -> Iterator[str]:
    """gatto: gattin-, gattacci-; bastone: bastoncin-; amico: amichett-."""
    for suffix in ALTERATIONS:
        stem = word[:-1]
        if word.endswith(("one", "ona")) and suffix in ("in", "ell"):
            stem += "c"
        elif suffix[0] in "ei" and re.search("[cg][ao]$", word):
            stem += "h"
        elif stem.endswith("i") and (suffix[0] == "i" or (suffix[0] == "e" and stem.endswith(("ci", "gi")))):
            stem = stem[:-1]
        yield stem + suffix


def altered(lexeme: Lexeme) -> Iterator[tuple[str, str]]:
    """The attested diminutives and augmentatives, as singular and plural."""
    if lexeme.lemma[-1] not in "aeo" or len(lexeme.lemma) < 4 or len(lexeme.forms) < 2:
        return
    genders = "oa" if lexeme.part == "adjective" or lexeme.lemma[-1] == "e" else lexeme.lemma[-1]
    for stem in altered_stems(lexeme.lemma):
        for gender in genders:
            singular = stem + ("e" if gender == "o" and stem.endswith("on") else gender)
            plural = nouns.masculine_plural(singular) if gender == "o" else nouns.feminine_plural(singular)
            # A masculine plural alone is too often a surname.
            if zipf(singular) > 0 or (gender == "a" and zipf(plural) > 0):
                yield singular, plural


def add_suffixed(lexicon: Lexicon) -> None:
    known = lexicon.spellings()
    for lexeme in lexicon.of("noun", "adjective"):
        lemma = lexeme.lemma
        if lexeme.part == "adjective":
            for form in superlatives(lexeme):
                lexeme.add(form, Role.NO_HINT)
            if zipf(word := adverb(lemma)) > 0 and word not in known:
                lexicon.lexeme(word, "other")
        if zipf(lemma) >= 3.0 and (len(lexeme.witnesses) > 1 or "own" in lexeme.witnesses):
            for singular, plural in altered(lexeme):
                if singular not in known and not vetting.looks_foreign_or_wrong(singular):
                    lexeme.add(singular, Role.NO_HINT)
                    lexeme.add(plural, Role.NO_HINT)


def add_verb_derivatives(verb: Lexeme, participles: list[str]) -> None:
    cut = re.sub("r?re$", "r", verb.lemma)
    if zipf(verb.lemma) >= CUT_INFINITIVES_FROM or (zipf(verb.lemma) >= 3.0 and zipf(cut) >= ATTESTED_FROM):
        verb.add(cut, Role.NO_HINT)
    for participle in participles[::4]:
        forms = [f"{participle[:-1]}issim{ending}" for ending in "oaie"]
        if any(map(zipf, forms)):
            for form in forms:
                verb.add(form, Role.NO_HINT)
