"""Lemmas from FreeDict and MultiWordNet. Both hold typos and foreign words: vetting.py sifts them."""

import gzip
import re
from functools import cache

import packages
from lexeme import PLAIN_WORD, Part

PARTS: dict[str, Part] = {
    "n": "noun",
    "adj": "adjective",
    "a": "adjective",
    "v": "verb",
    "adv": "other",
    "r": "other",
}
FREEDICT_HEADWORD = re.compile(r"^(\S+) (?:/.*/ )?<(\w+)>$", re.MULTILINE)
WORDNET_ROW = re.compile(r'VALUES \("[^"]*","(\w)","([^"]*)","N"\)')


def plain_lemmas(pairs: list[tuple[str, str]]) -> set[tuple[str, Part]]:
    return {(lemma, PARTS[tag]) for lemma, tag in pairs if tag in PARTS and PLAIN_WORD.fullmatch(lemma)}


@cache
def freedict() -> set[tuple[str, Part]]:
    """The bilingual dictionaries all come from Wiktionary, so together they are one witness."""
    names = [name for name in packages.pinned() if name.startswith("freedict-")]
    texts = (gzip.decompress(packages.read(name, ".dict.dz")).decode() for name in names)
    return plain_lemmas([pair for text in texts for pair in FREEDICT_HEADWORD.findall(text)])


@cache
def wordnet() -> set[tuple[str, Part]]:
    rows = WORDNET_ROW.findall(packages.read("multiwordnet", "italian_lemma.sql").decode())
    return plain_lemmas([(lemma, tag) for tag, lemma in rows])
