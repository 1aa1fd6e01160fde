"""Colours, with their inflections, set phrases and the modifiers that may follow them."""

import sys
from collections.abc import Iterator

import own_lists
from entry import Entry, Level, fold

CREDIT = "Colours: Batamo's own list; its entries and levels are model-labelled."

# The familiarity of a level's first colour. Word frequencies would rank "pesca" by its fish.
TOP_FAMILIARITY: dict[Level, int] = {"basic": 165, "common": 120, "full": 70, "accepted": 0}
LEVELS: dict[str, Level] = {level: level for level in TOP_FAMILIARITY}
PHRASE_PENALTY = 25
INFLECTION_PENALTY = 20
COLOR_WORDS = ("color", "colore")
# Names of one hue, which share their shades: azzurro polvere, celeste polvere.
SYNONYMS = (("arancione", "arancio"), ("azzurro", "celeste"), ("viola", "violetto"), ("marrone", "bruno"))


def labelled(file: str) -> Iterator[tuple[str, list[str]]]:
    """Each "label: item, item" line of a colour list."""
    for line in own_lists.lines(f"colors/{file}"):
        label, colon, items = line.partition(":")
        if not colon:
            sys.exit(f'colors/{file}: expected "label: item, item", found "{line}"')
        yield label, [item.strip() for item in items.split(",")]


def level_named(label: str) -> Level:
    if label not in LEVELS:
        sys.exit(f'colors: "{label}" is not one of the levels {", ".join(LEVELS)}')
    return LEVELS[label]


def inflections(adjective: str) -> list[str]:
    """The feminine and the plurals of a masculine singular adjective."""
    stem = adjective[:-1]
    if adjective.endswith("e"):
        return [stem + "i"]
    if adjective.endswith(("ccio", "scio")):
        return [stem + "a", stem, stem[:-1] + "e"]
    if adjective.endswith("io"):
        return [stem + "a", stem, stem + "e"]
    if adjective.endswith("ico") and adjective not in ("antico", "carico"):
        return [stem + "a", stem + "i", stem + "he"]
    hard = "h" if stem.endswith(("c", "g")) else ""
    return [stem + "a", stem + hard + "i", stem + hard + "e"]


def superlatives(adjective: str) -> list[str]:
    masculine_plural = next(form for form in inflections(adjective) if form.endswith("i"))
    return [masculine_plural + "ssim" + ending for ending in "oaie"]


def ranked(word: str, level: Level, position: int) -> Entry:
    """A colour that comes `position`th in its line. Only basic and common lines are ordered."""
    drop = position if level in ("basic", "common") else 0
    return Entry(word, level, max(0, TOP_FAMILIARITY[level] - drop - PHRASE_PENALTY * (" " in word)))


def adjectives() -> list[Entry]:
    return [
        ranked(word, level_named(label), position)
        for label, words in labelled("adjectives.txt")
        for position, word in enumerate(words)
    ]


def names() -> Iterator[Entry]:
    for label, words in labelled("names.txt"):
        for position, word in enumerate(words):
            if label == "after-color":
                yield ranked(f"color {word}", "accepted", position)
                yield Entry(f"colore {word}", "accepted", 0, (f"color {word}",))
            else:
                yield ranked(word, level_named(label), position)


def shades() -> Iterator[Entry]:
    for label, qualifiers in labelled("shades.txt"):
        level, _, head = label.partition(" ")
        for position, qualifier in enumerate(qualifiers):
            yield ranked(f"{head} {qualifier}", level_named(level), position)


def rephrased(shade: Entry) -> Iterator[Entry]:
    """The shade with each synonym of its head, and without its "di": blu Prussia for blu di Prussia."""
    head, _, qualifier = shade.word.partition(" ")
    for synonym in next((group for group in SYNONYMS if head in group), (head,)):
        for ending in (qualifier, qualifier.removeprefix("di ")):
            yield Entry(f"{synonym} {ending}", "accepted")


def derived(color: Entry, agreeing: dict[str, Entry]) -> Iterator[Entry]:
    """The other ways to say `color`. `agreeing` has the colours that inflect."""
    lemmas = (color.word,)
    head, _, qualifier = color.word.partition(" ")
    if head in COLOR_WORDS:
        return
    for color_word in COLOR_WORDS:
        yield Entry(f"{color_word} {color.word}", "accepted", 0, lemmas)
    if head not in agreeing:
        return
    if qualifier:
        yield from (Entry(f"{form} {qualifier}", "accepted", 0, lemmas) for form in inflections(head))
        return
    for form in inflections(head):
        # Nero, nera, neri and nere would fill a table's hints. Only bianchi brings a consonant that its lemma lacks.
        if color.level == "basic" and form.endswith("hi"):
            yield Entry(form, color.level, color.familiarity - INFLECTION_PENALTY, lemmas)
        else:
            yield Entry(form, "accepted", 0, lemmas)
    if color.level == "basic" or head in ("bruno", "candido"):
        yield from (Entry(form, "accepted", 0, lemmas) for form in superlatives(head))


def modifiers() -> Iterator[str]:
    by_label: dict[str, list[str]] = {"graded": [], "degree": [], "inflected": [], "fixed": []}
    for label, words in labelled("modifiers.txt"):
        if label not in by_label:
            sys.exit(f'colors/modifiers.txt: "{label}" is not one of {", ".join(by_label)}')
        by_label[label] += words
    yield from by_label["fixed"]
    for adjective in by_label["inflected"]:
        yield from (adjective, *inflections(adjective))
    for adjective in by_label["graded"]:
        yield from superlatives(adjective)
        for form in (adjective, *inflections(adjective)):
            yield form
            yield from (f"{adverb} {form}" for adverb in by_label["degree"])


def entries() -> Iterator[Entry]:
    """Each colour once, then each modifier. A hue such as "verdastro" has a row as both."""
    agreeing = {color.word: color for color in reversed(adjectives())}
    listed = [*adjectives(), *names(), *shades()]
    listed += [other for shade in shades() for other in rephrased(shade)]
    listed.sort(key=lambda color: list(TOP_FAMILIARITY).index(color.level))
    colors: dict[str, Entry] = {}
    forms = [form for color in listed for form in derived(color, agreeing)]
    for color in listed + forms:
        colors.setdefault(fold(color.word), color)
    yield from colors.values()
    yield from (Entry(word, "modifier") for word in dict.fromkeys(modifiers()))
