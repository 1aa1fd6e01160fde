"""Conjugates a verb by rule, with the exceptions of lists/words/irregular-verbs.txt."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import own_lists
from lexeme import Role

INFINITIVE_ENDINGS = ("are", "ere", "ire", "rre")
FIELDS = {
    *("stem", "present", "subjunctive", "past", "future", "participle"),
    *("imperative", "imperfect", "past-subjunctive", "gerund"),
}
FUTURE = ("ò", "ai", "à", "emo", "ete", "anno")
CONDITIONAL = ("ei", "esti", "ebbe", "emmo", "este", "ebbero")
IMPERFECT = ("vo", "vi", "va", "vamo", "vate", "vano")
PAST_SUBJUNCTIVE = ("ssi", "ssi", "sse", "ssimo", "ste", "ssero")
# Where tu, noi and voi stand among the six persons.
IMPERATIVE_PERSONS = (1, 3, 4)
# Verbs in -ire take -isc-, except these and their compounds.
WITHOUT_ISC = re.compile(
    ".*(?:dormire|sentire|seguire|vestire|fuggire|bollire|vertire|pentire)|(?:di)?partire|servire|plaudire"
)
# These take it or leave it: mento, mentisco.
EITHER_WAY = re.compile(
    ".*(?:assorbire|nutrire|inghiottire)|mentire|applaudire|aborrire|languire|ripartire|tossire|ruggire|muggire|sbollire"
)

# A field's persons, each with its variants.
Persons = list[list[str]]


@dataclass(frozen=True)
class Conjugation:
    infinitive: str
    present: Persons
    # The imperative's persons: tu, noi, voi.
    imperative: Persons
    gerund: str
    participles: list[str]
    present_participle: str
    other_tenses: list[Persons]

    def person(self, index: int) -> set[str]:
        """Every form of one of the six persons."""
        forms = {form for tense in [self.present, *self.other_tenses] if tense for form in tense[index]}
        if self.imperative and index in IMPERATIVE_PERSONS:
            forms.update(self.imperative[IMPERATIVE_PERSONS.index(index)])
        return forms

    def forms(self) -> Iterator[tuple[str, Role]]:
        yield self.infinitive, Role.LEMMA
        for variants in [*self.present, *self.imperative, self.participles]:
            yield from ((form, Role.NO_HINT if "'" in form else Role.EVERYDAY) for form in variants)
        yield self.gerund, Role.OTHER_TENSE
        yield from ((form, Role.OTHER_TENSE) for tense in self.other_tenses for person in tense for form in person)


@cache
def exception_table() -> dict[str, tuple[str, dict[str, Persons]]]:
    """For each verb or `-ending`, the text that the forms replace, and its fields."""
    table = {}
    for line in own_lists.lines("words/irregular-verbs.txt"):
        head, *rest = (part.strip() for part in line.split(";"))
        fields = {}
        for name, *persons in map(str.split, rest):
            if name not in FIELDS or len(persons) not in (1, 6):
                sys.exit(f"conjugation of {head}: `{name}` must be a known field with one form or six")
            fields[name] = [] if persons == ["none"] else [person.split("/") for person in persons]
        verbs = head.split(", ")
        shared = verbs.pop()[1:] if verbs[-1].startswith("+") else None
        for verb in verbs:
            table[verb] = (shared or verb.lstrip("-"), fields)
    return table


def exceptions(infinitive: str) -> dict[str, Persons]:
    for key in [infinitive, *(f"-{infinitive[start:]}" for start in range(len(infinitive)))]:
        if key in exception_table():
            replaced, fields = exception_table()[key]
            prefix = infinitive.removesuffix(replaced)
            return {
                name: [[form if form == "~" else prefix + form for form in person] for person in persons]
                for name, persons in fields.items()
            }
    return {}


def isc_patterns(infinitive: str) -> list[bool]:
    """Whether the verb takes -isc-, for each way in which it is conjugated."""
    if EITHER_WAY.fullmatch(infinitive):
        return [False, True]
    return [infinitive.endswith("ire") and not WITHOUT_ISC.fullmatch(infinitive)]


def plain_infinitive(lemma: str) -> str:
    """`pentire` for `pentirsi`, and `porre` for `porsi`."""
    if re.fullmatch(".*(?:por|dur)si|(?:|at|as|con|de|dis|es|pro|ri|sot)trarsi", lemma):
        return lemma[:-2] + "re"
    return re.sub("(?<=[aei]r)si$", "e", lemma)


def join_first_conjugation(stem: str, ending: str) -> str:
    """Keeps the stem's last sound: cerchi, mangerò, studi."""
    if ending[0] in "ei" and stem.endswith(("c", "g")):
        return f"{stem}h{ending}"
    if (ending[0] == "i" and stem.endswith("i")) or (ending[0] == "e" and stem.endswith(("ci", "gi"))):
        return stem[:-1] + ending
    return stem + ending


