"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

import colors
from entry import OFFERED, fold

COLORS = {row.word: row for row in colors.entries() if row.level != "modifier"}
MODIFIERS = {row.word: row for row in colors.entries() if row.level == "modifier"}


class Colors(unittest.TestCase):
    def test_inflections_follow_italian_spelling(self) -> None:
        self.assertEqual(colors.inflections("bianco"), ["bianca", "bianchi", "bianche"])
        self.assertEqual(colors.inflections("grigio"), ["grigia", "grigi", "grigie"])
        self.assertEqual(colors.inflections("rossiccio"), ["rossiccia", "rossicci", "rossicce"])
        self.assertEqual(colors.inflections("metallico"), ["metallica", "metallici", "metalliche"])
        self.assertEqual(colors.inflections("antico"), ["antica", "antichi", "antiche"])
        self.assertEqual(colors.inflections("verde"), ["verdi"])

    def test_other_ways_to_say_a_colour_are_repeats_of_it(self) -> None:
        for word, lemma in (("rosse", "rosso"), ("arancio zucca", "arancione zucca")):
            self.assertEqual(COLORS[word].lemmas, (lemma,))

    def test_a_shade_inflects_only_if_it_is_said_of_people(self) -> None:
        self.assertIn("bianco carta", COLORS)
        self.assertEqual({"bianca carta", "gialle segnale", "rossa pompeiana"} & set(COLORS), set())
        self.assertEqual(COLORS["bionda ossigenata"].agreement, ("fs",))

    def test_each_form_knows_its_gender_and_number(self) -> None:
        expected = {"rossa": ("fs",), "verde": ("ms", "fs"), "verdi": ("mp", "fp"), "blu": (), "rosso fuoco": ("ms",)}
        self.assertEqual({word: COLORS[word].agreement for word in expected}, expected)
        expected = {"scure": ("fp",), "tenue": ("ms", "fs"), "molto chiari": ("mp",), "pastello": ()}
        self.assertEqual({word: MODIFIERS[word].agreement for word in expected}, expected)

    def test_a_modifier_is_a_colour_only_if_it_is_a_hue(self) -> None:
        self.assertLessEqual({"scuro", "molto chiare", "verdastro"}, set(MODIFIERS))
        self.assertNotIn("scuro", COLORS)
        self.assertIn("verdastro", COLORS)

    def test_some_things_are_colours_only_after_the_word_color(self) -> None:
        self.assertIn("color topo", COLORS)
        self.assertNotIn("topo", COLORS)

    def test_no_row_puts_the_word_color_before_a_colour(self) -> None:
        things = {word.removeprefix("color ") for word in COLORS if word.startswith("color ")}
        self.assertEqual(things & set(COLORS), set())

    def test_every_italian_letter_has_a_well_known_colour(self) -> None:
        known = "".join(fold(row.word) for row in COLORS.values() if row.level in ("basic", "common"))
        self.assertEqual(set("abcdefghilmnopqrstuvz") - set(known), set())

    def test_the_offered_rows_fit_their_share_of_the_index(self) -> None:
        self.assertLessEqual(sum(row.level in OFFERED for row in COLORS.values()), 1200)
