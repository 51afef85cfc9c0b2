"""Running a batch on the compiled engine.

The arguments are built once, in the usual way. Compiled code then puts each row's lanes where the drawn ones
went, calls the function, and copies out what it did.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

import attrs
import numpy as np

from ....engine.compiler.lane_code.shapes import Constant, Shape
from ....engine.compiler.program import refers_to_memory
from ....engine.dispatch.kernel import Callee, kernel
from ....engine.dispatch.monitor import Ends, Monitor, Table, Transfer
from ....engine.limits import work_limit
from ....errors import SimdemuError
from ....lanes import I64, U8, Lanes, real
from ....model.target import current_target
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Integer, Scalar, uint64_t
from ....model.types.value import Value, is_a, narrowed
from ..calls.calling import declared_parameters, piece_of, pieces_in
from ..calls.running import POISONS, Prepared
from ..calls.starts import Start
from ..cases.job import Job
from ..effects.outputs import Output
from ..inputs.draw import RETURN, Case, DrawnLanes
from ..inputs.elements import bits_of, element_of
from ..inputs.signature import parameter_names
from .batches import Batch, Results

TURNS_OF_A_ROW, TURNS_PER_LANE = 1 << 22, 64  # a loop that takes more is for `Job` to look at
_SETUP_WORK, _ROW_WORK, _BYTES_PER_WORK = 220_000, 60, 6


class _Unfit(Exception):
    """The shape must be run a case at a time."""


@attrs.frozen(eq=False)
class _Call:
    prepared: Prepared
    table: Table
    values: list[tuple[object, Lanes | None]]  # each argument, and its bytes in the call


class CompiledRunner:
    def __init__(self, job: Job, number: int, monitor: Monitor) -> None:
        self._job, self._number, self._side = job, number, job.sides[number]
        self.monitor, self._own_work = monitor, 0
        self._is_unfit = not self._side.is_traceable

    @property
    def work(self) -> int:
        return self.monitor.work + self._own_work

    def run(self, batch: Batch, rows: int, most_work: int) -> Results | None:
        if self._is_unfit:
            return None
        self._own_work += _SETUP_WORK
        turns = TURNS_OF_A_ROW + TURNS_PER_LANE * batch.shape.lanes
        # A fault that Python raises, as `free` may, ends the batch. One case at a time tells more.
        with suppress(_Unfit, SimdemuError, TypeError, OverflowError), work_limit(turns):
            other = self._other_build(batch) if self._job.inputs else None
            with self._job.starts.running(self._number, POISONS[self._number]) as start:
                call = self._call(batch.shape.case)
                return self._run(call, self._sources(call, batch, other), start, batch, rows, most_work)
        return None

    def _call(self, case: Case) -> _Call:
        prepared = self._job.runners[self._number].prepare(case)
        callee, args = self._side.function, tuple(piece_of(prepared.args, 0))
        if not isinstance(callee, Callee):
            callee, args = _kernel_calling(callee), (tuple(self._converted(args)),)
        function, values = callee.resolve(args, {})
        values = function.converted(values)
        if (program := self.monitor.program(function, values)) is None:
            raise _Unfit
        table = Table(program, values)
        return _Call(prepared, table, list(table.arguments()))

    def _converted(self, args: tuple[object, ...]) -> Iterator[object]:
        for parameter, arg in zip(declared_parameters(self._side), args, strict=False):
            if parameter.immediates is not None or parameter.type is None:
                yield arg
            elif parameter.pointee is None:
                yield parameter.type._convert(arg)
            else:
                yield narrowed(parameter.type, Pointer)._decayed._convert(arg, parameter.name)

    # Where the lanes go

    def _other_build(self, batch: Batch) -> tuple[Case, _Call]:
        """With each lane changed, to show whether the user's builder does more than pass the lanes on."""
        self._own_work += _SETUP_WORK
        case = batch.shape.filled({name: _unlike(it) for name, it in batch.shape.inputs.items()})
        with self._job.starts.running(self._number, POISONS[self._number]):
            return case, self._call(case)

    def _sources(self, call: _Call, batch: Batch, other: tuple[Case, _Call] | None) -> dict[int, str]:
        """For each argument that is passed by value and varies, the input that it is."""
        inputs, places = batch.shape.inputs, call.prepared.draw.places
        if not all(np.array_equal(np.ravel(places[it]), inputs[it].bits) for it in inputs if it in places):
            raise _Unfit
        loose = [name for name in inputs if name not in places]
        if other is None:
            names = _parameter_names(self._job.sides[0].function, len(call.values))
            sources = {at: name for at, name in enumerate(names) if name in loose}
            if len(sources) != len(loose) or not all(
                _is_passed(call, at, inputs[it]) for at, it in sources.items()
            ):
                raise _Unfit
            return sources
        case, twin = other
        _check_same_memory(call.prepared, twin.prepared, case)
        sources = {}
        for at, ((arg, content), (twin_arg, twin_content)) in enumerate(
            zip(call.values, twin.values, strict=True)
        ):
            if isinstance(arg, Scalar | Register | RegisterTuple) and arg.tobytes() != twin_arg.tobytes():  # type: ignore[attr-defined]
                found = [
                    name
                    for name in loose
                    if _is_passed(call, at, inputs[name]) and _is_passed(twin, at, case.drawn[name])  # type: ignore[arg-type]
                ]
                if len(found) != 1:
                    raise _Unfit
                sources[at] = found[0]
            elif isinstance(arg, Pointer) and isinstance(twin_arg, Pointer):
                if (arg._offset, arg._buffer.size) != (twin_arg._offset, twin_arg._buffer.size):
                    raise _Unfit
            elif content is None and twin_content is None and not np.array_equal(arg, twin_arg):  # type: ignore[arg-type]
                raise _Unfit
        return sources

    # The run

    def _run(
        self, call: _Call, sources: dict[int, str], start: Start, batch: Batch, rows: int, most_work: int
    ) -> Results:
        prepared, table, program = call.prepared, call.table, call.table.program
        draw, pieces = prepared.draw, pieces_in(prepared.args)
        restored = [*table.globals(), *self._job.starts.memory() * program.memory.resolves]
        if program.memory.resolves:
            restored += [block.data for block in current_target().space.heap.blocks.values()]
        restored = list({id(it): it for it in restored}.values())
        lasting = _lasting(prepared, start)
        leads_to_heap = program.uses_heap and (program.memory.stores_pointers or lasting)
        if leads_to_heap or (pieces > 1 and (prepared.known or restored)):
            raise _Unfit
        restored += [it for it in prepared.known.values() if it.flags.writeable]
        ins: list[Transfer] = [
            (draw.places[name], it[:rows]) for name, it in batch.tables.items() if name in draw.places
        ]
        for at, name in sources.items():
            arg, content = call.values[at]
            passed = _as_argument(batch.tables[name][:rows], batch.shape.inputs[name], arg)
            if content is None or passed is None:
                raise _Unfit
            if passed.shape[1] == len(content):
                passed = np.repeat(passed, pieces, 0) if pieces > 1 else passed
            ins.append((content, passed.reshape(rows * pieces, len(content))))
        watched = {name: it for name, it in draw.outputs.items() if it is not None and name not in lasting}
        memories = {
            name: np.atleast_1d(it.source)
            for name, it in watched.items()
            if isinstance(it.source, np.ndarray)
        }
        if len(memories) < len(watched):
            raise _Unfit
        before = {name: it.reshape(-1).view(U8).copy() for name, it in lasting.items()}
        outs = {name: (it, np.empty((rows, it.nbytes), U8)) for name, it in (memories | lasting).items()}
        returned = np.empty((rows * pieces, len(table.result)), U8)
        ends = table.run(
            self.monitor,
            rows * pieces,
            restored,
            ins,
            [*outs.values(), (table.result, returned)],
            most_work * pieces,
        )
        moved = sum(it.nbytes for it in restored) + sum(it.nbytes for it, _ in (*ins, *outs.values()))
        assert program.feedback is not None
        self._own_work += len(ends.faults) * (
            _ROW_WORK + len(program.feedback.costs) + moved // _BYTES_PER_WORK
        )
        if not (done := len(ends.faults) // pieces):
            raise _Unfit
        outputs = {}
        for name, memory in memories.items():
            known = watched[name].element
            element = known if known and known.array_dtype == memory.dtype else element_of(memory.dtype)
            outputs[name] = Output(bits_of(outs[name][1][:done].reshape(-1).view(memory.dtype)), element)
        changes = {name: outs[name][1][:done] ^ it for name, it in before.items()}
        if RETURN not in draw.outputs:
            returned = returned[: done * pieces]
            if is_a(program.result_shape, Pointer):
                changes[RETURN] = _pointed_at(call, returned, ends)
            else:
                outputs |= self._returned(program.result_shape, returned, draw.result_lanes)
        faults, words, is_noted = (
            it[: done * pieces].reshape(done, pieces) for it in (ends.faults, ends.controls, ends.misaligned)
        )
        return Results(faults.max(1), np.bitwise_or.reduce(words, 1), is_noted.max(1), outputs, changes)

    def _returned(self, shape: Shape, table: Lanes, lanes: object) -> dict[str, Output]:
        if refers_to_memory(shape):
            raise _Unfit
        outputs, start = {}, 0
        for name, kind in _leaves(RETURN, shape):
            content = np.ascontiguousarray(table[:, start : (start := start + kind._size())]).reshape(-1)
            register = kind.register if issubclass(kind, RegisterTuple) else kind
            if issubclass(register, Register):
                output = Output(
                    bits_of(content.view(register.element.dtype)), register.element, register.any_width
                )
            else:
                assert issubclass(kind, Scalar)
                element = uint64_t if kind._size() > 8 else kind
                output = Output(bits_of(content.view(element.dtype)), element)
            if lanes is not None:
                output = attrs.evolve(output.viewed(element_of(lanes)), is_guess=False)  # type: ignore[arg-type]
            outputs[name] = self._job.in_its_lanes(name, output) if output.is_guess else output
        return outputs


_parameter_names = lru_cache(16)(parameter_names)


@lru_cache(256)
def _kernel_calling(function: Callable[..., object]) -> Callee:
    """For an intrinsic, or a function of the C library."""

    @kernel
    def call(operands: object):  # type: ignore[no-untyped-def]
        return function(*operands)  # type: ignore[misc]

    return call


def _unlike(drawn: DrawnLanes) -> Lanes:
    """Mostly zeros, for which a builder is likeliest to make an exception."""
    domain = drawn.domain
    other = domain.ends[1] if domain.ends[1] != domain.simplest[0] else domain.ends[0]
    return np.where(drawn.bits == domain.simplest, other, domain.simplest)


def _as_argument(table: Lanes, drawn: DrawnLanes, arg: object) -> Lanes | None:
    """Each row's bytes for an argument like this one, or for several calls' arguments."""
    element = drawn.domain.element
    if isinstance(arg, Integer) and issubclass(element, Integer) and table.shape[1] == 1 and arg._size() <= 8:
        return table.view(element.dtype).astype(arg.array_dtype).view(U8)
    is_whole = isinstance(arg, Scalar | Register | RegisterTuple) and not table[0].nbytes % arg._size()
    return np.ascontiguousarray(table).view(U8) if is_whole else None


def _is_passed(call: _Call, at: int, drawn: DrawnLanes) -> bool:
    arg, content = call.values[at]
    passed = _as_argument(drawn.bits[None], drawn, arg)
    return content is not None and passed is not None and passed.tobytes().startswith(content.tobytes())


def _check_same_memory(first: Prepared, second: Prepared, case: Case) -> None:
    """But for the drawn lanes, which must be as they were drawn. This spoils `second`."""
    places = first.draw.places
    if first.known.keys() != second.known.keys() or places.keys() != second.draw.places.keys():
        raise _Unfit
    for name, place in second.draw.places.items():
        drawn = case.drawn[name]
        if not isinstance(drawn, DrawnLanes) or not np.array_equal(np.ravel(place), drawn.bits):
            raise _Unfit
        place[...] = places[name]
    if any(array.tobytes() != second.known[name].tobytes() for name, array in first.known.items()):
        raise _Unfit


def _lasting(prepared: Prepared, start: Start) -> dict[str, Lanes]:
    """Globals and structs, which count only where a side changes them."""
    variables = {name: real(it._buffer).data for name, it in start.variables.items()}
    records = {
        name: real(it._buffer).data for name, it in prepared.records.items() if real(it._buffer).writable
    }
    return {name: it for name, it in (variables | records).items() if not prepared.draw.ignores(name)}


def _leaves(name: str, shape: Shape) -> Iterator[tuple[str, type[Value]]]:
    if isinstance(shape, tuple):
        for at, part in enumerate(shape):
            yield from _leaves(f"{name}[{at}]", part)
    elif not isinstance(shape, Constant):
        yield name, shape
    elif shape.value is not None:
        raise _Unfit


def _pointed_at(call: _Call, returned: Lanes, ends: Ends) -> Lanes:
    """Which argument each result points into, and where. Other memory is compared by what it holds."""
    where = returned[:, -16:].copy().view(I64)
    passed = sum(isinstance(arg, Pointer) and bool(arg._buffer.address) for arg, _ in call.values)
    if ((where[:, 0].view(np.uint64) > passed) & (ends.faults == 0)).any():
        raise _Unfit
    return where.view(U8)
