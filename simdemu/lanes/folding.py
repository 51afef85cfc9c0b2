"""Combining the lanes of a register with one another."""

from collections.abc import Callable

from .vocabulary import Lanes


def fold(combine: Callable[[Lanes, Lanes], Lanes], lanes: Lanes, count: int = 1) -> Lanes:
    """Combine the lower half with the upper, until `count` lanes are left."""
    while (half := len(lanes) // 2) >= count:
        lanes = combine(lanes[:half], lanes[half:])
    return lanes
