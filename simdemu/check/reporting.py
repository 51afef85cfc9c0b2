"""From tallies to a report: shrink an example of each kind, and explain it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .cautions import cautions
from .domains import plain
from .draw import Case
from .errors import UsageError
from .job import Job, lane_name
from .kinds import FAULT, INTEGER, KINDS, Mismatch
from .parting import operations_feeding
from .report import DIFFERENT, FAULTED, IDENTICAL, WITHIN_TOLERANCE, Bin, Difference, Report
from .shrinking import shrink
from .tally import Group, Place, Tally, sort_of_fault

CasesAt = Callable[[Place], Sequence[Case]]  # cases that may show what was found at a place, the best first
Test = Callable[[Job, Case, str], str]


def differences_in(
    tally: Tally, job: Job, cases_at: CasesAt, test: Test, *, shrinks: bool = True
) -> dict[tuple[str, bool], Difference]:
    """By kind, and whether it is tolerated."""
    return {
        key: _difference(job, *key, group, cases_at, test, shrinks) for key, group in tally.groups.items()
    }


def _difference(
    job: Job, kind: str, is_tolerated: bool, group: Group, cases_at: CasesAt, test: Test, shrinks: bool
) -> Difference:
    floor = 0 if kind == INTEGER else group.floor

    def found_in(case: Case) -> list[Mismatch]:
        found = job.check(case, quickly=kind != FAULT).mismatches
        return [
            it for it in found if (it.kind, it.is_tolerated) == (kind, is_tolerated) and it.worst >= floor
        ]

    def shows(case: Case) -> Mismatch | None:
        return next(iter(found_in(case)), None)

    for case in cases_at(group.place):
        if mismatch := shows(case):
            break
    else:
        raise UsageError(
            f"a difference ({kind}) went away when its case was run again: does a function keep state?"
        )
    if shrinks and not is_tolerated:
        case, mismatch = shrink(case, mismatch, shows)
    position = mismatch.position(floor)
    lane = int(mismatch.lanes[position])
    ends = [it for it in (mismatch.a, mismatch.b) if it and kind != FAULT]
    own = [it.message for it in found_in(case) if it.message]
    others = [
        f"Elsewhere, {it}" for it in group.faults.values() if sort_of_fault(it) not in map(sort_of_fault, own)
    ]
    feeds = [(None, 0)] * 2 if is_tolerated else operations_feeding(job, case, mismatch, lane)
    return Difference(
        kind=kind,
        count=group.cases,
        lanes=group.lanes,
        worst_ulps=None if mismatch.distances is None else group.worst,
        inputs=case.inputs(),
        misaligned={name: excess for name, excess in case.misaligned.items() if excess},
        output=lane_name(mismatch.output, lane, mismatch.a) if mismatch.a else None,
        values=tuple(plain(int(it.bits[lane]), it.element) for it in ends),
        bits=tuple(f"{int(it.bits[lane]):#0{2 + 2 * it.bits.itemsize}x}" for it in ends),
        ulps=None if mismatch.distances is None else int(mismatch.distances[position]),
        messages=(*own, *others),
        operations=tuple(operations for operations, _ in feeds),
        omitted=tuple(omitted for _, omitted in feeds),
        test="" if is_tolerated else test(job, case, kind),
    )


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


def report_of(
    job: Job,
    tally: Tally,
    found: dict[tuple[str, bool], Difference],
    traced: Callable[[], Iterable[Case]],
    notes: Iterable[str] = (),
    **fields: Any,
) -> Report:
    """`traced` gives a few cases to look through for estimates and contraction."""
    differences, tolerated = (
        tuple(found[kind, it] for kind in KINDS if (kind, it) in found) for it in (False, True)
    )
    if (FAULT, False) in found:
        verdict = FAULTED
        if any("misaligned" in message for message in found[FAULT, False].messages):
            notes = [*notes, "If callers promise aligned buffers, say so: --align 16, 32 or 64."]
    else:
        verdict = DIFFERENT if differences else WITHIN_TOLERANCE if tolerated else IDENTICAL
    counts = tally.histogram.copy()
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
        notes=(*notes, *cautions(job, traced)),
        histogram=tuple(
            Bin(low=1 << bits >> 1, high=(1 << bits) - 1, count=counts[bits])
            for bits in range(max(counts) + 1)
        ),
        samples=tuple(sorted((value, distance) for _, value, distance in tally.kept_samples())),
        **{"is_exhaustive": False, "assumed": (), **fields},
    )
