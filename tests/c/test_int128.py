import operator
import random
from fractions import Fraction

import gmpy2
import numpy as np
import pytest

import simdemu
from simdemu import Fault, c, kernel
from simdemu.c.libm import wide
from simdemu.model.errors import Unsupported

T = c.typename("T")
KINDS = pytest.mark.parametrize("kind", [c.int128_t, c.uint128_t])


def wrapped(value, kind):
    return (value - kind.min) % (1 << 128) + kind.min


def awkward(rng):
    """32-bit digits of all ones, all zeros or a top bit alone make long division correct its guesses."""
    digits = [rng.choice([0, 1, 0xFFFFFFFF, 0xFFFFFFFE, 1 << 31, rng.getrandbits(32)]) for _ in range(4)]
    return sum(digit << 32 * at for at, digit in enumerate(digits)) >> rng.choice(
        [0, 0, 64, rng.randrange(128)]
    )


@kernel(template=T)
def everything(a: T, b: T):
    return (
        (a + b, a - b, a * b, a / b, a % b, a & b, a | b, a ^ b, a << (b & 127), a >> c.int(b & 127), -a, ~a),
        (a < b, a <= b, a > b, a >= b, a == b, a != b, not a, c.int64_t(a), c.uint8_t(a), c.bool(a)),
    )


@KINDS
def test_operators_match_python_integers(on_x86, kind):
    rng = random.Random(0)
    for _ in range(150):
        a, b = (wrapped(awkward(rng) * rng.choice([1, -1]), kind) for _ in range(2))
        b = b or a or 1
        quotient = int(Fraction(a, b))
        values, others = everything(kind(a), kind(b))
        expected = a + b, a - b, a * b, quotient, a - quotient * b, a & b, a | b, a ^ b
        expected += a << (b & 127), a >> (b & 127), -a, ~a
        assert all(type(value) is kind for value in values)
        assert list(map(int, values)) == [wrapped(value, kind) for value in expected]
        low = (a + (1 << 63)) % (1 << 64) - (1 << 63)
        assert list(map(int, others)) == [
            a < b,
            a <= b,
            a > b,
            a >= b,
            a == b,
            a != b,
            not a,
            low,
            a & 255,
            a != 0,
        ]


def test_division_on_many_awkward_operands():
    rng = random.Random(1)
    pairs = [(awkward(rng), awkward(rng) or 1) for _ in range(30000)]
    halves = np.array([(*divmod(a, 1 << 64), *divmod(b, 1 << 64)) for a, b in pairs], np.uint64).T
    high, low = wide.quotient(*halves)
    assert [x << 64 | y for x, y in zip(high.tolist(), low.tolist(), strict=True)] == [
        a // b for a, b in pairs
    ]


@kernel
def mixed(x: c.uint64_t, n: c.int):
    product = c.uint128_t(x) * x
    slots: c.array[c.uint128_t, 2] = [n]
    slots[1] = product
    for _ in range(2):
        product += n
    chosen = product if n < 0 else x
    return (
        slots[0],
        slots[1] >> 64,
        chosen,
        x + c.int128_t(n),
        n << c.int128_t(2),
        0.5 * c.int128_t(n),
        x < product,
    )


def test_the_usual_conversions(on_x86):
    x = (1 << 64) - 1
    results = mixed(x, -3)
    assert list(results) == [(1 << 128) - 3, x - 1, x * x - 6, x - 3, -12, -1.5, 1]
    assert list(map(type, results[:6])) == [*[c.uint128_t] * 3, c.int128_t, c.int, c.double]


@kernel(template=T)
def as_floats(a: T):
    return c.float(a), c.double(a)


@kernel(template=T)
def from_double(x: c.double) -> T:
    return x


@KINDS
def test_floating_conversions(on_x86, kind):
    rng = random.Random(2)
    for _ in range(100):
        a = wrapped(awkward(rng) * rng.choice([1, -1]), kind)
        with gmpy2.ieee(32):
            single = float(gmpy2.mpfr(a))
        assert tuple(map(float, as_floats(kind(a)))) == (single, float(a))
        x = a / rng.choice([2, 3, 1 << 70])
        assert from_double[kind](x) == int(x)
    assert from_double[kind](-0.5) == 0 and from_double[kind](float(kind.min)) == kind.min
    for x in (float(kind.max), 2.0 * kind.min - 1, float("nan"), float("inf"), 1e300):
        with pytest.raises(Fault, match="out of the range"):
            from_double[kind](x)


def test_division_by_zero(on_x86):
    with pytest.raises(Fault, match="division by zero"):
        everything(c.int128_t(1), c.int128_t(0))


def test_as_a_python_object():
    value = c.int128_t(-(1 << 100))
    assert value.tobytes() == (-(1 << 100)).to_bytes(16, "little", signed=True)
    assert c.int128_t.from_bytes(value.tobytes()) == value and operator.index(value) == -(1 << 100)
    assert repr(value) == f"c.int128_t({-(1 << 100)})" and c.sizeof(value) == 16


def test_refusals():
    @kernel
    def counted(n: c.int128_t) -> None:
        for _ in range(n):
            pass

    with pytest.raises(TypeError, match="up to 64 bits"):
        counted(3)
    with simdemu.target("arm"), pytest.raises(Unsupported, match="32-bit Arm has no int128_t"):
        c.int128_t(1)
