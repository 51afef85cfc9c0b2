"""The tracing of a kernel: its target, its arguments, and what it reads from outside."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import attrs
import numpy as np

from ...lanes import I64, Buffer, Lanes
from ...model.target import current_target, running_on
from ...model.types.pointers import Located, adopt
from ...model.types.value import is_ctype, resolved
from ..errors import CompileError, OverBudget
from ..language import runtime
from ..language.function import Function
from .guards import Getter, Guards
from .native import Host
from .shapes import built, shape_of, unknown
from .statements import Walker
from .traced_cpu import TracedCpu
from .traced_memory import TracedBuffer, TracedSpace
from .tracer import CONTEXT, Tracer


@attrs.frozen
class GlobalInput:
    """Memory that a kernel reaches by a global or closure name. It is looked up anew for each call."""

    read: Getter
    name: str

    def place(self) -> tuple[Buffer, int]:
        value = self.read()
        return (value._buffer, value._offset) if isinstance(value, Located) else (adopt(value, self.name), 0)


class KernelTracer(Tracer):
    def __init__(self, host: Host, *, types_only: bool = False, budget: float = math.inf) -> None:
        super().__init__(host)
        self.types_only = types_only
        self.budget = budget  # the operations after which no more calls are inlined
        self.guards, self.space = Guards(), TracedSpace(self)
        real = current_target().cpu
        self.cpu = TracedCpu(real.arch, real.vendor, real.poison)
        self.globals: list[GlobalInput] = []
        self.input_size = 8 * len(CONTEXT)  # inputs follow the context's own words
        self._stack: list[Function] = []
        self._arrays: dict[int, tuple[Lanes, Hashable, Getter]] = {}  # by identity, those handed out
        self._places: dict[Hashable, tuple[TracedBuffer, Any]] = {}

    @contextmanager
    def active(self) -> Iterator[None]:
        mirror = attrs.evolve(current_target())
        mirror.set_cpu(self.cpu)
        mirror.space = self.space  # type: ignore[assignment]
        with running_on(mirror), super().active():
            yield

    def input(self, dtype: Any, count: int) -> Any:
        """The next lanes that the caller puts in the context."""
        start, self.input_size = self.input_size, self.input_size + count * dtype.itemsize
        with self.at_entry():
            return self.reader("%context", start)(dtype, count)

    def argument(self, sample: Any) -> Any:
        """A run-time value like the sample."""
        with self.at_entry():
            return built(shape_of(sample), self.input)

    def outside(self, key: Hashable, read: Getter) -> Any:
        """Something read from Python: a constant, unless it is in memory."""
        return self._admitted(key, read, self.guards.watch(key, read))

    def _admitted(self, key: Hashable, read: Getter, value: Any) -> Any:
        if isinstance(value, np.ndarray):
            view = np.asarray(value).view()  # its own object, since another name may later mean another array
            self._arrays[id(view)] = view, key, read
            return view
        if isinstance(value, Located):
            return value._at(*self._place(key, read, ""))
        if isinstance(value, tuple):
            parts = [self._admitted((key, k), _item_getter(read, k), part) for k, part in enumerate(value)]
            if any(new is not old for new, old in zip(parts, value, strict=True)):
                return tuple.__new__(type(value), parts)  # a named tuple keeps its names
        return value

    def of_array(self, array: Lanes, what: str, measure: Callable[[Lanes], Any]) -> Any:
        """A property of a global array, such as its length."""
        _, key, read = self._origin(array)
        return self.guards.watch((key, what), lambda: measure(read()))

    def global_buffer(self, array: Lanes, name: str) -> TracedBuffer:
        _, key, read = self._origin(array)
        return self._place((key, name), read, name)[0]  # type: ignore[no-any-return]

    def _origin(self, array: Lanes) -> tuple[Lanes, Hashable, Getter]:
        if id(array) not in self._arrays:
            raise CompileError("it uses an array that is neither an argument nor a global")
        return self._arrays[id(array)]

    def _place(self, key: Hashable, read: Getter, name: str) -> tuple[Any, Any]:
        if key not in self._places:
            self.globals.append(GlobalInput(read, name))
            self._places[key] = TracedBuffer.fetched(self.input), self.input(I64, 1)
        return self._places[key]

    def inline(self, function: Function, args: tuple[Any, ...]) -> Any:
        """Trace a call of a kernel."""
        if self.types_only and (function.returns is runtime.NOTHING or is_ctype(function.returns)):
            return None if function.returns is runtime.NOTHING else unknown(resolved(function.returns))
        if function in self._stack:
            raise CompileError(f"{function.name} is recursive")
        if self.builder.size > self.budget:
            raise OverBudget("with its calls inlined, it is too large")
        self._stack.append(function)
        try:
            return Walker(self, function).run(args)
        finally:
            self._stack.pop()


def _item_getter(read: Getter, index: int) -> Getter:
    return lambda: read()[index]
