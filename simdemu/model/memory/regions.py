"""The layout of an emulated address: a region's number, and an offset from the region's middle."""

from typing import overload

from ...lanes import Word

REGION_SHIFT = 40
ORIGIN = 1 << 39  # of a region, in its middle so that a pointer may stray to either side
NOWHERE = -(1 << 62)  # an address in no region, and far from null


@overload
def origin_of(region: int) -> int: ...
@overload
def origin_of(region: Word) -> Word: ...
def origin_of(region: Word) -> Word:
    return (region << REGION_SHIFT) + ORIGIN
