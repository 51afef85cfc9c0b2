"""From a tape to what may differ in each output lane, and the judgement of two sides' bits by that."""

from collections.abc import Sequence

import attrs
import numpy as np

from ....fp import BINARY64, Algebra, Format
from ....lanes import FLOAT32, FLOAT64, I64, U32, U64, Lanes
from ....model.arch import DEFAULT_ARCH
from ....model.target import target
from .bound_constants import ADDED, HISTORY, MAX_RIVALS, NOISES, RIGID, SUBTRACTED, UNBOUNDED
from .integer_sums import Parts
from .tape import FORMATS, NO_ROW, OPERANDS, Field, Tape

# The structs of `bounds`, as NumPy sees them.
_NUMBER = np.dtype([("value", FLOAT64), ("quantum", FLOAT64)])
_ROW = np.dtype(
    [
        *(("algebra", I64), ("sources", I64, OPERANDS), ("operands", _NUMBER, OPERANDS), ("result", _NUMBER)),
        *(("roundoff", FLOAT64), ("least", FLOAT64), ("greatest", FLOAT64), ("narrows", I64)),
        *(("parts", I64), ("parts_total", FLOAT64)),
    ]
)
_BOUND = np.dtype([("value", FLOAT64), ("error", FLOAT64), ("rest", FLOAT64, 9 + NOISES), ("flags", I64)])
_RIVALS = np.dtype([("count", I64), ("bounds", _BOUND, MAX_RIVALS)])


_FRACTION_BITS = np.array([fmt.fraction_bits if fmt else 0 for fmt in FORMATS])
_BIAS = np.array([fmt.bias if fmt else 0 for fmt in FORMATS])
_ROUNDOFF = np.ldexp(0.5, -_FRACTION_BITS)
_SMALLEST_NORMAL = np.ldexp(1.0, 1 - _BIAS)
_SMALLEST = np.ldexp(_SMALLEST_NORMAL, -_FRACTION_BITS)
_GREATEST = np.ldexp(2 - 2 * _ROUNDOFF, _BIAS)


@attrs.frozen(eq=False)
class Allowance:
    """By lane, what another order may make of a value."""

    distance: Lanes  # 0 where every order is exact; infinite where one may overflow, so anything goes
    any_zero: Lanes  # it may have the other sign, if it is zero
    any_nan: Lanes  # it may be another NaN, if it is one


def explained(a: Lanes, b: Lanes, fmt: Format, allowance: Allowance) -> Lanes:
    """By lane, whether another order may give the bits `b` in place of `a`."""
    with np.errstate(all="ignore"):
        x, y = _doubles(a, fmt), _doubles(b, fmt)
        is_near = (np.abs(x - y) <= allowance.distance) & (allowance.distance > 0)
    same_number = (x == y) & allowance.any_zero
    both_nan = np.isnan(x) & np.isnan(y) & allowance.any_nan
    return (a == b) | is_near | same_number | both_nan | (allowance.distance == UNBOUNDED)  # type: ignore[no-any-return]


def _doubles(bits: Lanes, fmt: Format) -> Lanes:
    narrow = bits.astype(fmt.dtype)
    floats = (narrow.astype(U32) << 16).view(FLOAT32) if fmt.host is None else narrow.view(fmt.host)
    return floats.astype(FLOAT64)


def _fill_numbers(numbers: Lanes, where: Lanes | slice, bits: Lanes, fmt: Format) -> None:
    values = _doubles(bits, fmt)
    fraction, exponent = np.frexp(values)
    significand = np.ldexp(fraction, 53).astype(I64)
    quantum = np.ldexp(significand & -significand, exponent - 53)
    numbers["value"][where] = values
    numbers["quantum"][where] = np.where(np.isfinite(values) & (values != 0), quantum, 1)


def _formats_in(numbers: Lanes) -> list[tuple[Format, Lanes]]:
    """Each format that occurs, and where."""
    present = [(FORMATS[it], it) for it in np.flatnonzero(np.bincount(numbers))]
    return [(fmt, np.flatnonzero(numbers == it)) for fmt, it in present if fmt is not None]


