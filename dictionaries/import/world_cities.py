"""Cities outside Italy: those of our lists, verified against GeoNames, and GeoNames' large ones."""

import json
import math
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import own_lists
import packages
from city import Name, parse
from entry import fold

LARGE = 100_000
# Italians know smaller cities nearer home.
LARGE_IN_EUROPE = 50_000
# GeoNames lists the districts of a big city as cities. They lie near its centre and have a fraction of its people.
REACH_KM = {450_000: 10, 3_000_000: 16}
DISTRICT_FRACTION = 1 / 3
KM_PER_DEGREE = 111
# The long vowels and dotted letters of scholars' transliterations, which Italian writing leaves out: Hāpur is Hapur.
SCHOLARLY = re.compile("[āēīōūĀĒĪŌŪḩḨḑḐṢṣẖẕẔ]")
# As German is typed without its own keys: Muenchen.
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
GERMAN_SPEAKING = ("DE", "AT", "CH")
# Words that mark an entry as an administrative area or a part of a city, in several languages.
DISTRICT = re.compile(
    r"\b(?:Area|Arrondissement|Barrio|Borough|Cantonment|Cent(?:er|re|ro)|Colonia|Colony|County|Distri\w+|Estates?"
    r"|Kreis|Municipality|New Town|Qu|Rayon|Sector|Shi|Subdistrict|Township|Ward|Zone|[IVX]+)\b"
    r"|\b(?:Chengguanzhen|Horad|Huyện|Jardim|Kamp[ou]ng|Nāḩiyat|Quận|Thành [Pp]hố|Thị Trấn)\b"
    r"|(?:kyi|[^aeiou]nyi|-sh?i|-ni|-ŭp| Fort| Mines| Park| Province)$"
    r"|^(?:Berlin|Budapest|Hamburg|Lyon|Marseille|Paris|Zürich)\W"
)


class Place(NamedTuple):
    population: int
    geonames_id: int
    name: str
    country: str
    latitude: float
    longitude: float
    in_europe: bool
    folded_names: frozenset[str]


@cache
def places() -> list[Place]:
    """GeoNames' places of 1,000 people or more outside Italy, the largest first."""
    records = json.loads(packages.read("geonames", "/cities1000.json")).values()
    found = (
        Place(
            record["population"],
            record["geonameid"],
            record["name"].replace("’", "'").replace("‘", "'").strip("'"),
            record["countrycode"],
            record["latitude"],
            record["longitude"],
            record["timezone"].startswith("Europe/"),
            frozenset(fold(name) for name in [record["name"], *record["alternatenames"]]),
        )
        for record in records
        if record["countrycode"] != "IT"
    )
    return sorted(found, reverse=True)


def listed() -> Iterator[tuple[str, list[Name], Place | None]]:
    """Each city of our lists: its country, its names, and the place of that country that bears most of its names."""
    by_country: defaultdict[str, list[Place]] = defaultdict(list)
    for place in places():
        by_country[place.country].append(place)
    for line in own_lists.lines("cities/world-*.txt"):
        country, _, items = line.partition(": ")
        for item in items.split(","):
            names = parse(item)
            keys = {fold(name.spelling) for name in names}
            matches = [place for place in by_country[country] if not keys.isdisjoint(place.folded_names)]
            yield country, names, max(matches, key=lambda place: closeness(place, keys), default=None)


def closeness(place: Place, keys: set[str]) -> tuple[int, bool]:
    return len(keys & place.folded_names), fold(place.name) in keys


def known() -> Iterator[Name]:
    """The names of our lists, and GeoNames' own name for each of those cities."""
    unverified = set()
    for _, names, place in listed():
        for name in names:
            if not place or fold(name.spelling) not in place.folded_names:
                unverified.add(name.spelling)
            yield name._replace(population=place.population if place else 0)
            without_umlauts = name.spelling.translate(UMLAUTS)
            is_german = place and place.country in GERMAN_SPEAKING and without_umlauts != name.spelling
            if place and is_german and fold(without_umlauts) in place.folded_names:
                yield Name(without_umlauts, name.city, "~", place.population)
        if place and is_large(place):
            yield Name(usual_name(place), names[0].city, "~", place.population)
    excused = set(own_lists.items("cities/unverified.txt"))
    if unverified - excused:
        sys.exit(f"GeoNames lacks these: correct them or add them to unverified.txt: {sorted(unverified - excused)}")
    if excused - unverified:
        sys.exit(f"unverified.txt no longer needs: {sorted(excused - unverified)}")


def is_large(place: Place) -> bool:
    return place.population >= (LARGE_IN_EUROPE if place.in_europe else LARGE) and not DISTRICT.search(place.name)


def plainly_spelled(place: Place) -> str:
    if place.in_europe or not SCHOLARLY.search(place.name):
        return place.name
    return "".join(char for char in unicodedata.normalize("NFD", place.name) if not unicodedata.combining(char))


@cache
def respellings() -> dict[str, str]:
    usual = dict(item.split(">") for item in own_lists.items("cities/respelled.txt"))
    if unused := usual.keys() - {plainly_spelled(place) for place in places() if is_large(place)}:
        sys.exit(f"respelled.txt: GeoNames has no large city called {sorted(unused)}")
    return usual


def usual_name(place: Place) -> str:
    name = plainly_spelled(place)
    return respellings().get(name, name)


def distance_km(one: Place, other: Place) -> float:
    """On a flat map, which is exact enough within a city."""
    east = (one.longitude - other.longitude) * math.cos(math.radians(one.latitude))
    return KM_PER_DEGREE * math.hypot(one.latitude - other.latitude, east)


def lies_within(place: Place, city: Place) -> bool:
    return place.population < city.population * DISTRICT_FRACTION and any(
        city.population >= people and distance_km(place, city) < reach for people, reach in REACH_KM.items()
    )


def large() -> Iterator[Name]:
    """Large places, but for those within a larger one. Our lists bring back the true towns among these."""
    big_cities: defaultdict[str, list[Place]] = defaultdict(list)
    for place in filter(is_large, places()):
        if not any(lies_within(place, city) for city in big_cities[place.country]):
            name = usual_name(place)
            yield Name(name, name, "~", place.population)
        if place.population >= min(REACH_KM):
            big_cities[place.country].append(place)
