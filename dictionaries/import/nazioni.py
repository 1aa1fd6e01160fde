"""Every state, with its usual short, official and older names, and the territories that lists of nations include."""

from collections.abc import Iterator

import listed_theme
from entry import Entry

CREDIT = """
Countries: Batamo's own list; its entries and levels are model-labelled.
Frequencies: wordfreq (Robyn Speer), CC BY-SA 4.0.
"""


def entries() -> Iterator[Entry]:
    return listed_theme.entries("nazioni", lambda _name, _level: [])
