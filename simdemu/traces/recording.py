"""`simdemu.trace`: a record of every operation, and of where its operands came from."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar, overload

import attrs
import numpy as np

from ..engine.language.citations import users_place
from ..lanes import U8, Buffer, Fault, Lanes, context, now
from ..model import drawing
from ..model.cpu import Cpu, flag_names
from ..model.intrinsics import Intrinsic
from ..model.target import current_target, keeping_target
from ..model.types.pointers import pointer_type, void
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Integer, Scalar, as_scalar, common_type
from .shadow import UNWRITTEN, Shadow, origins_of, tags_of
from .steps import DECLARATION, Access, Move, Operand, Origin, Step

T = TypeVar("T")

DEFAULT_LIMIT = 10_000
MAX_FOLLOWED_COPY = 1 << 20  # bytes of one memcpy or memset; following one takes 16
_MAX_KEPT_COPY = 256  # bytes of it that its step holds
_COMPARISONS, _ARITHMETIC = {"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%"}
_OPERAND_NAMES = {
    "load": ("pointer", "index"),
    "store": ("value",),
    "store to a bit-field": ("value",),
    "[]": ("a", "lane"),
    "[]=": ("a", "lane", "value"),
    "memcpy": ("to", "from", "size"),
    "memset": ("to", "byte", "size"),
}


class TraceFull(BaseException):
    """Ends the code that a halting trace records. Not an Exception, so that code cannot swallow it."""


class Trace(Sequence[Step]):
    """The steps in order. `cut` says that more ran than `limit`, and only the first are here."""

    def __init__(self, limit: int, *, halts: bool = False) -> None:
        self.limit, self.halts, self.cut = limit, halts, False
        self.steps: list[Step] = []

    @keeping_target
    def __enter__(self) -> "Trace":
        if now().observer is not None:
            raise RuntimeError("a trace is being recorded already")
        self.steps, self.cut = [], False
        current_target()  # or the block would make one of its own, and its flags would be lost
        inner = context.begin(self)
        self._recorder = inner.recorder = inner.observer = _Recorder(self)
        return self

    def __exit__(self, *_: object) -> None:
        context.end(self)

    def feeding_memory(self, array: Lanes, start: int, size: int = 1) -> list[Step]:
        """In order, the steps that led to `size` bytes from byte `start` of an array, as they are now."""
        return self.feeding(origin.step for origin in self.origins_in_memory(array, start, size))

    def origins_in_memory(self, array: Lanes, start: int, size: int = 1) -> tuple[Origin, ...]:
        """The steps that last wrote those bytes."""
        if not array.flags.c_contiguous:
            raise TypeError("the array is not C-contiguous")
        if not 0 <= start <= start + size <= array.nbytes:
            raise IndexError(f"bytes {start} to {start + size - 1} are not within {array.nbytes} bytes")
        tags = self._recorder.shadow.tags(array.reshape(-1).view(U8), np.arange(start, start + size))
        return origins_of(tags)

    def feeding_value(self, value: object) -> list[Step]:
        """In order, the steps that led to a register or scalar that was computed in the trace."""
        return self.feeding(origin.step for origin in self.origins_of_value(value))

    def origins_of_value(self, value: object) -> tuple[Origin, ...]:
        """The step that gave it, or for a tuple those that gave its registers."""
        return self._recorder.origins(value)

    def feeding(self, last: Iterable[int]) -> list[Step]:
        """In order, the steps with these indices and all that they took operands from."""
        found: set[int] = set()
        waiting = list(last)
        while waiting:
            if (index := waiting.pop()) not in found:
                found.add(index)
                waiting += self.steps[index].sources
        return [self.steps[index] for index in sorted(found)]

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    def __repr__(self) -> str:
        return f"<trace of {len(self)} step{'s' * (len(self) != 1)}{', cut at its limit' * self.cut}>"

    def __str__(self) -> str:
        return drawing.artist().text_of(self)

    def _repr_html_(self) -> str:
        return drawing.artist().html_of(self)


def trace(limit: int = DEFAULT_LIMIT) -> Trace:
    """Record this thread's operations during a `with` block, up to `limit` of them. Kernels are stepped."""
    if operator.index(limit) < 1:
        raise ValueError(f"a trace's limit must be at least 1, not {limit}")
    return Trace(limit)


