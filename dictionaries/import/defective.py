"""Drops the forms that a rule gives and the word lacks: grandiniamo, gongolati, spaccalegne."""

import nouns
from frequency import zipf
from lexeme import Lexeme, Lexicon
from verb_classes import VerbClass, classes_of
from verbs import Conjugation

THIRD_SINGULAR, THIRD_PLURAL = 2, 5


def usable_forms(verb: Conjugation) -> set[str]:
    classes = classes_of(verb.infinitive)
    if VerbClass.WEATHER in classes:
        return {verb.infinitive, verb.gerund, *verb.participles[:2], *verb.person(THIRD_SINGULAR)}
    # A participle that never agrees may still be a noun or an adjective: dormita, riflessa.
    agrees = VerbClass.INTRANSITIVE not in classes
    participles = [form for form in verb.participles if agrees or form.endswith("o") or zipf(form)]
    persons = (THIRD_SINGULAR, THIRD_PLURAL) if VerbClass.THIRD_PERSON in classes else range(6)
    return {verb.infinitive, verb.gerund, *participles, *(form for person in persons for form in verb.person(person))}


def prune_verb(lexeme: Lexeme, conjugations: list[Conjugation]) -> None:
    given = {form for conjugation in conjugations for form, _ in conjugation.forms()}
    for form in given.difference(*map(usable_forms, conjugations)):
        lexeme.forms.pop(form, None)


def prune_nouns(lexicon: Lexicon) -> None:
    known = lexicon.spellings()
    for noun in lexicon.of("noun"):
        if nouns.needs_attested_plural(noun.lemma, known):
            noun.forms = {form: role for form, role in noun.forms.items() if form == noun.lemma or zipf(form)}
