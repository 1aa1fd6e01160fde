"""Reads our own add and remove lists, under lists/."""

import sys
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

LISTS = Path(__file__).parent / "lists"


def lines(pattern: str) -> Iterator[str]:
    """The lines of every list that matches `pattern`, without comments and empty lines."""
    paths = sorted(LISTS.glob(pattern))
    if not paths:
        sys.exit(f"no list matches {LISTS / pattern}")
    for path in paths:
        for line in unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).splitlines():
            if content := line.partition("#")[0].strip():
                yield content


def items(pattern: str) -> Iterator[str]:
    """The comma-separated items of those lines."""
    return (item.strip() for line in lines(pattern) for item in line.split(",") if item.strip())


def sections(pattern: str, names: Collection[str]) -> dict[str, list[str]]:
    """The items under each of `names`, in lists whose lines are `:NAME ITEM, ITEM`."""
    found: dict[str, list[str]] = {name: [] for name in names}
    for line in lines(pattern):
        head, _, rest = line.partition(" ")
        if not head.startswith(":") or head[1:] not in found:
            sys.exit(f"lists/{pattern}: a line opens with `{head}`, and not with one of :{' :'.join(names)}")
        found[head[1:]] += filter(None, map(str.strip, rest.split(",")))
    return found
