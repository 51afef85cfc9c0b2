"""Seeded operands that crowd where floating point goes wrong: ties, cancellation, the ends of the range."""

import numpy as np

from simdemu.fp import BFLOAT16

# Powers of two at which some format, integer type or fast path has an edge.
EDGES = [
    -1022,
    -969,
    -400,
    -149,
    -133,
    -126,
    -102,
    -62,
    -24,
    -14,
    -1,
    0,
    7,
    10,
    15,
    23,
    31,
    52,
    63,
    125,
    128,
    400,
]


def mixed(rng, *choices):
    """Each lane from one of the choices."""
    return np.choose(rng.integers(len(choices), size=len(choices[0])), choices)


def bit_patterns(rng, count, width):
    """Zeros, ones, runs of ones, and random bits that end in a tie or just beside one."""
    ones = np.full(count, (1 << width) - 1, np.uint64)
    noise = rng.integers(1 << 64, size=count, dtype=np.uint64)
    first, second = rng.integers(width + 1, size=(2, count), dtype=np.uint64)
    short, run = noise << first, (ones >> first) ^ (ones >> second)
    few = (1 << first) | (1 << second)
    return mixed(rng, ones - ones, ones, noise, noise, short, short + 1, short - 1, run, ~run, few) & ones


def integers(rng, count, dtype):
    width = 8 * np.dtype(dtype).itemsize
    magnitude = bit_patterns(rng, count, width)
    magnitude = mixed(rng, magnitude, magnitude >> rng.integers(width, size=count, dtype=np.uint64))
    return mixed(rng, magnitude, magnitude, -magnitude).astype(dtype)


def _with_exponents(rng, fmt, field):
    field = np.clip(field, 0, 2 * fmt.bias + 1).astype(np.uint64)
    sign = rng.integers(2, size=len(field), dtype=np.uint64) * fmt.sign
    return (sign | field << fmt.fraction_bits | bit_patterns(rng, len(field), fmt.fraction_bits)).astype(
        fmt.dtype
    )


def specials(fmt):
    tiny, huge = fmt.smallest_normal, fmt.infinity
    magnitudes = [0, 1, tiny - 1, tiny, fmt.one, huge - 1, huge, huge + 1, huge + fmt.quiet + 2]
    return np.array([sign | bits for sign in (0, fmt.sign) for bits in magnitudes], fmt.dtype)


def floats(rng, count, fmt):
    top = 2 * fmt.bias + 1
    field = mixed(
        rng,
        rng.integers(top + 1, size=count),
        rng.choice([0, 0, 1, 2, top - 2, top - 1, top], count),
        rng.choice([e for e in EDGES if abs(e) <= fmt.bias], count) + rng.integers(-2, 3, count) + fmt.bias,
        rng.integers(-3, min(fmt.bias, 66), count) + fmt.bias,
        rng.integers(-4, 5, count) + fmt.bias,
    )
    return np.where(
        rng.random(count) < 0.08, rng.choice(specials(fmt), count), _with_exponents(rng, fmt, field)
    )


def _nudged(rng, bits):
    return bits + rng.choice([-2, -1, 0, 0, 0, 1, 2], len(bits)).astype(bits.dtype)


def _overlapping(rng, fmt, bits):
    """Numbers whose digits overlap those of `bits`, or just miss them."""
    reach = fmt.fraction_bits + 3
    field = (bits & fmt.sign - 1).astype(np.int64) >> fmt.fraction_bits
    count = len(bits)
    touching = rng.choice([-1, 1], count) * (reach - rng.integers(4, size=count))
    return _with_exponents(rng, fmt, field + mixed(rng, rng.integers(-2 * reach, 2 * reach, count), touching))


def operands(rng, count, fmt, arity):
    """`arity` arrays of `count` lanes. The host's arithmetic only aims them; it judges nothing."""
    a, b, c = (floats(rng, count, fmt) for _ in range(3))
    if fmt is BFLOAT16:
        return (a, b, c)[:arity]

    def aimed(operation, x, y):
        with np.errstate(all="ignore"):
            return _nudged(rng, operation(x.view(fmt.host), y.view(fmt.host)).view(fmt.dtype))

    if arity == 1:
        return (mixed(rng, a, a, a, aimed(np.multiply, a, a)),)
    goal = mixed(rng, b, rng.choice(specials(fmt)[1:6], count))
    near = _nudged(rng, mixed(rng, a, a ^ fmt.sign))
    factor, divisor = aimed(np.divide, goal, a), aimed(np.divide, a, goal)
    b = mixed(rng, b, b, near, _overlapping(rng, fmt, a), factor, divisor)
    cancelling = aimed(np.multiply, a, b) ^ fmt.sign
    return (a, b, mixed(rng, c, cancelling, _overlapping(rng, fmt, cancelling)))[:arity]


def every_special(fmt, arity):
    """All combinations of the special values."""
    return tuple(axis.ravel() for axis in np.meshgrid(*[specials(fmt)] * arity))
