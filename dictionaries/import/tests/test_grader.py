"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest
from unittest.mock import patch

import levels
import tiers
from entry import Entry
from frequency import zipf, zipf_table
from grader import Grader
from lexeme import Lexicon


def graded(word: str, *, is_listed_basic: bool) -> Entry:
    lexicon = Lexicon()
    lexicon.lexeme(word, "noun").witnesses.add("own")
    listed = {"basic": {word}} if is_listed_basic else {}
    with patch("word_lists.level_overrides", side_effect=lambda level: (set(), listed.get(level, set()))):
        return Grader(levels.Usage(lexicon, {})).entry(word)


class Grades(unittest.TestCase):
    def test_frequency_alone_does_not_make_a_word_basic(self) -> None:
        self.assertEqual(graded("situazione", is_listed_basic=False).level, "common")
        self.assertEqual(graded("situazione", is_listed_basic=True).level, "basic")

    def test_a_feast_has_a_capital_and_is_its_own_lemma(self) -> None:
        entry = graded("pasqua", is_listed_basic=True)
        self.assertEqual((entry.word, entry.level, entry.lemmas), ("Pasqua", "basic", ("Pasqua",)))

    def test_a_noise_is_valid_but_not_offered(self) -> None:
        self.assertEqual(graded("etcì", is_listed_basic=False).level, "accepted")

    def test_a_word_of_a_tier_must_be_basic(self) -> None:
        self.assertRaisesRegex(SystemExit, "gatto is common", graded, "gatto", is_listed_basic=False)


class Tiers(unittest.TestCase):
    def test_every_word_of_a_tier_comes_before_the_most_frequent_word_of_all(self) -> None:
        last = min(tiers.child_zipf(word, zipf(word)) for word in tiers.tier_zipfs())
        self.assertGreater(last, tiers.child_zipf("di", max(zipf_table().values())))

    def test_no_frequency_lifts_a_word_above_a_better_tier(self) -> None:
        self.assertGreater(tiers.child_zipf("aquilone", 3.0), tiers.child_zipf("casa", zipf("casa")))

    def test_the_other_words_keep_their_order_and_the_rare_ones_their_frequency(self) -> None:
        self.assertGreater(tiers.child_zipf("questo", 6.5), tiers.child_zipf("pubblico", 5.5))
        self.assertEqual(tiers.child_zipf("comitato", 4.0), 4.0)
