"""Gives the rows of a dictionary their glosses: one short line of Italian that says what the word is.

A word has the line that lists/glosses/DICTIONARY.txt gives it. Failing that, a town says where it is (gloss_towns.py),
and an animal or a plant says its kind (gloss_kinds.py). An inflected form is left empty, because the library gives it
its lemma's gloss.
"""

import sys
from collections.abc import Iterable

import gloss_kinds
import gloss_lists
import gloss_towns
from entry import Entry, Level

UNGLOSSED: tuple[Level, ...] = ("sensitive", "vulgar", "modifier")


def is_base_form(row: Entry) -> bool:
    return not row.lemmas or row.word in row.lemmas


def written_lines(dictionary: str) -> dict[str, str]:
    """The lines of our list. One such as `=animals` stands for the word's line in that dictionary."""
    lines = gloss_lists.read(dictionary)
    borrowed = {gloss: gloss_lists.read(gloss[1:]) for gloss in set(lines.values()) if gloss.startswith("=")}
    return {word: borrowed[gloss][word] if gloss in borrowed else gloss for word, gloss in lines.items()}


def glossed(dictionary: str, entries: Iterable[Entry]) -> list[Entry]:
    rows = list(entries)
    fit = [row for row in rows if row.level not in UNGLOSSED]
    glosses = written_lines(dictionary)
    if stale := glosses.keys() - {row.word for row in rows}:
        sys.exit(f"glosses/{dictionary}.txt names what the dictionary lacks: {', '.join(sorted(stale))}")
    if dictionary == "cities":
        glosses = gloss_towns.glosses(fit, glosses)
    elif dictionary in gloss_kinds.THEMES:
        glosses |= gloss_kinds.kinds(
            dictionary, [row.word for row in fit if is_base_form(row) and row.word not in glosses]
        )

    shown = {row.word for row in fit}

    def own_gloss(row: Entry) -> str:
        if row.level in UNGLOSSED:
            return ""
        gloss = glosses.get(row.word, "")
        if is_base_form(row):
            return gloss
        if shown.isdisjoint(row.lemmas):
            # The library gives no gloss to an unfit lemma, so its innocent forms (porcellino) need their own.
            return gloss or glosses.get(row.lemmas[0], "")
        return "" if all(glosses.get(lemma) == gloss for lemma in row.lemmas) else gloss

    return [row._replace(gloss=gloss) if (gloss := own_gloss(row)) else row for row in rows]
