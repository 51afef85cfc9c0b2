"""A kernel compiled for one target and one list of argument types, and the calling of it."""

import ctypes
import struct
from collections.abc import Collection
from contextlib import nullcontext, suppress
from functools import partial

import numpy as np

from ...fp.hosted import is_usual
from ...lanes import BOOL, U8, Buffer, DType, Fault, Lanes, cast, now, real
from ...model.host_rounding import without_host_traps
from ...model.memory.address_space import host_address
from ...model.target import current_target
from ...model.types.pointers import Located
from ...model.types.value import Value
from ..call_stack import STACK_BYTES, on_new_stack
from ..errors import CompileError
from ..language.function import Function
from ..limits import COUNTED_TURNS, TURNS, TURNS_PER_BYTE
from .lane_code.cpu import WritesControl
from .lane_code.heap import UsesHeap
from .lane_code.host_floats import toggled, write_float_functions
from .lane_code.shapes import Shape, Widths, built, lanes_of, shape_of, widths_of, with_widths
from .lane_code.traced import Fetch
from .native.context import FAULT_WORDS, FUEL, GIVEN, LAYOUT, WORDS, kernel_entry, offset_of
from .native.ir import Unreachable
from .native.levels import Level
from .native.machine_code import MachineCode
from .native.rows import Rows
from .native.run import DESCRIPTOR, Run
from .native.self_test import as_trusted
from .walk.calls import SMALL, CallGraph, KernelTracer
from .walk.scope import Compilation

_GIVEN, _WORD = struct.Struct(f"={len(GIVEN)}q"), struct.Struct("=q")
_CONTROL, _TURNS, _MISALIGNED = map(offset_of, ("control", "turns", "misaligned"))
_SPARE_STACK = 16 << 20  # bytes for spilled registers, and for Python when it is called back
_USUAL_STACK = 1 << 18  # bytes of locals that any thread has room for


