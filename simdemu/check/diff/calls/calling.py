"""Calling a side's function: once, or for each piece of the arguments that are wider than it takes."""

from collections.abc import Sequence
from functools import lru_cache

import attrs
import numpy as np

from ....engine.dispatch.apply import loop_over
from ....errors import users_line
from ....lanes import U8, Fault, Lanes
from ....model.intrinsics import Intrinsic
from ....model.target import current_target
from ....model.types.aggregates import pointer_to_array
from ....model.types.pointers import Pointer
from ....model.types.registers import Register
from ....model.types.scalars import Integer, Scalar
from ....model.types.value import narrowed, resolved
from ...built.function import Alignments, BuiltFunction
from ...built.table import BuiltTable
from ..inputs.plan import Column
from ..inputs.signature import SideParameter, parameters_of
from ..sides.side import Side

_FEW_CALLS = 64  # more are made from a compiled loop

Arguments = Sequence[object]
declared_parameters = lru_cache(16)(parameters_of)


@attrs.frozen(eq=False)
class Returned:
    values: list[object]  # of each call, or of the first alone
    packed: Lanes | None = None  # then those of them all, end to end


def pieces_in(args: Arguments) -> int:
    return min((arg.calls for arg in args if isinstance(arg, Column)), default=1)


def piece_of(args: Arguments, piece: int) -> Arguments:
    return [arg.piece(piece) if isinstance(arg, Column) else arg for arg in args]


def call_all(side: Side, args: Arguments, alignments: Alignments) -> Returned:
    if isinstance(side.function, BuiltFunction):
        return _call_built(side.function, args, alignments)
    calls, first = pieces_in(args), call_once(side, piece_of(args, 0))
    if calls <= _FEW_CALLS or not side.is_traceable or not isinstance(first, Scalar | Register):
        return _one_by_one(side, args, first)
    columns = {at: arg for at, arg in enumerate(args) if isinstance(arg, Column)}
    if not all(issubclass(resolved(column.kind), Scalar | Register) for column in columns.values()):
        return _one_by_one(side, args, first)
    plan: list[object] = [None] * len(args)
    if isinstance(side.function, Intrinsic):
        listed = side.function.signature.parameters
        plan = [None if it.immediates is None else arg for it, arg in zip(listed, args, strict=True)]
    operands = list(args)
    for (
        at,
        column,
    ) in columns.items():  # less the first call's, since a function with state must not see it twice
        rest = column.bits[len(column.bits) // column.calls :]
        plan[at], operands[at] = column.kind, pointer_to_array(rest, f"argument {at}")
    size = first._size()
    packed = np.empty(calls * size, U8)
    packed[:size] = np.frombuffer(first.tobytes(), U8)
    loop_over(side.function, tuple(plan))(packed[size:], calls - 1, tuple(operands))
    return Returned([first], packed)


def _call_built(function: BuiltFunction, args: Arguments, alignments: Alignments) -> Returned:
    calls, first = pieces_in(args), function.call(piece_of(args, 0), alignments)
    is_plain = not any(issubclass(it, Pointer) for it in function.frame.parameters)
    if (
        calls > 1
        and is_plain
        and isinstance(first, Scalar | Register)
        and not function.program.build.has_state
    ):
        with function.program.lock:
            table = BuiltTable(function, piece_of(args, 0), {})
            pairs = ((live, arg) for (_, live), arg in zip(table.arguments(), args, strict=True))
            ins = [(live, arg.bits) for live, arg in pairs if isinstance(arg, Column) and live is not None]
            made = table.run(calls, ins)
        if not made.reply.faults.any():
            current_target().cpu.write(int(np.bitwise_or.reduce(made.words)))
            return Returned([first], made.after(table.result).reshape(-1))
    return Returned([first, *(function.call(piece_of(args, it), alignments) for it in range(1, calls))])


def _one_by_one(side: Side, args: Arguments, first: object) -> Returned:
    return Returned([first, *(call_once(side, piece_of(args, it)) for it in range(1, pieces_in(args)))])


def call_once(side: Side, args: Arguments) -> object:
    if not side.is_plain_python:
        return side.function(*args)
    parameters = declared_parameters(side)
    converted = [_for_python(parameter, arg) for parameter, arg in zip(parameters, args, strict=False)]
    with np.errstate(all="ignore"):  # a reference in NumPy is given NaNs and infinities on purpose
        try:
            return side.function(*converted, *args[len(parameters) :])
        except AssertionError as error:
            raise Fault(f"assertion failed{users_line(error)}{f': {error}' * bool(str(error))}") from None


def _for_python(parameter: SideParameter, arg: object) -> object:
    """A plain function gets C's types where it names them, and otherwise Python's and NumPy's."""
    if parameter.is_declared:
        if parameter.pointee is None:
            return parameter.type._convert(arg)
        return narrowed(parameter.type, Pointer)._decayed._convert(arg, parameter.name)
    if isinstance(arg, Scalar):
        return int(arg) if isinstance(arg, Integer) else np.asarray(arg)[()]
    return arg
