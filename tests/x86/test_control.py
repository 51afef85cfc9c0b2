"""MXCSR: its macros, and unmasked exceptions. The flags at a trap are those of an AMD CPU."""

import pytest
from calling import bits, call, of_bits

import simdemu
from simdemu import x86
from simdemu.x86 import _mm_getcsr, _mm_setcsr, m128, m512

ONE, THREE, HALF, LARGEST, SMALLEST_NORMAL = 0x3F800000, 0x40400000, 0x3F000000, 0x7F7FFFFF, 0x00800000

pytestmark = pytest.mark.usefixtures("on_x86")


def unmask(flags):
    _mm_setcsr(0x1F80 ^ flags << 7)


@pytest.mark.parametrize(
    ("intrinsic", "a", "b", "flag", "name"),
    [
        (x86._mm_div_ps, 0, 0, 0x01, "invalid operation"),
        (x86._mm_add_ps, 1, 0, 0x02, "denormal operand"),
        (x86._mm_div_ps, ONE, 0, 0x04, "divide by zero"),
        (x86._mm_add_ps, LARGEST, LARGEST, 0x08, "overflow"),
        (x86._mm_div_ps, SMALLEST_NORMAL, THREE, 0x10, "underflow"),
        (x86._mm_div_ps, ONE, THREE, 0x20, "inexact"),
    ],
)
def test_an_exception_faults_each_time_if_it_is_unmasked(intrinsic, a, b, flag, name):
    operands = of_bits(m128, a), of_bits(m128, b)
    unmask(flag)
    for _ in range(2):
        with pytest.raises(simdemu.Fault, match=f"unmasked in MXCSR: {name}"):
            call(intrinsic, *operands)
        assert _mm_getcsr() & flag
    unmask(0x07 & ~flag)
    call(intrinsic, *operands)


def test_an_exact_tiny_result_underflows_only_if_that_is_unmasked():
    operands = of_bits(m128, SMALLEST_NORMAL), of_bits(m128, HALF)
    call(x86._mm_mul_ps, *operands)
    assert _mm_getcsr() == 0x1F80
    unmask(0x10)
    with pytest.raises(simdemu.Fault, match="underflow"):
        call(x86._mm_mul_ps, *operands)


def test_a_trap_on_an_operand_comes_before_other_lanes_are_rounded():
    unmask(0x21)
    with pytest.raises(simdemu.Fault, match=r"MXCSR: invalid operation(?!,)"):
        call(x86._mm_sqrt_ps, m128([-1, 2, 2, 2]))
    assert _mm_getcsr() & 0x3F == 0x01


def test_lanes_that_take_no_part_do_not_trap():
    unmask(0x3F)
    divisors = of_bits(m512, ONE, 0)
    assert bits(call(x86._mm512_maskz_div_ps, 0x5555, of_bits(m512, ONE), divisors)) == [ONE, 0] * 8
    call(x86._mm_div_ss, of_bits(m128, ONE), of_bits(m128, ONE, 0))
    call(x86._mm512_div_round_ps, of_bits(m512, ONE), divisors, x86._MM_FROUND_NO_EXC)
    call(x86._mm_rcp_ps, of_bits(m128, 0))
    assert _mm_getcsr() == 0


def test_unmasking_a_flag_that_is_set_does_not_trap():
    _mm_setcsr(0x003F)
    assert bits(call(x86._mm_add_ps, of_bits(m128, HALF), of_bits(m128, HALF))) == [ONE] * 4


def test_a_reserved_bit_faults():
    with pytest.raises(simdemu.Fault, match="reserved bits"):
        call(_mm_setcsr, 0x11F80)


@pytest.mark.parametrize(
    ("field", "value", "word"),
    [
        ("ROUNDING_MODE", x86._MM_ROUND_UP, 0x5F80),
        ("FLUSH_ZERO_MODE", x86._MM_FLUSH_ZERO_ON, 0x9F80),
        ("DENORMALS_ZERO_MODE", x86._MM_DENORMALS_ZERO_ON, 0x1FC0),
        ("EXCEPTION_MASK", x86._MM_MASK_INEXACT, 0x1000),
        ("EXCEPTION_STATE", x86._MM_EXCEPT_OVERFLOW, 0x1F88),
    ],
)
def test_a_macro_changes_its_own_field(field, value, word):
    call(getattr(x86, f"_MM_SET_{field}"), value)
    assert (_mm_getcsr(), call(getattr(x86, f"_MM_GET_{field}"))) == (word, value)


def test_an_unmasked_underflow_turns_flushing_off_even_where_it_cannot_trap():
    _mm_setcsr(0x9780)
    assert bits(call(x86._mm_reduce_ss, of_bits(m128, 1), of_bits(m128, 1), 0))[0] == 1
    assert _mm_getcsr() == 0x9780


@pytest.mark.parametrize(("factor", "flags"), [(0x40000000, 0x08), (THREE, 0x28)])
def test_a_trapped_overflow_is_inexact_only_if_the_significand_was_rounded(factor, flags):
    unmask(0x08)
    with pytest.raises(simdemu.Fault, match="overflow"):
        call(x86._mm_mul_ps, of_bits(m128, LARGEST), of_bits(m128, factor))
    assert _mm_getcsr() & 0x3F == flags
