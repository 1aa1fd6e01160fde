"""Decides which of the sources' lemmas are real Italian words."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

import msgpack

import lemma_sources
import morphit
import packages
from frequency import zipf
from lexeme import Part
from verbs import plain_infinitive

NATIVE_SHAPE = re.compile(r"(?!.*(?:[jkwxy]|[^cg]h|ou|ee$))[a-z]*[aeioàìò]")
ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
# Morph-it's newspaper corpus made an adjective of every politician, and a superprocuratore of every prosecutor.
NEWSPAPER_COINAGE = re.compile("^(?:super|tele|neo|maxi|mini|mega|euro|filo)(?!.*[aei]re$)|(?:iano|ismo|ologo|ometro)$")
# Any verb could make these, and the sources list many that nobody uses: ricercamento, indagazione.
BOOKISH_DEVERBAL = re.compile("(?:mento|zione|tura|tore|trice)$")
# English is about this many Zipf points rarer in Italian text than in English text.
ENGLISH_LEAK = 2.0
# A misspelling is at least this many Zipf points rarer than the word that was meant.
TYPO_GAP = 1.8
# A suffix, and what stands in its place in the word it derives from.
DERIVATIONS = (
    ("amente", ("o",)),
    ("mente", ("e", "")),
    ("ezza", ("o", "e")),
    ("ità", ("o", "e")),
    ("aggine", ("o",)),
    *((suffix, ("are",)) for suffix in ("amento", "azione", "atore", "atrice", "atura", "abile", "ata", "ato")),
    *((suffix, ("ire", "ere")) for suffix in ("imento", "itore", "itrice", "itura", "ibile")),
    *((suffix, ("o", "a", "e")) for suffix in ("etto", "etta", "ino", "ina", "one", "eria", "oso", "aio")),
)


@cache
def english_zipf_table() -> dict[str, float]:
    _header, *buckets = msgpack.unpackb(gzip.decompress(packages.read("wordfreq", "small_en.msgpack.gz")))
    return {token: (900 - centibels) / 100 for centibels, tokens in enumerate(buckets) for token in tokens}


def looks_english(word: str) -> bool:
    """Whether English passages in Italian text could account for the word's frequency."""
    english = english_zipf_table().get(word)
    return english is not None and english - ENGLISH_LEAK > zipf(word) - 1.0


@cache
def witnesses() -> dict[str, set[str]]:
    """The sources that list each lemma."""
    found: dict[str, set[str]] = {}
    sources = {
        "morph-it": {lemma for part in ("noun", "adj", "verb", "adv") for lemma in morphit.paradigms(part)},
        "freedict": {lemma for lemma, _ in lemma_sources.freedict()},
        "wordnet": {lemma for lemma, _ in lemma_sources.wordnet()},
    }
    for source, lemmas in sources.items():
        for lemma in lemmas:
            found.setdefault(plain_infinitive(lemma), set()).add(source)
    return found


def sources_of(lemma: str) -> set[str]:
    return witnesses().get(plain_infinitive(lemma), set())


@cache
def well_known() -> frozenset[str]:
    return frozenset(lemma for lemma, sources in witnesses().items() if len(sources) > 1)


def adverbs() -> set[str]:
    """The lemmas that a source calls adverbs."""
    listed = lemma_sources.freedict() | lemma_sources.wordnet()
    return {*morphit.paradigms("adv"), *(lemma for lemma, part in listed if part == "other")}


def slips(word: str) -> Iterator[str]:
    """The words of which `word` could be a slip of the pen, past its first letter and before its ending."""
    for at in range(1, len(word) - 2):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield from (word[:at] + letter + word[at:] for letter in ascii_lowercase)


def looks_misspelt(lemma: str) -> bool:
    least = max(zipf(lemma), 1.0) + TYPO_GAP
    return len(lemma) >= 7 and any(zipf(meant) >= least for meant in well_known().intersection(slips(lemma)))


def derives_from_known_word(lemma: str) -> bool:
    return len(lemma) >= 8 and any(
        lemma.removesuffix(suffix) + ending in well_known()
        for suffix, endings in DERIVATIONS
        if lemma.endswith(suffix)
        for ending in endings
    )


def is_real(lemma: str, part: Part) -> bool:
    """Two sources prove a lemma. With one, it must be used or regularly derived, and look neither foreign nor wrong."""
    sources = sources_of(lemma)
    is_native = bool(NATIVE_SHAPE.fullmatch(lemma))
    if not re.search("[aeiouyàèéìòù]", lemma) or (ROMAN_NUMERAL.fullmatch(lemma) and part != "other"):
        return False
    if len(sources) > 1:
        return True
    if looks_misspelt(lemma):
        return False
    if sources == {"morph-it"}:
        if NEWSPAPER_COINAGE.search(lemma) and not any(map(zipf, (lemma, lemma[:-1] + "i"))):
            return False
        return is_native or (len(lemma) > 3 and zipf(lemma) > 0)
    if len(lemma) < 5 or lemma in morphit.proper_names():
        return False
    if not is_native or looks_english(lemma):
        return sources == {"freedict"} and zipf(lemma) >= 2.0
    return zipf(lemma) > 0 or (derives_from_known_word(lemma) and not BOOKISH_DEVERBAL.search(lemma))


def looks_foreign_or_wrong(word: str) -> bool:
    return word in morphit.proper_names() or looks_english(word) or looks_misspelt(word)
