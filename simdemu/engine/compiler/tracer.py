"""The tracing of one function into LLVM: its jumps, its faults, and its calls out."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import attrs
import numpy as np

from ...lanes import BOOL, I64, U8, U64, DType, Rare, Word, cast, divide, now
from ..errors import CompileError
from ..limits import BYTES_PER_TURN
from . import lowering as lowering  # registers the vocabulary
from .ir import Block, Builder, Unreachable, type_of
from .native import Host
from .shapes import Fetch, built, lanes_of, shape_of
from .traced import AnyOf, Traced, emit, traced

# The context is memory that Python shares with compiled code. It starts with these 64-bit words.
CONTEXT = (
    "thread",
    "control",
    "frame_top",
    "heap",
    "cache",
    "cache_mask",
    "serials",
    "fuel",
    "turns",
    "turn_limit",
    "counted_turn_limit",
    "misaligned",
    "fault0",
    "fault1",
    "fault2",
    "fault3",
)
DONE, RAISED = 0, -1  # what compiled code returns, if not the number of a fault site
FUEL = 1 << 27  # operations between two looks for Ctrl-C


def python_api(name: str) -> str:
    return address_constant(ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value)


def address_constant(address: int | None) -> str:
    return f"inttoptr (i64 {address} to ptr)"


# Takes the GIL and calls `callable(argument)`. Gives whether that raised.
_CALL_BACK = rf"""
@size_format = private constant [2 x i8] c"n\00"
define internal i1 @call_back(ptr %context, ptr %callable, ptr %argument) noinline cold nounwind {{
  %thread = load ptr, ptr %context
  call void {python_api("PyEval_RestoreThread")}(ptr %thread)
  %result = call ptr (ptr, ptr, ...) {python_api("PyObject_CallFunction")}
    (ptr %callable, ptr @size_format, ptr %argument)
  call void {python_api("Py_DecRef")}(ptr %result)
  call ptr {python_api("PyEval_SaveThread")}()
  %raised = icmp eq ptr %result, null
  ret i1 %raised
}}"""


@attrs.frozen
class FaultSite:
    make_error: Callable[..., Exception]
    dtypes: tuple[DType, ...]  # of the words that it is given
    location: tuple[str, str, int] | None  # function, file and line


class Tracer:
    """Builds `i64 run(ptr context, ptr scratch)`. Lane code reaches it as `now().tracer`."""

    types_only = False  # whether the code will be thrown away

    def __init__(self, host: Host) -> None:
        self.host, self.builder = host, Builder()
        self.faults: list[FaultSite] = []
        self.location: tuple[str, str, int] | None = None
        self.referenced: list[Any] = []  # objects whose addresses the code holds
        self.exit = self.builder.new_block()
        self._exits: list[str] = []
        self._exact_paths: list[list[Block]] = []  # for each open `attempt`; empty until it is needed
        self._scratch_size = 0
        self._stops: dict[FaultSite | None, Block] = {}
        self.paid_for = 0  # the operations in loops that have spent fuel for them

    @contextmanager
    def active(self) -> Iterator[None]:
        outer, now().tracer = now().tracer, self
        try:
            # Known operands of a quick path are computed at once, even if the path is never taken.
            with np.errstate(all="ignore"):
                yield
        finally:
            now().tracer = outer

    @contextmanager
    def writing(self, block: Block) -> Iterator[None]:
        resumed, self.builder.block = self.builder.block, block
        try:
            yield
        finally:
            self.builder.block = resumed

    def at_entry(self) -> Any:
        return self.writing(self.builder.entry)

    def leave(self, status: int) -> None:
        self._exits.append(f"[{status}, %{self.builder.current().name}]")
        self.builder.jump(self.exit)

    def module(self) -> str:
        return self.builder.module(self.function("define i64 @run"))

    def function(self, opening: str) -> str:
        """The finished text. Whatever must happen on every way out is already in `exit`."""
        builder = self.builder
        builder.entry.lines.insert(0, f"%own_scratch = alloca [{self._scratch_size} x i8], align 64")
        if self._exits:
            self.exit.phis.append(f"%status = phi i64 {', '.join(self._exits)}")
            self.exit.terminator = "ret i64 %status"
        return builder.function(f"{opening}(ptr %context, ptr %scratch)")

    # Memory shared with Python

    def context_place(self, field: str) -> str:
        return self.builder.offset("%context", 8 * CONTEXT.index(field))

    def context_word(self, field: str, dtype: DType = I64) -> Any:
        return emit(f"load {type_of(dtype)}, ptr {self.context_place(field)}", dtype)

    def reader(self, pointer: str, start: int = 0) -> Fetch:
        """Loads lanes that lie one after another."""
        position = start

        def fetch(dtype: DType, count: int) -> Traced:
            nonlocal position
            stored = U8 if dtype == BOOL else dtype
            place, position = self.builder.offset(pointer, position), position + count * dtype.itemsize
            return emit(f"load {type_of(stored, count)}, ptr {place}, align 1", stored, count).astype(dtype)

        return fetch

    def write(self, pointer: str, values: Sequence[Traced], start: int = 0) -> int:
        """The converse of `reader`. Returns where the lanes end."""
        for lanes in values:
            stored = lanes.astype(U8) if lanes.dtype == BOOL else lanes.original
            self.builder.do(f"store {stored.typed}, ptr {self.builder.offset(pointer, start)}, align 1")
            start += lanes.nbytes
        return start

    def scratch(self, size: int) -> str:
        self._scratch_size = max(self._scratch_size, size)
        return "%own_scratch"

    # Jumps

    def rarely(self, condition: Word, action: Callable[[], None]) -> None:
        """Trace an action that yields nothing, to run only if the condition holds."""
        if not isinstance(condition, Traced):
            if condition:
                action()
            return
        aside = self.builder.new_block()
        self.builder.divert(condition.ref, aside)
        onward = self.builder.current()
        with self.writing(aside), suppress(Unreachable):
            action()
            self.builder.jump(onward)

    def merge(self, arms: list[tuple[Block, Any]]) -> Any:
        """Join unfinished blocks, and give whichever value belongs to the one that ran."""
        builder = self.builder
        if not arms:
            builder.block = None
            raise Unreachable
        if len(arms) == 1:
            builder.block = arms[0][0]
            return arms[0][1]
        blocks = [block for block, _ in arms]
        joined = builder.block = builder.new_block()
        for block in blocks:
            block.terminator = f"br label %{joined.name}"
        return self._merged(blocks, [value for _, value in arms])

    def _merged(self, blocks: list[Block], values: list[Any]) -> Any:
        first = values[0]
        if all(value is first for value in values):
            return first
        if all(type(value) is tuple and len(value) == len(first) for value in values):
            return tuple(self._merged(blocks, list(column)) for column in zip(*values, strict=True))
        if all(isinstance(value, Traced | np.ndarray | int) for value in values):
            return self._merged_lanes(blocks, values)
        shape = shape_of(first)
        if any(shape_of(value) != shape for value in values):
            names = sorted({type(value).__name__ for value in values})
            raise CompileError(
                f"which of several values this is ({', '.join(names)}) is known only at run time"
            )
        columns = zip(*self._in_each(blocks, values, lanes_of), strict=True)
        return built(shape, lambda *_: self._phi(blocks, next(columns)))

    def _merged_lanes(self, blocks: list[Block], values: list[Any]) -> Traced:
        words_only = np.zeros(1, BOOL if all(type(value) is bool for value in values) else I64)
        model = next((value for value in values if not isinstance(value, int)), words_only)
        source = getattr(model, "source", None)
        carrier = source.dtype if source is not None and source.dtype.kind == "f" else model.dtype

        def carried(value: Any) -> Traced:
            return traced(value, model.dtype, len(model)).view(carrier)

        return self._phi(blocks, self._in_each(blocks, values, carried)).view(model.dtype)

    def _in_each(self, blocks: list[Block], values: list[Any], convert: Callable[[Any], Any]) -> list[Any]:
        converted = []
        for block, value in zip(blocks, values, strict=True):
            with self.writing(block):
                converted.append(convert(value))
        return converted

    def _phi(self, blocks: list[Block], values: Sequence[Traced]) -> Traced:
        first = values[0]
        if all(value.ref == first.ref for value in values):
            return first
        name = self.builder.name()
        sources = ", ".join(
            f"[{value.ref}, %{block.name}]" for block, value in zip(blocks, values, strict=True)
        )
        self.builder.current().phis.append(f"{name} = phi {first.type} {sources}")
        return Traced(name, first.dtype, first.count)

    # What `lanes.control_flow` asks for

    def attempt(self, quick: Callable[..., Any], exact: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        builder = self.builder
        arms: list[tuple[Block, Any]] = []

        def follow(path: Callable[..., Any]) -> None:
            try:
                value = path(*args)
                arms.append((builder.current(), value))
            except Rare:  # from an exact path too, inside another attempt's quick one
                self.leave_if(traced(True))
            except Unreachable:
                pass

        exact_path: list[Block] = []
        self._exact_paths.append(exact_path)
        try:
            follow(quick)
        finally:
            self._exact_paths.pop()
        if exact_path and not (arms and self.types_only):
            builder.block = exact_path[0]
            follow(exact)
        return self.merge(arms)

    def leave_if(self, condition: Traced) -> None:
        exact_path = self._exact_paths[-1]
        if not exact_path:
            exact_path.append(self.builder.new_block())
        for test in condition.tests() if isinstance(condition, AnyOf) else [condition]:
            self.builder.divert(test.astype(BOOL).ref, exact_path[0])

    def first_index(self, limit: Word, stops: Callable[[Word], Word]) -> Word:
        builder, counter = self.builder, self.builder.variable("i64")
        top, test, onward, done = (builder.new_block() for _ in range(4))
        builder.do(f"store i64 0, ptr {counter}")
        builder.jump(top)
        builder.block = top
        index: Any = emit(f"load i64, ptr {counter}", np.dtype("u8"))
        builder.branch((index < traced(limit, index.dtype)).ref, test, done)
        builder.block = test
        with suppress(Unreachable):
            builder.branch(traced(stops(index), BOOL).ref, done, onward)
            builder.block = onward
            builder.do(f"store {(index + 1).typed}, ptr {counter}")
            self.rarely(index & 0xFFFF == 0xFFFF, lambda: self.spend(1 << 20))
            builder.jump(top)
        builder.block = done
        self.spend_on_bytes(index)
        return index

    def fault_if(self, condition: Word, make_error: Callable[..., Exception], words: Sequence[Word]) -> None:
        self.fault_if_any([condition], make_error, words)

    def fault_if_any(
        self, conditions: list[Word], make_error: Callable[..., Exception], words: Sequence[Word]
    ) -> None:
        unknown = [condition for condition in conditions if isinstance(condition, Traced)]
        certain = any(condition for condition in conditions if not isinstance(condition, Traced))
        if not unknown and not certain:
            return
        builder, report = self.builder, self.builder.new_block()
        self.faults.append(FaultSite(make_error, tuple(map(_word_type, words)), self.location))
        with self.writing(report):
            self.write(self.context_place("fault0"), [traced(word, I64) for word in words])
            self.leave(len(self.faults))
        if certain and not self.types_only:
            builder.jump(report)
            raise Unreachable
        for condition in unknown:
            builder.divert(condition.astype(BOOL).ref, report)

    def call_cold(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        from .outlined import call_outlined

        return call_outlined(self, function, args)

    def call_python(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        from .outlined import call_outlined

        return call_outlined(self, function, args, compilable=False)

    # Calls into Python

    def call_back(self, callback: Callable[[int], Any], pointer: str) -> None:
        """Call Python with an address. If that raises, so does the compiled code."""
        self.stop_if(
            self.builder.emit(f"call i1 @call_back(ptr %context, {self.reference(callback)}, ptr {pointer})")
        )

    def reference(self, callback: Callable[[int], Any]) -> str:
        self.builder.globals[_CALL_BACK] = None
        self.referenced.append(callback)
        return f"ptr {address_constant(id(callback))}"

    def stop_if(self, failed: str, fault: FaultSite | None = None) -> None:
        """Leave if a call raised in Python, or met this fault and put its words in the context."""
        site = fault and attrs.evolve(fault, location=self.location)
        if site not in self._stops:
            self._stops[site] = self.builder.new_block()
            self.faults += [site] if site else []
            with self.writing(self._stops[site]):
                self.leave(len(self.faults) if site else RAISED)
        self.builder.divert(failed, self._stops[site])

    # Work

    @cached_property
    def turns(self) -> str:
        """The variable that counts the turns of all loops."""
        place = self.builder.variable("i64")
        self.builder.do(f"store i64 0, ptr {place}", self.builder.entry)
        return place

    def count_turns(self, more: Word) -> Word:
        turns: Word = emit(f"load i64, ptr {self.turns}", I64)
        self.builder.do(f"store {(turns := turns + more).typed}, ptr {self.turns}")
        return turns

    def spend(self, operations: Word) -> None:
        """Use up fuel, and when it runs out, let Python handle its signals."""
        self.needs_spend()
        self.stop_if(self.builder.emit(f"call i1 @spend(ptr %context, {traced(operations, I64).typed})"))

    def needs_spend(self) -> None:
        self.builder.globals |= dict.fromkeys([_CALL_BACK, _spend()])

    def spend_on_bytes(self, size: Word) -> None:
        """Pay for filling or copying memory."""
        if isinstance(size, Traced) or size > 256:
            turns = cast(divide(cast(size, U64), BYTES_PER_TURN), I64)
            self.count_turns(turns)
            self.rarely(turns > 4, lambda: self.spend(16 * turns))


def _spend() -> str:
    return f"""
define internal i1 @spend(ptr %context, i64 %operations) alwaysinline nounwind {{
  %fuel = getelementptr i64, ptr %context, i64 {CONTEXT.index("fuel")}
  %had = load i64, ptr %fuel
  %left = sub i64 %had, %operations
  store i64 %left, ptr %fuel
  %empty = icmp slt i64 %left, 0
  br i1 %empty, label %refuel, label %done, !prof !0
refuel:
  store i64 {FUEL}, ptr %fuel
  %raised = call i1 @call_back(ptr %context, ptr {address_constant(id(_handle_signals))}, ptr null)
  ret i1 %raised
done:
  ret i1 false
}}"""


def _handle_signals(_: int) -> None:
    """Python does so on entering any function."""


def _word_type(word: Word) -> DType:
    return word.dtype if isinstance(word, Traced) else np.dtype("u8" if word >= 1 << 63 else "i8")
