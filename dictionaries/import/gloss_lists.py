"""Reads the lists under lists/glosses/, whose lines are `word, word: gloss`."""

import sys

import own_lists

# One line of a phone's screen, or two. A test of the library holds the dictionaries to it too.
LONGEST = 80


def read(name: str) -> dict[str, str]:
    """What lists/glosses/NAME.txt says of each word."""
    found: dict[str, str] = {}
    for line in own_lists.lines(f"glosses/{name}.txt"):
        words, _, gloss = line.partition(": ")
        if not gloss or len(gloss) > LONGEST or gloss.endswith("."):
            sys.exit(f"glosses/{name}.txt: `{line}` needs a gloss of 1 to {LONGEST} characters, with no full stop")
        for word in words.split(", "):
            if word in found:
                sys.exit(f"glosses/{name}.txt: {word} is listed twice")
            found[word] = gloss
    return found
