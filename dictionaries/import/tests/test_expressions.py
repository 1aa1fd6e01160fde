"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

import expressions
from entry import Entry

ROWS = {row.word: row for row in expressions.entries()}


class Expressions(unittest.TestCase):
    def test_a_plural_is_by_rule_or_as_written_and_only_where_marked(self) -> None:
        self.assertEqual(expressions.parse("stella filante+"), ("stella filante", ["stelle filanti"]))
        self.assertEqual(expressions.parse("parco giochi!+"), ("parco giochi", ["parchi giochi"]))
        self.assertEqual(expressions.parse("uovo sodo>uova sode"), ("uovo sodo", ["uova sode"]))
        self.assertEqual(expressions.parse("zucchero filato"), ("zucchero filato", []))

    def test_a_plural_that_no_rule_gives_stops_the_import(self) -> None:
        with self.assertRaisesRegex(SystemExit, "gas nobile"):
            expressions.parse("gas nobile+")

    def test_a_plural_is_accepted_as_a_form_of_its_singular(self) -> None:
        expected = Entry("ferri da stiro", "accepted", lemmas=("ferro da stiro",), word_class="expression")
        self.assertEqual(ROWS["ferri da stiro"], expected)

    def test_every_row_has_several_words_and_no_mark(self) -> None:
        for word in ROWS:
            self.assertRegex(word, r"^[^\W\d_]+(?:[-' ][^\W\d_]+)+$")
