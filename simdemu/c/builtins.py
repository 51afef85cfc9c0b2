"""The `__builtin` functions of gcc and clang.

Where a count of zero bits is undefined, it is the width, as LZCNT, TZCNT and CLZ give.
"""

from collections.abc import Callable

import numpy as np

from ..lanes import SIGNED, U8, UNSIGNED, Fault, Lanes, bit_length, fault_if, leading_zeros, popcount, to_word
from ..model.errors import Unsupported
from ..model.types.pointers import Pointer, pointer_type
from ..model.types.scalars import (
    Integer,
    as_scalar,
    bool_t,
    float32_t,
    float64_t,
    int32_t,
    int64_t,
    long,
    size_t,
    uint8_t,
    uint16_t,
    uint32_t,
    uint64_t,
)
from ..model.types.value import CType, describe, resolved
from .functions import FUNCTIONS, declare, integer
from .int128 import pair_of
from .libm import wide
from .libm.wide import Pair
from .limits import Limits
from .strings import CONST_MEMORY, MEMORY

_SUFFIXES: dict[str, tuple[CType, CType]] = {
    "": (int32_t, uint32_t),
    "l": (long, size_t),
    "ll": (int64_t, uint64_t),
}


def _builtin(
    name: str,
    result: CType | None,
    parameters: tuple[CType | None, ...],
    body: Callable[..., object],
    optional: int = 0,
) -> None:
    declare(f"__builtin_{name}", result, parameters, body, optional)


def _unsigned(x: Integer) -> Lanes:
    return x._lane().view(UNSIGNED[x._size()])


_COUNTS: dict[str, Callable[[Lanes], Lanes]] = {
    "clz": leading_zeros,
    "ctz": lambda bits: popcount(~bits & (bits - 1)),
    "popcount": popcount,
    "parity": lambda bits: popcount(bits) & 1,
    "ffs": lambda bits: bit_length(bits & -bits),
    "clrsb": lambda bits: (
        leading_zeros(bits ^ (bits.view(SIGNED[bits.itemsize]) >> (8 * bits.itemsize - 1)).view(bits.dtype))
        - 1
    ),
}


def _counting(count: Callable[[Lanes], Lanes]) -> Callable[[Integer], Integer]:
    return lambda x: int32_t._of_lane(count(_unsigned(x)))


def _swap_bytes(x: Integer) -> Integer:
    return x._of_lane(x._lane().view(U8)[np.arange(x._size())[::-1]].view(x.dtype))


def _reverse_bits(x: Integer) -> Integer:
    octets: Lanes = _swap_bytes(x)._lane().view(U8)
    for shift, mask in ((4, 0x0F), (2, 0x33), (1, 0x55)):
        octets = (octets & mask) << shift | octets >> shift & mask
    return x._of_lane(octets.view(x.dtype))


def _rotated(bits: Lanes, leftward: Lanes) -> Lanes:
    mask = 8 * bits.itemsize - 1
    rotated: Lanes = (bits << (leftward & mask)) | (bits >> (-leftward & mask))
    return rotated


def _checked(name: str, operation: Callable[[Pair, Pair], Pair]) -> Callable[..., Integer]:
    """Operands of up to 64 bits have a 128-bit result that is exact, or at least cannot seem to fit."""

    def narrow(kind: type) -> type[Integer]:
        if not issubclass(kind, Integer):
            raise TypeError(f"__builtin_{name} takes integers, not {kind.__name__}")
        if kind.wide:
            raise Unsupported(f"__builtin_{name} is not emulated for {kind.__name__}")
        return kind

    def body(a: object, b: object, result: object) -> Integer:
        if not isinstance(result, Pointer):
            raise TypeError(f"__builtin_{name} stores its result through a pointer, not {describe(result)}")
        x, y = (narrow(type(it))._convert(it) for it in map(as_scalar, (a, b)))
        kind = narrow(resolved(result._element))
        exact = operation(pair_of(x), pair_of(y))
        result[0] = stored = kind._of_lane(exact.low)
        return integer(bool_t, to_word(~wide.equal(exact, pair_of(stored))))

    return body


def _trap(reason: str) -> Callable[[], None]:
    return lambda: fault_if(True, lambda: Fault(reason))


def _assume_aligned(pointer: Pointer, align: Integer, excess: Integer | int = 0) -> Pointer:
    fault_if(
        ((size_t(pointer) - excess) & (align - 1))._truth(),
        lambda align: Fault(f"__builtin_assume_aligned: the pointer is not aligned to {align} as promised"),
        align._bits,
    )
    return MEMORY(pointer)


def _assume(condition: Integer) -> None:
    fault_if(condition._bits == 0, lambda: Fault("__builtin_assume: the condition does not hold"))


def declare_builtins() -> None:
    """Call this last: every function of the library is also a builtin."""
    for name, function in list(FUNCTIONS.items()):
        if name != "assert":
            _builtin(name, function.result, function.parameters, function.body)
    for suffix, (signed, unsigned) in _SUFFIXES.items():
        for name, count in _COUNTS.items():
            _builtin(
                name + suffix, int32_t, (signed if name in ("ffs", "clrsb") else unsigned,), _counting(count)
            )
    kind: CType
    for kind in (uint8_t, uint16_t, uint32_t, uint64_t):
        width = 8 * kind._size()
        if width > 8:
            _builtin(f"bswap{width}", kind, (kind,), _swap_bytes)
        _builtin(f"bitreverse{width}", kind, (kind,), _reverse_bits)
        _builtin(
            f"rotateleft{width}", kind, (kind, kind), lambda x, n: x._of_lane(_rotated(x._lane(), n._lane()))
        )
        _builtin(
            f"rotateright{width}",
            kind,
            (kind, kind),
            lambda x, n: x._of_lane(_rotated(x._lane(), -n._lane())),
        )
    for name, operation in {"add": wide.add, "sub": wide.subtract, "mul": wide.multiply}.items():
        _builtin(f"{name}_overflow", bool_t, (None,) * 3, _checked(f"{name}_overflow", operation))
        for suffix, kinds in _SUFFIXES.items():
            for sign, kind in zip("su", kinds, strict=True):
                typed = f"{sign}{name}{suffix}_overflow"
                _builtin(typed, bool_t, (kind, kind, pointer_type(kind, False)), _checked(typed, operation))
    for suffix, kind in {"": float64_t, "f": float32_t}.items():
        _builtin(f"inf{suffix}", kind, (), Limits(kind).infinity)
        _builtin(f"huge_val{suffix}", kind, (), Limits(kind).infinity)
    _builtin("isinf_sign", int32_t, (None,), FUNCTIONS["isinf"].body)
    _builtin("expect", long, (long, long), lambda value, _: value)
    _builtin("expect_with_probability", long, (long, long, float64_t), lambda value, *_: value)
    _builtin("unpredictable", long, (long,), lambda value: value)
    _builtin("prefetch", None, (CONST_MEMORY, int32_t, int32_t), lambda *_: None, optional=2)
    _builtin("assume_aligned", MEMORY, (CONST_MEMORY, size_t, size_t), _assume_aligned, optional=1)
    _builtin("assume", None, (bool_t,), _assume)
    _builtin("trap", None, (), _trap("__builtin_trap() was called"))
    _builtin("unreachable", None, (), _trap("__builtin_unreachable() was reached"))
