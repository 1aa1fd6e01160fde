"""A theme that is made wholly of our own lists: lists/THEME/LEVEL.txt, one for each level that it uses.

A list holds comma-separated items. In `basic` and `common` the most familiar come first.

    cachi=caco=kaki    other names of one thing: they are accepted, with the first as their lemma
    Vietnam=Viet Nam    a spelling with one more space is another name
    pesca noce!        this word, and those after it, do not inflect (see theme_forms.py)
    ! chef, game designer    a line of such items
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import frequency
import own_lists
from entry import Entry, Level, parts
from theme_forms import INVARIABLE, unmarked

LEVELS: tuple[Level, ...] = ("basic", "common", "full", "accepted", "sensitive")
# The Zipf frequencies that each offered level spans, as in the other themes.
ZIPF_RANGE: dict[Level, tuple[float, float]] = {"basic": (3.6, 5.2), "common": (2.4, 3.6), "full": (1.0, 2.4)}
# A `full` word that is more frequent than this owes it to another sense (tasso, digitale).
OTHER_SENSE_ZIPF = 3.6

FREQUENCY_CREDIT = """Frequencies: wordfreq (Robyn Speer), https://github.com/rspeer/wordfreq, CC BY-SA 4.0,
with data from OpenSubtitles and from the SUBTLEX lists of Marc Brysbaert et al."""
WORDNET_CREDIT = """Some names are from MultiWordNet (Fondazione Bruno Kessler), https://multiwordnet.fbk.eu,
CC BY 3.0, https://creativecommons.org/licenses/by/3.0/"""

# The other forms of a name, which still has its marks, at a level.
Inflect = Callable[[str, Level], list[str]]


class Name(NamedTuple):
    marked: str
    level: Level
    familiarity: int
    lemma: str


def credit(subject: str, *sources: str) -> str:
    own = f"{subject}: Batamo's own list; its entries and levels are model-labelled."
    return "\n".join([own, *sources, FREQUENCY_CREDIT])


def items(theme: str, level: Level) -> Iterator[list[str]]:
    """The names of each item of a list."""
    if not (own_lists.LISTS / theme / f"{level}.txt").exists():
        return
    for line in own_lists.lines(f"{theme}/{level}.txt"):
        mark = INVARIABLE if line.startswith(INVARIABLE) else ""
        for item in filter(None, map(str.strip, line.removeprefix(mark).split(","))):
            yield [mark + name for name in item.split("=")]


def familiarity(word: str, level: Level, share_ahead: float) -> int:
    """By the word's place in its list, or, since `full` is in no order, by its frequency."""
    if level not in ZIPF_RANGE:
        return 0
    low, high = ZIPF_RANGE[level]
    if level == "full":
        zipf = frequency.zipf(word)
        share_ahead = 1 if zipf > OTHER_SENSE_ZIPF else 1 - zipf / OTHER_SENSE_ZIPF
    return frequency.familiarity(high - (high - low) * share_ahead)


def form_level(level: Level) -> Level:
    """The level of a word's other names and forms."""
    return "sensitive" if level == "sensitive" else "accepted"


def names(theme: str) -> Iterator[Name]:
    for level in LEVELS:
        listed = list(items(theme, level))
        for place, (first, *others) in enumerate(listed):
            lemma = unmarked(first)
            yield Name(first, level, familiarity(lemma, level, place / len(listed)), lemma)
            yield from (Name(other, form_level(level), 0, lemma) for other in others)


def entries(theme: str, inflect: Inflect) -> Iterator[Entry]:
    """Each listed name and each of its forms. A listed word keeps its level when it is also another's form."""
    listed = list(names(theme))
    rows: dict[tuple[str, ...], Entry] = {}
    lemmas: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for name in listed:
        word = unmarked(name.marked)
        if parts(word) in rows:
            sys.exit(f"lists/{theme}: {word} is listed twice")
        rows[parts(word)] = Entry(word, name.level, name.familiarity)
        lemmas[parts(word)].add(name.lemma)
    for name in listed:
        for form in inflect(name.marked, name.level):
            rows.setdefault(parts(form), Entry(form, form_level(name.level)))
            lemmas[parts(form)].add(name.lemma)
    return (row._replace(lemmas=tuple(sorted(lemmas[key]))) for key, row in rows.items())
