"""Ranks the words by a child's world, and not by the newspapers'.

Frequency alone puts `questo` and `situazione` before `gatto`. So the concrete words of a child's life are sorted
into tiers, in lists/words/tiers/, and the frequencies of all other words are flattened until they fit under the last
tier. The flattening keeps their order, because the same figure chooses among the words that a slip may have meant.
"""

import sys
from functools import cache

import own_lists

# The Zipf frequency that each tier stands for, best first.
TIER_ZIPF = (6.0, 5.75, 5.5, 5.25)
# Within a tier the more frequent word comes first. No frequency, at this weight, lifts a word by a whole tier.
WEIGHT_IN_TIER = 0.04
# A frequency above the knee counts at this slope: the highest of all, 7.6, stays under the last tier.
KNEE_ZIPF = 4.5
SLOPE_ABOVE_KNEE = 0.23


@cache
def tier_zipfs() -> dict[str, float]:
    """Each word of the tiers, with its tier's frequency."""
    found: dict[str, float] = {}
    for number, tier_zipf in enumerate(TIER_ZIPF, start=1):
        for word in own_lists.items(f"words/tiers/{number}.txt"):
            if word in found:
                sys.exit(f"lists/words/tiers/{number}.txt: {word} is listed twice")
            found[word] = tier_zipf
    return found


def child_zipf(word: str, frequency: float) -> float:
    """How familiar `word` is to a child, on the scale of its Zipf `frequency`."""
    if word in tier_zipfs():
        return tier_zipfs()[word] + WEIGHT_IN_TIER * frequency
    return min(frequency, KNEE_ZIPF + SLOPE_ABOVE_KNEE * (frequency - KNEE_ZIPF))
