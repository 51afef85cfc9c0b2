"""A kernel compiled for one target and one list of argument types, and the calling of it."""

import ctypes
import struct
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import numpy as np

from ...lanes import BOOL, DType, Fault, cast, now
from ...model.memory.address_space import host_address
from ...model.target import current_target
from ...model.types.pointers import Located
from ...model.types.value import Value
from ..errors import CompileError
from ..language.function import Function
from ..limits import COUNTED_TURNS, TURNS, TURNS_PER_BYTE
from .ir import Unreachable
from .kernel_tracer import KernelTracer
from .native import Host, MachineCode
from .shapes import built, lanes_of, shape_of
from .traced_cpu import toggled
from .traced_heap import UsesHeap
from .traced_memory import Call, TracedBuffer
from .tracer import CONTEXT, DONE, FUEL, python_api

_HEADER = struct.Struct(f"={len(CONTEXT)}q")
_CONTROL, _FAULT = CONTEXT.index("control"), CONTEXT.index("fault0")
_TURNS = CONTEXT.index("turns")
_OFFSET = struct.Struct("=q")


class Program:
    """Tracing happens at once, and makes no use of LLVM; `link` does the rest.

    The arguments at the positions in `constants` are compiled in. `budget` is that of `KernelTracer`.
    """

    def __init__(
        self, function: Function, args: tuple[Any, ...], constants: Collection[int], host: Host, budget: float
    ) -> None:
        self.host, self.constants = host, constants
        try:
            self._build(KernelTracer(host, budget=budget), function, args, uses_heap=False)
        except UsesHeap:
            self._build(KernelTracer(host, budget=budget), function, args, uses_heap=True)

    def _build(
        self, tracer: KernelTracer, function: Function, args: tuple[Any, ...], uses_heap: bool
    ) -> None:
        tracer.space.heap.in_use = self.uses_heap = uses_heap
        self.guards = tracer.guards
        self.refusal: CompileError | None = None
        self.result_shape, self.size = shape_of(None), 0
        try:
            with tracer.active():
                self._trace(tracer, function, args)
        except (CompileError, RecursionError) as error:
            name, file, line = tracer.location or (function.name, function.file, function.line)
            kind, why = (
                (type(error), error)
                if isinstance(error, CompileError)
                else (CompileError, "it is nested too deeply")
            )
            self.refusal = kind(f"{file}:{line}: cannot compile {name}: {why}")
            self.refusal.__cause__ = error
            return
        except Exception as error:
            if tracer.location is not None:
                error.add_note("while compiling {1}:{2}, in {0}".format(*tracer.location))
            raise
        self.text = tracer.module()
        self.faults, self.globals, self.referenced = tracer.faults, tracer.globals, tracer.referenced
        self.locals, self.heap_size, self.resolves = (
            tracer.space.locals,
            tracer.space.heap_size,
            tracer.space.resolves,
        )
        self.input_size, self.stores_pointers = tracer.input_size, tracer.space.stores_pointers

    def _trace(self, tracer: KernelTracer, function: Function, args: tuple[Any, ...]) -> None:
        builder = tracer.builder
        builder.do(f"store ptr {builder.emit(f'call ptr {python_api(_RELEASE)}()')}, ptr %context")
        values = tuple(arg if at in self.constants else tracer.argument(arg) for at, arg in enumerate(args))
        with suppress(Unreachable):
            result = tracer.inline(function, values)
            self.result_shape = shape_of(result)
            self.size = tracer.write("%context", lanes_of(result), tracer.input_size)
            tracer.write(tracer.context_place("turns"), [tracer.count_turns(0)])
            tracer.leave(DONE)
        tracer.space.place_locals(outlive_call=_refers_to_memory(self.result_shape))
        with tracer.writing(tracer.exit):
            builder.do(f"call void {python_api(_ACQUIRE)}(ptr {builder.emit('load ptr, ptr %context')})")

    def link(self) -> None:
        self.code = MachineCode(self.text, self.host)
        del self.text

    def __call__(self, args: tuple[Any, ...]) -> Any:
        target = current_target()
        cpu, call = target.cpu, Call(target.space, self.locals, self.heap_size)
        cache, mask = call.new_cache(self.uses_heap) if self.resolves else (None, 0)
        heap = host_address(call.heap) if self.heap_size else 0
        word = toggled(cpu.control.word, cpu.rules)
        cached = host_address(cache) if cache is not None else 0
        serials = host_address(target.space.heap.serials) if self.uses_heap else 0
        frame_top = target.space.frame_top
        context = bytearray(_HEADER.size)
        for at, arg in enumerate(args):
            if at not in self.constants:
                context += _packed(arg, call)
        for source in self.globals:
            buffer, offset = source.place()
            context += call.describe(buffer) + _OFFSET.pack(offset)
        here = now()
        limit = here.work_limit or TURNS + TURNS_PER_BYTE * sum([buffer.size for buffer in call.buffers])
        work = FUEL, 0, limit, here.work_limit or max(limit, COUNTED_TURNS)
        _HEADER.pack_into(context, 0, 0, word, frame_top, heap, cached, mask, serials, *work, 0, 0, 0, 0, 0)
        assert len(context) == self.input_size
        context += bytes(max(self.size - self.input_size, 0))

        outer, now().call = now().call, call
        try:
            status = self.code.run(ctypes.byref(ctypes.c_char.from_buffer(context)), None)
            if status != DONE:
                raise self._error(status, _HEADER.unpack_from(context)[_FAULT:])
        finally:
            now().call = outer
            here.work.turns += _OFFSET.unpack_from(context, 8 * _TURNS)[0]
            for buffer in call.buffers if self.stores_pointers else ():
                target.space.keep(buffer)
            if (changed := _OFFSET.unpack_from(context, 8 * _CONTROL)[0]) != word:
                cpu.write(toggled(changed, cpu.rules))
        return self._result(context, call)

    def _error(self, status: int, words: tuple[int, ...]) -> Exception:
        site = self.faults[status - 1]
        pairs = zip(words, site.dtypes, strict=False)
        error = site.make_error(
            *[bool(word) if dtype == BOOL else cast(word, dtype) for word, dtype in pairs]
        )
        if isinstance(error, Fault) and site.location is not None:
            error.locate(*site.location)
        return error

    def _result(self, context: bytearray, call: Call) -> Any:
        position = self.input_size

        def fetch(dtype: DType, count: int) -> Any:
            nonlocal position
            start, position = position, position + count * dtype.itemsize
            return np.frombuffer(context[start:position], dtype)

        return built(
            self.result_shape, fetch, lambda fetch: call.buffer(TracedBuffer.fetched(fetch).number.item())
        )


_RELEASE, _ACQUIRE = "PyEval_SaveThread", "PyEval_RestoreThread"


def _packed(value: Any, call: Call) -> bytes:
    if isinstance(value, Located):
        return call.describe(value._buffer) + _OFFSET.pack(value._offset)
    if isinstance(value, Value):
        return value.tobytes()
    return b"".join([_packed(part, call) for part in value]) if type(value) is tuple else b""


def _refers_to_memory(shape: Any) -> bool:
    if type(shape) is tuple:
        return any(map(_refers_to_memory, shape))
    return isinstance(shape, type) and issubclass(shape, Located)
