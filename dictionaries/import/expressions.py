"""Fixed expressions that name one thing (ferro da stiro), for the ordinary words. They are valid, and never offered.

The lists are under lists/expressions/, by topic. Each form costs room in the index, so an expression has a plural only
where people say it:

    ferro da stiro+                  a plural by rule (see theme_forms.py, which explains `!` too)
    uovo di Pasqua>uova di Pasqua    a plural as written
"""

import sys
from collections.abc import Iterator

import own_lists
import theme_forms
import word_lists
from entry import Entry, fold

HAS_PLURAL = "+"


def parse(item: str) -> tuple[str, list[str]]:
    """An item's expression, and its plurals."""
    marked, _, written_plural = item.partition(">")
    plurals = [written_plural] if written_plural else []
    if marked.endswith(HAS_PLURAL):
        marked = marked.removesuffix(HAS_PLURAL)
        plurals = theme_forms.forms(marked, theme_forms.thing_paradigm)
        if not plurals:
            sys.exit(f"lists/expressions: no rule gives the plural of `{item}`: write it after >")
    return theme_forms.unmarked(marked), plurals


def entries() -> Iterator[Entry]:
    seen: set[str] = set()
    for expression, plurals in map(parse, own_lists.items("expressions/*.txt")):
        for form in (expression, *plurals):
            if fold(form) in seen:
                sys.exit(f"lists/expressions: {form} is listed twice")
            seen.add(fold(form))
            yield Entry(word_lists.checked(form, expression), "accepted", lemmas=(expression,), word_class="expression")
