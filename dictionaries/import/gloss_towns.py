"""Says where each town is: a comune by ISTAT's province and region, and a foreign city by GeoNames' country."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cities
import comuni
import gloss_lists
import own_lists
import short_forms
import world_cities
from city import MARKS, Name, parse
from entry import Entry, fold

# Each region's chief town, and how to say "of" the region. All but two take "in" with no article.
REGIONS = {
    "Abruzzo": ("L'Aquila", "dell'Abruzzo"),
    "Basilicata": ("Potenza", "della Basilicata"),
    "Calabria": ("Catanzaro", "della Calabria"),
    "Campania": ("Napoli", "della Campania"),
    "Emilia-Romagna": ("Bologna", "dell'Emilia-Romagna"),
    "Friuli-Venezia Giulia": ("Trieste", "del Friuli-Venezia Giulia"),
    "Lazio": ("Roma", "del Lazio"),
    "Liguria": ("Genova", "della Liguria"),
    "Lombardia": ("Milano", "della Lombardia"),
    "Marche": ("Ancona", "delle Marche"),
    "Molise": ("Campobasso", "del Molise"),
    "Piemonte": ("Torino", "del Piemonte"),
    "Puglia": ("Bari", "della Puglia"),
    "Sardegna": ("Cagliari", "della Sardegna"),
    "Sicilia": ("Palermo", "della Sicilia"),
    "Toscana": ("Firenze", "della Toscana"),
    "Trentino-Alto Adige": ("Trento", "del Trentino-Alto Adige"),
    "Umbria": ("Perugia", "dell'Umbria"),
    "Valle d'Aosta": ("Aosta", "della Valle d'Aosta"),
    "Veneto": ("Venezia", "del Veneto"),
}
IN_REGION = {"Lazio": "nel Lazio", "Marche": "nelle Marche"}
OF_PROVINCE = {
    "AQ": "dell'Aquila",
    "RC": "di Reggio Calabria",
    "RE": "di Reggio Emilia",
    "SP": "della Spezia",
    "SU": "del Sud Sardegna",
    "VB": "del Verbano-Cusio-Ossola",
}
# The chief towns of the provinces that do not bear just their name.
CHIEF_TOWNS = {"Andria", "Barletta", "Cesena", "Forlì", "Massa", "Monza", "Pesaro", "Trani", "Urbino", "Verbania"}
# A foreign place with fewer people is not called a city.
SMALLEST_CITY = 10_000


class Town(NamedTuple):
    name: Name
    gloss: str
    # A shorter gloss, for a name that several towns share.
    brief: str


@cache
def provinces() -> dict[str, tuple[str, str]]:
    """The Italian names of each province and of its region, by the province's code."""
    rows = comuni.istat_table("2023_italy_municipalities.feather").to_pylist()
    return {row["province_short"]: (row["province"].partition("/")[0], row["region"].partition("/")[0]) for row in rows}


def in_italy(name: Name, what: str, code: str) -> Town:
    province, region = provinces()[code]
    chief_town, of_region = REGIONS[region]
    in_region = IN_REGION.get(region, f"in {region}")
    if name.city == chief_town:
        return Town(name, f"capoluogo {of_region}", f"capoluogo {of_region}")
    if name.city == province or (name.city in CHIEF_TOWNS and what == "comune"):
        return Town(name, f"capoluogo di provincia, {in_region}", f"città {of_region}")
    # The Valle d'Aosta has no provinces.
    where = of_region if code == "AO" else f"in provincia {OF_PROVINCE.get(code, f'di {province}')}, {in_region}"
    return Town(name, f"{what} {where}", f"{what} {of_region}")


def listed_italian_towns() -> Iterator[Town]:
    fame = {name.spelling: name for name in cities.listed_comuni() if name.spelling == name.city}
    for comune in comuni.current():
        for spelling in (comune.name, *comune.other_names):
            mark = fame[spelling].mark if spelling in fame else ""
            yield in_italy(Name(spelling, comune.name, mark, comune.population), "comune", comune.province)
    largest = {comune.name: comune for comune in sorted(comuni.current(), key=lambda comune: comune.population)}
    for name in cities.listed_comuni():
        yield in_italy(name, "comune", largest[name.city].province)
    codes = gloss_lists.read("places")
    for names in cities.listed("italy-places.txt"):
        if names[0].city not in codes:
            sys.exit(f"glosses/places.txt lacks the province of {names[0].city}")
        yield from (in_italy(name, "località", codes[name.city]) for name in names)


