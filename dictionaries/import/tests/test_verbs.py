"""Which pronouns and persons a verb takes."""

import unittest

import clitics
import defective
import verbs
import words
from lexeme import Lexeme, Role
from verb_classes import WITHOUT_OBJECT, VerbClass, table

FREQUENT = 4.0


def pronoun_forms(infinitive: str) -> list[clitics.PronounForm]:
    verb = verbs.conjugate(infinitive, isco=verbs.isc_patterns(infinitive)[0])
    return list(clitics.pronoun_forms(verb, FREQUENT, is_spoken=True))


def with_pronouns(infinitive: str, plain_spellings: tuple[str, ...] = ()) -> Lexeme:
    verb = Lexeme(infinitive, "verb")
    words.add_pronoun_forms(verb, pronoun_forms(infinitive), set(plain_spellings))
    return verb


class Pronouns(unittest.TestCase):
    def test_a_verb_takes_the_pronouns_of_its_classes(self) -> None:
        for infinitive, forms in {
            "raccontare": "raccontamelo raccontandoglielo raccontatemene",
            "sbucciare": "sbucciamela sbucciarsela",
            "andare": "andiamoci vacci vattene andarsene",
            "pentire": "pentiti pentiamoci pentirsene",
            "sorridere": "sorridimi sorridergli",
            "cavare": "cavarsela",
            "rabbuiare": "rabbuiarsi rabbuiandoti",
            "otturare": "otturarsi otturandosi otturarlo",
            "ridire": "ridimmelo",
            "dire": "dimmi diglielo dettogli dettole",
            "mangiare": "mangiatolo mangiatala mangiatili",
        }.items():
            self.assertEqual(set(forms.split()) - with_pronouns(infinitive).forms.keys(), set(), infinitive)

    def test_a_verb_takes_no_others(self) -> None:
        for infinitive, forms in {
            "grandinare": "grandinarla grandinarmi",
            "pervenire": "perveniamola",
            "gongolare": "gongolatela gongolarsi",
            "aiutare": "aiutatecele aiutamelo",
            "monitorare": "monitoratemene monitorargli",
            "pentire": "pentirlo pentimi pentiamoti",
            "piacere": "piacigli piacerlo",
            "otturare": "otturatevi",
            "mangiare": "mangiatola mangiatalo mangiasi mangiatesi",
        }.items():
            self.assertEqual(set(forms.split()) & with_pronouns(infinitive).forms.keys(), set(), infinitive)

    def test_only_chosen_forms_are_safe(self) -> None:
        for infinitive, form, word_class in (
            ("andare", "andarci", "safe-clitic"),
            ("vedere", "vederti", "safe-clitic"),
            ("scrivere", "scrivimi", "safe-clitic"),
            ("dire", "dimmelo", "safe-clitic"),
            ("guardare", "guardatelo", "safe-clitic"),
            ("dare", "dammi", "safe-clitic"),
            ("dare", "dammela", "clitic"),
            ("toccare", "toccamela", "clitic"),
            ("spogliare", "spogliami", "clitic"),
            ("spogliare", "spogliarsi", "clitic"),
            ("dire", "dettogli", "clitic"),
        ):
            self.assertEqual(with_pronouns(infinitive).form_classes[form], word_class, form)

    def test_a_reflexive_infinitive_is_a_dictionary_form(self) -> None:
        self.assertEqual(with_pronouns("svegliare").forms["svegliarsi"], Role.LEMMA)

    def test_another_word_s_spelling_is_left_to_it(self) -> None:
        self.assertIn("animale", with_pronouns("animare").forms)
        self.assertNotIn("animale", with_pronouns("animare", ("animale",)).forms)

    def test_a_verb_without_an_object_is_in_no_class_that_gives_it_one(self) -> None:
        with_object = {VerbClass.GIVING, VerbClass.FAVOUR, VerbClass.OWN, VerbClass.PERSON}
        clashing = [verb for verb, classes in table().items() if classes & WITHOUT_OBJECT and classes & with_object]
        self.assertEqual(clashing, [])


class Persons(unittest.TestCase):
    def test_a_defective_verb_keeps_only_its_own_forms(self) -> None:
        for infinitive, kept, dropped in (
            ("grandinare", "grandina grandinò grandinasse grandinato", "grandiniamo grandino grandinavano"),
            ("accadere", "accade accaddero accadrebbero accadute", "accado accadiamo accadresti"),
            ("gongolare", "gongolo gongolato gongolate", "gongolati gongolata"),
        ):
            forms = defective.usable_forms(verbs.conjugate(infinitive))
            self.assertEqual(set(kept.split()) - forms, set())
            self.assertEqual(set(dropped.split()) & forms, set())

    def test_an_ordinary_verb_keeps_every_form(self) -> None:
        for verb in map(verbs.conjugate, ("mangiare", "essere", "fare", "credere", "porre")):
            self.assertEqual(defective.usable_forms(verb), {form for form, _ in verb.forms()})
