"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest
from unittest.mock import patch

import derived
import levels
import rude_forms
import words
from entry import OFFERED, Entry
from grader import Grader
from lexeme import Lexeme, Lexicon, Role


class Levels(unittest.TestCase):
    def test_a_short_verb_form_is_offered_only_if_it_is_used(self) -> None:
        verb = Lexeme("sbendare", "verb", {"sbendò": Role.OTHER_TENSE}, {"own"})
        self.assertEqual(levels.default_level("sbendò", verb, 0.0), "accepted")
        self.assertEqual(levels.default_level("sbendò", verb, 2.5), "full")

    def test_a_word_in_two_level_lists_is_an_error(self) -> None:
        lexicon = Lexicon()
        lexicon.lexeme("gatto", "noun")
        usage = levels.Usage(lexicon, {})
        with patch("word_lists.level_overrides", return_value=(set(), {"gatto"})):
            self.assertRaisesRegex(SystemExit, "level-common.txt: also in another.*gatto", Grader, usage)

    def test_a_word_of_the_accepted_lists_is_no_hint_however_short(self) -> None:
        lexicon = Lexicon()
        for lemma in ("daga", "diga"):
            lexicon.lexeme(lemma, "noun").witnesses.add("own")
        with patch("word_lists.level_overrides", return_value=(set(), set())):
            grader = Grader(levels.Usage(lexicon, {}))
        self.assertEqual(grader.graded("daga").level, "accepted")
        self.assertIn(grader.graded("diga").level, OFFERED)

    def test_rare_and_foreign_theme_words_are_no_hints_for_letters(self) -> None:
        rows = {"yak": Entry("yak", "common")}
        animals = [Entry("azawakh", "common"), Entry("pigo", "full"), Entry("gatta", "basic"), Entry("yak", "basic")]
        with patch("animals.entries", return_value=animals), patch("colors.entries", return_value=[]):
            words.hold_back_theme_words(rows)
        found = {word: row.level for word, row in rows.items()}
        self.assertEqual(found, {"azawakh": "accepted", "pigo": "accepted", "yak": "common"})


class Forms(unittest.TestCase):
    def test_a_superlative_takes_the_regular_plural(self) -> None:
        adjective = Lexeme("cattivo", "adjective", dict.fromkeys(("cattivi", "peggiori"), Role.EVERYDAY))
        self.assertEqual(derived.superlatives(adjective)[0], "cattivissimo")

    def test_an_everyday_noun_is_graded_only_if_it_names_a_quality(self) -> None:
        self.assertTrue(derived.is_gradable("affamato", is_everyday=True, is_also_noun=True))
        self.assertFalse(derived.is_gradable("nido", is_everyday=True, is_also_noun=True))

    def test_a_vulgar_word_takes_every_suffix_but_leaves_innocent_spellings_alone(self) -> None:
        lexicon = Lexicon()
        for lemma in ("coglione", "sorca", "sorchetta", "gatto"):
            lexicon.lexeme(lemma, "noun")
        rude_forms.add(lexicon)
        self.assertLessEqual({"coglionissima", "coglioncini", "coglionacce"}, lexicon["coglione", "noun"].forms.keys())
        self.assertNotIn("sorchetta", lexicon["sorca", "noun"].forms)
        self.assertEqual(list(lexicon["gatto", "noun"].forms), ["gatto"])

    def test_a_spoken_form_has_its_listed_gender_and_leaves_other_words_alone(self) -> None:
        lexicon = Lexicon()
        for lemma in ("pizza", "mano", "matto", "mattone"):
            lexicon.lexeme(lemma, "noun")
        lexicon.lexeme("bello", "adjective").add("bella", Role.EVERYDAY)
        listed = {"on": ["pizza", "mano>a"], "acci": ["matto>oa"], "stra": ["bello"]}
        with patch("own_lists.sections", return_value=listed):
            derived.add_spoken(lexicon)
        self.assertEqual(set(lexicon["pizza", "noun"].form_classes), {"pizzona", "pizzone"})
        self.assertEqual(set(lexicon["mano", "noun"].form_classes), {"manona", "manone"})
        self.assertEqual(set(lexicon["matto", "noun"].form_classes), {"mattaccio", "mattacci", "mattaccia", "mattacce"})
        self.assertEqual(set(lexicon["bello", "adjective"].form_classes), {"strabello", "strabella"})
        with patch("own_lists.sections", return_value={"on": ["matto"]}):
            derived.add_spoken(lexicon)
        self.assertNotIn("mattone", lexicon["matto", "noun"].forms)

    def test_both_spellings_of_a_word_are_kept_and_only_one_is_a_hint(self) -> None:
        rows = {word: Entry(word, "common", 100, (word,)) for word in ("e-mail", "email")}
        words.merge_variants(rows)
        self.assertEqual(rows["e-mail"].level, "common")
        self.assertEqual(rows["email"], Entry("email", "accepted", 0, ("e-mail",)))
