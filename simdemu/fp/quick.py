"""Quick paths: the host's own operation, where it cannot differ from the exact one or raise a new flag.

Operands are tested before the host touches them, so no NaN, infinity or subnormal ever reaches it.
That makes these paths immune to the host's flush-to-zero mode and to NumPy's error state.
"""

import operator
from collections.abc import Callable
from functools import reduce

import numpy as np

from ..lanes import (
    FLOAT16,
    FLOAT32,
    FLOAT64,
    I64,
    SIGNED,
    U16,
    U32,
    U64,
    DType,
    Lanes,
    any_lane,
    attempt,
    host_fma,
    negated,
    outside,
    rare,
    uniform,
)
from .control import Control, Rounding
from .formats import BFLOAT16, BINARY16, BINARY32, BINARY64, BY_SIZE, Format
from .ordering import EQUAL, GREATER, LESS, UNORDERED, rank
from .parts import by_nan_priority, nan_result
from .residuals import product_error, sum_error, to_odd

# By lane size, the magnitudes of "ordinary" operands: their products and quotients are normal in the
# host type that computes them, and for binary64 so are the rounding errors of those.
ORDINARY = {
    2: (BINARY16.smallest_normal, BINARY16.infinity),
    4: (BINARY32.power_of_two(-62), BINARY32.power_of_two(62)),
    8: (BINARY64.power_of_two(-400), BINARY64.power_of_two(400)),
}
# Within these, neither a sum nor its error can be subnormal or overflow.
SUMMABLE = ORDINARY | {
    fmt.dtype.itemsize: (fmt.power_of_two(fmt.fraction_bits + 2 - fmt.bias), fmt.power_of_two(fmt.bias - 2))
    for fmt in (BINARY32, BINARY64)
}
LARGEST_SCALE = 2  # of a fused multiply-add, as a power of two, that leaves those products normal


def _normal_range(wide: Format, narrow: Format) -> tuple[int, int]:
    """The magnitudes in `wide` that are neither tiny in `narrow` nor can round to its infinity."""
    ulp = 1 << (wide.fraction_bits - narrow.fraction_bits)
    return wide.power_of_two(1 - narrow.bias), wide.power_of_two(narrow.bias + 1) - ulp + 1


NORMAL_RANGE = {
    (wide, narrow): _normal_range(wide, narrow)
    for wide, narrow in [(BINARY32, BINARY16), (BINARY64, BINARY16), (BINARY64, BINARY32)]
}
_HALF_LOW, _HALF_HIGH = NORMAL_RANGE[BINARY32, BINARY16]


def to_host(bits: Lanes) -> Lanes:
    """Host floats of the same values. Binary16 is computed in float32, where rounding twice is harmless."""
    size = bits.itemsize
    return bits.view(FLOAT16).astype(FLOAT32) if size == 2 else bits.view(FLOAT32 if size == 4 else FLOAT64)


def _from_host(values: Lanes, size: int) -> Lanes:
    if size != 2:
        return values.view(U32 if size == 4 else U64)
    rare(outside(_HALF_LOW, _HALF_HIGH, values.view(U32)))
    return values.astype(FLOAT16).view(U16)


def _binary(
    host_operation: Callable[[Lanes, Lanes], Lanes], ranges: dict[int, tuple[int, int]]
) -> Callable[[Control, Lanes, Lanes], Lanes]:
    def quick(control: Control, a: Lanes, b: Lanes) -> Lanes:
        size = a.itemsize
        low, high = ranges[size]
        rare(control.careful)
        rare(outside(low, high, a, b))
        return _from_host(host_operation(to_host(a), to_host(b)), size)

    return quick


def _divide(a: Lanes, b: Lanes) -> Lanes:
    rare(any_lane(b == uniform(0, b.dtype)))
    return a / b


add = _binary(operator.add, SUMMABLE)
sub = _binary(operator.sub, SUMMABLE)
mul = _binary(operator.mul, ORDINARY)
div = _binary(_divide, ORDINARY)


def sqrt(control: Control, a: Lanes) -> Lanes:
    rare(control.careful)
    rare(outside(*ORDINARY[a.itemsize], a))
    rare(any_lane(a > BY_SIZE[a.itemsize].sign))
    return _from_host(np.sqrt(to_host(a)), a.itemsize)


def fma(control: Control, a: Lanes, b: Lanes, c: Lanes, scale: int = 0) -> Lanes:
    size = a.itemsize
    rare(abs(scale) > LARGEST_SCALE)
    rare(control.careful)
    # The result is zero or normal: to cancel, the product must be near `c`, whose range leaves room below.
    rare(outside(*ORDINARY[size], a, b, c))
    x, y, z = to_host(a), to_host(b), to_host(c)
    total = None if size == 2 else host_fma(x, y, z)
    if total is None:
        total = _fused_float64(x, y, z) if size == 8 else _fused_in_wider(x, y, z, BY_SIZE[size])
    if scale:
        total = total * 2.0**scale
    return _from_host(total, size)


