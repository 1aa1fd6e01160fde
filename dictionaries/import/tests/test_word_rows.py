"""Reads the committed words.csv: the class and lemmas of homographs, and the kinds of junk that must stay out."""

import csv
import tempfile
import unittest
from pathlib import Path
from typing import get_args

import sample
from entry import WordClass

WORDS_CSV = Path(__file__).resolve().parents[2] / "words.csv"


class Rows(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        with WORDS_CSV.open(encoding="utf-8") as file:
            cls.rows = {row["word"]: row for row in csv.DictReader(line for line in file if line[0] != "#")}

    def is_base_form(self, word: str) -> bool:
        return word in (self.rows[word]["lemma"] or word).split("|")

    def test_every_class_is_a_known_one(self) -> None:
        self.assertLessEqual({row["class"] for row in self.rows.values()}, set(get_args(WordClass)))

    def test_a_word_has_the_class_that_people_hear(self) -> None:
        for word_class, words in {
            "noun": "porta pesca sale letto uso re",
            "adjective": "rosso stanco bella",
            "verb": "bada amo svegliarsi mangiare",
            "grammar": "ed quegli sei dei può",
            "adverb": "ieri bene lentamente",
            "interjection": "ciao miao",
            "loanword": "byte bar mouse",
        }.items():
            self.assertEqual([word for word in words.split() if self.rows[word]["class"] != word_class], [])

    def test_a_word_is_a_base_form_only_if_it_is_heard_as_one(self) -> None:
        self.assertEqual([word for word in ("porta", "pesca", "uso", "svegliarsi") if not self.is_base_form(word)], [])
        self.assertEqual([word for word in ("bada", "bella", "mani", "gatti") if self.is_base_form(word)], [])

    def test_only_a_cut_word_ends_with_an_apostrophe(self) -> None:
        found = {word for word in self.rows if word.endswith("'") and " " not in word}
        self.assertEqual(found, {"be'", "da'", "di'", "fa'", "mo'", "po'", "sta'", "va'"})

    def test_a_compound_has_its_own_plural(self) -> None:
        self.assertEqual({"capitreno", "mezzibusti", "ossibuchi", "casseforti"} - self.rows.keys(), set())
        self.assertEqual({"spaccalegne", "posaceneri", "mezzobusti", "camposcuoli"} & self.rows.keys(), set())


class Sample(unittest.TestCase):
    def test_a_seed_fixes_the_sample(self) -> None:
        words = list(map(str, range(1000)))
        self.assertEqual(sample.draw(words, 20, seed=1), sample.draw(words, 20, seed=1))
        self.assertNotEqual(sample.draw(words, 20, seed=1), sample.draw(words, 20, seed=2))
        self.assertCountEqual(sample.draw(words, 5000, seed=1), words)

    def test_credits_and_modifiers_are_not_drawn(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "colors.csv"
            path.write_text("# A credit\nword,level\nblu,basic\nscuro,modifier\n", encoding="utf-8")
            self.assertEqual(sample.words_of(path), ["blu"])
            path.write_text("blu\n", encoding="utf-8")
            self.assertRaisesRegex(ValueError, "header", sample.words_of, path)
