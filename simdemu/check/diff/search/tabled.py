"""What running a batch is like on any side that can take one.

The arguments are built once, in the usual way. A table then puts each row's lanes where the drawn ones went,
calls the function, and copies out what it did.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import lru_cache
from typing import Generic

import attrs
import numpy as np

from ....engine.compiler.lane_code.shapes import Constant, Shape
from ....engine.compiler.program import refers_to_memory
from ....engine.dispatch.monitor import Transfer
from ....engine.limits import work_limit
from ....errors import SimdemuError
from ....lanes import Lanes, real
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Scalar, uint64_t
from ....model.types.value import Value
from ..calls.calling import pieces_in
from ..calls.running import POISONS, Prepared
from ..calls.starts import Start
from ..cases.job import Job
from ..effects.outputs import Output
from ..inputs.draw import RETURN, Case, Draw
from ..inputs.elements import Element, bits_of, element_of
from ..inputs.signature import parameter_names
from .batches import Batch, Results
from .lasting import Lasting
from .placing import AnyTable, Call, Placing, Unfit, as_built, as_planned, copies_every_value

TURNS_OF_A_ROW, TURNS_PER_LANE = 1 << 22, 64  # a loop that takes more is for `Job` to look at
_SETUP_WORK, _ROW_POINTER_WORK = 220_000, 100_000

_parameter_names = lru_cache(16)(parameter_names)


class TableRunner(ABC, Generic[AnyTable]):
    def __init__(self, job: Job, number: int) -> None:
        self._job, self._number, self._side = job, number, job.sides[number]
        self._own_work = 0
        self._is_copied: dict[str, bool] = {}  # by input: whether the builder passes it on unchanged

    @property
    def work(self) -> int:
        return self._own_work

    @abstractmethod
    def _call(self, case: Case) -> Call[AnyTable]: ...

    @abstractmethod
    def _run(
        self, call: Call[AnyTable], ins: list[Transfer], start: Start, rows: int, most_work: int
    ) -> Results: ...

    def run(self, batch: Batch, rows: int, most_work: int) -> Results | None:
        if self._side.is_plain_python:
            return None
        self._own_work += _SETUP_WORK
        turns = TURNS_OF_A_ROW + TURNS_PER_LANE * batch.shape.lanes
        # A fault that Python raises, as `free` may, ends the batch. One case at a time tells more.
        with suppress(Unfit, SimdemuError, TypeError, OverflowError), work_limit(turns):
            shape = batch.shape
            placing = self._as_built(batch) if self._job.inputs else None
            with self._job.starts.running(self._number, POISONS[self._number]) as start, self._around():
                call = self._call(shape.case)
                self._own_work += _ROW_POINTER_WORK * sum(map(len, call.prepared.draw.row_places.values()))
                if placing is None:
                    placing = as_planned(
                        call, shape, _parameter_names(self._job.sides[0].function, len(call.values))
                    )
                pieces = pieces_in(call.prepared.args)
                return self._run(call, placing.transfers(call, batch, rows, pieces), start, rows, most_work)
        return None

    def _around(self) -> AbstractContextManager[None]:
        """A block for a batch, within its target's."""
        return nullcontext()

    def _as_built(self, batch: Batch) -> Placing:
        shape = batch.shape
        if not all(self._is_copied.get(name, True) for name in shape.inputs):
            raise Unfit
        placing = as_built(shape, self._built_apart)
        if shape.inputs.keys() - self._is_copied.keys():
            is_copied = copies_every_value(placing, shape, self._built_apart)
            self._is_copied |= dict.fromkeys(shape.inputs, is_copied)
            if not is_copied:
                raise Unfit
        return placing

    def _built_apart(self, case: Case) -> Call[AnyTable]:
        self._own_work += _SETUP_WORK + case.weight()
        with self._job.starts.running(self._number, POISONS[self._number]):
            return self._call(case)

    def _returned(self, shape: Shape, table: Lanes, draw: Draw) -> dict[str, Output]:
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
            output = output.defined(draw.defined_bytes, len(table))
            if draw.result_lanes is not None:
                output = attrs.evolve(output.viewed(element_of(draw.result_lanes)), is_guess=False)
            outputs[name] = self._job.in_its_lanes(name, output) if output.is_guess else output
        return outputs


def outputs_of(watched: Mapping[str, tuple[Lanes, Element]], after: Mapping[str, Lanes]) -> dict[str, Output]:
    """`after` has a row of each one's bytes for each call."""
    return {
        name: Output(bits_of(after[name].reshape(-1).view(memory.dtype)), element)
        for name, (memory, element) in watched.items()
    }


def watched_memory(draw: Draw, lasting: Collection[str]) -> dict[str, tuple[Lanes, Element]]:
    """The memory of each output, and the type of its lanes."""
    found = {}
    for name, watched in draw.outputs.items():
        if watched is not None and name not in lasting:
            if not isinstance(memory := watched.source, np.ndarray):
                raise Unfit
            is_known = watched.element and watched.element.array_dtype == memory.dtype
            found[name] = np.atleast_1d(memory), (is_known and watched.element) or element_of(memory.dtype)
    return found


def lasting_memory(prepared: Prepared, start: Start) -> dict[str, Lasting]:
    """Globals and structs, which count only where a side changes them."""
    records = {name: it for name, it in prepared.records.items() if real(it._buffer).writable}
    return {
        name: Lasting.of(name, it, is_single=name not in records)
        for name, it in {**start.variables, **records}.items()
        if not prepared.draw.ignores(name)
    }


def _leaves(name: str, shape: Shape) -> Iterator[tuple[str, type[Value]]]:
    if isinstance(shape, tuple):
        for at, part in enumerate(shape):
            yield from _leaves(f"{name}[{at}]", part)
    elif not isinstance(shape, Constant):
        yield name, shape
    elif shape.value is not None:
        raise Unfit
