"""What a probed program tells of each run: a word for each of its sites.

A counter's word is how often it was passed. Any other word is a set of bits, each of which says that
something happened there. A search looks for runs that count as none has before, or set a new bit.
"""

import zlib
from collections.abc import Hashable
from typing import NamedTuple

import attrs

from ....lanes import I64, U64, Lanes, Word
from ..native.context import offset_of
from ..native.ir import POINTER, Builder
from ..native.rows import OPERAND_BYTES
from .traced import Traced, active_writer, emit, traced

# Work is counted in units of about a nanosecond, from the source and never by a clock.
CALLBACK_WORK, PYTHON_WORK = 10_000, 100_000  # to ask Python for memory, or to compute there
EXACT_PATH_WORK = 30  # of a floating-point operation, as for a NaN or a subnormal
_EXTRA_WORK = 0  # the counter of those


class Line(NamedTuple):
    file: str
    number: int


class Edge(NamedTuple):
    """One of the two ways out of a condition."""

    line: Line
    condition: Hashable  # tells it from the others on its line, in any process
    outcome: bool


@attrs.define(eq=False)
class Feedback:
    costs: list[int] = attrs.Factory(lambda: [1])  # by site: a counter's work for each pass, or else 0
    # The counters of each part of the user's source. Inlining makes several.
    lines: dict[Line, list[int]] = attrs.Factory(dict)
    edges: dict[Edge, list[int]] = attrs.Factory(dict)
    # For a line that only calls through pointers lead to, the first line of its function.
    guessed: dict[Line, Line | None] = attrs.Factory(dict)
    intrinsics: dict[Line, dict[str, None]] = attrs.Factory(dict)  # those that each line calls
    compared: list[int] = attrs.Factory(list)  # the integers that values are compared with, as they come
    signature: int = 0  # the same in any process
    _memory: dict[Builder, str] = attrs.Factory(dict)

    def new_site(self, cost: int = 0) -> int:
        self.costs.append(cost)
        return len(self.costs) - 1

    def count(self, site: Word, times: Word = 1) -> None:
        place = self._place(8 * site)
        self._store(emit(f"load i64, ptr {place}", U64) + traced(times, U64), place)

    def charge(self, work: Word) -> None:
        self.count(_EXTRA_WORK, work)

    def mark(self, site: int, bit: Lanes) -> None:
        """`bit` is below 64."""
        place = self._place(8 * site)
        shifted = emit(f"shl i64 1, {traced(bit, U64).ref}", U64)
        self._store(emit(f"load i64, ptr {place}", U64) | shifted, place)

    def keep_operands(self, site: int, a: Lanes, b: Lanes) -> None:
        for at, operand in enumerate((a, b)):
            self._store(traced(operand), self._place(-OPERAND_BYTES * (site + 1) + 8 * at))

    def _store(self, word: Traced, place: str) -> None:
        active_writer().builder.do(f"store {word.typed}, ptr {place}")

    def _place(self, offset: Word) -> str:
        builder = active_writer().builder
        if builder not in self._memory:
            with builder.at_entry():
                place = builder.offset("%context", offset_of("feedback"))
                self._memory[builder] = emit(f"load ptr, ptr {place}", POINTER).ref
        return builder.offset(self._memory[builder], traced(offset, I64).ref)

    def finish(self) -> None:
        self._memory.clear()
        layout = self.costs, [(line.number, sites) for line, sites in self.lines.items()]
        self.signature = zlib.crc32(repr(layout).encode())