def _rows(tape: Tape, coarsest: Format | None) -> Lanes:
    codes = tape.codes.view(I64)
    rows, result = np.zeros(len(codes), _ROW), Field.RESULT_FORMAT.of(codes)
    rows["algebra"], rows["sources"] = Field.ALGEBRA.of(codes), NO_ROW
    for fmt, where in _formats_in(result):
        _fill_numbers(rows["result"], where, tape.results[where], fmt)
    for at in range(OPERANDS):
        for fmt, where in _formats_in(Field.OPERAND_FORMAT.of(codes, at)):
            bits, labels = (it[where] for it in tape.operands(at))
            _fill_numbers(rows["operands"][:, at], where, bits, fmt)
            rows["sources"][where, at] = tape.rows_of(bits, labels, fmt, where)
    source = Field.OPERAND_FORMAT.of(codes)
    rows["narrows"] = (_FRACTION_BITS[result] < _FRACTION_BITS[source]) | (_BIAS[result] < _BIAS[source])
    if coarsest is not None:
        result = np.where(_FRACTION_BITS[result] < coarsest.fraction_bits, FORMATS.index(coarsest), result)
    rows["roundoff"] = _ROUNDOFF[result] * (1 + Field.DIRECTED.of(codes))
    rows["least"] = np.where(Field.FLUSHES.of(codes), _SMALLEST_NORMAL[result], _SMALLEST[result])
    rows["greatest"] = _GREATEST[result]
    return rows


class Analysis:
    """Of a tape that has both passes, and within the same block. Raises `Unfollowed`.

    If the tape holds a batch of cases, `ends` gives the number of rows after each. Arithmetic in a format
    below `coarsest` counts as if it had been in that one.
    """

    def __init__(
        self, tape: Tape, ends: Sequence[int] = (), coarsest: Format | None = None, parts: Parts | None = None
    ) -> None:
        tape.check()
        self._tape, self._ends = tape, np.array(ends if len(ends) else tape.lengths[:1], I64)
        with np.errstate(all="ignore"):
            rows = _rows(tape, coarsest)
        if parts:
            rows["parts"] = parts.count
            rows["parts_total"][tape.rows_with(Algebra.FROM_INTEGER)] = parts.magnitudes
        # The spare bound, which `NO_ROW` names, is exact.
        self._bounds, self._rivals = np.zeros(len(rows) + 1, _BOUND), np.zeros(len(self._ends), _RIVALS)
        if len(rows):
            with target(DEFAULT_ARCH):  # any would do, with its control register at rest
                from .bounds import bound_cases  # here, since making its kernels would slow every start

                bound_cases(
                    self._bounds.view(U64),
                    rows.view(U64),
                    self._ends,
                    self._rivals.view(U64),
                    len(self._ends),
                )

    def allowance(self, bits: Lanes, labels: Lanes, fmt: Format, cases: Lanes | int = 0) -> Allowance:
        """For output lanes, given as they were after each pass, and the case that each belongs to."""
        distance, history = self._distance_and_history(bits, labels, fmt, cases)
        return Allowance(distance, (history & (ADDED | SUBTRACTED)) != 0, history != 0)

    def of_double_rounding(self, bits: Lanes, labels: Lanes, fmt: Format) -> Allowance:
        """Also for a result that is rounded once, which x87's 64 bits may round the other way."""
        rigid = 0 if fmt is BINARY64 else RIGID
        distance, _ = self._distance_and_history(bits, labels, fmt, 0, rigid)
        return attrs.evolve(self.allowance(bits, labels, fmt), distance=distance)

    def was_added(self, bits: Lanes, labels: Lanes, fmt: Format, cases: Lanes | int = 0) -> Lanes:
        """By lane, whether it went through an addition, which may change a zero's sign or a NaN."""
        return (self._distance_and_history(bits, labels, fmt, cases)[1] & ADDED) != 0  # type: ignore[no-any-return]

    def _distance_and_history(
        self, bits: Lanes, labels: Lanes, fmt: Format, cases: Lanes | int, rigid: int = RIGID
    ) -> tuple[Lanes, Lanes]:
        cases = np.broadcast_to(cases, len(bits))
        rows = self._tape.rows_of(bits, labels, fmt, self._ends[cases])
        found = self._bounds[rows]
        with np.errstate(all="ignore"):
            for at in range(min(self._rivals["count"].max(), MAX_RIVALS)):
                rival = self._rivals["bounds"][cases, at]
                applies = (rows == NO_ROW) & (at < self._rivals["count"][cases])
                found = np.where(applies & (rival["value"] == _doubles(bits, fmt)), rival, found)
            return np.where(found["flags"] & rigid, 0, 2 * found["error"]), found["flags"] & HISTORY
