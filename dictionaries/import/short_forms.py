"""The short names that people give to comuni: Desenzano for Desenzano del Garda, San Donà for San Donà di Piave.

A short form is one word, or a saint. Any longer head may end in the middle of a name (San Donato Val), so those that
people say (Castel Guelfo) are listed in lists/cities/italy-comuni.txt.
"""

import re

SAINT = re.compile(r"(?:San |Santa |Santo |Sant')\w+(?= )")
SHORTEST = 5
# Outside a smaller village, nobody would know it by half its name.
LEAST_POPULATION = 1500


def candidates(name: str, population: int) -> set[str]:
    """The head of `name`, and the halves of a double name. The caller drops those that are ordinary words."""
    if population < LEAST_POPULATION or "Saint" in name:
        return set()
    found = {saint[0] if (saint := SAINT.match(name)) else re.split("[ -]", name)[0]}
    if re.fullmatch(r"\w+-\w+", name):
        found.update(name.split("-"))
    return {short for short in found if short != name and len(short) >= SHORTEST}
