"""`apply`: a lane-wise intrinsic or a scalar kernel over whole arrays."""

import re
from functools import lru_cache
from typing import Any

import numpy as np

from ...lanes import SIGNED, U8, DType, Lanes
from ...model.arch import DEFAULT_ARCH
from ...model.intrinsics import Intrinsic
from ...model.target import current_target, running_on, target
from ...model.types.aggregates import pointer_to_array
from ...model.types.pointers import Pointer, load, store
from ...model.types.recorded import unrecorded
from ...model.types.registers import Register, index_word
from ...model.types.scalars import BY_ARRAY_DTYPE, Scalar, as_scalar, scalar_type_of, size_t
from ...model.types.value import CType, describe, is_ctype, resolved, traceable
from ..errors import CompileError
from .default_arch import default_arch
from .kernel import Callee, kernel


def apply(function: Any, *arrays: Any) -> Lanes:
    """Map a lane-wise intrinsic, a kernel or a `<math.h>` function over arrays, and return the results.

    The arrays have one shape, and their parameters' lane types. Any other argument, such as an immediate
    or a number for all lanes, goes to every call. The last register is padded with copies of the last
    element, so the padding raises no flag of its own.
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
    out_dtype = _result_dtype(result, width, first.dtype)
    fixed = {at: _for_all_lanes(kinds[at], arg, width) for at, arg in enumerate(arrays) if at not in columns}
    if len(widths) > 1 or out_dtype is None or not _is_lane_wise(function, kinds, fixed, width):
        raise TypeError(
            f"{name} does not map each {first.dtype} lane to one lane; call it from a kernel's loop"
        )

    _check_lane_size(function, kinds, arrays)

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
def loop_over(function: Any, plan: tuple[Any, ...]) -> Callee:
    """For each argument, `plan` has the type to load, an immediate, or None to pass the operand as it is."""

    @kernel
    def apply(out: Any, calls: size_t, operands: Any) -> None:  # type: ignore[valid-type]
        for call in range(calls):
            _put(out, call, function(*_arguments(plan, operands, call)))

    return apply


@traceable
def _arguments(plan: tuple[Any, ...], operands: tuple[Any, ...], call: Any) -> tuple[Any, ...]:
    def argument(kind: Any, operand: Any) -> Any:
        if not is_ctype(kind):
            return operand if kind is None else kind
        skip = index_word(call) * kind._size()
        if issubclass(kind, Scalar):
            return kind._of_lane(load(operand, kind.dtype, 1, skip=skip))
        return kind._of(load(operand, kind.element.dtype, kind.count, skip=skip))

    return tuple(map(argument, plan, operands))


@traceable
def _put(out: Pointer, call: Any, value: Any) -> None:
    lanes = value._lanes if isinstance(value, Register) else as_scalar(value)._lane()
    store(out, lanes, skip=index_word(call) * lanes.nbytes)


def _types(function: Any, args: tuple[Any, ...]) -> tuple[list[CType], CType]:
    """The parameters' types and the result's."""
    if isinstance(function, Intrinsic):
        signature = function.signature
        if len(args) != len(signature.parameters):
            raise TypeError(f"{signature.name} takes {len(signature.parameters)} arguments, not {len(args)}")
        return [parameter.type for parameter in signature.parameters], signature.result
    samples = tuple(_sample(arg.dtype) if isinstance(arg, np.ndarray) else arg for arg in args)
    declared: Any = [None] * len(args)
    if isinstance(function, Callee):
        chosen, _ = function.resolve(samples, {})
        declared = chosen.parameter_types
    kinds = [
        resolved(kind) or scalar_type_of(sample) for kind, sample in zip(declared, samples, strict=False)
    ]
    if isinstance(function, Callee) and is_ctype(chosen.returns):
        return kinds, resolved(chosen.returns)
    from ..language.typing_pass import result_type

    try:
        return kinds, result_type(
            function, [kind or sample for kind, sample in zip(kinds, samples, strict=True)]
        )
    except CompileError as error:
        raise TypeError(
            f"annotate the return type of {function.__name__}, so that apply knows it: {error}"
        ) from None


def _sample(dtype: DType) -> Scalar:
    if dtype not in BY_ARRAY_DTYPE:
        raise TypeError(f"C has no type for an array of {dtype}")
    return BY_ARRAY_DTYPE[dtype](0)


def _lanes_per_call(name: str, at: int, kind: CType, dtype: DType) -> int:
    element = kind.element if issubclass(kind, Register) else kind
    if not issubclass(element, Scalar):
        raise TypeError(
            f"argument {at} of {name} is a {kind.__name__}, which apply cannot take from an array"
        )
    if getattr(kind, "any_width", False):
        fits, wanted = dtype in BY_ARRAY_DTYPE and (dtype.kind in "iu" or dtype.itemsize == 2), "integers"
    else:
        fits, wanted = dtype == element.array_dtype, element.array_dtype
    if not fits:
        raise TypeError(f"argument {at} of {name} needs an array of {wanted}, not of {dtype}")
    return kind._size() // dtype.itemsize  # type: ignore[no-any-return]


def _result_dtype(result: CType, width: int, given: DType) -> DType | None:
    """None unless the result has one lane for each that goes in."""
    if not is_ctype(result) or not issubclass(result, Scalar | Register):
        return None
    if issubclass(result, Scalar):
        return result.array_dtype if width == 1 else None
    if not result.any_width:
        return result.element.array_dtype if result.count == width else None
    size = result._size() // width
    return given if given.kind in "iu" and given.itemsize == size else SIGNED.get(size)


def _for_all_lanes(kind: CType, arg: Any, width: int) -> Any:
    if not is_ctype(kind) or not issubclass(kind, Register) or scalar_type_of(arg) is None:
        return arg
    return kind([arg] * width)


def _check_lane_size(function: Any, kinds: list[CType], args: tuple[Any, ...]) -> None:
    """x86's integer registers take any array, so only the name shows that `epi32` is wrong for int64.

    Wider elements are right where the named lanes work in groups, as in `_mm_mul_epu32`.
    """
    named = re.search(r"ep[iu](\d+)", function.__name__) if isinstance(function, Intrinsic) else None
    if named is None:
        return
    size = int(named[1]) // 8
    fixed = {
        at: arg
        for at, arg in enumerate(args)
        if isinstance(arg, Register) or not (isinstance(arg, np.ndarray) or issubclass(kinds[at], Register))
    }
    for at, arg in enumerate(args):
        if not isinstance(arg, np.ndarray) or not getattr(kinds[at], "any_width", False):
            continue
        width = kinds[at]._size() // size
        if arg.itemsize < size or (arg.itemsize > size and _is_lane_wise(function, kinds, fixed, width)):
            raise TypeError(
                f"argument {at} of {function.__name__} needs {8 * size}-bit integers, not {arg.dtype}"
            )


def _is_lane_wise(function: Any, kinds: list[CType], fixed: dict[int, Any], width: int) -> bool:
    """Whether rotating an intrinsic's lanes rotates its results. A kernel is taken at its word."""
    if not isinstance(function, Intrinsic) or width == 1:
        return True

    def results(rows: list[Any], shift: int) -> Any:
        args = [
            fixed[at] if at in fixed else kind.from_bytes(np.roll(rows[at], shift, 0))
            for at, kind in enumerate(kinds)
        ]
        return np.roll(np.frombuffer(function(*args).tobytes(), U8).reshape(width, -1), -shift, 0)

    random = np.random.default_rng(0)
    with unrecorded(), target(current_target().arch):
        # Any bits; small numbers, as counts and indices are; and floats near 1.
        for low, high in ((0, 256), (0, 256), (0, 2), (0x3E, 0x42)):
            rows = [
                at in fixed or random.integers(low, high, (width, kind._size() // width), U8)
                for at, kind in enumerate(kinds)
            ]
            if (results(rows, 0) != results(rows, 1)).any():
                return False
    return True
