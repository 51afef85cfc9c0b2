"""Functions that compiled code calls out of line: exact paths, and what only Python can do.

Most exact paths run once or never. So each starts by calling back into Python, and is compiled, once for
the whole process, when it has been called often enough to repay that.
"""

import ctypes
from collections.abc import Callable, Iterator
from functools import cache
from time import thread_time
from typing import Any

import attrs
import numpy as np

from ...fp import Control
from ...lanes import BOOL, I64, U32, DType, cast, concretely, to_lanes, to_word
from .native import Host, MachineCode
from .shapes import Constant, Fetch
from .traced import Traced, traced
from .tracer import DONE, FaultSite, Tracer, address_constant

PATIENCE = 0.01  # seconds spent in Python before a function is compiled

# Gives whether the call failed.
_DISPATCH = """
define internal i1 @{name}(ptr %context, ptr %scratch, ptr %entry) noinline nounwind {{
  %code = load atomic ptr, ptr %entry acquire, align 8
  %missing = icmp eq ptr %code, null
  br i1 %missing, label %python, label %compiled, !prof !0
compiled:
  %interrupted = call i1 @spend(ptr %context, i64 1024)
  br i1 %interrupted, label %failure, label %call, !prof !0
call:
  %status = call i64 %code(ptr %context, ptr %scratch)
  %failed = icmp ne i64 %status, 0
  br i1 %failed, label %failure, label %success, !prof !0
python:
  %second = getelementptr i64, ptr %entry, i64 1
  %callable = load ptr, ptr %second
  %raised = call i1 @call_back(ptr %context, ptr %callable, ptr %scratch)
  br i1 %raised, label %failure, label %success
failure:
  ret i1 true
success:
  {success}
}}"""
_PLAIN = _DISPATCH.format(name="dispatch", success="ret i1 false")
_WITH_SEQUEL = _DISPATCH.format(
    name="dispatch_with_sequel",
    success="""%third = getelementptr i64, ptr %entry, i64 2
  %offset = load i64, ptr %third
  %last_word = getelementptr i8, ptr %scratch, i64 %offset
  %site = call i64 @sequel(ptr %context, ptr %last_word)
  %faulted = icmp ne i64 %site, 0
  ret i1 %faulted""",
)


@attrs.frozen
class Sequel:
    """A function `@sequel` that deals with the last word of a call's results. A module has at most one."""

    text: str
    fault: FaultSite | None  # that it may meet


@attrs.frozen
class _Lanes:
    dtype: DType
    count: int
    is_word: bool = False


@attrs.frozen
class _Record:
    kind: type
    fields: tuple[tuple[str, Any], ...]


def _layout(value: Any, *, word: DType | None = None) -> Any:
    """How a value is passed. `word` is the type of a Python integer that is not a constant."""
    if isinstance(value, Traced | np.ndarray):
        return _Lanes(value.dtype, len(value))
    if isinstance(value, int) and word is not None:
        return _Lanes(BOOL if type(value) is bool else word, 1, is_word=True)
    if type(value) is tuple:
        return tuple(_layout(part, word=word) for part in value)
    if attrs.has(type(value)):
        names = [field.name for field in attrs.fields(type(value)) if field.init]
        if isinstance(value, Control) or any(
            isinstance(getattr(value, name), Traced | np.ndarray) for name in names
        ):
            fields = {name: _layout(getattr(value, name)) for name in names}
            if isinstance(value, Control):
                fields["word"] = _Lanes(U32, 1, is_word=True)
            return _Record(type(value), tuple(fields.items()))
    return Constant(type(value), value)


def _flattened(layout: Any, value: Any) -> Iterator[Any]:
    if isinstance(layout, _Lanes):
        if layout.is_word:
            yield to_lanes(value if layout.dtype == BOOL else cast(value, layout.dtype), layout.dtype)
        else:
            yield value.view(layout.dtype)
    elif isinstance(layout, _Record):
        for name, part in layout.fields:
            yield from _flattened(part, getattr(value, name))
    elif type(layout) is tuple:
        for part, item in zip(layout, value, strict=True):
            yield from _flattened(part, item)


