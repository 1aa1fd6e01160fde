"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest
from unittest.mock import patch

import levels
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
