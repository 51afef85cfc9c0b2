"""An example of each kind of difference: shrunk, confirmed on the step engine, and explained."""

from collections.abc import Callable, Iterator, Sequence

import attrs

from ....engine.limits import stuck
from ....errors import UsageError
from ....model.lane_text import hex_of, plain
from ...built.faults import hang
from ..calls.judging import Finding
from ..calls.mismatches import FAULT, INTEGER, ROUNDING, Mismatch
from ..cases.engines import EngineCheck
from ..cases.job import KEEPS_STATE, Job
from ..cases.shrinking import clutter, shrink
from ..cases.tally import Group, Place, Tally, sort_of_fault
from ..inputs.draw import Case
from ..rounding.excuses import TooLongToJudge
from .data import Difference, bins_of
from .steps.operations import operations_feeding

CasesAt = Callable[[Place], Sequence[Case]]  # cases that may show what was found at a place, the best first

_REORDERED = "Another order of the arithmetic, or FMA, may explain this example: --rounding any allows that."
_MAX_CLUTTER = 16  # distinct values in an example
_TURNS_IF_TOLERATED = 1 << 12  # on the step engine: such an example is not shrunk, and blames nobody
_TURNS_OF_A_TRY = 1 << 24  # the shrinker gives up on inputs that take longer, unless the first one does


def differences_in(
    tally: Tally, job: Job, cases_at: CasesAt, *, shrinks: bool = True
) -> dict[tuple[str, bool], Difference]:
    """By kind, and whether it is tolerated. Raises `EnginesPart`."""
    found = {}
    for (kind, is_tolerated), group in tally.groups.items():
        search = _Search(job, kind, is_tolerated, 0 if kind == INTEGER else group.floor)
        if kind == FAULT and tally.endless:
            place, mismatch = tally.endless
            example = search.endless(cases_at(place)[-1], mismatch, shrinks)
        else:
            example = search.example(cases_at(group.place(search.floor)), shrinks and not is_tolerated)
        found[kind, is_tolerated] = _difference(job, group, example)
    return found


@attrs.frozen(eq=False)
class _Example:
    case: Case
    mismatch: Mismatch
    position: int  # of the lane to show, among those of the mismatch
    messages: list[str]
    is_confirmed: bool


@attrs.define
class _Search:
    job: Job
    kind: str
    is_tolerated: bool
    floor: int  # how far off an example must be
    turns: int | None = _TURNS_OF_A_TRY

    def found_in(self, case: Case, turns: int | None = None) -> list[Mismatch]:
        return [
            it
            for it in self.job.check(case, quickly=self.kind != FAULT, turns=turns).mismatches
            if (it.kind, it.is_tolerated) == (self.kind, self.is_tolerated) and it.worst >= self.floor
        ]

    def shows(self, case: Case) -> Mismatch | None:
        found = self.found_in(case, self.turns)
        return next((it for it in found if it.call == len(case.earlier) and not it.endless), None)

    def example(self, candidates: Sequence[Case], shrinks: bool) -> _Example:
        for case in candidates:
            if found := self.found_in(case):
                break
        else:
            for case in candidates:
                EngineCheck(self.job, compiles=True).confirm(case)
            raise UsageError(
                f"a difference ({self.kind}) went away when its case was run again: {KEEPS_STATE}"
            )
        case, mismatch = case.through(found[0].call), found[0]
        if shrinks:
            self.turns = self.turns if self.shows(case) else None
            case, mismatch = shrink(case, mismatch, self.shows)
            if (
                self.floor and clutter(case) > _MAX_CLUTTER
            ):  # errors that pile up; a few terms show one as well
                self.floor = 0
                case, mismatch = shrink(case, mismatch, self.shows)
        engines = EngineCheck(self.job)
        is_confirmed = (
            engines.confirm(case, _TURNS_IF_TOLERATED) if self.is_tolerated else engines.confirm(case)
        )
        messages = [it.message for it in self.found_in(case) if it.message and it.call == mismatch.call]
        return _Example(case, mismatch, mismatch.position(self.floor), messages, is_confirmed)

    def endless(self, case: Case, mismatch: Mismatch, shrinks: bool) -> _Example:
        """A loop that only ran too long is not shrunk: each try would take as long."""

        def is_stuck(it: Mismatch) -> bool:
            return it.endless is not None and it.endless.reason in (stuck().reason, hang().reason)

        def shows(case: Case) -> Mismatch | None:
            found = self.found_in(case, _TURNS_OF_A_TRY)
            return next((it for it in found if it.call == len(case.earlier) and is_stuck(it)), None)

        case = case.through(mismatch.call)
        found = self.found_in(case, _TURNS_OF_A_TRY)  # which also draws the inputs
        if shrinks and is_stuck(mismatch):
            case, mismatch = shrink(case, mismatch, shows)
            found = self.found_in(case, _TURNS_OF_A_TRY)
        others = [it for it in found if it.side != mismatch.side and (is_stuck(it) or not it.endless)]
        return _Example(case, mismatch, 0, sorted(it.message or "" for it in (mismatch, *others)), True)


def _difference(job: Job, group: Group, example: _Example) -> Difference:
    case, mismatch, own = example.case, example.mismatch, example.messages
    lane = int(mismatch.lanes[example.position])
    ends = [
        (int(it.bits[lane]), it.element) for it in (mismatch.a, mismatch.b) if it and mismatch.kind != FAULT
    ]
    others = [it for it in group.faults.values() if sort_of_fault(it) not in map(sort_of_fault, own)]
    feeds = [(None, 0)] * 2 if mismatch.is_tolerated else operations_feeding(job, case, mismatch, lane)
    distances = mismatch.distances
    return Difference(
        kind=mismatch.kind,
        count=group.cases,
        lanes=group.lanes,
        worst_ulps=None if distances is None else max(group.worst, mismatch.worst),
        median_ulps=None if distances is None else group.median,
        histogram=bins_of(group.histogram),
        earlier_calls=tuple(call.example() for call in case.earlier),
        inputs=case.inputs(),
        misaligned={name: excess for name, excess in case.misaligned.items() if excess},
        output=mismatch.a.lane_name(mismatch.output, lane) if mismatch.a else None,
        values=tuple(plain(*it) for it in ends),
        bits=tuple(hex_of(*it) for it in ends),
        ulps=None if distances is None else int(distances[example.position]),
        messages=(
            *_merged(own),
            *(f"Elsewhere, {it}" for it in _merged(others)),
            *["This example is too long to confirm on the step engine."] * (not example.is_confirmed),
            *[_REORDERED] * _is_reordered(job, example),
        ),
        operations=tuple(operations for operations, _ in feeds),
        omitted=tuple(omitted for _, omitted in feeds),
    )


def _is_reordered(job: Job, example: _Example) -> bool:
    """Whether `--rounding any`, which was not given, would allow it."""
    mismatch = example.mismatch
    if mismatch.kind != ROUNDING or mismatch.is_tolerated or job.tolerance.rounding == "any":
        return False
    if not any(it.is_traceable for it in job.sides):
        return False
    try:
        judged = job.allowing_rounding(Finding([mismatch]), example.case)
    except TooLongToJudge:
        return False
    return all(it.is_tolerated for it in judged.mismatches)


def _merged(messages: list[str]) -> Iterator[str]:
    """What both sides say is said once."""
    for message in messages:
        if message.startswith("A: ") and f"B{message[1:]}" in messages:
            yield f"A and B{message[1:]}"
        elif not (message.startswith("B: ") and f"A{message[1:]}" in messages):
            yield message