def _rebuilt(layout: Any, fetch: Fetch) -> Any:
    if isinstance(layout, _Lanes):
        lanes = fetch(layout.dtype, layout.count)
        return to_word(lanes) if layout.is_word else lanes
    if isinstance(layout, _Record):
        return layout.kind(**{name: _rebuilt(part, fetch) for name, part in layout.fields})
    return tuple([_rebuilt(part, fetch) for part in layout]) if type(layout) is tuple else layout.value


class _Outlined:
    """One function for one layout of arguments. They arrive in scratch memory, and results replace them."""

    def __init__(self, function: Callable[..., Any], arguments: Any, host: Host, compilable: bool) -> None:
        self.function, self.arguments, self.host, self.compilable = function, arguments, host, compilable
        zeros = _rebuilt(arguments, lambda dtype, count: np.zeros(count, dtype))
        # A trial run is much quicker than tracing, and shows the results' layout as well.
        sample = concretely(function)(*zeros) if compilable else zeros[0]
        self.results = _layout(sample, word=I64)
        self.result_size = sum(lanes.nbytes for lanes in _flattened(self.results, sample))
        # For `dispatch`: its machine code once it has any, itself, and the offset of its last word.
        self.entry = (ctypes.c_int64 * 3)(0, id(self), self.result_size - 8)
        self._seconds = 0.0
        self._code: list[Any] = []

    def __call__(self, scratch: int) -> None:
        start, position = thread_time(), scratch

        def fetch(dtype: DType, count: int) -> Any:
            nonlocal position
            position += count * dtype.itemsize
            return np.frombuffer(
                ctypes.string_at(position - count * dtype.itemsize, count * dtype.itemsize), dtype
            )

        outcome = self.function(*_rebuilt(self.arguments, fetch))
        raw = b"".join([lanes.tobytes() for lanes in _flattened(self.results, outcome)])
        assert len(raw) == self.result_size
        ctypes.memmove(scratch, raw, len(raw))
        self._seconds += thread_time() - start
        if self.compilable and self._seconds >= PATIENCE:
            self.compile()

    def compile(self) -> None:
        tracer = Tracer(self.host)
        with tracer.active():
            outcome = self.function(*_rebuilt(self.arguments, tracer.reader("%scratch")))
            end = tracer.write("%scratch", [traced(lanes) for lanes in _flattened(self.results, outcome)])
            tracer.leave(DONE)
        assert end == self.result_size and not tracer.faults
        code = MachineCode(tracer.module(), self.host)
        self._code.append((code, tracer.referenced))  # for good: another thread may be running an earlier one
        self.entry[0] = code.address


_outlined = cache(_Outlined)


def call_outlined(
    tracer: Tracer,
    function: Callable[..., Any],
    args: tuple[Any, ...],
    *,
    compilable: bool = True,
    sequel: Sequel | None = None,
) -> Any:
    arguments = _layout(args)
    inputs = list(_flattened(arguments, args))
    if not any(isinstance(lanes, Traced) for lanes in inputs):
        return concretely(function)(*args)
    outlined = (_outlined if compilable else _Outlined)(function, arguments, tracer.host, compilable)
    scratch = tracer.scratch(max(sum(lanes.nbytes for lanes in inputs), outlined.result_size))
    tracer.write(scratch, [traced(lanes) for lanes in inputs])
    tracer.reference(outlined)
    tracer.needs_spend()
    tracer.builder.globals |= dict.fromkeys([sequel.text, _WITH_SEQUEL] if sequel else [_PLAIN])
    dispatch = "dispatch_with_sequel" if sequel else "dispatch"
    entry = address_constant(ctypes.addressof(outlined.entry))
    failed = tracer.builder.emit(f"call i1 @{dispatch}(ptr %context, ptr {scratch}, ptr {entry})")
    tracer.stop_if(failed, sequel.fault if sequel else None)
    return _rebuilt(outlined.results, tracer.reader(scratch))
