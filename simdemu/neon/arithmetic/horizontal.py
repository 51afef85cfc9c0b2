"""What instructions that work among the lanes of one register share."""

import numpy as np

from ...lanes import Lanes
from ..registry import Function


def pairs(*registers: Lanes) -> tuple[Lanes, Lanes]:
    """The even and the odd lanes of the registers, laid end to end."""
    lanes = registers[0] if len(registers) == 1 else np.concatenate(registers)
    return lanes[::2], lanes[1::2]


def across(combine: Function, lanes: Lanes) -> Lanes:
    """Reduce to one lane, neighbours first: `(a0 + a1) + (a2 + a3)`."""
    while len(lanes) > 1:
        lanes = combine(lanes[::2], lanes[1::2])
    return lanes
