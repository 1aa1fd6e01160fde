"""Every state, with its usual short, official and older names, and the self-governing places named as countries."""

from collections.abc import Iterator

import listed_theme
from entry import Entry, Level

CREDIT = listed_theme.credit("Countries")
ABBREVIATIONS = {"Repubblica ": "Rep. ", "Democratica del ": "Dem. del ", "Saint ": "St. "}


def abbreviated(name: str, _level: Level) -> list[str]:
    """The name as atlases and tables shorten it: Rep. Ceca, Rep. Dem. del Congo, St. Lucia."""
    found = [name]
    for word, short in ABBREVIATIONS.items():
        if word in name:
            found.append(found[-1].replace(word, short))
    return found[1:]


def entries() -> Iterator[Entry]:
    return listed_theme.entries("nazioni", abbreviated)
