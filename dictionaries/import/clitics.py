"""Verbs with pronouns attached: dimmi, prenditelo, difendersi, guardandola, andiamocene, dettogli.

1. A pronoun leans on a *host*: the infinitive, the gerund, an imperative or the participle.
2. Each of a verb's classes grants some pronouns to some hosts (GRANTS). A transitive verb also takes an object, on
   more hosts the more it is used.
3. Any real cluster that wordfreq attests on the infinitive or the gerund is kept: these are seldom other words.
4. An attested imperative or participle is kept only if the infinitive takes the same pronoun, since many are
   look-alikes: statale is not stata + le.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import own_lists
from frequency import zipf
from verb_classes import VerbClass, classes_of, is_transitive
from verbs import Conjugation

Pronouns = tuple[str, ...]


class Host(Enum):
    INFINITIVE = auto()
    GERUND = auto()
    TU = auto()
    NOI = auto()
    VOI = auto()
    PARTICIPLE = auto()


class PronounForm(NamedTuple):
    word: str
    host: Host
    pronoun: str


Grant = dict[Host, Pronouns]

OBJECTS = ("lo", "la", "li", "le")
NE = ("ne",)
PERSONS = ("mi", "ti", "ci", "vi")
SELVES = (*PERSONS, "si")
DATIVES = (*PERSONS, "gli", "le")
SINGLES = (*SELVES, "gli", *OBJECTS, *NE)
# A pronoun's form before another one.
JOINED = {"mi": "me", "ti": "te", "ci": "ce", "vi": "ve", "si": "se", "gli": "glie"}
# Grammatical, but too rare for any class.
RARE_CLUSTERS = ("mici", "tici", "vici", "cisi", "misi", "tisi", "visi", "glisi", "lesi", "glici")
# The pronouns that cannot lean on an imperative, by how they begin.
CLASHES = {Host.TU: ("s", "v"), Host.NOI: ("s", "m"), Host.VOI: ("s", "t")}
# The ending of the participle with which an object agrees: mangiatolo, mangiatala.
AGREEMENT = {"lo": "o", "la": "a", "li": "i", "le": "e"}

# The Zipf frequency from which a transitive verb takes an object on each host.
OBJECTS_FROM = {
    Host.INFINITIVE: 0.0,
    Host.GERUND: 1.5,
    **dict.fromkeys((Host.TU, Host.NOI, Host.VOI), 2.4),
    Host.PARTICIPLE: 3.5,
}
# The one from which its infinitive also takes ne and the passive si: analizzarne, da analizzarsi.
NE_AND_SI_FROM = 2.4
# A verb of a child's speech, and one that has a class, count as at least this frequent.
SPOKEN_ZIPF = 3.5
LISTED_ZIPF = 2.4
# These classes do not show that a verb is much used with an object: monacarsi, but hardly monacatele.
OWN_PRONOUN_ONLY = frozenset({VerbClass.RARE_REFLEXIVE, VerbClass.SPONTANEOUS})


def clusters(firsts: Pronouns, seconds: Pronouns) -> Pronouns:
    return tuple(JOINED[first] + second for first in firsts if first in JOINED for second in seconds)


ALL_PRONOUNS = (*SINGLES, *clusters(tuple(JOINED), OBJECTS + NE), *RARE_CLUSTERS)


def on_impersonal_hosts(pronouns: Pronouns) -> Grant:
    return {Host.INFINITIVE: pronouns, Host.GERUND: pronouns}


def on_all_moods(pronouns: Pronouns) -> Grant:
    return dict.fromkeys((Host.INFINITIVE, Host.GERUND, Host.TU, Host.NOI, Host.VOI), pronouns)


def followed_by(grant: Grant, seconds: Pronouns) -> Grant:
    return {host: clusters(firsts, seconds) for host, firsts in grant.items()}


def without_gerund(grant: Grant) -> Grant:
    return {host: pronouns for host, pronouns in grant.items() if host != Host.GERUND}


TO_ONESELF: Grant = {**on_impersonal_hosts(SELVES), Host.TU: ("ti",), Host.NOI: ("ci",), Host.VOI: ("vi",)}
TO_SOMEONE: Grant = {
    **on_impersonal_hosts(DATIVES),
    **dict.fromkeys((Host.TU, Host.VOI), ("mi", "ci", "gli", "le")),
    Host.NOI: ("gli", "le"),
}
ON_SOMEONE: Grant = {
    **on_impersonal_hosts(SELVES),
    Host.TU: ("mi", "ci"),
    Host.NOI: ("ci",),
    Host.VOI: ("mi", "ci", "vi"),
}
GRANTS: dict[VerbClass, list[Grant]] = {
    VerbClass.PRONOMINAL: [TO_ONESELF, {Host.PARTICIPLE: ("si",)}],
    VerbClass.SELF_ACTING: [on_impersonal_hosts(("si",))],
    VerbClass.REFLEXIVE: [TO_ONESELF, {Host.PARTICIPLE: ("si",)}],
    VerbClass.RARE_REFLEXIVE: [TO_ONESELF],
    VerbClass.SPONTANEOUS: [on_impersonal_hosts(("si",))],
    VerbClass.PERSON: [ON_SOMEONE],
    VerbClass.DATIVE: [TO_SOMEONE],
    VerbClass.HAPPENING: [on_impersonal_hosts(DATIVES)],
    VerbClass.GIVING: [TO_SOMEONE, ON_SOMEONE, followed_by(TO_SOMEONE, OBJECTS), {Host.PARTICIPLE: ("mi", "gli")}],
    VerbClass.FAVOUR: [
        TO_SOMEONE,
        TO_ONESELF,
        followed_by(without_gerund(TO_SOMEONE), OBJECTS),
        followed_by(without_gerund(TO_ONESELF), OBJECTS),
    ],
    VerbClass.OWN: [TO_ONESELF, followed_by(without_gerund(TO_ONESELF), OBJECTS)],
    VerbClass.IDIOM: [followed_by(TO_ONESELF, ("la",))],
    VerbClass.SOME: [on_all_moods(NE)],
    VerbClass.ABOUT: [followed_by(TO_ONESELF, NE)],
    VerbClass.PLACE: [on_all_moods(("ci",))],
    VerbClass.SOURCE: [on_all_moods(NE)],
    VerbClass.HELPER: [on_impersonal_hosts(SINGLES), {Host.INFINITIVE: clusters(tuple(JOINED), OBJECTS + NE)}],
}


def attach(host: str, pronoun: str) -> str:
    """A host of one syllable doubles the pronoun's first letter, except in gli: dimmi, dagli."""
    if host.endswith("'"):
        return host[:-1] + ("" if pronoun.startswith("gli") else pronoun[0]) + pronoun
    return host + pronoun


