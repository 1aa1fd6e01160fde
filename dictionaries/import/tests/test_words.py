"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest
from unittest.mock import patch

import derived
import levels
import rude_forms
import words
from entry import Entry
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