class _Recorder:
    """Values are immutable, so one is known by its identity; the steps keep them alive."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.shadow = trace, Shadow()
        self._made: dict[int, Origin] = {}
        self._comparison: Step | None = None  # the latest; its result, a Python bool, has no identity
        self._counters: set[int] = set()  # steps of integer arithmetic on arguments and constants alone
        self._in_step = False
        self._reads: list[tuple[Access, Lanes]] = []  # by the running step, with their tags
        self._writes: list[tuple[Buffer, Lanes]] = []
        self._moves: list[Move] = []

    def origins(self, value: object) -> tuple[Origin, ...]:
        if type(value) is bool and self._comparison and self._comparison.result is value:
            return (Origin(self._comparison.index, 0, 1, 0),)
        if isinstance(value, RegisterTuple):
            size = value.register._size()
            return tuple(
                Origin(origin.step, at * size, size, origin.offset)
                for at, part in enumerate(value._val)
                for origin in self.origins(part)
            )
        return (self._made[id(value)],) if id(value) in self._made else ()

    def record(self, name: str, operation: Callable[..., T], *args: object) -> T:
        """`operation(*args)` as one step: what it does inside is not recorded."""
        trace, cpu = self.trace, _cpu_of(operation, args)
        before = cpu.control.word
        self._reads, self._writes, self._moves = [], [], []
        now().recorder = None
        try:
            if now().tracer is not None:
                return operation(*args)
            if len(trace) >= trace.limit:
                trace.cut = True
                if trace.halts:
                    raise TraceFull
                return operation(*args)
            self._in_step = True
            try:
                result = operation(*args)
            except Fault as fault:
                self._add(name, operation, args, cpu, int(before), None, fault.reason)
                raise
            if result is not NotImplemented:
                self._add(name, operation, args, cpu, int(before), result, None)
            return result
        finally:
            now().recorder, self._in_step = None if trace.cut else self, False

    def _add(
        self,
        name: str,
        operation: Callable[..., object],
        args: Sequence[object],
        cpu: Cpu,
        before: int,
        result: object,
        fault: str | None,
    ) -> None:
        index, (frame, line) = len(self.trace), users_place()
        step = Step(
            index=index,
            name=name,
            file=frame.f_code.co_filename,
            line=line,
            function=frame.f_code.co_name,
            operands=tuple(self._operands(name, operation, args)),
            result=result,
            read=self._read(),
            written=self._written(index),
            move=self._moves[0] if len(self._moves) == 1 else None,
            flags=flag_names(cpu.rules, cpu.control.word & ~before),
            fault=fault,
            operation=operation,
            arch=cpu.arch,
            vendor=cpu.vendor,
            choices=cpu.choices,
            poison=cpu.poison,
            control=before,
        )
        self.trace.steps.append(step)
        if type(result) is bool:
            self._comparison = step
        elif self._comparison and self._comparison.index in step.sources:
            self._comparison = None  # a later bool is another one
        for at, part in enumerate(result._val if isinstance(result, RegisterTuple) else [result]):
            if isinstance(part, Scalar | Register):
                self._made[id(part)] = Origin(index, 0, part._size(), at * part._size())
        counts = not step.read and all(isinstance(arg, int | Integer) for arg in args)
        if counts and self._counters.issuperset(step.sources):
            self._counters.add(index)

    def _operands(
        self, name: str, operation: Callable[..., object], args: Sequence[object]
    ) -> Iterator[Operand]:
        if isinstance(operation, Intrinsic):
            names = [parameter.name for parameter in operation.signature.parameters]
        else:
            names = [*_OPERAND_NAMES.get(name, "abc" if len(args) <= 3 else map(str, range(len(args))))]
        for label, arg, value in zip(names, args, _as_taken(name, args), strict=False):
            origins = self.origins(arg)
            # A table's index feeds the result, but a loop's counter would drag in every earlier turn.
            if name == "load" and origins and origins[0].step in self._counters:
                origins = ()
            yield Operand(label, value, origins)

    def _read(self) -> Access | None:
        if not self._reads:
            return None
        accesses, tags = zip(*self._reads, strict=True)
        return _joined(accesses, origins_of(np.concatenate(tags)))

    def _written(self, index: int) -> Access | None:
        done = 0
        for buffer, offsets in self._writes:
            self.shadow.mark(buffer.data, offsets, tags_of(index, len(offsets)) + done)
            done += len(offsets)
        return _joined([_access(*write) for write in self._writes]) if done else None

    # What a `Buffer` tells its observer, after the access.

    def loaded(self, buffer: Buffer, offsets: Lanes) -> None:
        if self._in_step and len(offsets):
            self._reads.append((_access(buffer, offsets), self.shadow.tags(buffer.data, offsets)))

    def stored(self, buffer: Buffer, offsets: Lanes) -> None:
        if self._in_step:
            self._writes.append((buffer, offsets))
        else:
            self.shadow.mark(buffer.data, offsets, np.full(len(offsets), UNWRITTEN))

    def moved(self, buffer: Buffer, offset: int, size: int, source: tuple[Buffer, int] | None) -> None:
        """A `memcpy` from `source`, or a `memset`. Bytes that are copied keep their history."""
        span, index = np.arange(min(size, MAX_FOLLOWED_COPY)), len(self.trace)
        tags = np.full(len(span), UNWRITTEN)
        if source:
            tags = self.shadow.tags(source[0].data, source[1] + span, buffer.data[offset + span])
        if self._in_step:
            self._moves.append(_move(buffer, offset, source, tags))
        elif now().recorder is not None:  # as when a struct is assigned
            places = [pointer_type(void, False)._at(*place) for place in ((buffer, offset), source) if place]
            filler = [] if source else [int(buffer.data[offset])]
            move = _move(buffer, offset, source, tags)
            name, args = "memcpy" if source else "memset", [*places, *filler, size]
            if filler == [current_target().poison] and filler != [0]:
                name, args = DECLARATION, []
            self.record(name, lambda *_: self._moves.append(move), *args)
        if self._in_step or len(self.trace) > index:
            tags = np.where(tags == UNWRITTEN, tags_of(index, len(span)), tags)
        self.shadow.mark(buffer.data, offset + span, tags)


def _as_taken(name: str, args: Sequence[object]) -> Sequence[object]:
    """After C's conversions, where those change a number. Or else `-3 < 5` or `0.1 == 0.1` would be false."""
    numbers = [it for it in args if isinstance(it, Scalar | int | float)]
    if name not in _COMPARISONS | _ARITHMETIC or not len(numbers) == len(args) == 2:
        return args
    a, b = map(as_scalar, args)
    kind = common_type(type(a), type(b))
    if name in ("+", "-", "*") and issubclass(kind, Integer):  # either sign gives the same bits
        return args

    def is_changed(value: Scalar) -> bool:
        if name in _ARITHMETIC and not isinstance(value, Integer):  # widening a float keeps its value
            return False
        is_converted = type(value) is not kind and "nan" not in str(value)
        return is_converted and str(kind(value)).removesuffix(".0") != str(value).removesuffix(".0")

    return [kind(value) if is_changed(value) else arg for arg, value in zip(args, (a, b), strict=True)]


