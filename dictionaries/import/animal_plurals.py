"""The plurals of animals' names, by rule, with the exceptions in lists/animals/.

>>> [plurals(name) for name in ("oca", "biscia", "micia", "lombrico", "gorilla", "collie", "bue")]
[['oche'], ['bisce'], ['micie'], ['lombrichi'], [], [], ['buoi']]
>>> [plurals(name) for name in ("orso polare", "pesce palla", "cobra reale", "cane da caccia")]
[['orsi polari'], ['pesci palla'], ['cobra reali'], ['cani da caccia']]
>>> [plurals(name) for name in ("pesce disco", "pesce palla maculato", "australian cattle dog")]
[['pesci disco'], [], []]
"""

import re
from functools import cache

import own_lists

# The first ending that matches decides.
ENDINGS = (
    ("(?<=[^aeiou][cg])ia", "e"),
    ("(?<=[cg])a", "he"),
    ("a", "e"),
    ("io", "i"),
    ("(?:(?<=ic)|(?<=iac)|(?<=fag))o", "i"),
    ("(?<=[cg])o", "hi"),
    ("[oe]", "i"),
)
FOREIGN_OR_PROPER = re.compile("[A-Zjkwxy-]|(?<![cg])h|ch[aou]|oo|ie$|ee$")
# What follows a preposition does not agree with the animal.
PREPOSITION = re.compile(r" (?:(?:di|da|a|in|con|per|senza|de|(?:de|da|a)(?:l|i|gli|ll[aeo])) |(?:d|dell|dall)')")


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(own_lists.items(f"animals/{name}.txt"))


@cache
def irregular() -> dict[str, list[str]]:
    pairs = (item.split("=") for item in listed("plurals"))
    return {singular: forms.split("/") if forms else [] for singular, forms in pairs}


def word_plural(word: str) -> str:
    if forms := irregular().get(word):
        return forms[0]
    if word in listed("invariable") or FOREIGN_OR_PROPER.search(word):
        return word
    for ending, replacement in ENDINGS:
        plural, matched = re.subn(f"{ending}$", replacement, word)
        if matched:
            return plural
    return word


def plurals(name: str) -> list[str]:
    """The plurals that differ from `name`. In a phrase, the noun and its adjectives change."""
    if name in irregular():
        return irregular()[name]
    if name in listed("invariable"):
        return []
    preposition = PREPOSITION.search(name)
    end = preposition.start() if preposition else len(name)
    noun, *qualifiers = name[:end].split(" ")
    words = [word_plural(noun)]
    while qualifiers and qualifiers[0] not in listed("apposed"):
        words.append(word_plural(qualifiers.pop(0)))
    # An adjective after a second noun may agree with either: pesci gatto africani, squali pinna bianca.
    if len(qualifiers) > 1:
        return []
    plural = " ".join(words + qualifiers) + name[end:]
    return [] if plural == name else [plural]
