"""The kind of an animal or a plant that has no line of its own: un uccello, una razza di cane, un albero.

lists/glosses/THEME-kinds.txt holds the rules, and the first that applies wins:

1. The word is listed there.
2. It stands under a heading of the theme's lists that is listed there. Its first word may narrow
   that kind: gorilla di pianura stands among the mammals, and is una scimmia.
3. Its first word has a kind: airone nero is what an airone is.
4. For an animal, MultiWordNet puts all its senses under one kind.

A word that no rule reaches stops the importer, so that every word has a kind.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatch

import animals
import gloss_lists
import own_lists
import packages

THEMES = ("animals", "piante")
# As MultiWordNet numbers one, less the # that would open a comment in a list.
SYNSET = re.compile(r"n\d+")
NARROWER = {
    "un insetto": {"un bruco", "un insetto del gruppo dei coleotteri", "una farfalla"},
    "un mammifero": {
        "un bovino",
        "un felino selvatico",
        "un marsupiale",
        "un pipistrello",
        "un roditore",
        "un'antilope",
        "una scimmia",
    },
    "un uccello": {"un pappagallo", "un uccello rapace"},
}


def headed_words(theme: str) -> Iterator[tuple[str, str]]:
    """Each word of a theme's lists, after its place: `animals/full-fish > sea fish`, with no commas."""
    for path in sorted((own_lists.LISTS / theme).glob("*.txt")):
        heading = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("#"):
                heading = line.removeprefix("#").strip().replace(",", "")
            else:
                words = (item.partition("=")[0].replace("!", "").strip() for item in line.split(","))
                yield from ((f"{theme}/{path.stem} > {heading}", word) for word in words if word)


def by_heading(theme: str, rules: dict[str, str]) -> dict[str, str]:
    patterns = [rule for rule in rules if " > " in rule]
    found: dict[str, str] = {}
    for place, word in headed_words(theme):
        if pattern := next((pattern for pattern in patterns if fnmatch(place, pattern)), None):
            found.setdefault(word, rules[pattern])
    return found


def by_wordnet(rules: dict[str, str]) -> dict[str, str]:
    """Each sense takes the kind of the nearest synset above it that the rules name."""
    relations = packages.read("multiwordnet", "common_relation.sql").decode().replace("#", "")
    parents = dict(re.findall(r"VALUES \('@','([^']+)','([^']+)'", relations))
    synsets = re.findall(r'VALUES \("([^"]+)","([^"]*)"', packages.read("multiwordnet", "italian_synset.sql").decode())
    found: defaultdict[str, set[str]] = defaultdict(set)
    for number, names in synsets:
        synset, seen = number.replace("#", ""), set()
        while synset in parents and synset not in rules and synset not in seen:
            seen.add(synset)
            synset = parents[synset]
        if synset in rules:
            for name in names.split():
                found[animals.respell(name)].add(rules[synset])
    return {name: kinds.pop() for name, kinds in found.items() if len(kinds) == 1}


def kinds(theme: str, words: list[str]) -> dict[str, str]:
    rules = gloss_lists.read(f"{theme}-kinds")
    headed = by_heading(theme, rules)
    wordnet = by_wordnet(rules) if any(map(SYNSET.fullmatch, rules)) else {}

    def kind(word: str) -> str:
        head = word.split()[0]
        own, of_head = headed.get(word), rules.get(head) or headed.get(head)
        if own and of_head in NARROWER.get(own, ()):
            own = of_head
        return rules.get(word) or own or of_head or wordnet.get(word) or wordnet.get(head, "")

    found = {word: kind(word) for word in words}
    if unknown := sorted(word for word, kind in found.items() if not kind):
        sys.exit(f"glosses/{theme}-kinds.txt gives no kind to: {', '.join(unknown)}")
    return found
