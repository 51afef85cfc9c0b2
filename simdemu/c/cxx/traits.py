"""C++'s <type_traits>: `c.is_integral[T]` is `std::is_integral_v<T>`. A call means the same."""

from collections.abc import Callable

import attrs

from ...model.types.pointers import is_plain_pointer, void
from ...model.types.scalars import BY_ARRAY_DTYPE, Boolean, Floating, Integer, Scalar
from ...model.types.value import CType, Value, is_ctype, resolved
from ..int128 import int128_t, uint128_t
from ..limits import Limits


@attrs.frozen(eq=False, repr=False)
class Trait:
    name: str
    answer: Callable[..., bool | CType]
    traceable = is_constant = True

    def __call__(self, *kinds: CType) -> bool | CType:
        for kind in kinds:
            if not is_ctype(kind):
                raise TypeError(f"{self.name} takes C types such as c.float, not {kind!r}")
        return self.answer(*map(resolved, kinds))

    def __getitem__(self, kinds: CType | tuple[CType, ...]) -> bool | CType:
        return self(*kinds) if isinstance(kinds, tuple) else self(kinds)

    def __repr__(self) -> str:
        return f"c.{self.name}"


def _has_two_forms(kind: type[Value]) -> bool:
    return issubclass(kind, Integer) and not issubclass(kind, Boolean)


def _with_signedness(kind: type[Value], signed: bool) -> CType:
    if not _has_two_forms(kind):
        raise TypeError(f"{kind.__name__} has no signed and unsigned forms")
    return next(
        other
        for other in (*BY_ARRAY_DTYPE.values(), int128_t, uint128_t)
        if _has_two_forms(other) and Limits(other).is_signed == signed and other._size() == kind._size()
    )


_ANSWERS: dict[str, Callable[..., bool | CType]] = {
    "is_same": lambda a, b: a is b,
    "is_void": lambda kind: kind is void,
    "is_integral": lambda kind: issubclass(kind, Integer),
    "is_floating_point": lambda kind: issubclass(kind, Floating),
    "is_arithmetic": lambda kind: issubclass(kind, Scalar),
    "is_signed": lambda kind: issubclass(kind, Scalar) and Limits(kind).is_signed,
    "is_unsigned": lambda kind: issubclass(kind, Scalar) and not Limits(kind).is_signed,
    "is_pointer": is_plain_pointer,
    "make_signed": lambda kind: _with_signedness(kind, True),
    "make_unsigned": lambda kind: _with_signedness(kind, False),
}
TRAITS = {name: Trait(name, answer) for name, answer in _ANSWERS.items()}
