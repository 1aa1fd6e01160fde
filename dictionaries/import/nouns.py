"""Plurals and feminines of nouns and adjectives. Where Italian has two patterns, usage picks one."""

import re
from collections.abc import Container

from frequency import zipf

VOWELS = "aeiou"
VERB_PART = re.compile(
    "(?:porta|copri|para|salva|apri|lava|taglia|guarda|conta|cava|spazza|rompi|mangia|schiaccia|scalda|passa|ferma"
    "|lancia|reggi|batti|tira|gira|acchiappa|asciuga|spremi|trita|spacca|scola|posa|appoggia|poggia|blocca|cerca"
    "|lecca|marca|perdi|piega|sparti|scaccia|stuzzica|tosta|attacca|appendi|accendi|aspira|ammazza|carica|macina"
    "|stura|tappa|tempera|frangi|raccatta|spaventa)(?=[a-z]{4})"
)
COMPOUND = re.compile(f"{VERB_PART.pattern}|(?:sotto|dopo|fuori|senza|capo)[a-z]{{4}}")
# Doctrines, disciplines and cures.
UNCOUNTED = re.compile("...(?:ismo|anesimo|alesimo|logia|nomia|istica|terapia|iatria|fobia|filia)$")
NATIVE_IN_E = re.compile("(?:on|or|al|il|ant|ent|ier|ic|it|id|in|es|ar|am|um|ens|fug)e$")


def most_used(*candidates: str) -> str:
    """The most frequent candidate, or the first if none is attested."""
    return max(candidates, key=zipf)


def masculine_plural(word: str) -> str:
    stem = word[:-1]
    if word.endswith("io"):
        # Only a stressed i is kept (zii, pendii), and the spelling does not show the stress.
        stressed = word.endswith(("ttio", "ichio", "ccichio", "olio", "ellio")) and not zipf(stem)
        return stem + "i" if stressed or zipf(stem + "i") > zipf(stem) else stem
    if word.endswith(("ico", "iaco", "ologo", "fago")):
        return most_used(stem + "i", stem + "hi")
    if word.endswith(("co", "go", "ca", "ga")):
        return stem + "hi"
    if word.endswith(("ia", "ie")):
        return word
    return stem + "i" if word[-1] in "aeo" else word


def feminine_plural(word: str) -> str:
    stem = word[:-1]
    if word.endswith(("ca", "ga")):
        return stem + "he"
    if word.endswith(("cia", "gia")) and word[-4:-3] not in VOWELS:
        return stem + "e" if word.endswith(("algia", "urgia", "ergia")) else word[:-2] + "e"
    if word.endswith("a"):
        return stem + "e"
    return stem + "i" if word.endswith("e") and not word.endswith("ie") else word


def feminine(word: str, *, is_noun: bool) -> str:
    if word.endswith("o"):
        return word[:-1] + "a"
    if re.search("[^s]tore$", word):
        return word[:-4] + "trice"
    if word.endswith("one") or (is_noun and word.endswith("iere")):
        return word[:-1] + "a"
    return word


def both_genders(word: str, *, is_noun: bool) -> list[str]:
    """The masculine plural, the feminine and the feminine plural."""
    she = feminine(word, is_noun=is_noun)
    return [masculine_plural(word), she, feminine_plural(she)]


def plurals_of_unknown_gender(noun: str) -> list[str]:
    if noun.endswith(("ista", "iatra", "cida", "nauta")):
        return [masculine_plural(noun), feminine_plural(noun)]
    if noun.endswith(("ma", "arca", "eta", "ota")):
        plural = most_used(masculine_plural(noun), feminine_plural(noun))
        return [plural] if zipf(plural) or noun.endswith(("gramma", "oma")) else []
    return [feminine_plural(noun) if noun.endswith("a") else masculine_plural(noun)]


def may_be_invariable(word: str, *, is_noun: bool) -> bool:
    """Verb compounds (apripista), loans (collage) and adjectives such as `antifurto` may not inflect."""
    if is_noun:
        return bool(COMPOUND.match(word)) or (word.endswith("e") and not NATIVE_IN_E.search(word))
    return not word.endswith("ista") and (word.endswith("a") or word.startswith(("anti", "multi")))


def needs_attested_plural(noun: str, known: Container[str]) -> bool:
    """Whether the rule's plural is unlikely: tomismi, and spaccalegne, made of a verb and a noun."""
    verb = VERB_PART.match(noun)
    return bool(UNCOUNTED.search(noun) or (verb and noun[verb.end() :] in known))


def is_usual_form(form: str, lemma: str) -> bool:
    """Whether a doubtful form is written often enough, next to its lemma, not to be a slip."""
    return zipf(form) > max(0.0, zipf(lemma) - 2.3)
