"""Every state, with its usual short, official and older names, and the territories that lists of nations include."""

from collections.abc import Iterator

import listed_theme
from entry import Entry

CREDIT = listed_theme.credit("Countries")


def entries() -> Iterator[Entry]:
    return listed_theme.entries("nazioni", lambda _name, _level: [])
