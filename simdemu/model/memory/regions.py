"""The layout of an emulated address: a region's number, and an offset from the region's middle."""

from ...lanes import Word

REGION_SHIFT = 40
ORIGIN = 1 << 39  # of a region, in its middle so that a pointer may stray to either side
NOWHERE = -(1 << 62)  # an address in no region, and far from null


def origin_of(region: Word) -> Word:
    return (region << REGION_SHIFT) + ORIGIN
