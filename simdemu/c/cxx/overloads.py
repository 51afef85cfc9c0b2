"""`c.std`: C++'s overloaded forms, which follow the type of their arguments."""

from collections.abc import Callable

from ...lanes import select
from ...model.types.pointers import Pointer
from ...model.types.scalars import Floating, Integer, Scalar, as_scalar, float32_t, float64_t, int32_t, truth
from ..floating.classification import real_type
from ..functions import FUNCTIONS, CFunction
from ..stdlib import magnitude


def _overloaded(double: CFunction, single: CFunction) -> CFunction:
    """Float if every floating-point parameter is given a float, else double."""

    def body(*args: object) -> object:
        reals = [arg for arg, kind in zip(args, double.parameters, strict=True) if kind is float64_t]
        return (single if real_type(*reals) is float32_t else double)(*args)

    return _generic(double.__name__, len(double.parameters), body)


def _generic(name: str, arity: int, body: Callable[..., object]) -> CFunction:
    return CFunction(f"std.{name}", None, (None,) * arity, body)


def _abs(x: object) -> object:
    value = +as_scalar(x)
    if isinstance(value, Floating):
        return FUNCTIONS["fabsf" if type(value) is float32_t else "fabs"](value)
    if not isinstance(value, Integer) or value.min == 0:
        raise TypeError(f"std.abs of {type(value).__name__} is ambiguous in C++: cast it to a signed type")
    return magnitude(value)


def _alike(name: str, *args: object) -> list[Scalar]:
    if any(isinstance(arg, Pointer) for arg in args):
        raise TypeError(f"std.{name} takes numbers; choose between pointers with `a if a < b else b`")
    values = [as_scalar(arg) for arg in args]
    if len(kinds := dict.fromkeys(type(value).__name__ for value in values)) > 1:
        raise TypeError(f"std.{name} takes arguments of one type, not {' and '.join(kinds)}: cast one")
    return values


def _pick(condition: object, chosen: Scalar, other: Scalar) -> Scalar:
    return chosen._of_lane(select(truth(condition), chosen._lane(), other._lane()))


def _min(*args: object) -> Scalar:
    a, b = _alike("min", *args)
    return _pick(b < a, b, a)


def _max(*args: object) -> Scalar:
    a, b = _alike("max", *args)
    return _pick(a < b, b, a)


def _clamp(*args: object) -> Scalar:
    value, low, high = _alike("clamp", *args)
    return _min(_max(value, low), high)


def _isinf(x: object) -> Scalar:
    return int32_t(FUNCTIONS["isinf"](x) != 0)


def standard_functions() -> dict[str, CFunction]:
    """The names of `std` that mean something else than in C."""
    pairs = {
        name: _overloaded(function, FUNCTIONS[f"{name}f"])
        for name, function in FUNCTIONS.items()
        if float64_t in function.parameters and f"{name}f" in FUNCTIONS
    }
    others: list[tuple[str, int, Callable[..., object]]] = [
        ("abs", 1, _abs),
        ("min", 2, _min),
        ("max", 2, _max),
        ("clamp", 3, _clamp),
        ("isinf", 1, _isinf),
    ]
    return pairs | {name: _generic(name, arity, body) for name, arity, body in others}
