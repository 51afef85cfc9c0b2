"""NEON's scalar, register and tuple types."""

from ..model.types import scalars
from ..model.types.registers import Register, register_type, tuple_type
from ..model.types.value import Value

_ELEMENTS = {
    **{
        f"{sign}int{bits}": getattr(scalars, f"{sign}int{bits}_t")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
    **{name: getattr(scalars, f"{name}_t") for name in ("float16", "float32", "float64", "bfloat16")},
    **{f"poly{bits}": getattr(scalars, f"uint{bits}_t") for bits in (8, 16, 64)},
}


class poly128_t(Register):
    """A 128-bit polynomial: two 64-bit lanes, which also convert from and to a Python integer."""

    __slots__ = ()
    __module__ = "simdemu.neon"
    family, element, count = "neon", scalars.uint64_t, 2

    def __new__(cls, *lanes: object) -> "poly128_t":
        if len(lanes) == 1 and isinstance(lanes[0], int):
            return cls.from_bytes(lanes[0].to_bytes(16, "little"))
        return super().__new__(cls, *lanes)

    def __int__(self) -> int:
        return int.from_bytes(self.tobytes(), "little")


def _types() -> dict[str, type[Value]]:
    types: dict[str, type[Value]] = {"poly128_t": poly128_t}
    for name, element in _ELEMENTS.items():
        types[f"{name}_t"] = element
        for size in (8, 16):
            count = size // element._size()
            stem = f"{name}x{count}"
            register = types[f"{stem}_t"] = register_type(f"{stem}_t", "neon", element, count)
            types |= {
                f"{stem}x{parts}_t": tuple_type(f"{stem}x{parts}_t", register, parts) for parts in (2, 3, 4)
            }
    return types


TYPES = _types()
