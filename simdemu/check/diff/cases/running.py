"""Running one side on one case, and gathering what it gave."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any

import attrs
import numpy as np

from ....engine.dispatch.apply import loop_over
from ....errors import UsageError, one_line, users_line
from ....lanes import U8, Fault, Lanes
from ....model.cpu import flag_names
from ....model.intrinsics import Intrinsic
from ....model.types.aggregates import Array, _layout, pointer_to_array, struct
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Integer, Scalar, as_scalar, int64_t, uint8_t, uint64_t
from ..inputs.domains import Element, bits_of, element_of
from ..inputs.draw import RETURN, Case, Draw, Watched
from ..inputs.plan import Column
from ..inputs.signature import Parameter, parameters_of
from ..sides.side import Side

POISONS = (0xA5, 0x5A)  # no bit in common; as floats, one is tiny and negative and the other huge
_FEW_CALLS = 64  # more are made from a compiled loop

Builder = Callable[[Draw], Sequence[Any]]


@attrs.frozen(eq=False)
class Output:
    bits: Lanes
    element: Element
    is_guess: bool = False  # the element is: this was an `__m128i`
    literal: int | float | None = None  # a Python number, which takes the other side's type
    is_ragged: bool = False  # its length is a result too
    memory: Lanes | None = None  # the live array that it was read from
    values: tuple[Any, ...] = ()  # or what the calls returned


@attrs.frozen(eq=False)
class Outcome:
    outputs: dict[str, Output]
    flags: tuple[str, ...]
    fault: Fault | None = None
    did_something: bool = True  # False if it only left inputs as they were
    calls: int = 1  # a narrow function takes a wide register a piece at a time


def run(
    side: Side,
    number: int,
    build: Builder,
    case: Case,
    *,
    align: int = 1,
    poison: int = POISONS[0],
    watch: AbstractContextManager[Any] | None = None,
    only: int | None = None,
) -> Outcome:
    """`number` is 0 for the first side. `watch` is entered around the calls alone, or `only` one of them."""
    with side.target(poison=poison) as entered:
        draw = Draw(case, number, align)
        args = _users(f"building the arguments of {side.name}", build, draw)
        if not isinstance(args, list | tuple):
            raise UsageError(f"the function that builds inputs must return a list or tuple, not {args!r:.60}")
        if only is not None:
            args = [arg.piece(only) if isinstance(arg, Column) else arg for arg in args]
        try:
            with nullcontext() if watch is None else watch:
                results = _users(side.name, _call, side, args)
        except Fault as fault:
            return Outcome({}, (), fault.with_traceback(None))
        flags = flag_names(entered.cpu.rules, entered.cpu.control.word)
        outputs = dict(_users(f"reading the outputs of {side.name}", _outputs, draw, results))
    did_something = any(_shows_work(draw.outputs.get(name), output) for name, output in outputs.items())
    return Outcome(outputs, flags, None, did_something, _calls(args))


def _users(what: str, function: Callable[..., Any], *args: Any) -> Any:
    """Call code that the user wrote, in which any error but a fault means that no verdict can be given."""
    try:
        return function(*args)
    except (UsageError, Fault):
        raise
    except (Exception, SystemExit) as error:
        raise UsageError(f"{what} failed{users_line(error)}: {one_line(error)}") from error


def _shows_work(watched: Watched | None, output: Output) -> bool:
    if watched is None or watched.before is None or watched.buffer is None:
        return len(output.bits) > 0
    return len(output.bits) > 0 and not np.array_equal(watched.before, bits_of(watched.buffer))


@attrs.frozen(eq=False)
class _Packed:
    """The results of many calls, end to end."""

    first: Any
    content: Lanes


def _calls(args: Sequence[Any]) -> int:
    return min((arg.calls for arg in args if isinstance(arg, Column)), default=1)


def _call(side: Side, args: Sequence[Any]) -> list[Any] | _Packed:
    columns = {at: arg for at, arg in enumerate(args) if isinstance(arg, Column)}
    if not columns:
        return [call_once(side, args)]
    calls = _calls(args)

    def nth(call: int) -> Any:
        return call_once(side, [arg.piece(call) if isinstance(arg, Column) else arg for arg in args])

    first = nth(0)
    kinds = [type(first), *(column.kind for column in columns.values())]
    loops = getattr(side.function, "traceable", False) and all(
        issubclass(it, Scalar | Register) for it in kinds
    )
    if calls <= _FEW_CALLS or not loops:
        return [first, *map(nth, range(1, calls))]
    plan: list[Any] = [None] * len(args)
    if isinstance(side.function, Intrinsic):
        listed = side.function.signature.parameters
        plan = [None if it.immediates is None else int(arg) for it, arg in zip(listed, args, strict=True)]
    operands = list(args)
    for at, column in columns.items():
        plan[at], operands[at] = column.kind, pointer_to_array(column.bits, f"argument {at}")
    content = np.empty(calls * first._size(), U8)
    loop_over(side.function, tuple(plan))(content, calls, tuple(operands))
    return _Packed(first, content)


def call_once(side: Side, args: Sequence[Any]) -> Any:
    if getattr(side.function, "traceable", False):
        return side.function(*args)
    parameters = _parameters(side)
    converted = [_for_python(parameter, arg) for parameter, arg in zip(parameters, args, strict=False)]
    with np.errstate(all="ignore"):  # a reference in NumPy is given NaNs and infinities on purpose
        return side.function(*converted, *args[len(parameters) :])


_parameters = lru_cache(16)(parameters_of)


def _for_python(parameter: Parameter, arg: Any) -> Any:
    """A plain function gets C's types where it names them, and otherwise Python's and NumPy's."""
    if parameter.is_declared:
        if parameter.pointee is None:
            return parameter.type._convert(arg)
        return parameter.type._decayed._convert(arg, parameter.name)
    if isinstance(arg, Scalar):
        return int(arg) if isinstance(arg, Integer) else np.asarray(arg)[()]
    return arg


