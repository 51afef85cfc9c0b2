import itertools
import operator
import random

import numpy as np
import pytest

import simdemu
from simdemu import Fault, c, kernel

pytestmark = pytest.mark.usefixtures("on_x86")
R = c.typename("R")


def samples(width):
    rng = random.Random(width)
    return [0, 1, (1 << width) - 1, 1 << width - 1] + [
        rng.getrandbits(width) >> rng.randrange(width) << rng.randrange(width) & (1 << width) - 1
        for _ in range(40)
    ]


# Each takes the binary digits, highest first.
COUNTS = {
    "clz": lambda digits: len(digits) - len(digits.lstrip("0")),
    "ctz": lambda digits: len(digits) - len(digits.rstrip("0")),
    "popcount": lambda digits: digits.count("1"),
    "parity": lambda digits: digits.count("1") % 2,
    "ffs": lambda digits: digits[::-1].find("1") + 1,
    "clrsb": lambda digits: len(digits) - len(digits.lstrip(digits[0])) - 1,
}


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize(("suffix", "width"), [("", 32), ("ll", 64)])
def test_counts(name, suffix, width):
    values = np.array(samples(width), f"uint{width}")
    counts = simdemu.apply(getattr(c, f"__builtin_{name}{suffix}"), values)
    assert counts.tolist() == [COUNTS[name](f"{value:0{width}b}") for value in values.tolist()]


def test_long_follows_the_target():
    with simdemu.target("arm"):
        assert c.builtin_clzl(1) == 31
    assert c.builtin_clzl(1) == 63


@pytest.mark.parametrize("width", [16, 32, 64])
def test_permutations(width):
    values = np.array(samples(width), f"uint{width}")
    counts = np.arange(len(values), dtype=values.dtype) * 4
    rows = [
        (f"{value:0{width}b}", count % width) for value, count in zip(values, counts.tolist(), strict=True)
    ]

    def run(name, *args):
        return simdemu.apply(getattr(c, f"builtin_{name}{width}"), values, *args).tolist()

    assert run("bswap") == values.byteswap().tolist()
    assert run("bitreverse") == [int(digits[::-1], 2) for digits, _ in rows]
    assert run("rotateleft", counts) == [int(digits[n:] + digits[:n], 2) for digits, n in rows]
    assert run("rotateright", counts) == [int(digits[-n:] + digits[:-n], 2) for digits, n in rows]


@kernel(template=R)
def overflows(a, b):
    total: R = 0
    difference: R = 0
    product: R = 0
    flags = (
        c.__builtin_add_overflow(a, b, c.address_of(total)),
        c.__builtin_sub_overflow(a, b, c.address_of(difference)),
        c.__builtin_mul_overflow(a, b, c.address_of(product)),
    )
    return flags, (total, difference, product)


@pytest.mark.parametrize(
    "kinds",
    [
        (c.int, c.int, c.int),
        (c.uint64_t, c.uint64_t, c.uint64_t),
        (c.uint64_t, c.uint64_t, c.int64_t),
        (c.int64_t, c.uint64_t, c.int64_t),
        (c.int8_t, c.unsigned, c.uint16_t),
    ],
)
def test_overflow_is_judged_at_infinite_precision(kinds):
    first, second, result = kinds
    edges = [{kind.min, kind.max, kind.max - 1, 0, 1, 2, int(kind(-1)), kind.max >> 1} for kind in kinds[:2]]
    for a, b in itertools.product(*edges):
        exact = [operation(a, b) for operation in (operator.add, operator.sub, operator.mul)]
        flags, values = overflows[result](first(a), second(b))
        assert list(flags) == [not result.min <= value <= result.max for value in exact]
        assert list(values) == [
            (value - result.min) % (result.max - result.min + 1) + result.min for value in exact
        ]


@kernel
def hinted(p: c.const_ptr[c.float], x: c.int) -> c.float:
    c.__builtin_prefetch(p + 1000)
    q = c.const_ptr[c.float](c.__builtin_assume_aligned(p, 16))
    if c.__builtin_expect(x == 1, 0):
        c.__builtin_unreachable()
    c.__builtin_assume(x != 2)
    return c.__builtin_fminf(q[0], c.__builtin_inff())


def test_hints_are_checked():
    data = np.arange(8, dtype=np.float32)
    assert hinted(data[4:], 0) == 4
    for args, message in (
        ((data[1:], 0), "not aligned to 16"),
        ((data, 1), "was reached"),
        ((data, 2), "not hold"),
    ):
        with pytest.raises(Fault, match=message):
            hinted(*args)
