"""Middle paths: the host's result with its exact error, which give inexactness and directed rounding.

They serve ordinary operands while the inexact flag is still clear or rounding is not to nearest.
"""

import numpy as np

from ..lanes import FLOAT64, U64, Lanes, any_lane, outside, rare
from .control import Control, Rounding, flag_where
from .formats import BINARY32, BINARY64, BY_SIZE, Format, negate
from .parts import directed_outward, round_off, with_sign
from .quick import LARGEST_SCALE, NORMAL_RANGE, ORDINARY, to_host
from .residuals import product_error, sum_error, to_odd

# Computed in float64, the narrower formats need only be normal.
_OPERANDS = ORDINARY | {4: (BINARY32.smallest_normal, BINARY32.infinity)}


def _widened(control: Control, *operands: Lanes) -> list[Lanes]:
    rare(control.rounding in (Rounding.AWAY, Rounding.ODD))
    rare(outside(*_OPERANDS[operands[0].itemsize], *operands))
    return [to_host(bits).astype(FLOAT64) for bits in operands]


def _adjusted(control: Control, nearest: Lanes, error: Lanes) -> tuple[Lanes, Lanes]:
    """Round in the control's direction, given the nearest host floats and the sign of their error."""
    fmt = BY_SIZE[nearest.itemsize]
    bits, inexact = nearest.view(fmt.dtype), error != 0
    overshot = (bits ^ error.view(fmt.dtype)) >> 8 * nearest.itemsize - 1
    directed = bits - overshot + directed_outward(control, bits >= fmt.sign).astype(fmt.dtype)
    return np.where(inexact & control.directed, directed, bits), flag_where(inexact, control.rules.inexact)


def _narrowed(control: Control, bits: Lanes, wide: Format, fmt: Format) -> tuple[Lanes, Lanes]:
    """Round to a narrower format in which the values are normal."""
    rare(outside(*NORMAL_RANGE[wide, fmt], bits))
    surplus = wide.fraction_bits - fmt.fraction_bits
    negative, magnitude = bits >= wide.sign, (bits & wide.sign - 1).astype(U64)
    rebias = wide.bias - fmt.bias << wide.fraction_bits
    rounded = round_off(control, negative, np.maximum(magnitude, rebias) - rebias, surplus)
    inexact = magnitude << 64 - surplus != 0
    return with_sign(fmt, negative, rounded.astype(fmt.dtype)), flag_where(inexact, control.rules.inexact)


def _narrowed_like(control: Control, values: Lanes, operand: Lanes) -> tuple[Lanes, Lanes]:
    return _narrowed(control, values.view(U64), BINARY64, BY_SIZE[operand.itemsize])


def _host_sum(control: Control, x: Lanes, y: Lanes) -> Lanes:
    """The nearest sum. When rounding down, cancellation gives -0, as the negated sum of negations does."""
    total, dtype = x + y, BY_SIZE[x.itemsize].dtype
    sign = (x.view(dtype) | y.view(dtype)) & BY_SIZE[x.itemsize].sign
    return np.where((total == 0) & control.rounds(Rounding.DOWN), sign.view(x.dtype), total)


def add(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    if a.itemsize == 2:  # the sum is exact in float64
        return _narrowed_like(control, _host_sum(control, *_widened(control, a, b)), a)
    fmt = BY_SIZE[a.itemsize]
    rare(control.rounding in (Rounding.AWAY, Rounding.ODD))
    # Within these limits neither the sum nor its error can be subnormal or overflow.
    limits = fmt.power_of_two(fmt.fraction_bits + 2 - fmt.bias), fmt.power_of_two(fmt.bias - 2)
    rare(outside(*limits, a, b))
    x, y = to_host(a), to_host(b)
    total = _host_sum(control, x, y)
    return _adjusted(control, total, sum_error(x, y, x + y))


def sub(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    return add(control, a, negate(b))


def mul(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    x, y = _widened(control, a, b)
    product = x * y
    if a.itemsize < 8:
        return _narrowed_like(control, product, a)
    return _adjusted(control, product, product_error(x, y, product))


def div(control: Control, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    x, y = _widened(control, a, b)
    rare(any_lane(y == 0))
    quotient = x / y
    if a.itemsize < 8:  # an inexact quotient or root is never so near a narrow number as to round to it
        return _narrowed_like(control, quotient, a)
    remainder = _remainder(x, quotient, y)
    return _adjusted(control, quotient, np.where(y < 0, -remainder, remainder))


def sqrt(control: Control, a: Lanes) -> tuple[Lanes, Lanes]:
    (x,) = _widened(control, a)
    rare(any_lane(x < 0))
    root = np.sqrt(x)
    if a.itemsize < 8:
        return _narrowed_like(control, root, a)
    return _adjusted(control, root, _remainder(x, root, root))


def _remainder(x: Lanes, quotient: Lanes, divisor: Lanes) -> Lanes:
    product = quotient * divisor
    return (x - product) - product_error(quotient, divisor, product)  # type: ignore[no-any-return]


def fma(control: Control, a: Lanes, b: Lanes, c: Lanes, scale: int = 0) -> tuple[Lanes, Lanes]:
    rare(a.itemsize == 8 or abs(scale) > LARGEST_SCALE)
    x, y, z = _widened(control, a, b, c)
    product = x * y
    total = to_odd(_host_sum(control, product, z), sum_error(product, z, product + z)).view(FLOAT64)
    return _narrowed_like(control, total * 2.0**scale if scale else total, a)


def convert(control: Control, a: Lanes, source: Format, to: Format) -> tuple[Lanes, Lanes]:
    rare((source, to) not in NORMAL_RANGE)
    return _narrowed(control, a, source, to)
