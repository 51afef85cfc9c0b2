"""The layout of an emulated address: a region's number, and an offset from the region's middle."""

from typing import overload

from ...lanes import Word

REGION_SHIFT = 40
HALF_REGION = 1 << (REGION_SHIFT - 1)
ORIGIN_ALIGNMENT = 1 << 30  # no more, so that an address that is cut to 32 bits is not 0
ORIGIN = HALF_REGION + ORIGIN_ALIGNMENT  # near the middle, so that a pointer may stray to either side
NOWHERE = -(1 << 62)  # an address in no region, and far from null


@overload
def origin_of(region: int) -> int: ...
@overload
def origin_of(region: Word) -> Word: ...
def origin_of(region: Word) -> Word:
    return (region << REGION_SHIFT) + ORIGIN
