"""Reads Morph-it!, as spacy-lookups-data ships it: one table of form to lemma for each part of speech."""

import gzip
import json
from functools import cache

import packages
from lexeme import PLAIN_WORD


def repair(text: str) -> str:
    """Undoes the double encoding of some rows: `paragonÃ²` is `paragonò`."""
    try:
        return text.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text


@cache
def table(part: str) -> dict[str, str]:
    rows = json.loads(gzip.decompress(packages.read("morph-it", f"it_lemma_lookup_{part}.json.gz")))
    return {repair(form): repair(lemma) for form, lemma in rows.items()}


@cache
def paradigms(part: str) -> dict[str, set[str]]:
    """The forms of each lemma, without names, abbreviations, emoticons and hyphenated coinages."""
    found: dict[str, set[str]] = {}
    for form, lemma in table(part).items():
        if PLAIN_WORD.fullmatch(form) and PLAIN_WORD.fullmatch(lemma):
            found.setdefault(lemma, set()).add(form)
    return found


@cache
def proper_names() -> frozenset[str]:
    """The names of people, places and firms, in lower case."""
    return frozenset(form.lower() for form in table("noun") if form[0].isupper())
