"""The forms that children coin from a vulgar word, so that they are refused as vulgar and not as unknown."""

from collections.abc import Iterator

import children
import derived
import nouns
from frequency import zipf
from lexeme import Lexeme, Lexicon, Role

SUFFIXES = ("in", "ett", "on", "acci", "ucci")
SUPERLATIVE = "issim"
# The words that are played with most. Any other takes a suffix only where wordfreq attests the form.
THINGS = ("cazzo", "cazzata", "culo", "figa", "merda", "minchia", "minchiata", "stronzata", "cagata", "pisciata")
FEMININE_INSULTS = ("puttana", "troia", "mignotta", "baldracca", "bagascia")
# These have both genders, and a superlative.
INSULTS = ("stronzo", "coglione", "frocio", "paraculo", "terrone", "merdoso", "incazzato", "rincoglionito")


def with_suffix(lemma: str, suffix: str) -> tuple[list[str], list[str]]:
    """The masculine and the feminine forms, in both numbers."""
    stem = derived.altered_stem(lemma, suffix)
    masculine, feminine = stem + ("e" if suffix == "on" else "o"), stem + "a"
    return [masculine, nouns.masculine_plural(masculine)], [feminine, nouns.feminine_plural(feminine)]


def coined(lemma: str) -> Iterator[str]:
    """stronzetta, merdacce, coglionissima."""
    for suffix in (*SUFFIXES, SUPERLATIVE):
        masculine, feminine = with_suffix(lemma, suffix)
        if lemma in INSULTS:
            yield from masculine + feminine
        elif lemma in THINGS + FEMININE_INSULTS and suffix != SUPERLATIVE:
            yield from feminine if lemma.endswith("a") else masculine
        else:
            yield from filter(zipf, masculine + feminine)


def add_to(lexeme: Lexeme, known: set[str]) -> None:
    for form in coined(lexeme.lemma):
        # A spelling in use may be an innocent word or a surname, unless its stem gives it away.
        if form not in known and (not zipf(form) or children.judge_lemma(form) == "vulgar"):
            lexeme.add(form, Role.NO_HINT)


def add(lexicon: Lexicon) -> None:
    known = lexicon.spellings()
    for lexeme in lexicon.of("noun", "adjective"):
        lemma = lexeme.lemma
        if children.judge_lemma(lemma) == "vulgar" and lemma[-1] in "aeo" and SUPERLATIVE not in lemma:
            add_to(lexeme, known)