class Program:
    """Tracing happens at once, and makes no use of LLVM; `link` does the rest.

    The arguments at the positions in `constants` are compiled in. A probed one runs only through `Rows`.
    """

    def __init__(
        self,
        function: Function,
        args: tuple[object, ...],
        constants: Collection[int],
        level: Level,
        *,
        is_probed: bool = False,
    ) -> None:
        self.is_probed = is_probed
        self.level, self.constants, self.uses_heap = as_trusted(level), constants, False
        self.refusal: CompileError | None = None
        self.result_shape = shape_of(None)
        self.result_widths: Widths = None
        self._is_usual: bool | None = None  # which words it is for, if not all
        self._writes_control = targets_grew = False
        while True:
            try:
                self._build(function, args)
            except UsesHeap:
                self.uses_heap = True
                continue
            except WritesControl:
                self._writes_control = True
                continue
            # Taking a function's address may have added a target to a call that was traced before.
            if self.refusal is not None or targets_grew or self.guards.hold():
                break
            targets_grew = True

    def _build(self, function: Function, args: tuple[object, ...]) -> None:
        usual = not self._writes_control and _has_usual_word(self.level)
        unit = Compilation(self.level, uses_heap=self.uses_heap, is_probed=self.is_probed, is_usual=usual)
        self.guards = unit.guards
        try:
            with without_host_traps(), unit.probes.active() if unit.probes else nullcontext():
                self._trace(unit, function, args)
        except (CompileError, RecursionError) as error:
            name, file, line = unit.location or (function.name, function.file, function.line)
            cause = error if isinstance(error, CompileError) else CompileError("it is nested too deeply")
            self.refusal = type(cause)(f"{file}:{line}: cannot compile {name}: {cause}")
            self.refusal.__cause__ = error
        except Exception as error:
            if unit.location is not None:
                error.add_note("while compiling {1}:{2}, in {0}".format(*unit.location))
            raise
        self.faults, self.places, self.memory = unit.faults, list(unit.places), unit.memory
        self.callbacks, self.input_size, self.feedback = unit.callbacks, unit.input_size, unit.feedback
        self.globals = [source for source, _ in unit.globals.values()]

    def _trace(self, unit: Compilation, function: Function, args: tuple[object, ...]) -> None:
        root = KernelTracer(unit, graph := CallGraph())
        self.size = 0
        with root.active():
            with root.builder.at_entry():
                values = tuple(
                    arg if at in self.constants else built(shape_of(arg), root.input)
                    for at, arg in enumerate(args)
                )
            with suppress(Unreachable):
                result = root.call_kernel(function, values)
                self.result_shape, self.result_widths = shape_of(result), widths_of(result)
                self.size = root.write("%context", lanes_of(result), unit.input_size)
                root.save_turns()
                root.give()
        for tracer in (root, *[tracer for tracer, _, _ in graph.finished]):
            with tracer.active():
                outlives_run = tracer is root and refers_to_memory(self.result_shape)
                tracer.space.finish(
                    is_reentrant=graph.is_recursive and tracer is not root, outlives_run=outlives_run
                )
            # A wrapper may shrink to nothing once LLVM has put its locals in registers.
            is_wrapper = tracer.space.locals and tracer.builder.size < SMALL and not graph.is_recursive
            tracer.finish("" if is_wrapper else "noinline")
        write_float_functions(unit, unit.floats, current_target().cpu.rules)
        if unit.floats.is_hosted and not self._writes_control:
            self._is_usual = unit.floats.is_usual
        self.text = unit.module.text(self.level.float_unit, kernel_entry(root.name, is_probed=self.is_probed))
        self.stack_size = 0  # that a thread of its own must have, if the caller's may be too small
        if graph.is_recursive or unit.memory.stack_size > _USUAL_STACK:
            self.stack_size = (
                STACK_BYTES * graph.is_recursive + _SPARE_STACK + (unit.memory.stack_size >> 20 << 20)
            )

    def is_current(self) -> bool:
        """Whether it is the program for the present modes and globals."""
        return (
            self._is_usual is None or self._is_usual == _has_usual_word(self.level)
        ) and self.guards.hold()

    def link(self) -> None:
        self.code = MachineCode(self.text, self.level, self.callbacks)
        del self.text

    def prepare(self, args: tuple[object, ...]) -> tuple[bytearray, Run]:
        """The context of a call."""
        here, target, memory = now(), current_target(), self.memory
        cpu, space = target.cpu, target.space
        run, context = Run(space, memory.locals, memory.size), bytearray(LAYOUT.size)
        for at, arg in enumerate(args):
            if at not in self.constants:
                context += _packed(arg, run)
        for source in self.globals:
            buffer, offset = source.place()
            context += run.describe(buffer) + _WORD.pack(offset)
        assert len(context) == self.input_size
        context += bytes(max(self.size - self.input_size, 0))
        word, frame_top = toggled(cpu.control.word, cpu.rules), space.frame_top
        limit = here.work_limit or TURNS + TURNS_PER_BYTE * sum([buffer.size for buffer in run.buffers])
        _GIVEN.pack_into(
            context,
            0,
            id(run),
            word,
            frame_top,
            here.work.depth,
            host_address(run.memory) if memory.size else 0,
            *(run.new_cache(self.uses_heap) if memory.resolves else (0, 0)),
            host_address(space.heap.serials) if self.uses_heap else 0,
            FUEL,
            limit,
            here.work_limit or max(limit, COUNTED_TURNS),
        )
        return context, run

    def start(self, context: bytearray, rows: Rows | None = None) -> int:
        """Gives 1 for a fault."""
        if rows is None:
            start = partial(self.code.run, ctypes.byref(ctypes.c_char.from_buffer(context)))
        else:
            start = partial(rows.run, self.code, context)
        return int(on_new_stack(start, self.stack_size) if self.stack_size else start())

    def __call__(self, args: tuple[object, ...], rows: Rows | None = None) -> object:
        here, target, memory = now(), current_target(), self.memory
        cpu, space = target.cpu, target.space
        word, frame_top = toggled(cpu.control.word, cpu.rules), space.frame_top
        context, run = self.prepare(args)
        try:
            if self.start(context, rows):
                raise self.error(context, run)
        finally:
            here.work.turns += _WORD.unpack_from(context, _TURNS)[0]
            if context[_MISALIGNED]:
                self.note_misaligned(context, run)
            if memory.reserves:
                space.release(frame_top, ())
            for buffer in run.buffers if memory.stores_pointers else ():
                space.keep(buffer)
            if (changed := _WORD.unpack_from(context, _CONTROL)[0]) != word:
                cpu.write(toggled(changed, cpu.rules))
        return self.result(context, run)

    def note_misaligned(self, context: bytearray, run: Run) -> None:
        size, number, offset = struct.unpack_from("=3q", context, _MISALIGNED + 8)
        run.space.note_misaligned(True, run.buffer(number), offset, size)

    def error(self, context: bytearray, run: Run) -> Exception:
        number, *rest = LAYOUT.unpack_from(context)[WORDS.index("site") :]
        site, words, (length, *trail) = self.faults[number - 1], rest[:FAULT_WORDS], rest[FAULT_WORDS:]
        pairs = zip(words, site.dtypes, strict=False)
        error: Exception = site.explain(
            run, *[bool(word) if dtype == BOOL else cast(word, dtype) for word, dtype in pairs]
        )
        if isinstance(error, Fault):
            for place in (site.place, *[self.places[caller] for caller in trail[:length]]):
                for location in place:
                    error.locate(*location)
        return error

    def result(self, context: bytearray, run: Run | None) -> object:
        position = self.input_size

        def fetch(dtype: DType, count: int) -> Lanes:
            nonlocal position
            start, position = position, position + count * dtype.itemsize
            return np.frombuffer(context[start:position], dtype)

        def find_buffer(fetch: Fetch) -> Buffer:
            assert run is not None
            return run.buffer(DESCRIPTOR.unpack(fetch(U8, DESCRIPTOR.size).tobytes())[-1])

        return with_widths(built(self.result_shape, fetch, find_buffer), self.result_widths)


def _has_usual_word(level: Level) -> bool:
    return bool(level.float_unit.forms) and is_usual(current_target().cpu.control, level.float_unit.rules)


def packed_size(value: object) -> int:
    if isinstance(value, Located):
        return DESCRIPTOR.size + _WORD.size
    if isinstance(value, Value):
        return value._size()
    return sum(map(packed_size, value)) if type(value) is tuple else 0


def _packed(value: object, run: Run) -> bytes:
    if isinstance(value, Located):
        return run.describe(real(value._buffer)) + _WORD.pack(value._offset)
    if isinstance(value, Value):
        return value.tobytes()
    return b"".join([_packed(part, run) for part in value]) if type(value) is tuple else b""


def refers_to_memory(shape: Shape) -> bool:
    if isinstance(shape, tuple):
        return any(map(refers_to_memory, shape))
    return isinstance(shape, type) and issubclass(shape, Located)
