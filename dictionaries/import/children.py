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

import nouns
import own_lists
import packages
from entry import OFFERED, Entry, fold
from frequency import zipf

CREDIT = """
Vulgar words: naughty-words, (c) 2012-2020 Shutterstock, Inc., CC BY 4.0;
italian-badwords-list, (c) 2020 Mirko Tafuri, MIT. Both are pruned and extended by Batamo's own model-labelled lists.
"""

# A lemma this much more frequent (ten times) drowns a sensitive one in the forms they share: limoni
# is heard as the plural of limone, not as a form of limonare.
DROWNING_ZIPF = 1.0

Verdict = Literal["vulgar", "sensitive", "innocent"]


class WordList(NamedTuple):
    lemmas: frozenset[str]
    forms: frozenset[str]
    patterns: re.Pattern[str]


def listed_items(verdict: Verdict) -> Iterator[str]:
    """The items of a verdict's lists, each with its line's class if it has none of its own."""
    for line in own_lists.lines(f"children/{verdict}.txt"):
        line_class, _, rest = line.partition(" ") if line.startswith(":") else ("", "", line)
        for item in filter(None, map(str.strip, rest.split(","))):
            lemma, equals, irregular_forms = item.partition("=")
            takes_class = lemma and ":" not in lemma and "*" not in lemma
            yield lemma + line_class + equals + irregular_forms if takes_class else item


def lemma_key(lemma: str) -> str:
    """A reflexive verb counts as its plain infinitive. Accents count: passerà is not passera."""
    return re.sub(r"(?<=[aei]r)si$", "e", lemma.lower())


@cache
def word_list(verdict: Verdict) -> WordList:
    lemmas, forms, patterns = set(), set(), []
    for item in listed_items(verdict):
        if "*" in item:
            if len(fold(item)) < 3:
                sys.exit(f"the {verdict} pattern {item} has fewer than 3 letters")
            patterns.append(".*".join(map(fold, item.split("*"))))
        elif item.startswith("="):
            forms.add(item.removeprefix("=").lower())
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
    letters = fold(key)
    if word_list("innocent").patterns.fullmatch(letters):
        return "innocent"
    if word_list("vulgar").patterns.fullmatch(letters) or key in package_words():
        return "vulgar"
    return "sensitive" if word_list("sensitive").patterns.fullmatch(letters) else "innocent"


def is_vulgar(word: str, lemmas: Iterable[str] = ()) -> bool:
    """Whether `word`, a form of `lemmas` (or of itself alone), has no innocent reading."""
    form = word.lower()
    if form in word_list("innocent").forms:
        return False
    if form in word_list("vulgar").forms or form in word_list("vulgar").lemmas:
        return True
    if form in word_list("sensitive").forms:
        return False
    return all(judge_lemma(lemma) == "vulgar" for lemma in tuple(lemmas) or (word,))


@cache
def listed_spellings() -> frozenset[str]:
    """The vulgar and sensitive words that the lists name, folded: cessò reads too much like cesso."""
    lists = (word_list("vulgar"), word_list("sensitive"))
    return frozenset(fold(word) for listed in lists for word in listed.lemmas | listed.forms)


def is_sensitive(word: str, lemmas: Iterable[str] = ()) -> bool:
    """Whether `word` would be heard in a sense unfit for a hint. Every vulgar word is sensitive too."""
    if word.lower() in word_list("innocent").forms:
        return False
    if fold(word) in listed_spellings():
        return True
    verdicts = {lemma: judge_lemma(lemma) for lemma in tuple(lemmas) or (word,)}
    unfit = [lemma for lemma, verdict in verdicts.items() if verdict != "innocent"]
    if not unfit or "vulgar" in verdicts.values():
        return bool(unfit)
    return max(map(zipf, verdicts)) < max(map(zipf, unfit)) + DROWNING_ZIPF


def additions() -> Iterator[str]:
    """The `LEMMA:CLASS` items to add, so that a rude word is known even if the sources lack it."""
    for verdict in ("vulgar", "sensitive"):
        yield from (item for item in listed_items(verdict) if ":" in item)


@cache
def vulgar_spellings() -> frozenset[str]:
    """The listed vulgar words as the library compares them, with their nouns' and adjectives' forms."""
    words = set(word_list("vulgar").lemmas | word_list("vulgar").forms)
    for item in listed_items("vulgar"):
        lemma, _, word_class = item.partition(":")
        if word_class == "m":
            words.add(nouns.masculine_plural(lemma))
        elif word_class == "f":
            words.add(nouns.feminine_plural(lemma))
        elif word_class in ("n", "a"):
            words.update(nouns.both_genders(lemma, is_noun=word_class == "n"))
        else:
            words.update(word_class.partition("=")[2].split("/"))
    return frozenset(map(fold, words - {""}))


@cache
def theme_exceptions(name: str) -> frozenset[str]:
    return frozenset(map(fold, own_lists.items(f"children/themes-{name}.txt")))


def embarrasses(name: str) -> bool:
    """Whether one of the words in a theme's name would be heard as something rude."""
    parts = [part for part in re.findall(r"[^\W\d_]+", name) if fold(part) not in theme_exceptions("fit")]
    return any(
        is_sensitive(part) or fold(part) in vulgar_spellings() or fold(part) in theme_exceptions("unfit")
        for part in parts
    )


def screen(entry: Entry) -> Entry | None:
    """A theme's entry as children may meet it, or None if it would make a vulgar word valid."""
    if fold(entry.word) in theme_exceptions("real"):
        return entry._replace(level="sensitive")
    if fold(entry.word) in vulgar_spellings():
        return None
    can_be_shown = entry.level in (*OFFERED, "accepted")
    return entry._replace(level="sensitive") if can_be_shown and embarrasses(entry.word) else entry
