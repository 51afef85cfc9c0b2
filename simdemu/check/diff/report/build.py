"""From tallies to a report: shrink an example of each kind, and explain it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from ....errors import UsageError
from ..cases.job import Job, lane_name
from ..cases.mismatches import FAULT, INTEGER, KINDS, Mismatch
from ..cases.shrinking import clutter, shrink
from ..cases.sweep import Swept
from ..cases.tally import Group, Place, Tally, sort_of_fault
from ..inputs.domains import plain
from ..inputs.draw import Case
from .cautions import cautions
from .data import DIFFERENT, FAULTED, IDENTICAL, WITHIN_TOLERANCE, Bin, Difference, Report
from .operations import operations_feeding
from .regression_test import regression_test

CasesAt = Callable[[Place], Sequence[Case]]  # cases that may show what was found at a place, the best first

_MAX_CLUTTER = 16  # distinct values in an example


def differences_in(
    tally: Tally, job: Job, cases_at: CasesAt, *, shrinks: bool = True
) -> dict[tuple[str, bool], Difference]:
    """By kind, and whether it is tolerated."""
    return {key: _difference(job, *key, group, cases_at, shrinks) for key, group in tally.groups.items()}


def _difference(
    job: Job, kind: str, is_tolerated: bool, group: Group, cases_at: CasesAt, shrinks: bool
) -> Difference:
    floor = 0 if kind == INTEGER else group.floor

    def found_in(case: Case) -> list[Mismatch]:
        found = job.check(case, quickly=kind != FAULT).mismatches
        return [
            it for it in found if (it.kind, it.is_tolerated) == (kind, is_tolerated) and it.worst >= floor
        ]

    def shows(case: Case) -> Mismatch | None:
        return next(iter(found_in(case)), None)

    for case in cases_at(group.place(floor)):
        if mismatch := shows(case):
            break
    else:
        raise UsageError(
            f"a difference ({kind}) went away when its case was run again: does a function keep state?"
        )
    if shrinks and not is_tolerated:
        case, mismatch = shrink(case, mismatch, shows)
        if floor and clutter(case) > _MAX_CLUTTER:  # errors that pile up; a few terms show one as well
            floor = 0
            case, mismatch = shrink(case, mismatch, shows)
    position = mismatch.position(floor)
    lane = int(mismatch.lanes[position])
    ends = [it for it in (mismatch.a, mismatch.b) if it and kind != FAULT]
    own = [it.message for it in found_in(case) if it.message]
    others = [it for it in group.faults.values() if sort_of_fault(it) not in map(sort_of_fault, own)]
    feeds = [(None, 0)] * 2 if is_tolerated else operations_feeding(job, case, mismatch, lane)
    return Difference(
        kind=kind,
        count=group.cases,
        lanes=group.lanes,
        worst_ulps=None if mismatch.distances is None else max(group.worst, mismatch.worst),
        median_ulps=None if mismatch.distances is None else group.median,
        inputs=case.inputs(),
        misaligned={name: excess for name, excess in case.misaligned.items() if excess},
        output=lane_name(mismatch.output, lane, mismatch.a) if mismatch.a else None,
        values=tuple(plain(int(it.bits[lane]), it.element) for it in ends),
        bits=tuple(f"{int(it.bits[lane]):#0{2 + 2 * it.bits.itemsize}x}" for it in ends),
        ulps=None if mismatch.distances is None else int(mismatch.distances[position]),
        messages=(*_merged(own), *(f"Elsewhere, {it}" for it in _merged(others))),
        operations=tuple(operations for operations, _ in feeds),
        omitted=tuple(omitted for _, omitted in feeds),
    )


def _merged(messages: list[str]) -> Iterator[str]:
    """What both sides say is said once."""
    for message in messages:
        if message.startswith("A: ") and f"B{message[1:]}" in messages:
            yield f"A and B{message[1:]}"
        elif not (message.startswith("B: ") and f"A{message[1:]}" in messages):
            yield message


def refuse_if_vacuous(tally: Tally) -> None:
    if tally.groups:
        return
    if not tally.compared:
        raise UsageError(
            "nothing was compared: no case returned a value or had an output buffer with anything in it"
        )
    if not tally.did_something:
        raise UsageError(
            "nothing was compared: in no case did either function return a value or change a buffer"
        )


def _advice(faults: tuple[str, ...], assumed: tuple[str, ...]) -> Iterator[str]:
    """For faults that may be in the inputs, and not in the functions."""
    if any("misaligned" in it for it in faults):
        yield "If callers promise aligned buffers, say so: --align 16, 32 or 64."
    overrun = " ".join(it.partition(":")[0] for it in faults if "out-of-bounds" in it)
    if "A" in overrun and "B" in overrun and assumed:
        yield "Both sides leave their buffers, so an assumed size may be wrong. Give it with --arg."


def report_of(
    job: Job,
    tally: Tally,
    found: dict[tuple[str, bool], Difference],
    traced: Callable[[], Iterable[Case]],
    notes: Iterable[str] = (),
    *,
    assumed: tuple[str, ...],
    swept: Swept | None = None,
    against: str | None = None,
) -> Report:
    """`traced` gives the cases to look through for estimates and contraction, the most telling first."""
    differences, tolerated = (
        tuple(found[kind, it] for kind in KINDS if (kind, it) in found) for it in (False, True)
    )
    if (FAULT, False) in found:
        verdict = FAULTED
        notes = [*notes, *_advice(found[FAULT, False].messages, assumed)]
    else:
        verdict = DIFFERENT if differences else WITHIN_TOLERANCE if tolerated else IDENTICAL
    counts = sum((group.histogram for group in tally.groups.values()), Counter[int]())
    counts[0] += tally.compared - sum(
        group.lanes for (kind, _), group in tally.groups.items() if kind != FAULT
    )
    return Report(
        verdict=verdict,
        cases=tally.cases,
        differences=differences,
        tolerated=tolerated,
        compared=tally.compared,
        sides=(job.label(0), job.label(1)),
        seed=job.seed,
        notes=(*notes, *cautions(job, traced, agree=not differences)),
        histogram=tuple(
            Bin(low=1 << bits >> 1, high=(1 << bits) - 1, count=counts[bits])
            for bits in range(max(counts) + 1)
        ),
        samples=tuple(sorted((value, distance) for _, value, distance in tally.kept_samples())),
        test=regression_test(job, differences, against) if differences else "",
        assumed=assumed,
        is_exhaustive=swept is not None,
        swept=swept,
    )
