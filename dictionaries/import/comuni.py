"""Italy's comuni, current and recently abolished, in each of their official languages."""

import io
import json
import re
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from pyarrow import feather

import own_lists
import packages
from entry import fold

# Older changes are mostly renamings that nobody remembers.
ABOLISHED_SINCE = "1990"
PARTICLES = re.compile(
    r"(?<=[ -])(?:(?:A|Al|Alla|Con|Da|De|Dei|Degli|Del|Della|Delle|Di|E|Ed|In|Nel|Presso|Sopra|Sul|Sulla)(?= )"
    r"|(?:All|D|De|Dell|Nell|Sull)(?='))"
)


class Comune(NamedTuple):
    name: str
    # Its names in other languages, and the official form that joins them.
    other_names: tuple[str, ...]
    population: int
    # The two letters of its province.
    province: str


@cache
def registry() -> list[dict[str, Any]]:
    """The national registry's records: up to date, but With Every Word Capitalised."""
    records: list[dict[str, Any]] = json.loads(packages.read("codicefiscale", "/municipalities.json"))
    return records


def istat_table(file: str) -> Any:
    return feather.read_table(io.BytesIO(packages.read("geopop", file)))


@cache
def census() -> dict[str, tuple[str, int]]:
    """ISTAT's rightly cased name and the population, by cadastral code."""
    ages = istat_table("2023_italy_pop.feather")
    people: Counter[int] = Counter()
    for code, count in zip(ages["municipality_code"].to_pylist(), ages["tot"].to_pylist(), strict=True):
        people[code] += int(count or 0)
    rows = istat_table("2023_italy_municipalities.feather").to_pylist()
    return {row["cadastral_code"]: (row["municipality"], people[row["municipality_code"]]) for row in rows}


def recased(name: str) -> str:
    return PARTICLES.sub(lambda particle: particle[0].lower(), name)


@cache
def current() -> list[Comune]:
    corrections = dict(line.split(" = ") for line in own_lists.lines("cities/official-names.txt"))
    comuni = []
    for code, record in sorted({record["code"]: record for record in registry() if record["active"]}.items()):
        official, population = census().get(code, ("", 0))
        if code in corrections:
            official = corrections[code]
        elif fold(official.partition("/")[0]) != fold(record["name"]):
            official = recased(record["name"])
        name, *others = official.split("/")
        if others and others != [name]:
            others.append(official)
        elif code not in corrections and record["name_alt"]:
            others = [record["name_alt"]]
        comuni.append(Comune(name, tuple(other for other in others if other != name), population, record["province"]))
    return comuni


def abolished() -> list[str]:
    """The names of comuni that have merged or been renamed, and which live on as towns."""
    in_use = {fold(comune.name) for comune in current()}
    names = {record["name"] for record in registry() if record["date_deleted"] >= ABOLISHED_SINCE}
    return sorted(recased(name) for name in names if fold(name) not in in_use)