def _move(buffer: Buffer, offset: int, source: tuple[Buffer, int] | None, tags: Lanes) -> Move:
    kept = np.arange(min(len(tags), _MAX_KEPT_COPY))
    written = _access(buffer, offset + kept)
    if source is None:
        return Move(None, written)
    # The content is that of the destination, since the copy may have overwritten its source.
    read = _access(source[0], source[1] + kept)
    return Move(attrs.evolve(read, content=written.content, origins=origins_of(tags[kept])), written)


def _access(buffer: Buffer, offsets: Lanes) -> Access:
    content = buffer.data[offsets].tobytes()
    return Access(
        buffer.name,
        tuple(offsets.tolist()),
        content,
        element_size=buffer.element_size,
        element_kind=buffer.element_kind,
    )


def _joined(parts: Sequence[Access], origins: tuple[Origin, ...] = ()) -> Access:
    buffers = tuple(part.buffer for part in parts for _ in part.offsets)
    offsets = tuple(offset for part in parts for offset in part.offsets)
    content = b"".join(part.content for part in parts)
    several = buffers if len(set(buffers)) > 1 else ()
    size, kinds = max(it.element_size for it in parts), {it.element_kind for it in parts}
    return Access(
        parts[0].buffer, offsets, content, origins, several, size, kinds.pop() if len(kinds) == 1 else ""
    )


def _cpu_of(operation: Callable[..., object], args: Sequence[object]) -> Cpu:
    """Outside any target, each family has a CPU of its own."""
    families = [operation.table.family] if isinstance(operation, Intrinsic) else []
    families += [arg.family for arg in args if isinstance(arg, Register)]
    return (families and current_target().cpus.get(families[0])) or current_target().cpu
