"""Verbs with pronouns attached: dimmi, prenditelo, difendersi, guardandola, andiamocene, trovatosi."""

from collections.abc import Iterator

from frequency import zipf
from verbs import Conjugation

OBJECTS = ("lo", "la", "li", "le", "ne")
SINGLES = ("mi", "ti", "ci", "vi", "si", "gli", *OBJECTS)
DOUBLES = tuple(first + second for first in ("me", "te", "ce", "ve", "se", "glie") for second in OBJECTS)
# Grammatical, but rare enough to need a witness.
RARE_DOUBLES = ("mici", "tici", "vici", "cisi", "misi", "tisi", "visi", "glisi", "lesi", "glici")
# The pronouns that tu, noi and voi cannot attach to their imperative, by how they begin.
CLASHES = (("s", "v"), ("s", "m"), ("s", "t"))
# These take no object.
INTRANSITIVE = ("venire", "andare", "essere", "stare", "cadere", "nascere", "morire", "uscire", "entrare", "arrivare")

# The Zipf frequency of a verb from which it gets a kind of form without a witness. These hold the list to its size.
IMPERATIVES_FROM = 2.0
DOUBLES_FROM = 3.8


def attach(host: str, pronoun: str) -> str:
    """A host of one syllable doubles the pronoun's first letter, except in gli: dimmi, dagli."""
    if host.endswith("'"):
        return host[:-1] + ("" if pronoun.startswith("gli") else pronoun[0]) + pronoun
    return host + pronoun


def imperative_hosts(verb: Conjugation) -> Iterator[tuple[str, tuple[str, ...]]]:
    for person, clashes in zip(verb.imperative, CLASHES, strict=False):
        if short := [form for form in person if form.endswith("'")]:
            yield short[0], clashes
        elif person[0].endswith(("fai", "dai", "stai", "vai")):
            yield person[0][:-1] + "'", clashes
        else:
            yield person[0], clashes


def pronoun_forms(verb: Conjugation, verb_zipf: float, *, is_spoken: bool) -> Iterator[str]:
    """The forms that a verb of this frequency is given outright, and every other well-formed one that is attested."""
    infinitive = verb.infinitive.removesuffix("e").replace("rr", "r") if verb.infinitive.endswith("rre") else ""
    hosts: list[tuple[str, tuple[str, ...], bool]] = [
        (infinitive or verb.infinitive[:-1], (), True),
        (verb.gerund, (), True),
        *((host, clashes, is_spoken or verb_zipf >= IMPERATIVES_FROM) for host, clashes in imperative_hosts(verb)),
    ]
    takes_objects = verb.infinitive not in INTRANSITIVE
    takes_doubles = is_spoken or verb_zipf >= DOUBLES_FROM
    for host, clashes, is_usual in hosts:
        for pronoun in SINGLES + DOUBLES + RARE_DOUBLES:
            if pronoun.startswith(clashes):
                continue
            form = attach(host, pronoun)
            is_given = is_usual and (pronoun in SINGLES or (pronoun in DOUBLES and takes_doubles))
            if (is_given and (takes_objects or not pronoun.endswith(("lo", "la", "li")))) or zipf(form) > 0:
                yield form
    for participle in verb.participles:
        yield from (form for pronoun in SINGLES + DOUBLES if zipf(form := participle + pronoun) > 0)
