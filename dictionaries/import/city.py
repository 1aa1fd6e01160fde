"""A name of a city, and the notation in which the lists under lists/cities/ give names and their fame."""

import math
import re
import sys
from typing import NamedTuple

from entry import Level

# A mark's level, and the familiarity of a small town that has it. Fame is never read from a word's frequency, which
# belongs to its homographs (Re, Alba, Fossa).
MARKS: dict[str, tuple[Level, int]] = {
    "*****": ("basic", 175),
    "****": ("basic", 150),
    "***": ("basic", 125),
    "**": ("common", 100),
    "*": ("full", 75),
    "": ("full", 30),
    "~": ("accepted", 0),
}
MARKED_NAME = re.compile(r"([^*~]+)(\*{0,5}|~)")


class Name(NamedTuple):
    spelling: str
    # The main name of the city, which all its names share as their lemma.
    city: str
    mark: str
    population: int = 0

    @property
    def level(self) -> Level:
        return MARKS[self.mark][0]

    @property
    def familiarity(self) -> int:
        """The mark's figure, and up to 24 more for size: 8 for each tenfold above 1,000 people, or less below."""
        size = math.log10(min(max(self.population, 100), 1_000_000)) - 3
        return MARKS[self.mark][1] + round(8 * size)


def parse(item: str) -> list[Name]:
    """The names in `Parigi****=Paris`. After the first, an unmarked name is only accepted."""
    names: list[Name] = []
    for part in item.split("="):
        match = MARKED_NAME.fullmatch(part.strip())
        if not match:
            sys.exit(f"lists/cities: cannot read {item!r}: expected names, each with up to five * or a ~, joined by =")
        spelling, mark = match.groups()
        names.append(Name(spelling, names[0].city, mark or "~") if names else Name(spelling, spelling, mark))
    return names
