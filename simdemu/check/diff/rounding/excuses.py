"""Which of a case's differences another order of the arithmetic explains."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial

import attrs
import numpy as np

from ....errors import UsageError
from ....fp import Format
from ....lanes import Lanes
from ..calls.judging import Finding
from ..calls.mismatches import NAN_NUMBER, NAN_PAYLOAD, ROUNDING, SUBNORMAL, ZERO_SIGN, Mismatch
from ..calls.running import Outcome
from ..inputs.elements import format_of
from ..sides.side import Side
from .allowance import Analysis, explained
from .integer_sums import Parts, converted_integers, parts_of
from .tape import Overlong, Tape, Unfollowed, borrowed_tape

LEFT_OUT = "Cases that differ but are too long for --rounding any were left out. --rtol can judge them."
_KINDS = (ROUNDING, SUBNORMAL, ZERO_SIGN, NAN_PAYLOAD, NAN_NUMBER)

# Runs a side on the case again, with each call in a block from the function, and gives each call's outcome.
Rerun = Callable[[int, Callable[[], AbstractContextManager[None]]], list[Outcome]]


class TooLongToJudge(UsageError):
    """The sides differ in a case for which no allowance can be worked out."""


def with_excuses(finding: Finding, sides: Sequence[Side], rerun: Rerun, *, uses_x87: bool) -> Finding:
    """The allowance is the first side's, unless its operations cannot be seen. `uses_x87` is of B."""
    if not _open(finding.mismatches, _KINDS):
        return finding
    followed = [number for number, side in enumerate(sides) if side.is_traceable]
    if not followed:
        raise UsageError("--rounding any needs a side in C, a kernel or an intrinsic; use --rtol or --ulps")
    found = finding.mismatches
    try:
        with borrowed_tape() as tape:
            judge = _Run.rounded_twice if uses_x87 else _Run.reordered
            found = _Run.of(followed[0], tape, rerun).excusing(found, _KINDS, judge)
            wholes = converted_integers(tape)
    except Unfollowed as why:
        if isinstance(why, Overlong) and _may_be_rounding(found, rerun):
            raise TooLongToJudge(
                f"--rounding any cannot judge a case in which {'AB'[followed[0]]} would {why}; give shorter "
                "lengths with --arg, or use --rtol"
            ) from None
        note = f"--rounding any allowed nothing in cases where {'AB'[followed[0]]} would {why}."
        return attrs.evolve(finding, notes=finding.notes | {note})
    if len(followed) == 2 and len(wholes) and _open(found, _KINDS):
        with suppress(Unfollowed), borrowed_tape() as tape:
            _Run.of(1, tape, rerun)
            tape.check()
            if parts := parts_of(wholes, converted_integers(tape)):
                run = attrs.evolve(_Run.of(0, tape, rerun), parts=parts)
                found = run.excusing(found, _KINDS, _Run.reordered)
    # A sum of one term is no operation in A, while B may still add it to an accumulator of zeros.
    if len(followed) == 2 and _open(found, (ZERO_SIGN, NAN_PAYLOAD)):
        with suppress(Unfollowed), borrowed_tape() as tape:
            found = _Run.of(1, tape, rerun).excusing(found, (ZERO_SIGN, NAN_PAYLOAD), _Run.added)
    return attrs.evolve(finding, mismatches=found)


def _may_be_rounding(mismatches: list[Mismatch], rerun: Rerun) -> bool:
    """Not if something else differs too, or if numbers do though neither side rounds at all."""
    if any(it.kind not in _KINDS and not it.is_tolerated for it in mismatches):
        return False
    if not _open(mismatches, (ROUNDING, SUBNORMAL, NAN_NUMBER)):  # the order alone picks a NaN or a zero
        return True
    return any("inexact" in it.flags for number in (0, 1) for it in rerun(number, nullcontext))


def _open(mismatches: list[Mismatch], kinds: tuple[str, ...]) -> list[Mismatch]:
    return [it for it in mismatches if it.kind in kinds and not it.is_tolerated]


@attrs.define
class _Run:
    """One side's two passes over a case."""

    number: int
    tape: Tape
    labelled: list[Outcome]  # by call, from the second pass
    parts: Parts | None = None
    _analyses: dict[Format | None, Analysis] = attrs.Factory(dict)

    @classmethod
    def of(cls, number: int, tape: Tape, rerun: Rerun) -> "_Run":
        for _ in range(2):  # the first try may have changed engines between its passes
            tape.lengths[:] = 0, 0
            _, labelled = (rerun(number, partial(tape.recording, which)) for which in (0, 1))
            if tape.lengths[0] == tape.lengths[1]:
                break
        if labelled[-1].fault:
            raise Unfollowed("take an address from the bits of a float that was computed")
        return cls(number, tape, labelled)

    def _analysis(self, fmt: Format) -> Analysis:
        """B's own narrow accumulator must not set the allowance: it is held to the output's precision."""
        coarsest = fmt if self.number else None
        if coarsest not in self._analyses:
            self._analyses[coarsest] = Analysis(self.tape, coarsest=coarsest, parts=self.parts)
        return self._analyses[coarsest]

    def reordered(self, own: Lanes, other: Lanes, labels: Lanes, fmt: Format) -> Lanes:
        return explained(own, other, fmt, self._analysis(fmt).allowance(own, labels, fmt))

    def rounded_twice(self, own: Lanes, other: Lanes, labels: Lanes, fmt: Format) -> Lanes:
        return explained(own, other, fmt, self._analysis(fmt).of_double_rounding(own, labels, fmt))

    def added(self, own: Lanes, _: Lanes, labels: Lanes, fmt: Format) -> Lanes:
        return self._analysis(fmt).was_added(own, labels, fmt)

    def excusing(
        self,
        mismatches: list[Mismatch],
        kinds: tuple[str, ...],
        judge: Callable[["_Run", Lanes, Lanes, Lanes, Format], Lanes],
    ) -> list[Mismatch]:
        found, asked = list[Mismatch](), _open(mismatches, kinds)
        for mismatch in mismatches:
            labelled = self.labelled[mismatch.call].output(mismatch.output) if mismatch in asked else None
            if labelled is None or mismatch.a is None or mismatch.b is None:
                found.append(mismatch)
                continue
            own, other = (mismatch.b, mismatch.a) if self.number else (mismatch.a, mismatch.b)
            labels, lanes, fmt = labelled.viewed(own.element).bits, mismatch.lanes, format_of(own.element)
            if fmt is None or len(labels) <= lanes[-1]:
                found.append(mismatch)
                continue
            found += split(mismatch, judge(self, own.bits[lanes], other.bits[lanes], labels[lanes], fmt))
        return found


def split(mismatch: Mismatch, is_excused: Lanes) -> Iterator[Mismatch]:
    for is_tolerated in (False, True):
        if len(chosen := np.flatnonzero(is_excused == is_tolerated)):
            distances = None if mismatch.distances is None else mismatch.distances[chosen]
            yield attrs.evolve(
                mismatch, is_tolerated=is_tolerated, lanes=mismatch.lanes[chosen], distances=distances
            )
