"""Running a batch on the compiled engine.

The arguments are built once, in the usual way. Compiled code then puts each row's lanes where the drawn ones
went, calls the function, and copies out what it did.
"""

from collections.abc import Callable, Collection, Iterator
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
from ....model.types.scalars import Scalar, uint64_t
from ....model.types.value import Value, is_a, narrowed
from ..calls.calling import declared_parameters, piece_of, pieces_in
from ..calls.running import POISONS, Prepared
from ..calls.starts import Start
from ..cases.job import Job
from ..effects.outputs import Output
from ..inputs.draw import RETURN, Case, Draw
from ..inputs.elements import Element, LaneType, bits_of, element_of
from ..inputs.signature import parameter_names
from .batches import Batch, Results
from .placing import Call, Unfit, as_built, as_planned

TURNS_OF_A_ROW, TURNS_PER_LANE = 1 << 22, 64  # a loop that takes more is for `Job` to look at
_SETUP_WORK, _ROW_WORK, _BYTES_PER_WORK = 220_000, 60, 6


class CompiledRunner:
    def __init__(self, job: Job, number: int, monitor: Monitor) -> None:
        self._job, self._number, self._side = job, number, job.sides[number]
        self.monitor, self._own_work = monitor, 0

    @property
    def work(self) -> int:
        return self.monitor.work + self._own_work

    def run(self, batch: Batch, rows: int, most_work: int) -> Results | None:
        if not self._side.is_traceable:
            return None
        self._own_work += _SETUP_WORK
        turns = TURNS_OF_A_ROW + TURNS_PER_LANE * batch.shape.lanes
        # A fault that Python raises, as `free` may, ends the batch. One case at a time tells more.
        with suppress(Unfit, SimdemuError, TypeError, OverflowError), work_limit(turns):
            shape = batch.shape
            placing = as_built(shape, self._built_apart) if self._job.inputs else None
            with self._job.starts.running(self._number, POISONS[self._number]) as start:
                call = self._call(shape.case)
                if placing is None:
                    placing = as_planned(
                        call, shape, _parameter_names(self._job.sides[0].function, len(call.values))
                    )
                pieces = pieces_in(call.prepared.args)
                return self._run(call, placing.transfers(call, batch, rows, pieces), start, rows, most_work)
        return None

    def _call(self, case: Case) -> Call:
        prepared = self._job.runners[self._number].prepare(case)
        callee, args = self._side.function, tuple(piece_of(prepared.args, 0))
        if not isinstance(callee, Callee):
            callee, args = _kernel_calling(callee), (tuple(self._converted(args)),)
        function, values = callee.resolve(args, {})
        values = function.converted(values)
        if (program := self.monitor.program(function, values)) is None:
            raise Unfit
        table = Table(program, values)
        return Call(prepared, table, list(table.arguments()))

    def _converted(self, args: tuple[object, ...]) -> Iterator[object]:
        for parameter, arg in zip(declared_parameters(self._side), args, strict=False):
            if parameter.immediates is not None or not parameter.is_declared:
                yield arg
            elif parameter.pointee is None:
                yield parameter.type._convert(arg)
            else:
                yield narrowed(parameter.type, Pointer)._decayed._convert(arg, parameter.name)

    def _built_apart(self, case: Case) -> Call:
        self._own_work += _SETUP_WORK + case.weight()
        with self._job.starts.running(self._number, POISONS[self._number]):
            return self._call(case)

    def _restored(self, call: Call) -> list[Lanes]:
        """All that a call may change."""
        memory = [*call.table.globals(), *(it for it in call.prepared.known.values() if it.flags.writeable)]
        if call.table.program.memory.resolves:  # a pointer that it loads may lead anywhere
            memory += [
                *self._job.starts.memory(),
                *(it.data for it in current_target().space.heap.blocks.values()),
            ]
        return list({id(it): it for it in memory}.values())

    def _run(self, call: Call, ins: list[Transfer], start: Start, rows: int, most_work: int) -> Results:
        prepared, table, program = call.prepared, call.table, call.table.program
        draw, pieces = prepared.draw, pieces_in(prepared.args)
        restored, counted = self._restored(call), _lasting(prepared, start)
        reachable = {*map(id, restored), *(id(real(it._buffer).data) for it in prepared.records.values())}
        lasting = {name: it for name, it in counted.items() if id(it) in reachable}
        leads_to_heap = program.uses_heap and (program.memory.stores_pointers or lasting)
        if leads_to_heap or (pieces > 1 and (prepared.known or restored)):
            raise Unfit
        watched = _watched(draw, lasting)
        before = {name: it.reshape(-1).view(U8).copy() for name, it in lasting.items()}
        memories = {name: memory for name, (memory, _) in watched.items()} | lasting
        after = {name: np.empty((rows, it.nbytes), U8) for name, it in memories.items()}
        returned = np.empty((rows * pieces, len(table.result)), U8)
        outs = [*zip(memories.values(), after.values(), strict=True), (table.result, returned)]
        ends = table.run(self.monitor, rows * pieces, restored, ins, outs, most_work * pieces)
        moved = sum(it.nbytes for it in restored) + sum(it.nbytes for it, _ in (*ins, *outs))
        sites = len(self.monitor.readings_of(program).sites)
        self._own_work += len(ends.faults) * (_ROW_WORK + sites + moved // _BYTES_PER_WORK)
        if not (done := len(ends.faults) // pieces):
            raise Unfit
        outputs = {
            name: Output(bits_of(after[name][:done].reshape(-1).view(memory.dtype)), element)
            for name, (memory, element) in watched.items()
        }
        changes = dict.fromkeys(counted, np.zeros((done, 0), U8))
        changes |= {name: after[name][:done] ^ it for name, it in before.items()}
        if RETURN not in draw.outputs and is_a(program.result_shape, Pointer):
            changes[RETURN] = _pointed_at(call, returned[:done], ends)
        elif RETURN not in draw.outputs:
            outputs |= self._returned(program.result_shape, returned[: done * pieces], draw.result_lanes)
        faults, words, is_noted = (
            it[: done * pieces].reshape(done, pieces) for it in (ends.faults, ends.controls, ends.misaligned)
        )
        return Results(faults.max(1), np.bitwise_or.reduce(words, 1), is_noted.max(1), outputs, changes)

    def _returned(self, shape: Shape, table: Lanes, lanes: "LaneType | None") -> dict[str, Output]:
        if refers_to_memory(shape):
            raise Unfit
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
                output = attrs.evolve(output.viewed(element_of(lanes)), is_guess=False)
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


def _watched(draw: Draw, lasting: Collection[str]) -> dict[str, tuple[Lanes, Element]]:
    """The memory of each output, and the type of its lanes."""
    found = {}
    for name, watched in draw.outputs.items():
        if watched is not None and name not in lasting:
            if not isinstance(memory := watched.source, np.ndarray):
                raise Unfit
            is_known = watched.element and watched.element.array_dtype == memory.dtype
            found[name] = np.atleast_1d(memory), (is_known and watched.element) or element_of(memory.dtype)
    return found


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
        raise Unfit


def _pointed_at(call: Call, returned: Lanes, ends: Ends) -> Lanes:
    """Which argument each result points into, and where. Other memory is compared by what it holds."""
    where = returned[:, -16:].copy().view(I64)
    passed = sum(isinstance(arg, Pointer) and bool(arg._buffer.address) for arg, _ in call.values)
    if ((where[:, 0].view(np.uint64) > passed) & (ends.faults == 0)).any():
        raise Unfit
    return where.view(U8)
