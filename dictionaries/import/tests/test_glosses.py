"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

import gloss_kinds
import gloss_towns
from city import Name
from gloss_towns import Town


def town(mark: str, people: int, gloss: str, brief: str = "") -> Town:
    return Town(Name("Borgo", "Borgo", mark, people), gloss, brief or gloss)


class Glosses(unittest.TestCase):
    def test_the_better_known_namesake_comes_first_whatever_its_size(self) -> None:
        towns = [town("", 900_000, "città del Cile"), town("**", 900, "città del Perù")]
        self.assertEqual(gloss_towns.joined(towns), "città del Perù; anche città del Cile")

    def test_a_namesake_is_shortened_to_fit_and_left_out_if_it_adds_nothing(self) -> None:
        first = town("", 9000, "comune in provincia di Vicenza, in Veneto", "comune del Veneto")
        far = town("", 800, "comune in provincia di Palermo, in Sicilia", "comune della Sicilia")
        near = town("", 900, "comune in provincia di Verona, in Veneto", "comune del Veneto")
        self.assertEqual(gloss_towns.joined([first, near]), first.gloss)
        self.assertEqual(gloss_towns.joined([first, near, far]), f"{first.gloss}; anche {far.brief}")

    def test_a_new_plant_takes_the_kind_of_its_first_word(self) -> None:
        self.assertEqual(gloss_kinds.kinds("piante", ["pioppo di Marte"]), {"pioppo di Marte": "un albero"})

    def test_a_plant_that_no_rule_reaches_stops_the_importer(self) -> None:
        with self.assertRaisesRegex(SystemExit, "gives no kind to: zixzox"):
            gloss_kinds.kinds("piante", ["zixzox"])
