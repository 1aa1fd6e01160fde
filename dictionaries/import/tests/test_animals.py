"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

from written_rows import written_rows

import animals
from animal_plurals import plurals

ANIMALS = written_rows("animals")


class Animals(unittest.TestCase):
    def test_a_second_noun_keeps_its_form_in_the_plural(self) -> None:
        expected = {"pesce disco": "pesci disco", "gambero pistola": "gamberi pistola", "rana toro": "rane toro"}
        self.assertEqual({name: plurals(name) for name in expected}, {name: [form] for name, form in expected.items()})
        self.assertNotIn("pesci dischi", ANIMALS)

    def test_a_plural_that_the_rule_cannot_tell_is_listed_or_left_out(self) -> None:
        self.assertEqual(plurals("squalo pinna bianca"), ["squali pinna bianca"])
        self.assertEqual(plurals("pesce angelo francese"), [])
        self.assertEqual(plurals("chinese crested"), [])

    def test_a_described_part_may_lose_its_preposition(self) -> None:
        self.assertEqual(ANIMALS["rana occhi rossi"]["lemma"], "rana dagli occhi rossi")
        self.assertEqual(animals.shortened("tortora dal collare"), "tortora dal collare")

    def test_no_feminine_or_diminutive_is_coined(self) -> None:
        self.assertEqual({"ippopotama", "coccodrilla", "koalino", "delfinino"} & set(ANIMALS), set())

    def test_well_known_animals_are_offered(self) -> None:
        expected = {"leonessa": "basic", "anatroccolo": "basic", "gatta": "basic", "ara": "common", "coregono": "full"}
        self.assertEqual({name: ANIMALS[name]["level"] for name in expected}, expected)
