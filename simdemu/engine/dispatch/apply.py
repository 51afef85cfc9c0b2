"""`apply`: a lane-wise intrinsic or a scalar kernel over whole arrays."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ...lanes import SIGNED, U8, DType, Lanes
from ...model.arch import DEFAULT_ARCH
from ...model.intrinsics import Intrinsic, Role
from ...model.target import current_target, keeping_target, running_on
from ...model.types import codec
from ...model.types.aggregates import pointer_to_array
from ...model.types.members import holds_addresses
from ...model.types.pointers import Pointer, load, store
from ...model.types.recorded import isolated
from ...model.types.registers import Register, index_word
from ...model.types.scalars import (
    BY_ARRAY_DTYPE,
    Integer,
    Scalar,
    as_scalar,
    scalar_type_of,
    size_t,
    uint64_t,
)
from ...model.types.value import CType, Value, describe, is_a, is_ctype, resolved, traceable
from ..language.samples import Unknown
from ..language.typing_pass import result_type
from .default_arch import default_arch, named_by
from .kernel import Callee, kernel

Mapped = Callable[..., object]


@keeping_target
def apply(function: Mapped, *arrays: object) -> Lanes:
    """Map a lane-wise intrinsic, a kernel or a `<math.h>` function over arrays, and return the results.

    The arrays have one shape, and their parameters' lane types. Any other argument, such as an immediate
    a shift's count or a number for all lanes, goes to every call. The last register is padded with copies of
    the last element, so the padding raises no flag of its own. An x86 intrinsic's integers are signed or not
    as its operands of the same lanes are, or else as it makes them: `_mm_cvtps_epu32` gives uint32.
    """
    if not getattr(function, "traceable", False):
        raise TypeError(f"apply takes an intrinsic or a kernel, not {describe(function)}")
    if defaults := current_target().defaults:
        with running_on(defaults[default_arch([function]) or DEFAULT_ARCH]):
            return apply(function, *arrays)
    name = function.__name__
    columns = {at: array for at, array in enumerate(arrays) if isinstance(array, np.ndarray)}
    if not columns:
        raise TypeError(f"apply needs at least one NumPy array for {name}")
    if len(shapes := {column.shape for column in columns.values()}) > 1:
        raise ValueError(f"the arrays for {name} differ in shape: {', '.join(map(str, sorted(shapes)))}")
    first = next(iter(columns.values()))
    kinds, result = _types(function, arrays)
    widths = {_lanes_per_call(name, at, kinds[at], column.dtype) for at, column in columns.items()}
    width = min(widths)
    out_dtype = _result_dtype(result, width, _integers_meant(function, arrays, first.dtype))
    shared = _shared_counts(function)
    for at in shared & columns.keys():
        raise TypeError(f"argument {at} of {name} is one count for all lanes: pass a number, not an array")
    fixed = {
        at: _in_register(
            kinds[at], _as_meant(function, at, kinds[at], arg, first.dtype), width, is_count=at in shared
        )
        for at, arg in enumerate(arrays)
        if at not in columns
    }
    if len(widths) > 1 or out_dtype is None or not _is_lane_wise(function, fixed, width):
        raise TypeError(
            f"{name} does not map each {first.dtype} lane to one lane; call it from a kernel's loop"
        )

    if isinstance(function, Intrinsic):
        _check_lane_sizes(function, arrays, fixed, width)
    else:
        _check_counts(
            function, [at for at, it in fixed.items() if it is not arrays[at] and _is_untyped(kinds[at])]
        )

    parameters = function.signature.parameters if isinstance(function, Intrinsic) else ()
    immediates = {
        at: fixed[at] for at, parameter in enumerate(parameters) if parameter.immediates is not None
    }
    loop = loop_over(
        function, tuple(kinds[at] if at in columns else immediates.get(at) for at in range(len(arrays)))
    )

    def run(inputs: dict[int, Lanes], outputs: Lanes) -> None:
        operands = fixed | {at: pointer_to_array(column, f"array {at}") for at, column in inputs.items()}
        loop(outputs, len(outputs) // width, tuple(operands[at] for at in range(len(arrays))))

    flat = {at: np.ascontiguousarray(column).reshape(-1) for at, column in columns.items()}
    whole, padding = first.size // width * width, -first.size % width
    out = np.empty(first.size + padding, out_dtype)
    if whole:
        run(flat, out[:whole])
    if padding:
        run({at: np.pad(column[whole:], (0, padding), "edge") for at, column in flat.items()}, out[whole:])
    return out[: first.size].reshape(first.shape)


@lru_cache(256)
def loop_over(function: Mapped, plan: tuple[object, ...]) -> Callee:
    """For each argument, `plan` has the type to load, an immediate, or None to pass the operand as it is."""

    @kernel
    def apply(out: Any, calls: size_t, operands: Any) -> None:  # type: ignore[valid-type]
        for call in range(calls):
            _put(out, call, function(*_arguments(plan, operands, call)))

    return apply


@traceable
def _arguments(plan: tuple[object, ...], operands: tuple[object, ...], call: object) -> tuple[object, ...]:
    def argument(kind: object, operand: object) -> object:
        if not (is_a(kind, Scalar) or is_a(kind, Register)) or not isinstance(operand, Pointer):
            return operand if kind is None else kind
        start = index_word(call) * kind._size()
        return codec.loaded(kind, lambda dtype, count, skip: load(operand, dtype, count, skip=start + skip))

    return tuple(map(argument, plan, operands))


@traceable
def _put(out: Pointer, call: object, value: object) -> None:
    lanes = codec.lanes_of(value if isinstance(value, Register) else as_scalar(value))
    store(out, lanes, skip=index_word(call) * lanes.nbytes)


def _types(function: Mapped, args: tuple[object, ...]) -> tuple[list[type[Value] | None], type[Value] | None]:
    """The parameters' types and the result's."""
    if isinstance(function, Intrinsic):
        signature = function.signature
        if len(args) != len(signature.parameters):
            raise TypeError(f"{signature.name} takes {len(signature.parameters)} arguments, not {len(args)}")
        return [parameter.type for parameter in signature.parameters], signature.result
    samples = tuple(_sample(arg.dtype) if isinstance(arg, np.ndarray) else arg for arg in args)
    declared: Sequence[CType | None] = [None] * len(args)
    if isinstance(function, Callee):
        chosen, _ = function.resolve(samples, {})
        declared = chosen.parameter_types
    kinds = [
        resolved(kind) if kind else scalar_type_of(sample)
        for kind, sample in zip(declared, samples, strict=False)
    ]
    if isinstance(function, Callee) and is_ctype(chosen.returns):
        return kinds, resolved(chosen.returns)
    try:
        return kinds, result_type(
            function, [kind or sample for kind, sample in zip(kinds, samples, strict=True)]
        )
    except Unknown as error:
        raise TypeError(
            f"annotate the return type of {function.__name__}, so that apply knows it: {error}"
        ) from None


def _sample(dtype: DType) -> Scalar:
    if dtype not in BY_ARRAY_DTYPE:
        raise TypeError(f"C has no type for an array of {dtype}")
    return BY_ARRAY_DTYPE[dtype](0)


def _lanes_per_call(name: str, at: int, kind: type[Value] | None, dtype: DType) -> int:
    if not (is_a(kind, Register) or is_a(kind, Scalar)):
        raise TypeError(
            f"argument {at} of {name} is a {kind and kind.__name__}, which apply cannot take from an array"
        )
    element = codec.element_of(kind)
    if _holds_floats(kind):
        fits, wanted = dtype in BY_ARRAY_DTYPE, "numbers"
    elif getattr(kind, "any_width", False):
        fits, wanted = dtype in BY_ARRAY_DTYPE and (dtype.kind in "iu" or dtype.itemsize == 2), "integers"
    else:
        fits, wanted = dtype == element.array_dtype, str(element.array_dtype)
    if not fits:
        raise TypeError(f"argument {at} of {name} needs an array of {wanted}, not of {dtype}")
    return kind._size() // dtype.itemsize


def _result_dtype(result: type[Value] | None, width: int, given: DType) -> DType | None:
    """None unless the result has one lane for each that goes in."""
    if is_a(result, Scalar):
        return result.array_dtype if width == 1 else None
    if not is_a(result, Register):
        return None
    if not result.any_width:
        return result.element.array_dtype if result.count == width else None
    size = result._size() // width
    return (
        given if (given.kind in "iu" or result.holds_floats) and given.itemsize == size else SIGNED.get(size)
    )


def _integers_meant(function: Mapped, args: tuple[object, ...], first: DType) -> DType:
    """The type of an intrinsic's result, which `__m128i` does not tell; by default, the `first` array's.

    `_mm_add_epi8` serves both signs, so a result is as the operands of its own kind are. One that has none,
    such as that of `_mm_cvtps_epu32`, is as the definition states.
    """
    if not isinstance(function, Intrinsic) or function.definition.any_width:
        return first
    element = function.definition.result_element
    given = list(zip(function.definition.operands, args, strict=True))
    alike = [arg for it, arg in given if it.element is element and it.role in (Role.DATA, Role.MERGE)]
    if arrays := [it for it in alike if isinstance(it, np.ndarray)]:
        return np.dtype(arrays[0].dtype)
    if not is_a(element, Integer):
        return element.array_dtype if element and _holds_floats(function.signature.result) else first
    if any(isinstance(it, int | np.integer) and it < 0 for it in alike):
        return SIGNED[element._size()]
    only_picks = any(it.role in (Role.INDEX, Role.MASK) and isinstance(arg, np.ndarray) for it, arg in given)
    return first if only_picks else element.array_dtype


def _shared_counts(function: object) -> set[int]:
    """The positions of registers whose low 64 bits are the count of a shift."""
    if not isinstance(function, Intrinsic):
        return set()
    listed = enumerate(zip(function.definition.operands, function.signature.parameters, strict=True))
    return {at for at, (it, given) in listed if it.role is Role.SHARED_COUNT and is_a(given.type, Register)}


def _holds_floats(kind: CType | None) -> bool:
    return is_a(kind, Register) and kind.holds_floats


def _as_meant(function: Mapped, at: int, kind: CType | None, arg: object, first: DType) -> object:
    """A number for a `v128_t` has the type that the intrinsic takes, or else that of the `first` array."""
    if not _holds_floats(kind) or scalar_type_of(arg) is None:
        return arg
    element = BY_ARRAY_DTYPE[first]
    if isinstance(function, Intrinsic) and not function.definition.any_width:
        element = function.definition.operands[at].element
    return arg if issubclass(element, Integer) else element(arg)


def _is_untyped(kind: CType | None) -> bool:
    return is_a(kind, Register) and kind.any_width


def _check_counts(function: Mapped, numbers: Sequence[int]) -> None:
    """`numbers` are the positions of those for an `__m128i` or the like, which may be used as a count."""
    for thing in named_by([function], past_archs=True) if numbers else ():
        if _shared_counts(thing) or _may_hide_calls(thing):
            use = f"uses {thing.__name__}" if isinstance(thing, Intrinsic) else "may shift by a register"
            raise TypeError(
                f"{function.__name__} {use}, so a number for argument {numbers[0]} is ambiguous: "
                "pass a register, such as _mm_cvtsi32_si128(n) for a count or _mm_set1_epi16(n) for lanes"
            )


def _may_hide_calls(thing: object) -> bool:
    """As a function pointer does, or the user's plain function, object or table of intrinsics."""
    if isinstance(thing, tuple | list | dict):
        items = thing.values() if isinstance(thing, dict) else thing
        return any(callable(it) or _may_hide_calls(it) for it in items)
    if isinstance(thing, Value):
        return holds_addresses(resolved(thing._element) if isinstance(thing, Pointer) else type(thing))
    if isinstance(thing, Callee | Intrinsic) or is_ctype(thing):
        return False
    package = str(getattr(thing, "__module__", "builtins")).partition(".")[0]
    return package not in ("simdemu", "numpy", "builtins", "typing")


