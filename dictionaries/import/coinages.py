"""Words that wordfreq attests and that a living prefix or suffix makes from a known word: antifrode, tracciabilità.

A frequency alone proves nothing, but a regular formation that is also in use is a word.
"""

from collections.abc import Iterator

import vetting
from frequency import zipf, zipf_table
from lexeme import Lexicon, Role
from word_lists import Addition

PREFIXES = (
    *("anti", "auto", "bio", "contro", "eco", "elettro", "euro", "extra", "filo", "foto", "geo", "idro", "inter"),
    *("iper", "macro", "maxi", "mega", "micro", "mini", "mono", "multi", "neo", "neuro", "pluri", "post", "pre"),
    *("pseudo", "psico", "radio", "semi", "socio", "sotto", "sovra", "super", "tele", "termo", "ultra", "vice"),
    "video",
)
# These also begin many words by chance, so a word needs two attested forms.
WEAK_PREFIXES = (
    *("sub", "stra", "arci", "poli", "ipo", "meta", "trans", "para", "intra", "agro", "cardio", "cine", "aero"),
    *("moto", "sopra", "nano", "paleo", "proto", "endo"),
)
# On a noun, these mostly make an invariable adjective.
INVARIABLE_PREFIXES = ("anti", "multi", "post", "pre")
# A suffix, the ending of the word it is put on, that word's part of speech, and the class of the result.
SUFFIXES = (
    *(("azione", "are", "verb", "f"), ("atura", "are", "verb", "f"), ("itura", "ire", "verb", "f")),
    *(("amento", "are", "verb", "m"), ("imento", "ire", "verb", "m"), ("imento", "ere", "verb", "m")),
    *(("atore", "are", "verb", "n"), ("itore", "ire", "verb", "n"), ("ativo", "are", "verb", "a")),
    *(("abile", "are", "verb", "a"), ("ibile", "ire", "verb", "a"), ("ibile", "ere", "verb", "a")),
    *(("abilità", "are", "verb", "f"), ("ibilità", "ibile", "adjective", "f"), ("alità", "ale", "adjective", "f")),
    *(("icità", "ico", "adjective", "f"), ("ività", "ivo", "adjective", "f"), ("osità", "oso", "adjective", "f")),
    *(("arietà", "are", "adjective", "f"), ("arietà", "ario", "adjective", "f"), ("ezza", "o", "adjective", "f")),
    *(("alismo", "ale", "adjective", "m"), ("ista", "ismo", "noun", "n"), ("ismo", "ista", "noun", "m")),
    *(("istico", "ista", "noun", "a"), ("istico", "ismo", "noun", "a"), ("ionale", "ione", "noun", "a")),
    *(("logico", "logia", "noun", "a"), ("logo", "logia", "noun", "n"), ("grafico", "grafia", "noun", "a")),
    *(("metrico", "metria", "noun", "a"), ("izzazione", "e", "adjective", "f")),
)
# A shorter base makes a word by chance.
SHORTEST_BASE = 5


def candidates(lexicon: Lexicon) -> Iterator[str]:
    known = lexicon.spellings()
    return (token for token in zipf_table() if len(token) >= 8 and token not in known and token.isalpha())


def add_prefixed(lexicon: Lexicon) -> None:
    """The new word inflects as its base does, unless it is of the invariable kind: antifrode, multiuso."""
    # Nouns come last, so that they win a form they share: termocoperta is not from coperto.
    lexemes = [*lexicon.of("adjective"), *lexicon.of("noun")]
    lexemes = [each for each in lexemes if each.is_proven() and vetting.NATIVE_SHAPE.fullmatch(each.lemma)]
    bases = {form: lexeme for lexeme in lexemes for form, role in lexeme.forms.items() if role != Role.NO_HINT}
    for token in list(candidates(lexicon)):
        for prefix in filter(token.startswith, PREFIXES + WEAK_PREFIXES):
            base = bases.get(token.removeprefix(prefix))
            if base and len(token) - len(prefix) >= SHORTEST_BASE and not vetting.looks_foreign_or_wrong(token):
                forms = {prefix + form: role for form, role in base.forms.items() if role != Role.NO_HINT}
                attested = [form for form in forms if zipf(form)]
                if prefix in WEAK_PREFIXES and len(attested) < 2:
                    continue
                inflects = len(attested) > 1 or base.part == "adjective" or prefix not in INVARIABLE_PREFIXES
                coined = lexicon.lexeme(prefix + base.lemma if inflects else token, base.part)
                for form in forms if inflects else ():
                    coined.add(form, forms[form])


def suffixed(lexicon: Lexicon) -> Iterator[Addition]:
    for token in list(candidates(lexicon)):
        for suffix, ending, part, word_class in SUFFIXES:
            is_derived = token.endswith(suffix) and (token.removesuffix(suffix) + ending, part) in lexicon
            if is_derived and not vetting.looks_foreign_or_wrong(token):
                yield Addition(token, word_class)
                break
