"""Colours, with their inflections, set phrases and the modifiers that may follow them.

An adjective (rosso) inflects, and each form records its gender and number, which a modifier after it must share.
A thing's name (ambra) and a shade named after a thing (bianco carta) have one form only.
"""

import sys
from collections.abc import Iterator

import own_lists
from entry import Agreement, Entry, Level, fold

CREDIT = "Colours: Batamo's own list; its entries and levels are model-labelled."

# The familiarity of a level's first colour. Word frequencies would rank "pesca" by its fish.
TOP_FAMILIARITY: dict[Level, int] = {"basic": 165, "common": 120, "full": 70, "accepted": 0}
LEVELS: dict[str, Level] = {level: level for level in TOP_FAMILIARITY}
PHRASE_PENALTY = 25
INFLECTION_PENALTY = 20
# The two names of orange share all their shades.
SYNONYMS = {"arancione": "arancio"}
WITH_SUPERLATIVE = ("rosso", "giallo", "verde", "nero", "bianco", "azzurro", "grigio", "biondo", "bruno", "candido")
MODIFIER_KINDS = ("graded", "degree", "inflected", "masculine", "fixed")
MASCULINE: tuple[Agreement, ...] = ("ms",)
SINGULAR: tuple[Agreement, ...] = ("ms", "fs")

# Each form of an adjective, with the genders and numbers that it serves.
Paradigm = dict[str, tuple[Agreement, ...]]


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


def paradigm(adjective: str) -> Paradigm:
    """The adjective's forms, the masculine singular first."""
    if adjective.endswith("e"):
        return {adjective: SINGULAR, inflections(adjective)[0]: ("mp", "fp")}
    feminine, masculine_plural, feminine_plural = inflections(adjective)
    return {adjective: ("ms",), feminine: ("fs",), masculine_plural: ("mp",), feminine_plural: ("fp",)}


def superlatives(adjective: str) -> Paradigm:
    masculine_plural = next(form for form in inflections(adjective) if form.endswith("i"))
    return paradigm(masculine_plural + "ssimo")


def ranked(word: str, level: Level, position: int) -> Entry:
    """A colour that comes `position`th in its line. Only basic and common lines are ordered."""
    drop = position if level in ("basic", "common") else 0
    return Entry(word, level, max(0, TOP_FAMILIARITY[level] - drop - PHRASE_PENALTY * (" " in word)))


def listed(file: str) -> Iterator[Entry]:
    for label, words in labelled(file):
        if label != "after-color":
            yield from (ranked(word, level_named(label), position) for position, word in enumerate(words))


def adjective_forms(color: Entry) -> Iterator[Entry]:
    forms = paradigm(color.word)
    if color.word in WITH_SUPERLATIVE:
        forms |= superlatives(color.word)
    for form, agreement in forms.items():
        if form == color.word:
            yield color._replace(agreement=agreement)
        # Nero, nera, neri and nere would fill a table's hints. Only bianchi brings a consonant that its lemma lacks.
        elif color.level == "basic" and form.endswith("hi"):
            yield Entry(form, color.level, color.familiarity - INFLECTION_PENALTY, (color.word,), agreement=agreement)
        else:
            yield Entry(form, "accepted", 0, (color.word,), agreement=agreement)


def after_color() -> Iterator[Entry]:
    """The things that are no colour alone. Before any other colour, the validator drops "color" itself."""
    for label, things in labelled("names.txt"):
        for thing in things if label == "after-color" else ():
            yield Entry(f"color {thing}", "accepted")
            yield Entry(f"colore {thing}", "accepted", 0, (f"color {thing}",))


def rephrased(head: str, qualifier: str) -> Iterator[str]:
    """The shade with its head's synonym, and without the "di" before a name: blu Prussia for blu di Prussia."""
    bare = qualifier.removeprefix("di ")
    for synonym in (head, SYNONYMS.get(head, head)):
        for ending in (qualifier, bare if bare[0].isupper() else qualifier):
            yield f"{synonym} {ending}"


def agreeing_shade(head: str, adjective: str) -> Iterator[Entry]:
    for head_form, head_agreement in paradigm(head).items():
        for form, agreement in paradigm(adjective).items():
            if shared := tuple(kind for kind in head_agreement if kind in agreement):
                yield Entry(f"{head_form} {form}", "accepted", 0, (f"{head} {adjective}",), agreement=shared)


def shades() -> Iterator[Entry]:
    for label, qualifiers in labelled("shades.txt"):
        kind, _, head = label.partition(" ")
        for position, qualifier in enumerate(qualifiers):
            if kind == "agreeing":
                yield from agreeing_shade(head, qualifier)
                continue
            shade = ranked(f"{head} {qualifier}", level_named(kind), position)
            yield shade
            yield from (Entry(other, "accepted", 0, (shade.word,)) for other in rephrased(head, qualifier))


def with_agreement(color: Entry, adjectives: Paradigm) -> Entry:
    """A set phrase is singular, in the gender of its first word: rosso fuoco scuro, not rosso fuoco scure."""
    head, space, _ = color.word.partition(" ")
    if color.agreement or not space:
        return color
    return color._replace(agreement=adjectives.get(head, SINGULAR))


def precedence(color: Entry) -> tuple[bool, int]:
    """Of the rows that fold alike, a listed colour (mora, the fruit) comes before a form of another."""
    return bool(color.lemmas), list(TOP_FAMILIARITY).index(color.level)


def colors() -> list[Entry]:
    adjectives = [form for color in listed("adjectives.txt") for form in adjective_forms(color)]
    adjectives += [color._replace(agreement=MASCULINE) for color in listed("masculine.txt")]
    agreements = {adjective.word: adjective.agreement for adjective in adjectives}
    others = [with_agreement(color, agreements) for color in (*listed("names.txt"), *shades(), *after_color())]
    by_letters: dict[str, Entry] = {}
    for color in sorted(adjectives + others, key=precedence):
        by_letters.setdefault(fold(color.word), color)
    return list(by_letters.values())


def modifiers() -> Paradigm:
    by_kind: dict[str, list[str]] = {kind: [] for kind in MODIFIER_KINDS}
    for label, words in labelled("modifiers.txt"):
        if label not in by_kind:
            sys.exit(f'colors/modifiers.txt: "{label}" is not one of {", ".join(by_kind)}')
        by_kind[label] += words
    forms: Paradigm = dict.fromkeys(by_kind["masculine"], MASCULINE)
    for adjective in by_kind["inflected"] + by_kind["graded"]:
        forms |= paradigm(adjective)
    for adjective in by_kind["graded"]:
        forms |= superlatives(adjective)
        for adverb in by_kind["degree"]:
            forms |= paradigm(f"{adverb} {adjective}")
    return forms | dict.fromkeys(by_kind["fixed"], ())


def entries() -> Iterator[Entry]:
    """Each colour once, then each modifier. A hue such as "verdastro" has a row as both."""
    yield from colors()
    yield from (Entry(word, "modifier", agreement=agreement) for word, agreement in modifiers().items())
