"""The plurals and feminines of the names in a listed theme, and the plurals of fixed expressions.

In a name of several words, the noun and its adjectives change together. The rest stays as it is, from the first
preposition, proper name, foreign word or word marked `!`.
"""

import re
from collections.abc import Callable
from functools import cache

import nouns
import own_lists
from entry import OFFERED, Level
from frequency import zipf

INVARIABLE = "!"
PREPOSITION = re.compile(r"(?:di|da|a|ad|in|con|per|su|e|(?:de|da|a|su|ne)(?:l|i|gli|ll[aeo]))$|\w+'")
FOREIGN_OR_PROPER = re.compile("[A-Zjkwxy]|(?<![cg])h|ch[aou]|[^aeo]$")
# Nouns in -a that name a man or a woman: one singular, and a plural for each.
EITHER_GENDER = ("ista", "iatra", "nauta", "euta", "eta", "ota", "metra")
# A short plural, or one this much more frequent than its singular, is some other word: ari, durante.
SHORTEST_RARE_PLURAL = 5
OTHER_WORD_ZIPF = 1.0

# The forms of one word, in an order that is the same for every word of a name.
Paradigm = Callable[[str], tuple[str, ...]]


def unmarked(name: str) -> str:
    return name.replace(INVARIABLE, "")


def thing_paradigm(word: str) -> tuple[str]:
    """The plural."""
    return (nouns.feminine_plural(word) if word.endswith("a") else nouns.masculine_plural(word),)


@cache
def irregular_people() -> dict[str, tuple[str, ...]]:
    pairs = (item.split(">") for item in own_lists.items("mestieri/irregular.txt"))
    return {word: tuple(forms.split("/")) for word, forms in pairs}


def person_paradigm(word: str) -> tuple[str, ...]:
    """The masculine plural, the feminine and its plural. A noun of one gender has only the first."""
    if word in irregular_people():
        return irregular_people()[word]
    if word.endswith(EITHER_GENDER):
        return word[:-1] + "i", word, word[:-1] + "e"
    if word.endswith(("a", "trice")):
        return thing_paradigm(word)
    return tuple(nouns.both_genders(word, is_noun=True))


def inflects(word: str) -> bool:
    return INVARIABLE not in word and not PREPOSITION.match(word) and not FOREIGN_OR_PROPER.search(word)


def forms(name: str, paradigm: Paradigm) -> list[str]:
    """The forms that differ from `name`, which may have marks."""
    words = name.split(" ")
    fixed_from = next((at for at, word in enumerate(words) if not inflects(word)), len(words))
    fixed = [unmarked(word) for word in words[fixed_from:]]
    # The shortest paradigm decides: a noun of one gender gives its adjectives no other.
    inflected = zip(*map(paradigm, words[:fixed_from]), strict=False)
    spelt = dict.fromkeys(" ".join([*changed, *fixed]) for changed in inflected)
    return [form for form in spelt if form != unmarked(name)]


def is_written(plural: str, singular: str) -> bool:
    if " " in plural:
        return all(map(zipf, re.findall(r"\w+", plural)))
    return len(plural) >= SHORTEST_RARE_PLURAL and 0 < zipf(plural) < zipf(singular) + OTHER_WORD_ZIPF


def usual_plurals(name: str, level: Level) -> list[str]:
    """Many rare names are Latin or exotic and do not change, so they have a plural only if people write it."""
    return [plural for plural in forms(name, thing_paradigm) if level in OFFERED or is_written(plural, name)]


def genders_and_plurals(name: str) -> list[str]:
    return forms(name, person_paradigm)