def abolished_comuni() -> Iterator[Town]:
    """Each as its last record has it. One that was only renamed is where its new name is."""
    in_use = {record["code"]: record for record in comuni.registry() if record["active"]}
    last = {record["code"]: record for record in sorted(comuni.registry(), key=lambda record: record["date_deleted"])}
    for record in comuni.registry():
        if record["date_deleted"] >= comuni.ABOLISHED_SINCE:
            name, code = comuni.recased(record["name"]), record["code"]
            what, province = (
                ("comune", in_use[code]["province"]) if code in in_use else ("ex comune", last[code]["province"])
            )
            yield in_italy(Name(name, name, "~"), what, province)


@cache
def countries() -> dict[str, tuple[str, str]]:
    """What each country's chief town is called, if it has one, and how to say "of" the country."""
    sections = own_lists.sections("glosses/countries.txt", ("capitale", "capoluogo", "nessuno"))
    return {
        item[:2]: ("" if title == "nessuno" else title, item[3:]) for title, items in sections.items() for item in items
    }


def abroad(name: Name, country: str, *, is_capital: bool = False) -> Town:
    if country not in countries():
        sys.exit(f"glosses/countries.txt lacks {country}, the country of {name.city}")
    title, of_country = countries()[country]
    what = title if is_capital and title else "località" if 0 < name.population < SMALLEST_CITY else "città"
    return Town(name, f"{what} {of_country}", f"{what} {of_country}")


def listed_foreign_towns() -> Iterator[Town]:
    capitals: dict[str, str] = {}
    for line in own_lists.lines("cities/world-capitals.txt"):
        capitals.setdefault(line[:2], parse(line[4:].split(",")[0])[0].city)
    for country, names, place in world_cities.listed():
        city, people = names[0].city, place.population if place else 0
        geonames = [Name(world_cities.usual_name(place), city, "~")] if place and world_cities.is_large(place) else []
        for name in [*names, *geonames]:
            yield abroad(name._replace(population=people), country, is_capital=capitals.get(country) == city)


def large_foreign_towns() -> Iterator[Town]:
    for place in filter(world_cities.is_large, world_cities.places()):
        name = world_cities.usual_name(place)
        yield abroad(Name(name, name, "~", place.population), place.country)


def by_letters(towns: list[Town]) -> dict[str, list[Town]]:
    found: defaultdict[str, list[Town]] = defaultdict(list)
    for town in towns:
        found[fold(town.name.spelling)].append(town)
    return found


def joined(towns: list[Town]) -> str:
    """The gloss of the best known town, and then that of a namesake elsewhere if there is room."""
    first, *others = sorted(towns, key=lambda town: (list(MARKS).index(town.name.mark), -town.name.population))
    second = next((town for town in others if town.brief != first.brief), None)
    if second is None:
        return first.gloss
    pairs = [(first.gloss, second.gloss), (first.gloss, second.brief), (first.brief, second.brief)]
    both = (f"{one}; anche {other}" for one, other in pairs)
    return next((gloss for gloss in both if len(gloss) <= gloss_lists.LONGEST), first.gloss)


def glosses(rows: list[Entry], written: dict[str, str]) -> dict[str, str]:
    """The gloss of each row. A `written` line replaces what the rules say of that city, under each of its names."""
    listed = [*listed_italian_towns(), *listed_foreign_towns()]
    listed += [Town(name, "", "") for names in cities.listed("ancient.txt") for name in names]
    listed = [Town(town.name, line, line) if (line := written.get(town.name.city)) else town for town in listed]
    # As in cities.py, a namesake that a rule finds adds nothing to a listed name.
    towns = by_letters([*abolished_comuni(), *large_foreign_towns()]) | by_letters(listed)
    shortened = by_letters(
        [
            town._replace(name=town.name._replace(spelling=short))
            for town in listed_italian_towns()
            if town.name.spelling == town.name.city
            for short in short_forms.candidates(town.name.city, town.name.population)
        ]
    )
    found = {}
    for row in rows:
        key = fold(row.word)
        namesakes = towns.get(key) or shortened.get(key) or [town for city in row.lemmas for town in towns[fold(city)]]
        # Comuni that differ only by an accent (Paterno, Paternò) have a row each.
        spelled_so = [town for town in namesakes if town.name.spelling == row.word]
        found[row.word] = written.get(row.word) or joined(spelled_so or namesakes)
    if unplaced := sorted(word for word, gloss in found.items() if not gloss):
        sys.exit(f"glosses/cities.txt does not say where these are: {', '.join(unplaced)}")
    return found
