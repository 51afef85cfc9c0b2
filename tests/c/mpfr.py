"""The transcendentals as MPFR rounds them, and operands to try them on."""

import gmpy2
import numpy as np

_NAMES = {"tgamma": "gamma"}


def reference(name, fmt, *operands, rounding=gmpy2.RoundToNearest):
    """The bits of each result. A NaN's bits are the host's."""
    with np.errstate(all="ignore"):
        columns = [bits.view(fmt.host).astype(float).tolist() for bits in operands]
    context = gmpy2.ieee(8 * fmt.dtype.itemsize)
    context.round = rounding
    function = getattr(context, _NAMES.get(name, name))
    results = [function(*[gmpy2.mpfr(x, 53) for x in row]) for row in zip(*columns, strict=True)]
    results = [result[0] for result in results] if name == "lgamma" else results
    return np.array(list(map(float, results)), fmt.host).view(fmt.dtype)


def edges(fmt):
    numbers = [
        0.125,
        0.5,
        1,
        2,
        3,
        4.5,
        10,
        20,
        27,
        88.72284,
        103.97208,
        128,
        149,
        150,
        171.6,
        709.78,
        745.13,
    ]
    numbers += [1024, 1075, np.pi / 2, np.pi, 2.0**24 - 1, 2.0**25, 2.0**53 - 1]
    bits = np.array(numbers, fmt.host).view(fmt.dtype)
    ends = [0, 1, fmt.smallest_normal - 1, fmt.smallest_normal, fmt.infinity - 1, fmt.infinity]
    bits = np.concatenate([np.array([*ends, fmt.infinity | fmt.quiet], fmt.dtype), bits, bits - 1, bits + 1])
    return np.concatenate([bits, bits | fmt.sign])


def seeded(fmt, count, seed):
    """Any bits, the ranges where functions are finite, and numbers near 0 and 1."""
    rng, each = np.random.default_rng(seed), count // 6
    small = rng.normal(size=(2, each)) * 2.0 ** rng.integers(-fmt.fraction_bits - 2, 0, (2, each))
    spans = [rng.uniform(-limit, limit, each) for limit in (1, 12, 0.8 * fmt.bias + 10)]
    numbers = np.concatenate([*spans, small[0], 1 + small[1]]).astype(fmt.host).view(fmt.dtype)
    return rng.permutation(np.concatenate([numbers, rng.integers(0, 2 * fmt.sign, each, fmt.dtype)]))


def assert_same(name, fmt, operands, results, **mode):
    expected = reference(name, fmt, *operands, **mode)
    wrong = np.flatnonzero((results != expected) & ~(fmt.is_nan(results) & fmt.is_nan(expected)))
    assert not len(wrong), [
        [hex(column[at]) for column in (*operands, results, expected)] for at in wrong[:3]
    ]
