"""The functions of the C library: their prototypes, and the conversion of their arguments."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from ..lanes import Word, now
from ..model.types.pointers import pointer_type
from ..model.types.scalars import Integer, float32_t, float64_t
from ..model.types.templates import typename
from ..model.types.value import CType, TypeOf, resolved

REAL: CType = typename("REAL")  # in a prototype of <math.h>: double, or float where the name ends in f
POINTER_TO_REAL = pointer_type(REAL, False)
Body = TypeVar("Body", bound=Callable[..., object])
N = TypeVar("N", bound=Integer)


@attrs.frozen(eq=False, repr=False)
class CFunction:
    """A function with a prototype. `result` is None for void, and a parameter of None takes any type."""

    __name__: str = attrs.field(alias="name")
    result: CType | None
    parameters: tuple[CType | None, ...]
    body: Callable[..., object]
    optional: int = 0  # how many of the last parameters may be left out
    traceable = True

    def __call__(self, *args: object) -> Any:
        if not 0 <= len(self.parameters) - len(args) <= self.optional:
            count = len(self.parameters)
            raise TypeError(f"{self.__name__} takes {count} argument{'s' * (count != 1)}, not {len(args)}")
        converted = []
        for position, (kind, arg) in enumerate(zip(self.parameters, args, strict=False), 1):
            try:
                converted.append(arg if kind is None else kind._convert(arg))
            except TypeError as error:
                raise type(error)(f"{self.__name__}: argument {position}: {error}") from None
        if (recorder := now().recorder) is not None:
            return recorder.record(self.__name__, self.body, *converted)
        return self.body(*converted)

    def __repr__(self) -> str:
        return f"c.{self.__name__}"

    def __reduce__(self) -> str:
        return self.__name__  # which pickle looks up in `__module__`


CFunction.__module__ = "simdemu.c"
FUNCTIONS: dict[str, CFunction] = {}  # by C name; each module adds its own


def declare(
    name: str,
    result: CType | None,
    parameters: tuple[CType | None, ...],
    body: Callable[..., object],
    optional: int = 0,
) -> CFunction:
    function = FUNCTIONS[name] = CFunction(name, result, parameters, body, optional)
    return function


def prototype(
    result: CType | None, *parameters: CType | None
) -> Callable[[Callable[..., object]], CFunction]:
    """Declare a function under its Python name, less any trailing underscore."""
    return lambda body: declare(body.__name__.rstrip("_"), result, parameters, body)


def declare_real(
    name: str, result: CType, parameters: tuple[CType, ...], body: Callable[..., object]
) -> None:
    """Declare the double and the float form."""
    for suffix, real in (("", float64_t), ("f", float32_t)):
        kinds = [_with_real(kind, real) for kind in (result, *parameters)]
        declare(name + suffix, kinds[0], tuple(kinds[1:]), body)


def _with_real(kind: CType, real: CType) -> CType:
    return real if kind is REAL else pointer_type(real, False) if kind is POINTER_TO_REAL else kind


def real_prototype(result: CType, *parameters: CType) -> Callable[[Body], Body]:
    """As `prototype`, for both forms of a function of <math.h>."""

    def decorate(body: Body) -> Body:
        declare_real(body.__name__.rstrip("_"), result, parameters, body)
        return body

    return decorate


def integer(kind: TypeOf[N], word: Word) -> N:
    """The word as a C integer of that type, wrapped."""
    return resolved(kind)._wrapped(word)
