"""From an estimate to the correctly rounded result. Each path gives bits, and the lanes that are in doubt."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...fp import BINARY32, BINARY64, absolute
from ...lanes import FLOAT64, U32, U64, Lanes
from . import double_cores, float_cores

Estimate = Callable[..., Any]  # takes a module of cores, then its numbers

FLOAT_ERROR = 2.0**-45  # relative errors, with room to spare
COARSE_FLOAT_ERROR = 2.0**-41  # where `exp` magnifies the error of its argument
DOUBLE_ERROR = 2.0**-72

_SURPLUS = BINARY64.fraction_bits - BINARY32.fraction_bits
_REBIAS = (BINARY64.bias - BINARY32.bias) << BINARY64.fraction_bits
_SMALLEST_NORMAL = BINARY32.smallest_normal


def _offset(subnormal: Lanes) -> Lanes:
    """The host's conversions would obey its flush-to-zero mode, so a subnormal is made normal by this."""
    return float_cores.from_bits(subnormal.astype(U64) * BINARY64.power_of_two(-126))


def widened(bits: Lanes) -> Lanes:
    """Finite floats as the host's float64."""
    magnitude = absolute(bits).astype(U64)
    subnormal = magnitude < _SMALLEST_NORMAL
    raised = magnitude + subnormal.astype(U64) * _SMALLEST_NORMAL
    wide = ((raised << _SURPLUS) + _REBIAS).view(FLOAT64) - _offset(subnormal)
    return float_cores.from_bits(wide.view(U64) | (bits >> 31).astype(U64) << 63)


def rounded_float(estimate: Estimate, error: float, *operands: Lanes) -> tuple[Lanes, Lanes]:
    value = estimate(float_cores, *map(widened, operands))
    doubt, magnitude = int(error * 2**53), np.abs(value)
    subnormal = magnitude < 2.0**-126
    raised = (magnitude + _offset(subnormal)).view(U64) + ((1 << (_SURPLUS - 1)) + doubt) - _REBIAS
    bits = np.minimum((raised >> _SURPLUS) - subnormal.astype(U64) * _SMALLEST_NORMAL, BINARY32.infinity)
    return (bits | value.view(U64) >> 63 << 31).astype(U32), raised & ((1 << _SURPLUS) - 1) <= 2 * doubt


def rounded_sum(high: Lanes, low: Lanes, error: Lanes | float) -> tuple[Lanes, Lanes]:
    above, below = high + (low + error), high + (low - error)
    return above.view(U64), above != below


def rounded_double(estimate: Estimate, *operands: Lanes) -> tuple[Lanes, Lanes]:
    with np.errstate(under="ignore"):  # only of terms that are far below the error
        value = estimate(double_cores, *[double_cores.number(bits.view(FLOAT64)) for bits in operands])
        magnitude = np.abs(value.high)
        bits, doubtful = rounded_sum(value.high, value.low, magnitude * DOUBLE_ERROR)
    return bits, doubtful | (magnitude < 2.0**-700) | (magnitude > 2.0**700)
