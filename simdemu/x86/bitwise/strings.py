"""SSE4.2's string comparisons. `a` is the set, the ranges or the needle; results describe `b`."""

from functools import cache

import attrs
import numpy as np

from ...lanes import I8, I16, I64, U8, U16, U32, Lanes, bit_length, pack_bits, unpack_bits
from ...lanes.folding import fold
from ...model.types.registers import all_ones_where
from ..forms import Form
from ..immediates import field
from ..registry import Body, Function, body, builder
from .scalar_bits import trailing_zeros

# The immediate (Intel's SDM, volume 2, 4.1), from the lowest bit up. Two fields of two bits:
_ELEMENTS = (U8, U16, I8, I16)
_EQUAL_ANY, _RANGES, _EQUAL_EACH, _EQUAL_ORDERED = range(4)
# And three single bits:
_NEGATED = 1 << 4
_ONLY_VALID_NEGATED = 1 << 5
_LAST_INDEX = _WHOLE_ELEMENTS = 1 << 6  # for an index; for a mask


@attrs.frozen
class _Text:
    elements: Lanes
    valid: Lanes  # which elements lie before its end

    @classmethod
    def of(cls, register: Lanes, length: Lanes | None, control: int) -> "_Text":
        """With no length, it ends at the first zero. A negative length counts by its magnitude."""
        elements = register.view(_ELEMENTS[field(control, 0, 2)])
        if length is None:
            zeros = pack_bits(elements == 0, U16)
            return cls(elements, unpack_bits((zeros - 1) & ~zeros, len(elements)))
        count = np.minimum(np.abs(length.astype(I64)), len(elements)).astype(U8)
        return cls(elements, np.arange(len(elements), dtype=U8) < count)

    @property
    def ends_early(self) -> Lanes:
        return ~self.valid[-1:]


@cache
def _pairs(rows: int, count: int) -> Lanes:
    return np.indices((rows, count)).reshape(2, -1)


def _matches(a: _Text, b: _Text, aggregation: int) -> Lanes:
    x, y, count = a.elements, b.elements, len(a.elements)
    if aggregation == _EQUAL_ANY:
        i, j = _pairs(count, count)
        return fold(np.bitwise_or, (x[i] == y[j]) & a.valid[i], count) & b.valid
    if aggregation == _RANGES:
        i, j = _pairs(count // 2, count)
        inside = (x[2 * i] <= y[j]) & (y[j] <= x[2 * i + 1])
        return fold(np.bitwise_or, inside & a.valid[2 * i + 1], count) & b.valid
    if aggregation == _EQUAL_EACH:  # equal to its counterpart, or past both ends
        return np.where(a.valid & b.valid, x == y, ~(a.valid | b.valid))
    i, j = _pairs(count, count)  # the start of the needle, which may run off the register
    at = np.minimum(i + j, count - 1)
    return fold(np.bitwise_and, ((x[i] == y[at]) & b.valid[at]) | ~a.valid[i] | (i + j >= count), count)


def _found(a: _Text, b: _Text, control: int) -> Lanes:
    matches = _matches(a, b, field(control, 1, 2))
    if not control & _NEGATED:
        return matches
    return matches ^ b.valid if control & _ONLY_VALID_NEGATED else ~matches


def _bits(a: _Text, b: _Text, control: int) -> Lanes:
    return pack_bits(_found(a, b, control), U32)


def _index(a: _Text, b: _Text, control: int) -> Lanes:
    bits, count = _bits(a, b, control), len(a.elements)
    return np.minimum(bit_length(bits) - 1 if control & _LAST_INDEX else trailing_zeros(bits), count)


def _mask(a: _Text, b: _Text, control: int) -> Lanes:
    if control & _WHOLE_ELEMENTS:
        return all_ones_where(_found(a, b, control), a.elements.dtype)
    return np.concatenate((_bits(a, b, control), np.zeros(3, U32)))


_ANSWERS: dict[str, tuple[Function, str]] = {
    "i": (_index, "the index of the first or last match in b, or the number of elements"),
    "m": (_mask, "a mask of the matches in b"),
    "c": (lambda *args: _bits(*args) != 0, "1 if anything matches"),
    "o": (lambda *args: _bits(*args) & 1, "1 if the first element of b matches"),
    "a": (
        lambda a, b, control: (_bits(a, b, control) == 0) & ~b.ends_early,
        "1 if b is full and nothing matches",
    ),
    "s": (lambda a, b, control: a.ends_early, "1 if a ends within its register"),
    "z": (lambda a, b, control: b.ends_early, "1 if b ends within its register"),
}


@builder(
    " ".join(f"cmp{kind}str{letter}" for kind in "ei" for letter in _ANSWERS), "", "", reads=(U8,), gives=U8
)
def compare_strings(form: Form) -> Body:
    answer, meaning = _ANSWERS[form.stem[-1]]

    def with_lengths(
        a: Lanes, a_length: Lanes | None, b: Lanes, b_length: Lanes | None, control: int
    ) -> object:
        return answer(_Text.of(a, a_length, control), _Text.of(b, b_length, control), control)

    is_explicit = form.stem.startswith("cmpe")
    strings = "strings of given lengths" if is_explicit else "zero-terminated strings"
    return body(
        with_lengths if is_explicit else lambda a, b, control: with_lengths(a, None, b, None, control),
        mnemonic=f"p{form.stem[:-1]}{'m' if form.stem.endswith('m') else 'i'}",
        summary=f"Compare {strings} as the immediate says, and give {meaning}",
    )
