"""The fields of immediates that several instructions share."""

from typing import TypeVar

from ..fp import Rounding
from ..lanes import Lanes
from ..model.cpu import Cpu

Position = TypeVar("Position", int, Lanes)

# A rounding control (Intel's SDM, volume 2, ROUNDPD and VRNDSCALEPD), from the lowest bit up:
_MODE = 0b11  # numbered as `Rounding` is
CURRENT_DIRECTION = 1 << 2  # ignore that mode, and take MXCSR's
NO_EXCEPTIONS = 1 << 3
_FRACTION_BITS_AT = 4


def field(immediate: int, index: Position, width: int = 1) -> Position:
    """The field of that number, counting from the lowest, in an immediate made of fields of one width."""
    value: Position = (immediate >> (index * width)) & ((1 << width) - 1)
    return value


def mode_of(control: int) -> Rounding:
    return Rounding(control & _MODE)


def rounding_as(cpu: Cpu, control: int) -> Cpu:
    return cpu if control & CURRENT_DIRECTION else cpu.altered(rounding=mode_of(control))


def signals_inexact(control: int) -> bool:
    """In `round` and its kin, NO_EXCEPTIONS holds back inexact alone: a signalling NaN is still invalid."""
    return not control & NO_EXCEPTIONS


def fraction_bits(control: int) -> int:
    return control >> _FRACTION_BITS_AT
