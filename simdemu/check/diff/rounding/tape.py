"""A record of every floating-point operation of a run, and of which one gave each operand.

Values pass through shuffles and memory with nothing attached, so the code runs twice. The first pass writes
each lane of each operation on a row. In the second, an operation gives a label in place of its result: a
float with the same sign, whose other bits are its row. Wherever a label turns up, as an operand or an output,
that row's result was. Operations still take the first pass's operands, so comparisons go the same way.
"""

import enum
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import attrs
import numpy as np

from .... import c
from ....fp import BFLOAT16, BINARY16, BINARY32, BINARY64, Algebra, Format, Operation, format_of
from ....lanes import I64, U8, U64, UNSIGNED, Lanes, Symbolic, Word, cast, select, splat, to_lanes, to_word
from ....model.cpu import Cpu
from ....model.target import current_target, running_on

MAX_ROWS = 1 << 23
NO_ROW = -1
OPERANDS = 3
FORMATS = (None, BINARY16, BFLOAT16, BINARY32, BINARY64)  # as a row's code numbers them

_COLUMN = MAX_ROWS + 64  # rows past the limit all land in the spare room
_CODE, _FIRST_OPERAND, _COLUMNS_A_PASS = 0, 1, 1 + OPERANDS
_RESULT = 2 * _COLUMNS_A_PASS

# The same on every target, so that compiled code can find it: the tape's address, its rows, and the pass.
HEADER = c.static("the tape's header", c.array[c.int64_t, 3])
ADDRESS, ROWS, PASS = range(3)
_header = HEADER._buffer.data.view(I64)
_lock = threading.RLock()


class Field(enum.IntEnum):
    """The hexadecimal digits of a row's code."""

    ALGEBRA = 0
    DIRECTED = 1
    FLUSHES = 2
    RESULT_FORMAT = 3
    OPERAND_FORMAT = 4  # and the next two

    def of(self, codes: Lanes, further: int = 0) -> Lanes:
        return (codes >> (4 * (self + further))) & 15

    def holding(self, value: Word, further: int = 0) -> Word:
        return cast(value, I64) << (4 * (self + further))


class Unfollowed(Exception):
    """The run cannot be analysed. The message says why."""


class Overlong(Unfollowed):
    """It does not fit on the tape."""


def _label_bits(size: int) -> tuple[int, int]:
    """For lanes of this size: the label of row 0, and the number of rows after which labels repeat."""
    return 1 << (8 * size - 3), min(MAX_ROWS, 1 << (8 * size - 2))


def _formats(operation: Operation, args: tuple[object, ...], operands: list[Lanes]) -> list[Format | None]:
    """Of the result, and then of each operand. None is for what is not followed."""
    if operation.algebra is Algebra.OTHER:
        return [None]
    if operation.algebra is Algebra.CONVERSION:
        return [args[2], args[1]]  # type: ignore[list-item]
    if operation.algebra is Algebra.FROM_INTEGER:
        return [args[1]]  # type: ignore[list-item]
    formats = [*map(format_of, operands)]
    return [None if operation.algebra is Algebra.COMPARISON else formats[0], *formats]


def _code(cpu: Cpu, algebra: Algebra, formats: list[Format | None]) -> Word:
    control, fmt = cpu.control, formats[0]
    code = Field.ALGEBRA.holding(int(algebra)) | Field.DIRECTED.holding(control.directed)
    for further, each in enumerate(formats):
        code |= Field.RESULT_FORMAT.holding(FORMATS.index(each), further)
    if fmt is not None:
        code |= Field.FLUSHES.holding(control.flushes_inputs(fmt) | control.flushes_results(fmt))
    return code


