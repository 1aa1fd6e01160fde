"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

from written_rows import written_rows

import short_forms
import world_cities

CITIES = written_rows("cities")


class Cities(unittest.TestCase):
    def test_a_short_form_is_one_word_or_a_saint(self) -> None:
        self.assertEqual(short_forms.candidates("Desenzano del Garda", 29_000), {"Desenzano"})
        self.assertEqual(short_forms.candidates("San Donato Val di Comino", 1_900), {"San Donato"})
        self.assertEqual(short_forms.candidates("Toscolano-Maderno", 7_000), {"Toscolano", "Maderno"})

    def test_a_small_village_has_no_short_form_by_rule(self) -> None:
        self.assertEqual(short_forms.candidates("Monteu da Po", 850), set())

    def test_no_name_stops_in_the_middle(self) -> None:
        self.assertEqual([name for name in CITIES if name.endswith((" Val", " di", " del", " sul", " San"))], [])

    def test_a_district_is_no_city(self) -> None:
        for name in ("Shevchenkivskyi", "Bandundu Province", "Kampung Sungai Ara", "Kashihara-shi"):
            self.assertRegex(name, world_cities.DISTRICT)
        for name in ("Kyiv", "Helsinki", "Parma", "Linyi"):
            self.assertNotRegex(name, world_cities.DISTRICT)

    def test_quarters_hamlets_and_ski_areas_are_left_out(self) -> None:
        self.assertEqual({"Posillipo", "Orte Scalo", "Campo Imperatore", "Manhattan"} & CITIES.keys(), set())
        self.assertLessEqual({"Ostia", "Mestre", "Porto Cervo", "Madonna di Campiglio"}, CITIES.keys())

    def test_a_city_has_its_italian_and_local_names_but_not_its_english_one(self) -> None:
        self.assertLessEqual({"Varsavia", "Warszawa", "Rostov sul Don", "Rostov-na-Donu", "Jeju"}, CITIES.keys())
        self.assertEqual({"Warsaw", "Rostov-on-Don", "Jeju City", "Florence"} & CITIES.keys(), set())

    def test_a_large_city_counts_however_few_languages_name_it(self) -> None:
        self.assertEqual({"Sabadell", "Slough", "Abbottabad", "Kolwezi", "Petrolina"} - CITIES.keys(), set())

    def test_a_town_that_is_first_an_everyday_word_is_not_well_known(self) -> None:
        self.assertEqual({CITIES[name]["level"] for name in ("Naso", "Nave", "Lago", "Mese", "Sale")}, {"full"})

    def test_the_most_familiar_city_is_rome(self) -> None:
        self.assertEqual(max(CITIES, key=lambda name: (int(CITIES[name]["familiarity"] or 0), name)), "Roma")
