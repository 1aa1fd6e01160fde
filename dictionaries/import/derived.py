"""Forms made with an affix or by cutting: superlatives, diminutives, adverbs in -mente, cut infinitives."""

import re
import sys
from collections.abc import Iterator

import nouns
import own_lists
import tiers
import vetting
from frequency import zipf
from lexeme import Lexeme, Lexicon, Part, Role

USUAL_ALTERATIONS = ("in", "ett", "on", "acci", "ucci")
ALTERATIONS = (*USUAL_ALTERATIONS, "ell", "icin", "olin", "ott")
# A shorter word and a suffix spell a name by chance: Malone, Benetto.
SHORTEST_BASE = 5
SURNAME_GAP = 0.5
ABSTRACT_OR_ALTERED = re.compile("(?:in|ett|ezz|enz|anz|ment|ism|ist|i)[ao]$")
CLASSIFYING = re.compile("(?:ore|imo|eo|uo|ale|are|ario|orio|ico|ese|iano|ivo)$")
# Negations and most participles admit no degree: irreversibile, dovuto.
ABSOLUTE = re.compile("^(?:in|im|irr|ill)|(?:bile|[aiu]to|ente|ante|izio|voco|emo|ommo|erno)$")
QUALIFYING = re.compile("..(?:[aiu]to|oso|ido|evole|patico)$")
OF_MANNER = re.compile("..(?:oso|ido|evole)$")
# The Zipf frequency of a lemma from which a kind of form needs no witness.
SUPERLATIVES_FROM = 3.0
CUT_INFINITIVES_FROM = 4.3
# The Zipf frequency of a lemma from which its attested altered and cut forms are believed.
BELIEVED_FROM = 3.0


def superlatives(lexeme: Lexeme) -> list[str]:
    """The four forms in -issimo. They take the regular plural's spelling: ricchissimo, and cattivi, not peggiori."""
    lemma = lexeme.lemma
    plurals = [form for form in lexeme.forms if form in (lemma[:-1], lemma[:-1] + "i", lemma[:-1] + "hi")]
    plurals = [form for form in plurals if form.endswith("i")]
    if not plurals or lemma[-1] not in "eo" or "issim" in lemma:
        return []
    return [f"{max(plurals, key=zipf)}ssim{ending}" for ending in "oaie"]


def is_gradable(lemma: str, *, is_everyday: bool, is_also_noun: bool) -> bool:
    """Whether an adjective names a quality that has degrees, so that its superlative needs no witness."""
    # An everyday noun may also be a rare adjective: porto, oggetto.
    if is_everyday and (QUALIFYING.search(lemma) or not (is_also_noun or CLASSIFYING.search(lemma))):
        return True
    # An adjective that has an adverb can mostly be graded, unless it only classifies.
    has_adverb = zipf(adverb(lemma)) > 0 and zipf(lemma) >= SUPERLATIVES_FROM
    return has_adverb and not CLASSIFYING.search(lemma) and not ABSOLUTE.search(lemma)


def adverb(adjective: str) -> str:
    if adjective.endswith("o"):
        return adjective[:-1] + "amente"
    return re.sub("(?<=[aeiou][lr])e$", "", adjective) + "mente"


def altered_stem(word: str, suffix: str) -> str:
    """gatto: gattin-, gattacci-; bastone: bastoncin-; amico: amichett-; bacio: bacett-."""
    stem = word[:-1]
    if word.endswith(("one", "ona")) and suffix in ("in", "ell"):
        stem += "c"
    elif suffix[0] in "ei" and re.search("[cg][ao]$", word):
        stem += "h"
    elif stem.endswith("i") and (suffix[0] == "i" or (suffix[0] == "e" and stem.endswith(("ci", "gi")))):
        stem = stem[:-1]
    return stem + suffix


def is_believed(lemma: str, suffix: str, singular: str, plural: str, *, is_everyday: bool) -> bool:
    """Whether an attested form is the altered word. Surnames and places have these suffixes too: Pratelli, Carona."""
    is_usual = suffix in USUAL_ALTERATIONS
    is_long = len(lemma) >= (SHORTEST_BASE if is_usual else SHORTEST_BASE + 1)
    if is_everyday and is_usual and is_long:
        return zipf(singular) > 0
    # A name is mostly found in one number only, and a surname is commoner than its singular.
    has_both_numbers = 0 < zipf(plural) <= zipf(singular) + SURNAME_GAP and zipf(singular) > 0
    return has_both_numbers and ((is_usual or is_long) if is_everyday else (is_usual and is_long))


def given_diminutive(noun: str) -> str | None:
    """The suffix with which a child makes a thing small. The gender of a noun in -e is not known."""
    # After gli and chi, -etto is the usual one: guinzaglietto.
    if noun[:-1].endswith(("gli", "chi")):
        return "ett"
    return "in" if noun[-1] != "e" and len(noun) > SHORTEST_BASE and not ABSTRACT_OR_ALTERED.search(noun) else None


