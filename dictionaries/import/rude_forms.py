"""The forms that children coin from a vulgar word, so that they are refused as vulgar and not as unknown."""

from collections.abc import Iterator

import children
import derived
import nouns
from frequency import zipf
from lexeme import Lexeme, Lexicon, Role

SUFFIXES = ("in", "ett", "on", "acci", "ucci", "ell", "olin", "azz", "issim")


def coined(lexeme: Lexeme) -> Iterator[str]:
    """Any rude noun or adjective takes any of the suffixes, in both genders: stronzuccio, coglionissima."""
    for suffix in SUFFIXES:
        stems = {derived.altered_stem(lexeme.lemma, suffix)}
        if lexeme.lemma.endswith(("one", "ona")):
            stems.add(lexeme.lemma[:-1] + suffix)
        for stem in sorted(stems):
            masculine = stem + ("e" if suffix == "on" else "o")
            yield masculine
            yield from nouns.both_genders(masculine, is_noun=True)


def add(lexicon: Lexicon) -> None:
    known = lexicon.spellings()
    for lexeme in lexicon.of("noun", "adjective"):
        lemma = lexeme.lemma
        if children.judge_lemma(lemma) == "vulgar" and lemma[-1] in "aeo" and "issim" not in lemma:
            for form in coined(lexeme):
                # A spelling in use may be an innocent word or a surname, unless its stem gives it away.
                if form not in known and (not zipf(form) or children.judge_lemma(form) == "vulgar"):
                    lexeme.add(form, Role.NO_HINT)