def _outputs(draw: Draw, results: list[Any] | _Packed) -> list[tuple[str, Output]]:
    outputs = []
    for name, watched in draw.outputs.items():
        if watched is not None:
            is_ragged = callable(watched.source)
            array = np.asarray(watched.source(results[0]) if is_ragged else watched.source)  # type: ignore[index]
            known = watched.element
            element = known if known and known.array_dtype == array.dtype else element_of(array.dtype)
            outputs.append(
                (name, Output(bits_of(np.ravel(array)), element, is_ragged=is_ragged, memory=array))
            )
    if RETURN not in draw.outputs:
        each = [
            dict(parts_of(RETURN, it))
            for it in ([results.first] if isinstance(results, _Packed) else results)
        ]
        for name, first in each[0].items():
            parts = [found[name] for found in each]
            content = (
                results.content if isinstance(results, _Packed) else np.concatenate([it.bits for it in parts])
            )
            element, is_guess = first.element, first.is_guess and draw.result_lanes is None
            if is_guess:
                element = draw.likely_lanes
            elif draw.result_lanes is not None:
                element = element_of(draw.result_lanes)
            values = tuple(value for part in parts for value in part.values)
            literal = first.literal if len(parts) == 1 else None
            bits = bits_of(content.view(element.dtype))
            outputs.append((name, Output(bits, element, is_guess, literal, values=values)))
    return outputs


def parts_of(name: str, value: Any) -> Iterator[tuple[str, Output]]:
    """A value as named runs of lanes. A struct's padding is left out, and a pointer is its offset."""
    if isinstance(value, tuple | list | Array):
        for at, part in enumerate(value):
            yield from parts_of(f"{name}[{at}]", part)
    elif isinstance(value, struct):
        for field in _layout(type(value)).fields:
            for part, output in parts_of(f"{name}.{field}", getattr(value, field)):
                yield part, attrs.evolve(output, values=())  # a copy, which no trace knows
    elif isinstance(value, Pointer):
        offset = value._offset if value._buffer.address else -1
        yield name, Output(bits_of(np.array([offset], np.int64)), int64_t)
    elif isinstance(value, bytes | bytearray):
        yield name, Output(np.frombuffer(value, U8), uint8_t, is_guess=True)
    elif isinstance(value, np.ndarray):
        yield name, Output(bits_of(np.ravel(value)), element_of(value.dtype))
    elif isinstance(value, Register | RegisterTuple):
        kind = value.register if isinstance(value, RegisterTuple) else type(value)
        bits = bits_of(np.frombuffer(value.tobytes(), kind.element.dtype))
        yield name, Output(bits, kind.element, kind.any_width, values=(value,))
    elif value is not None:
        scalar = as_scalar(value)
        literal = value if type(value) in (int, float, bool) else None
        element = uint64_t if scalar._size() > 8 else type(scalar)  # an `__int128` is compared by halves
        yield name, Output(bits_of(scalar._lane()), element, literal=literal, values=(value,))