def cut_infinitive(infinitive: str) -> str:
    return re.sub("r?re$", "r", infinitive)


def imperative_host(variants: list[str]) -> str:
    """Pronouns lean on the short imperative of fare, dare, stare, andare and their compounds: fammi, ridammi."""
    if short := [form for form in variants if form.endswith("'")]:
        return short[0]
    if variants[0] == "ridici":
        return "ridi'"
    return variants[0][:-1] + "'" if variants[0].endswith(("fai", "dai", "stai", "vai")) else variants[0]


def hosts(verb: Conjugation) -> Iterator[tuple[Host, str]]:
    yield Host.INFINITIVE, cut_infinitive(verb.infinitive)
    yield Host.GERUND, verb.gerund
    if VerbClass.THIRD_PERSON not in classes_of(verb.infinitive):
        yield from zip((Host.TU, Host.NOI, Host.VOI), map(imperative_host, verb.imperative), strict=False)
    yield from ((Host.PARTICIPLE, participle) for participle in verb.participles)


def attested_pronouns(verb: Conjugation) -> set[str]:
    stems = (cut_infinitive(verb.infinitive), verb.gerund)
    return {pronoun for pronoun in ALL_PRONOUNS if any(zipf(stem + pronoun) for stem in stems)}


def grants(verb: Conjugation, verb_zipf: float, *, is_spoken: bool) -> Iterator[Grant]:
    classes = classes_of(verb.infinitive)
    for verb_class in classes:
        yield from GRANTS.get(verb_class, ())
    if VerbClass.SOME in classes and not classes.isdisjoint({VerbClass.GIVING, VerbClass.FAVOUR, VerbClass.DATIVE}):
        yield followed_by(without_gerund(TO_SOMEONE), NE)
    if VerbClass.SOME in classes and not classes.isdisjoint({VerbClass.OWN, VerbClass.FAVOUR}):
        yield followed_by(without_gerund(TO_ONESELF), NE)
    if is_transitive(verb.infinitive):
        frequency = max(verb_zipf, SPOKEN_ZIPF if is_spoken else LISTED_ZIPF if classes - OWN_PRONOUN_ONLY else 0.0)
        yield {host: OBJECTS for host, least in OBJECTS_FROM.items() if frequency >= least}
        if frequency >= NE_AND_SI_FROM:
            yield {Host.INFINITIVE: ("ne", "si")}
        # What is done to me or to you can be done to us all.
        if not attested_pronouns(verb).isdisjoint(("mi", "ti")):
            yield on_impersonal_hosts(PERSONS)


def is_well_formed(host: Host, stem: str, pronoun: str, *, takes_dative: bool) -> bool:
    if host != Host.PARTICIPLE:
        return not pronoun.startswith(CLASHES.get(host, ()))
    # The dative le needs no agreement: dettole.
    return stem.endswith(AGREEMENT.get(pronoun[-2:], "")) or pronoun == "gli" or (pronoun == "le" and takes_dative)


def pronoun_forms(verb: Conjugation, verb_zipf: float, *, is_spoken: bool) -> Iterator[PronounForm]:
    granted: dict[Host, set[str]] = {host: set() for host in Host}
    for grant in grants(verb, verb_zipf, is_spoken=is_spoken):
        for host, pronouns in grant.items():
            granted[host].update(pronouns)
    possible = granted[Host.INFINITIVE] | attested_pronouns(verb)
    if "si" in possible:
        possible.update(PERSONS)
    takes_dative = VerbClass.GIVING in classes_of(verb.infinitive)
    for host, stem in hosts(verb):
        for pronoun in sorted(possible | granted[host]):
            word = attach(stem, pronoun)
            is_used = pronoun in granted[host] or zipf(word) > 0
            if is_used and is_well_formed(host, stem, pronoun, takes_dative=takes_dative):
                yield PronounForm(word, host, pronoun)


@cache
def safe_lists() -> dict[str, frozenset[str]]:
    sections = own_lists.sections("words/safe-pronouns.txt", ("one", "two", "things", "form"))
    return {name: frozenset(items) for name, items in sections.items()}


def is_safe(infinitive: str, form: PronounForm) -> bool:
    """Whether the form is fit to suggest to a child. No child means a participle with a pronoun."""
    lists = safe_lists()
    if form.word in lists["form"]:
        return True
    if form.host == Host.PARTICIPLE or form.pronoun in RARE_CLUSTERS:
        return False
    if infinitive in lists["things"] and form.pronoun in ("mi", "ti") and not form.word.endswith(("rmi", "rti")):
        return False
    return infinitive in lists["two"] or (infinitive in lists["one"] and form.pronoun in SINGLES)
