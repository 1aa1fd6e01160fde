"""Decides which words are vulgar (refused) and which are sensitive (valid, never offered).

The lists are in lists/children/, and each explains its format. A lemma is judged by the first of
these that names it: an innocent item, a vulgar item, a sensitive item, an innocent pattern, a
vulgar pattern, one of the two packages of bad words, a sensitive pattern.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

import own_lists
import packages
from entry import fold

CREDIT = """
Vulgar words: naughty-words, (c) 2012-2020 Shutterstock, Inc., CC BY 4.0;
italian-badwords-list, (c) 2020 Mirko Tafuri, MIT. Both are pruned and extended by Batamo's own model-labelled lists.
"""

Verdict = Literal["vulgar", "sensitive", "innocent"]


class WordList(NamedTuple):
    lemmas: frozenset[str]
    forms: frozenset[str]
    patterns: re.Pattern[str]


def listed_items(verdict: Verdict) -> Iterator[str]:
    """The items of a verdict's lists, each with its line's class if it has none of its own."""
    for line in own_lists.lines(f"children/{verdict}*.txt"):
        line_class, _, rest = line.partition(" ") if line.startswith(":") else ("", "", line)
        for item in filter(None, map(str.strip, rest.split(","))):
            lemma, equals, irregular_forms = item.partition("=")
            takes_class = lemma and ":" not in lemma and "*" not in lemma
            yield lemma + line_class + equals + irregular_forms if takes_class else item


def lemma_key(lemma: str) -> str:
    """The folded lemma. A reflexive verb counts as its plain infinitive."""
    return re.sub(r"(?<=[aei]r)si$", "e", fold(lemma))


@cache
def word_list(verdict: Verdict) -> WordList:
    lemmas, forms, patterns = set(), set(), []
    for item in listed_items(verdict):
        if "*" in item:
            if len(fold(item)) < 3:
                sys.exit(f"the {verdict} pattern {item} has fewer than 3 letters")
            patterns.append(".*".join(map(fold, item.split("*"))))
        elif item.startswith("="):
            forms.add(fold(item))
        else:
            lemmas.add(lemma_key(item.partition(":")[0]))
    return WordList(frozenset(lemmas), frozenset(forms), re.compile("|".join(patterns) or "(?!)"))


@cache
def package_words() -> frozenset[str]:
    naughty: list[str] = json.loads(packages.read("naughty-words", "/it.json"))
    bad: list[str] = re.findall(r'"([^"]+)"', packages.read("badwords", "/array.js").decode())
    return frozenset(map(lemma_key, naughty + bad))


@cache
def judge_lemma(lemma: str) -> Verdict:
    key = lemma_key(lemma)
    by_precedence: tuple[Verdict, ...] = ("innocent", "vulgar", "sensitive")
    for verdict in by_precedence:
        if key in word_list(verdict).lemmas:
            return verdict
    if word_list("innocent").patterns.fullmatch(key):
        return "innocent"
    if word_list("vulgar").patterns.fullmatch(key) or key in package_words():
        return "vulgar"
    return "sensitive" if word_list("sensitive").patterns.fullmatch(key) else "innocent"


def is_vulgar(word: str, lemmas: Iterable[str] = ()) -> bool:
    """Whether `word`, a form of `lemmas` (or of itself alone), has no innocent reading."""
    form = fold(word)
    if form in word_list("innocent").forms:
        return False
    if form in word_list("vulgar").forms or form in word_list("vulgar").lemmas:
        return True
    if form in word_list("sensitive").forms:
        return False
    return all(judge_lemma(lemma) == "vulgar" for lemma in tuple(lemmas) or (word,))


def is_sensitive(word: str, lemmas: Iterable[str] = ()) -> bool:
    """Whether some reading of `word` is unfit for a hint. Every vulgar word is sensitive too."""
    form = fold(word)
    if form in word_list("innocent").forms:
        return False
    if any(
        form in word_list(verdict).forms or form in word_list(verdict).lemmas for verdict in ("vulgar", "sensitive")
    ):
        return True
    return any(judge_lemma(lemma) != "innocent" for lemma in tuple(lemmas) or (word,))


def additions() -> Iterator[str]:
    """The `LEMMA:CLASS` items to add, so that a rude word is known even if the sources lack it."""
    for verdict in ("vulgar", "sensitive"):
        yield from (item for item in listed_items(verdict) if ":" in item)
