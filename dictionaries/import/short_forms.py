"""The short names that people give to comuni: Desenzano for Desenzano del Garda, San Donà for San Donà di Piave."""

import re

SAINT = re.compile(r"(?:San |Santa |Santo |Santi |Sant')\w+(?= )")
LINK = re.compile(
    r" (?:a|ai|al|alla|alle|allo|con|da|dei|degli|del|della|delle|dello|di|e|ed|in|nel|nella|presso|sopra|sotto|su"
    r"|sui|sul|sulla|sulle|sullo) | (?:all|d|de|dell|nell|sull)'"
)
SHORTEST = 5


def candidates(name: str) -> set[str]:
    """The heads of `name`, and the halves of a double name. The caller drops those that are ordinary words."""
    if name.startswith("Saint-"):
        return set()
    found = {LINK.split(name)[0]}
    found.add(saint[0] if (saint := SAINT.match(name)) else re.split("[ -]", name)[0])
    if name.count("-") == 1 and "Saint" not in name:
        found.update(name.split("-"))
    return {short for short in found if short != name and len(short) >= SHORTEST}