def altered_forms(lemma: str, suffix: str, genders: str) -> Iterator[tuple[str, str]]:
    """The singular and the plural in each of `genders`, which are named by their endings, o and a."""
    stem = altered_stem(lemma, suffix)
    for gender in genders:
        singular = stem + ("e" if gender == "o" and suffix == "on" else gender)
        yield singular, nouns.masculine_plural(singular) if gender == "o" else nouns.feminine_plural(singular)


def altered(lexeme: Lexeme, *, is_everyday: bool) -> Iterator[tuple[str, str]]:
    """The usual diminutives and augmentatives, as singular and plural."""
    lemma = lexeme.lemma
    if lemma[-1] not in "aeo" or len(lemma) < 4 or len(lexeme.forms) < 2:
        return
    is_noun = lexeme.part == "noun"
    given = given_diminutive(lemma) if is_noun and lemma in tiers.tier_zipfs() else None
    genders = lemma[-1] if is_noun and lemma[-1] != "e" else "oa"
    for suffix in ALTERATIONS:
        for singular, plural in altered_forms(lemma, suffix, genders):
            if suffix == given or is_believed(lemma, suffix, singular, plural, is_everyday=is_everyday):
                yield singular, plural


def attested_variants(noun: Lexeme) -> list[str]:
    """The feminines of a noun for a person that the sources have only as masculine, and the learned plural in -ii."""
    lemma = noun.lemma
    if len(lemma) < 6:
        return []
    forms = [lemma[:-1] + "i"] if lemma.endswith("io") and zipf(lemma[:-1] + "i") > 0 else []
    if lemma.endswith("ista") and lemma[:-1] + "i" in noun.forms:
        forms.append(lemma[:-1] + "e")
    _, she, they = nouns.both_genders(lemma, is_noun=True)
    if she != lemma and lemma.endswith(("tore", "ologo")) and max(zipf(she), zipf(they)) > 0:
        forms += [she, they]
    return forms


def add_suffixed(lexicon: Lexicon, everyday: set[str]) -> None:
    known = lexicon.spellings()
    for lexeme in lexicon.of("noun", "adjective"):
        lemma = lexeme.lemma
        is_everyday = lemma in everyday
        if lexeme.part == "adjective":
            has_degrees = is_gradable(lemma, is_everyday=is_everyday, is_also_noun=(lemma, "noun") in lexicon)
            forms = superlatives(lexeme)
            for form in forms if has_degrees or any(map(zipf, forms)) else ():
                lexeme.add(form, Role.NO_HINT)
            is_manner = OF_MANNER.search(lemma) and (is_everyday or any(map(zipf, forms)))
            if (is_manner or zipf(adverb(lemma)) > 0) and adverb(lemma) not in known:
                lexicon.lexeme(adverb(lemma), "other")
        else:
            for form in attested_variants(lexeme):
                if form not in known and not vetting.looks_foreign_or_wrong(form):
                    lexeme.add(form, Role.NO_HINT)
        if is_everyday or (zipf(lemma) >= BELIEVED_FROM and lexeme.is_proven()):
            for singular, plural in altered(lexeme, is_everyday=is_everyday):
                if singular not in known and not vetting.looks_foreign_or_wrong(singular):
                    lexeme.add_derived(singular, "altered")
                    lexeme.add_derived(plural, "altered")


def spoken_forms(lexeme: Lexeme, affix: str, genders: str) -> list[str]:
    if affix == "stra":
        return [affix + form for form, role in lexeme.forms.items() if role != Role.NO_HINT]
    if affix == "issim":
        return superlatives(lexeme)
    return [form for pair in altered_forms(lexeme.lemma, affix, genders) for form in pair]


def add_spoken(lexicon: Lexicon) -> None:
    """The forms that people say and seldom write, so that no frequency can vouch for them: pizzona, strabello."""
    known = lexicon.spellings()
    for affix, items in own_lists.sections("words/spoken-forms.txt", (*USUAL_ALTERATIONS, "issim", "stra")).items():
        for item in items:
            lemma, _, genders = item.partition(">")
            parts: tuple[Part, ...] = ("noun", "adjective") if affix in ALTERATIONS else ("adjective", "noun")
            lexeme = next((lexicon[lemma, part] for part in parts if (lemma, part) in lexicon), None)
            if lexeme is None:
                sys.exit(f"lists/words/spoken-forms.txt: {lemma} is neither a noun nor an adjective")
            for form in spoken_forms(lexeme, affix, genders or ("a" if lemma.endswith("a") else "o")):
                if form not in known:
                    lexeme.add_derived(form, "altered")


def add_verb_derivatives(verb: Lexeme, participles: list[str]) -> None:
    cut = re.sub("r?re$", "r", verb.lemma)
    if zipf(verb.lemma) >= CUT_INFINITIVES_FROM or (zipf(verb.lemma) >= BELIEVED_FROM and zipf(cut) > 0):
        verb.add(cut, Role.NO_HINT)
    for participle in participles[::4]:
        forms = [f"{participle[:-1]}issim{ending}" for ending in "oaie"]
        if any(map(zipf, forms)):
            for form in forms:
                verb.add(form, Role.NO_HINT)
