"""Parses the add, remove and level lists of the ordinary words, under lists/words/."""

import re
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import own_lists
from entry import fold
from verbs import INFINITIVE_ENDINGS

CLASSES = ("m", "f", "n", "a", "v", "i", "x")
SPELLING = re.compile(r"'?[^\W\d_]+(?:(?:[-' ]|' )[^\W\d_]+)*'?")


class Addition(NamedTuple):
    lemma: str
    word_class: str
    # These replace the forms that the class's rule would give.
    irregular: tuple[str, ...] = ()


def checked(word: str, item: str) -> str:
    if not SPELLING.fullmatch(word) or not 2 <= len(fold(word)) <= 64:
        sys.exit(f"lists: `{item}`: a word has 2 to 64 letters, and no other sign than a space, - or '")
    return word


def parse_addition(item: str, default_class: str = "") -> Addition:
    """Reads `LEMMA:CLASS` or `LEMMA:CLASS=FORM/FORM`."""
    head, has_forms, forms = item.partition("=")
    lemma, _, word_class = head.partition(":")
    word_class = word_class or default_class
    if word_class not in CLASSES:
        sys.exit(f"lists/words: `{item}` needs one of the classes :{' :'.join(CLASSES)}")
    endings = {"v": (*INFINITIVE_ENDINGS, "arsi", "ersi", "irsi"), "i": ("ire", "irsi")}.get(word_class, ("",))
    if not lemma.endswith(endings):
        sys.exit(f"lists/words: `{item}`: a verb of class :{word_class} ends in -{', -'.join(endings)}")
    irregular = tuple(checked(form, item) for form in forms.split("/")) if has_forms else ()
    return Addition(checked(lemma, item), word_class, irregular)


def parse_additions(lines: Iterable[str]) -> Iterator[Addition]:
    for line in lines:
        default_class, items = "", line
        if line.startswith(":"):
            default_class, _, items = line[1:].partition(" ")
        yield from (parse_addition(item.strip(), default_class) for item in items.split(",") if item.strip())


def unoffered_additions() -> Iterator[Addition]:
    """The words that are only accepted, whatever their frequency, unless a level's list names them."""
    return parse_additions(own_lists.lines("words/accepted/*.txt"))


def additions() -> Iterator[Addition]:
    yield from parse_additions(own_lists.lines("words/add*.txt"))
    yield from unoffered_additions()


def removals() -> tuple[set[str], set[str]]:
    """The exact forms to drop, and the lemmas to drop with all their forms."""
    forms: set[str] = set()
    lemmas: set[str] = set()
    for item in own_lists.items("words/remove.txt"):
        (lemmas if item.endswith("*") else forms).add(checked(item.removesuffix("*"), item))
    return forms, lemmas


def level_overrides(level: str) -> tuple[set[str], set[str]]:
    """The exact forms and the lemmas that the lists put at `level`."""
    forms: set[str] = set()
    lemmas: set[str] = set()
    for item in own_lists.items(f"words/level-{level}.txt"):
        (forms if item.startswith("=") else lemmas).add(checked(item.removeprefix("="), item))
    return forms, lemmas


def parse_cut_form(item: str) -> tuple[str, str]:
    """Reads `FORM<LEMMA`."""
    form, _, lemma = item.partition("<")
    return checked(form, item), checked(lemma, item)
