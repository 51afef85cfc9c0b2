"""Far paths: as quick paths, for infinities, and for products of normal numbers beyond the ordinary range.

A sweep over every float spends most of its time here. The host still sees and makes only normal numbers.
"""

import numpy as np

from ..lanes import Lanes, any_lane, outside, rare
from . import quick
from .control import Control
from .formats import BINARY16, Format, absolute, format_of, negate


def _plain_format(control: Control, *operands: Lanes) -> Format:
    """Leaves only zeros, normal numbers and infinities."""
    fmt = format_of(operands[0])
    rare(fmt is BINARY16)
    rare(control.careful)
    rare(outside(fmt.smallest_normal, fmt.infinity + 1, *operands))
    return fmt


def _ones_where(infinite: Lanes, fmt: Format, *operands: Lanes) -> list[Lanes]:
    return [np.where(infinite, fmt.one, bits) for bits in operands]


def add(control: Control, a: Lanes, b: Lanes) -> Lanes:
    fmt = _plain_format(control, a, b)
    first_is_infinite = absolute(a) == fmt.infinity
    infinite = first_is_infinite | (absolute(b) == fmt.infinity)
    rare(any_lane(infinite & ((a ^ b) == fmt.sign)))
    total = quick.add(control, *_ones_where(infinite, fmt, a, b))
    return np.where(infinite, np.where(first_is_infinite, a, b), total)


def sub(control: Control, a: Lanes, b: Lanes) -> Lanes:
    return add(control, a, negate(b))


def _product(fmt: Format, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """Where a factor is infinite, where one is zero, and the infinity of the product's sign."""
    infinite = np.maximum(absolute(a), absolute(b)) == fmt.infinity
    zero = np.minimum(absolute(a), absolute(b)) == 0
    rare(any_lane(infinite & zero))
    return infinite, zero, ((a ^ b) & fmt.sign) | fmt.infinity


def mul(control: Control, a: Lanes, b: Lanes) -> Lanes:
    fmt = _plain_format(control, a, b)
    infinite, zero, infinity = _product(fmt, a, b)
    # Adding bits adds logarithms, nearly: the product is from 1 to 9/8 times this estimate.
    estimate = absolute(a) + absolute(b) - fmt.one
    is_normal = estimate - fmt.smallest_normal < fmt.infinity - 2 * fmt.smallest_normal
    rare(any_lane(~(is_normal | zero | infinite)))
    x, y = map(quick.to_host, _ones_where(infinite, fmt, a, b))
    return np.where(infinite, infinity, (x * y).view(fmt.dtype))


def fma(control: Control, a: Lanes, b: Lanes, c: Lanes, scale: int = 0) -> Lanes:
    fmt = _plain_format(control, a, b, c)
    product_is_infinite, _, infinity = _product(fmt, a, b)
    rare(any_lane(product_is_infinite & ((infinity ^ c) == fmt.sign)))
    infinite = product_is_infinite | (absolute(c) == fmt.infinity)
    x, y, z = _ones_where(infinite, fmt, a, b, c)
    return np.where(infinite, np.where(product_is_infinite, infinity, c), quick.fma(control, x, y, z, scale))