def _taped(cpu: Cpu, operation: Operation, args: tuple[object, ...]) -> Lanes:
    """The tap, for both passes."""
    space = current_target().space
    header, _ = space.resolve(HEADER._buffer.address)
    address, row, which = (to_word(header.load(8 * at, I64, 1, 1)) for at in (ADDRESS, ROWS, PASS))
    tape, first_row = space.resolve(address)
    given = {at: it for at, it in enumerate(args) if isinstance(it, np.ndarray | Symbolic)}
    count = max(it.size for it in given.values())  # type: ignore[union-attr]
    header.store(8 * ROWS, to_lanes(row + count, I64), 1)
    start: Word = first_row + 8 * select(row < MAX_ROWS, row, MAX_ROWS)
    own = start + 8 * _COLUMN * _COLUMNS_A_PASS * which

    def store(place: Word, column: int, lanes: Lanes) -> None:
        wide = lanes.view(UNSIGNED[lanes.itemsize]).astype(U64)
        tape.store(place + 8 * _COLUMN * column, wide if lanes.size == count else _spread(wide, count), 1)

    operands: list[Lanes] = []
    replayed = list(args)
    for column, (at, lanes) in enumerate(given.items(), _FIRST_OPERAND):
        store(own, column, lanes)  # type: ignore[arg-type]
        real = tape.load(start + 8 * _COLUMN * column, U64, count, 1)
        operands.append(real.astype(lanes.dtype))  # type: ignore[union-attr]
        replayed[at] = operands[-1]
    formats = _formats(operation, args, operands)
    store(own, _CODE, to_lanes(_code(cpu, operation.algebra, formats), I64))
    result = cpu.run_untapped(operation, tuple(replayed))
    if (fmt := formats[0]) is None:
        return result
    store(start, _RESULT, result)
    first, period = _label_bits(result.itemsize)
    rows = (np.arange(count) + to_lanes(row, I64)) & (period - 1)
    return select(which == 0, result, (rows + first).astype(fmt.dtype) | (result & fmt.sign))


def _spread(lane: Lanes, count: int) -> Lanes:
    return splat(lane if isinstance(lane, Symbolic) else lane.reshape(1), count)


@cache
def _memory() -> Lanes:
    """The system provides only the pages that are written."""
    return np.zeros((_RESULT + 1, _COLUMN), U64)


@attrs.define
class Tape:
    """Its arrays last only as long as the block of `borrowed_tape`."""

    lengths: list[int] = attrs.Factory(lambda: [0, 0])  # in rows, by pass

    @contextmanager
    def recording(self, which: int) -> Iterator[None]:
        """Calls in this block, which is within a target's, add to pass 0 or to pass 1."""
        target = current_target()
        _header[:] = target.space.adopt(_memory().view(U8), "the tape").address, self.lengths[which], which
        try:
            with running_on(target.tapped(_taped)):
                yield
        finally:
            self.lengths[which] = int(_header[ROWS])
            _header[:] = 0

    def check(self) -> None:
        """Once both passes have run."""
        if self.lengths[0] > MAX_ROWS:
            raise Overlong(f"take over {MAX_ROWS:,} floating-point operations")
        if self.lengths[0] != self.lengths[1] or not np.array_equal(self.codes, self._column(_CODE, 1)):
            raise Unfollowed("branch on the bits of a float that was computed")

    def _column(self, column: int, which: int = 0) -> Lanes:
        return _memory()[column + which * _COLUMNS_A_PASS, : self.lengths[0]]

    @property
    def codes(self) -> Lanes:
        return self._column(_CODE)

    @property
    def results(self) -> Lanes:
        return self._column(_RESULT)

    def operands(self, position: int) -> tuple[Lanes, Lanes]:
        """The bits in each pass."""
        return self._column(_FIRST_OPERAND + position), self._column(_FIRST_OPERAND + position, 1)

    def rows_with(self, *algebras: Algebra) -> Lanes:
        return np.flatnonzero(np.isin(Field.ALGEBRA.of(self.codes), algebras))

    def rows_of(self, bits: Lanes, labels: Lanes, fmt: Format, before: Lanes) -> Lanes:
        """The row that gave each value, among those `before`; or `NO_ROW`, as for an input or a constant."""
        first, period = _label_bits(fmt.dtype.itemsize)
        magnitude = fmt.sign - 1
        named = (labels & magnitude).astype(I64) - first
        rows = before - 1 - (before - 1 - named) % period
        found = np.full(len(bits), NO_ROW)
        waiting = np.flatnonzero((named >= 0) & (named < period) & (rows >= 0))
        while len(waiting):  # more than once only for 16-bit labels, which repeat
            fits = ((self.results[rows[waiting]] ^ bits[waiting]) | fmt.sign) == fmt.sign
            found[waiting[fits]] = rows[waiting[fits]]
            rows[waiting] -= period
            waiting = waiting[~fits & (rows[waiting] >= 0) & (bits[waiting] != labels[waiting])]
        return found


@contextmanager
def borrowed_tape() -> Iterator[Tape]:
    """An empty tape. A process has memory for one."""
    with _lock:
        yield Tape()