def short_fma(control: Control, a: Lanes, b: Lanes, c: Lanes) -> Lanes:
    """For factors of at most 12 bits in binary32. The product is exact, and ties are too common to leave."""
    rare(control.careful)
    rare(outside(*ORDINARY[4], a, b, c))
    return (to_host(a) * to_host(b) + to_host(c)).view(U32)  # type: ignore[no-any-return]


def _fused_in_wider(x: Lanes, y: Lanes, z: Lanes, fmt: Format) -> Lanes:
    """The product is exact in a type twice as wide; the sum rounds twice, which only a tie can feel."""
    wide = BY_SIZE[2 * fmt.dtype.itemsize]
    total = x.astype(wide.host) * y.astype(wide.host) + z.astype(wide.host)
    surplus = wide.fraction_bits - fmt.fraction_bits
    dropped = total.view(wide.dtype) & uniform((1 << surplus) - 1, wide.dtype)
    rare(any_lane(dropped == uniform(1 << (surplus - 1), wide.dtype)))
    return total.astype(FLOAT32)  # type: ignore[no-any-return]


def _fused_float64(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    """Boldo and Melquiond's emulation: the two rounding errors are summed with rounding to odd."""
    product = x * y
    total = product + z
    first, second = product_error(x, y, product), sum_error(product, z, total)
    errors = first + second
    zero = uniform(0, FLOAT64)

    def to_nearest() -> Lanes:
        """This can mislead only by putting the total on a tie, for which it needs no more than 3 bits."""
        rare(any_lane(((errors.view(U64) << uniform(16, U64)) == uniform(0, U64)) & (errors != zero)))
        return errors

    rounded = attempt(to_nearest, lambda: to_odd(errors, sum_error(first, second, errors)).view(FLOAT64))
    return total - (zero - rounded)  # adding +0 would lose a -0  # type: ignore[no-any-return]


def past_nans(operation: Callable[..., Lanes], arity: int) -> Callable[..., Lanes]:
    """The operation with 1 in place of each quiet NaN, which then passes through and raises nothing."""

    def quick(control: Control, *args: Lanes) -> Lanes:
        fmt = BY_SIZE[args[0].itemsize]
        operands = [(bits, (bits & (fmt.sign - 1)) >= (fmt.infinity | fmt.quiet)) for bits in args[:arity]]
        rare(negated(any_lane(reduce(operator.or_, [nan for _, nan in operands]))))
        result = operation(control, *[np.where(nan, fmt.one, bits) for bits, nan in operands], *args[arity:])
        for bits, nan in reversed(by_nan_priority(control, operands)):
            result = np.where(nan, nan_result(control, fmt, bits), result)
        return result

    return quick


def _rare_unless_plain(*operands: Lanes) -> None:
    """Leave only zeros, normal numbers and infinities, which compare alike in every mode."""
    fmt = BY_SIZE[operands[0].itemsize]
    rare(outside(fmt.smallest_normal, fmt.infinity + 1, *operands))


_HOST_PREDICATES: dict[int, Callable[[Lanes, Lanes], Lanes]] = {
    0: lambda x, y: (x < y) & False,
    LESS: operator.lt,
    EQUAL: operator.eq,
    GREATER: operator.gt,
    LESS | EQUAL: operator.le,
    LESS | GREATER: operator.ne,
    GREATER | EQUAL: operator.ge,
    LESS | EQUAL | GREATER: lambda x, y: (x < y) | True,
}


def compare(control: Control, a: Lanes, b: Lanes, predicate: int, signalling: bool) -> Lanes:
    _rare_unless_plain(a, b)
    return _HOST_PREDICATES[predicate & ~UNORDERED](_comparable(a), _comparable(b))


def _comparable(bits: Lanes) -> Lanes:
    if bits.itemsize != 2:
        return to_host(bits)
    return rank(np.where(bits == uniform(BINARY16.sign, U16), uniform(0, U16), bits))


def pick_or_second(control: Control, a: Lanes, b: Lanes, largest: bool) -> Lanes:
    return np.where(compare(control, a, b, GREATER if largest else LESS, True), a, b)


def extreme(control: Control, a: Lanes, b: Lanes, largest: bool, numbers_win: bool) -> Lanes:
    _rare_unless_plain(a, b)
    # As signed integers, two negative numbers are in reverse order, and any other pair in order.
    signed = SIGNED[a.itemsize]
    x, y = a.view(signed), b.view(signed)
    return np.where(((x > y) if largest else (x < y)) ^ ((x & y) < uniform(0, signed)), a, b)


def nearest_bfloat16(a: Lanes) -> Lanes:
    """Of binary32 numbers that are not NaNs."""
    return ((a + 0x7FFF + ((a >> 16) & 1)) >> 16).astype(U16)  # type: ignore[no-any-return]


def convert(control: Control, a: Lanes, source: Format, to: Format) -> Lanes:
    if (source, to) == (BINARY32, BFLOAT16):
        rare(control.careful)
        rare(outside(BINARY32.smallest_normal, BINARY32.power_of_two(BINARY32.bias), a))
        return nearest_bfloat16(a)
    if source.host is None or to.host is None or (source, to) == (BINARY64, BINARY16):
        rare(True)
    if source.fraction_bits < to.fraction_bits:
        # A subnormal binary16 is normal in the host's types, and no mode flushes it here.
        rare(outside(1 if source is BINARY16 else source.smallest_normal, source.infinity, a))
        return to_host(a).astype(to.host).view(to.dtype)
    rare(control.careful)
    rare(outside(*NORMAL_RANGE[source, to], a))
    return to_host(a).astype(to.host).view(to.dtype)


_DIRECTED_TO_INTEGRAL = {Rounding.DOWN: np.floor, Rounding.UP: np.ceil, Rounding.ZERO: np.trunc}


def _integral(control: Control, values: Lanes) -> Lanes:
    """Host floats, rounded to integers. A zero keeps the operand's sign."""
    mode = control.rounding
    if mode is None or mode is Rounding.NEAREST:
        rare(control.directed)
        return np.rint(values)
    if mode in _DIRECTED_TO_INTEGRAL:
        return _DIRECTED_TO_INTEGRAL[mode](values)
    rare(mode is Rounding.ODD)
    whole = np.trunc(values)
    return np.where(whole == values, whole, whole + np.trunc((values - whole) * 2))


def round_to_integral(control: Control, a: Lanes, signals_inexact: bool, fraction_bits: int = 0) -> Lanes:
    size = a.itemsize
    rare(signals_inexact and control.watches_inexact)
    rare(outside(*ORDINARY[size], a))
    if fraction_bits:
        return _from_host(_integral(control, to_host(a) * 2.0**fraction_bits) * 2.0**-fraction_bits, size)
    return _from_host(_integral(control, to_host(a)), size)


def to_int(control: Control, a: Lanes, dtype: DType, fraction_bits: int = 0) -> Lanes:
    fmt = BY_SIZE[a.itemsize]
    room = 8 * dtype.itemsize - 2 - fraction_bits  # rounding up still fits, signed or not
    rare(room < 0)
    rare(control.watches_inexact)
    rare(outside(fmt.smallest_normal, min(fmt.power_of_two(room), fmt.infinity), a))
    if dtype.kind == "u":
        rare(any_lane(a > fmt.sign))
    values = to_host(a) * 2.0**fraction_bits if fraction_bits else to_host(a)
    if control.rounding is not Rounding.ZERO:
        values = _integral(control, values)
    return values.astype(SIGNED[dtype.itemsize]).view(dtype)


def from_int(control: Control, a: Lanes, fmt: Format, fraction_bits: int = 0) -> Lanes:
    rare(fmt.host is None)
    if a.itemsize == 8 and fmt is not BINARY16:
        return attempt(_from_short_int, _from_long_int, control, a, fmt, fraction_bits)
    return _from_short_int(control, a, fmt, fraction_bits)


def _from_long_int(control: Control, a: Lanes, fmt: Format, fraction_bits: int) -> Lanes:
    """Each half converts exactly, so the sum is the only rounding."""
    rare(control.careful)
    upper, lower = (a >> 32).view(I64).astype(FLOAT64) * 2.0**32, (a & 0xFFFFFFFF).view(I64).astype(FLOAT64)
    total = upper + lower
    if fmt is BINARY32:
        total = to_odd(total, lower - (total - upper)).view(FLOAT64).astype(FLOAT32)
    return _from_host(total * 2.0**-fraction_bits if fraction_bits else total, fmt.dtype.itemsize)


def _from_short_int(control: Control, a: Lanes, fmt: Format, fraction_bits: int) -> Lanes:
    if 8 * a.itemsize > fmt.fraction_bits + 1:
        exact_limit = 2 << fmt.fraction_bits
        large = any_lane((a > exact_limit) | (a < -exact_limit) if a.dtype.kind == "i" else a > exact_limit)
        # Hosts and compilers differ in how they round 64-bit integers, and a 32-bit one would be
        # rounded twice on its way through float32 to binary16.
        host_rounds_once = a.itemsize == 2 or (a.itemsize == 4 and fmt is BINARY32)
        rare(large & control.careful if host_rounds_once else large)
    values = (a.view(I64) if a.itemsize == 8 else a).astype(FLOAT64 if fmt is BINARY64 else FLOAT32)
    return _from_host(values * 2.0**-fraction_bits if fraction_bits else values, fmt.dtype.itemsize)