def _in_register(kind: CType | None, arg: object, width: int, *, is_count: bool = False) -> object:
    """A number that is given for a register goes in each of `width` lanes. Anything else is as it is."""
    if not is_a(kind, Register) or scalar_type_of(arg) is None:
        return arg
    if is_count:
        count = kind([arg] * (kind._size() // uint64_t._size()))
        return kind.from_bytes(count.tobytes()[: uint64_t._size()].ljust(kind._size(), b"\0"))
    return kind([arg] * width)


def _check_lane_sizes(
    intrinsic: Intrinsic, args: tuple[object, ...], fixed: dict[int, object], width: int
) -> None:
    """x86's integer registers take any array, so only the definition shows that int64 is wrong for `epi32`.

    Wider elements are right where the stated lanes work in groups, as in `_mm_mul_epu32`.
    """
    definition, name = intrinsic.definition, intrinsic.__name__
    if definition.any_width:
        return
    kinds = [parameter.type for parameter in intrinsic.signature.parameters]
    given = {at: it for at, it in fixed.items() if it is args[at] or at in _shared_counts(intrinsic)}
    for at, (kind, arg, operand) in enumerate(zip(kinds, args, definition.operands, strict=True)):
        if not is_a(kind, Register) or not kind.any_width or at in given:
            continue
        size = operand.element._size()
        count = kind._size() // size
        if isinstance(arg, np.ndarray):
            if kind.holds_floats and (arg.dtype.kind == "f") == issubclass(operand.element, Integer):
                raise TypeError(
                    f"argument {at} of {name} needs {operand.element.array_dtype}, not {arg.dtype}"
                )
            if arg.itemsize < size or (arg.itemsize > size and _is_lane_wise(intrinsic, given, count)):
                raise TypeError(f"argument {at} of {name} needs {8 * size}-bit integers, not {arg.dtype}")
        elif count != width:
            low_lane = kind.from_bytes(as_scalar(arg).tobytes().ljust(8, b"\0")[:size] * count)
            if _probe(intrinsic, fixed, width) != _probe(intrinsic, fixed | {at: low_lane}, width):
                raise TypeError(
                    f"argument {at} of {name} has {8 * size}-bit lanes, and the arrays have others, so a "
                    f"number for it is ambiguous: pass a {kind.__name__}"
                )


def _is_lane_wise(function: Mapped, fixed: dict[int, object], width: int) -> bool:
    """Whether each lane of an intrinsic's result follows its operands' lanes. Kernels are trusted."""
    if not isinstance(function, Intrinsic) or width == 1:
        return True
    lanes = np.arange(width)
    # A rotation alone would pass the shuffles that commute with it.
    orders = np.roll(lanes, 1), np.maximum(lanes, 1)
    plain = np.frombuffer(_probe(function, fixed, width), U8).reshape(len(_PROBES), width, -1)
    return all(_probe(function, fixed, width, order) == plain[:, order].tobytes() for order in orders)


# Ranges of bytes: any bits; small numbers, as counts and indices are; and floats near 1.
_PROBES = (0, 256), (0, 256), (0, 2), (0x3E, 0x42)


def _probe(intrinsic: Intrinsic, fixed: dict[int, object], width: int, order: Lanes | None = None) -> bytes:
    """Its results on some operands that are always the same, with their lanes in this order."""
    random, results = np.random.default_rng(0), b""
    with isolated():
        for low, high in _PROBES:
            args = []
            for at, parameter in enumerate(intrinsic.signature.parameters):
                if at in fixed:
                    args.append(fixed[at])
                    continue
                rows = random.integers(low, high, (width, parameter.type._size() // width), U8)
                args.append(parameter.type.from_bytes((rows if order is None else rows[order]).tobytes()))
            results += intrinsic(*args).tobytes()
    return results
