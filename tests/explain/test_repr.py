import numpy as np
import pytest

from simdemu import c, neon, x86
from simdemu.model.types.registers import Register, RegisterTuple
from simdemu.neon.types import TYPES as NEON_TYPES
from simdemu.x86.types import TYPES as X86_TYPES

TYPES = X86_TYPES | NEON_TYPES
REGISTERS = [kind for kind in TYPES.values() if issubclass(kind, Register | RegisterTuple)]


def pasted(value):
    return eval(repr(value), {"c": c, **TYPES})


@pytest.mark.parametrize("kind", REGISTERS, ids=lambda kind: kind.__name__)
def test_a_register_pastes_back_and_fits_80_columns(kind):
    random = np.random.default_rng(0)
    for choices in (range(256), (0, 0x80, 0x7F, 0xFF, 0xF0, 0x7C, 1)):
        value = kind.from_bytes(random.choice(choices, kind._size()).astype(np.uint8))
        assert type(pasted(value)) is kind and pasted(value).tobytes() == value.tobytes()
        assert max(map(len, repr(value).splitlines())) <= 80


def test_special_values_are_named():
    bits = np.array([0x7FC00000, 0xFFC00001, 0x7F800002, 0xFF800000], np.uint32)
    assert repr(x86.m128.from_bytes(bits)) == "__m128(['nan', '-nan(0x1)', 'snan(0x2)', '-inf'])"
    assert repr(c.float.from_bytes(bits[2])) == "c.float('snan(0x2)')"
    assert repr(neon.float16x4_t([65504, 0.1, -0.0, 2**-24])) == "float16x4_t([65504.0, 0.1, -0.0, 6e-08])"


def test_halves_and_floats_have_their_value_and_paste_back():
    halves = np.arange(0x7C00, dtype=np.uint16).view(np.float16)[::3]
    floats = np.random.default_rng(0).integers(0, 0x7F800000, 2000, np.uint32).view(np.float32)
    for kind, numbers in ((c.float16_t, halves), (c.float, -floats)):
        for number in numbers:
            value = kind.from_bytes(number.tobytes())
            assert float(value) == float(number) and type(number)(float(str(value))) == number


def test_the_float_whose_shortest_decimal_rounds_twice_pastes_back():
    value = neon.float32x2_t.from_bytes(np.array([0x15AE43FD, 0x15AE43FE], np.uint32))
    assert pasted(value).tobytes() == value.tobytes()


@pytest.mark.parametrize("text", ["snan(0x0)", "nan(0x400000)"])
def test_a_payload_must_fit(text):
    with pytest.raises(ValueError, match="payload"):
        c.float(text)