def regular_present(stem: str, vowel: str, isco: bool) -> Persons:
    if vowel == "a":
        return [[join_first_conjugation(stem, ending)] for ending in ("o", "i", "a", "iamo", "ate", "ano")]
    stressed = stem + "isc" if isco else stem
    we = stem.removesuffix("i") + "iamo"
    return [[stressed + "o"], [stressed + "i"], [stressed + "e"], [we], [f"{stem}{vowel}te"], [stressed + "ono"]]


def with_endings(stems: list[str], endings: tuple[str, ...]) -> Persons:
    return [[stem + ending for stem in stems] for ending in endings] if stems else []


def past_tense(stem: str, vowel: str, listed: Persons) -> Persons:
    if len(listed) != 1:
        return listed
    weak = stem + vowel
    persons = [[], [weak + "sti"], [], [weak + "mmo"], [weak + "ste"], []]
    for strong in listed[0]:
        if strong != "~":
            variants = [(strong + "i", strong + "e", strong + "ero")]
        else:
            variants = [(weak + "i", stem + {"a": "ò", "e": "é", "i": "ì"}[vowel], weak + "rono")]
            # Verbs in -ttere and the like avoid -tetti.
            if vowel == "e" and (not stem.endswith("t") or stem.endswith("sist")):
                variants.append((weak + "tti", weak + "tte", weak + "ttero"))
        for first, third, plural in variants:
            persons[0].append(first)
            persons[2].append(third)
            persons[5].append(plural)
    return persons


def conjugate(infinitive: str, *, isco: bool = False) -> Conjugation:
    listed = exceptions(infinitive)

    def variants(name: str, *regular: str) -> list[str]:
        return [form for person in listed.get(name, [list(regular)]) for form in person]

    stem = variants("stem", infinitive[:-3])[0]
    vowel = "e" if "stem" in listed else infinitive[-3]
    present = listed.get("present") or regular_present(stem, vowel, isco and vowel == "i")
    if vowel == "a" and infinitive[:-3] + "o" in present[0]:
        subjunctive = variants("subjunctive", *present[1])
    else:
        subjunctive = variants("subjunctive", *(form[:-1] + "a" for form in present[0]))
    you_all = [form[:-2] + "te" for form in present[3]]
    future_stem = join_first_conjugation(stem, "er") if vowel == "a" else infinitive[:-1]
    other_tenses = [
        [subjunctive, subjunctive, subjunctive, present[3], you_all, [form + "no" for form in subjunctive]],
        listed.get("imperfect") or with_endings([stem + vowel], IMPERFECT),
        past_tense(stem, vowel, listed.get("past", [["~"]])),
        with_endings(variants("past-subjunctive", stem + vowel), PAST_SUBJUNCTIVE),
        with_endings(variants("future", future_stem), FUTURE),
        with_endings(variants("future", future_stem), CONDITIONAL),
    ]
    participle = stem + {"a": "ato", "e": "iuto" if stem.endswith("c") else "uto", "i": "ito"}[vowel]
    you = variants("imperative", *present[2 if vowel == "a" else 1])
    # sii, abbi and sappi come from the subjunctive, and so do their plurals.
    plural = you_all if infinitive.endswith(("essere", "avere", "sapere")) and "imperative" in listed else present[4]
    gerund = variants("gerund", stem + ("ando" if vowel == "a" else "endo"))[0]
    return Conjugation(
        infinitive=infinitive,
        present=present,
        imperative=[you, present[3], plural] if you else [],
        gerund=gerund,
        participles=[form[:-1] + ending for form in variants("participle", participle) for ending in "oaie"],
        present_participle=gerund[:-2] + "te",
        other_tenses=other_tenses,
    )
