"""What many cases found, in bounded memory. Tallies add up to the same however the cases are shared out."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import attrs
import numpy as np

from ..calls.judging import NOT_COMPARED, Finding
from ..calls.mismatches import GROSS, INTEGER, Mismatch
from ..inputs.draw import Case, DrawnCount, DrawnLanes
from ..inputs.elements import doubles_of, format_of
from .variety import Variety

MAX_SAMPLES = 1000
MAX_FAULTS = 8  # distinct messages
_SAMPLES_A_CASE = 16
_MAX_NOTES = 4

Place = tuple[int, int]  # a case's number, and a lane in it


@attrs.frozen
class Sample:
    """A lane that differs."""

    output: str
    inputs: dict[str, float]  # the finite scalars, and that lane of the inputs that are as long as the output
    distance: int
    is_integer: bool


@attrs.define
class Group:
    """The differences of one kind."""

    cases: int = 0
    lanes: int = 0
    worst: int = 0
    # By the bit length of the distance, the weight and the place of the lightest case:
    lightest: dict[int, tuple[int, Place]] = attrs.Factory(dict)
    faults: dict[str, str] = attrs.Factory(dict)  # the first message of each sort
    histogram: Counter[int] = attrs.Factory(Counter)  # lanes, by the bit length of their distance

    def absorb(self, later: "Group") -> None:
        self.cases, self.lanes = self.cases + later.cases, self.lanes + later.lanes
        self.worst = max(self.worst, later.worst)
        self.histogram.update(later.histogram)
        for bucket, example in later.lightest.items():
            self.lightest[bucket] = min(example, self.lightest.get(bucket, example))
        for sort, message in later.faults.items():
            if len(self.faults) < MAX_FAULTS:
                self.faults.setdefault(sort, message)

    @property
    def floor(self) -> int:
        """How far off an example must be. A last-bit error is no example for a gross one."""
        return min((1 << (self.worst.bit_length() * 3 // 4)) >> 1, GROSS) if self.worst > 16 else 0

    @property
    def median(self) -> int:
        """A distance that half of the lanes are within."""
        buckets = sorted(self.histogram)
        counts = np.cumsum([self.histogram[bucket] for bucket in buckets])
        return min((1 << buckets[np.searchsorted(counts, counts[-1] / 2)]) - 1, self.worst)

    def place(self, floor: int) -> Place:
        return min(it for bucket, it in self.lightest.items() if bucket >= floor.bit_length())[1]


@attrs.define
class Counts:
    """What a size or a choice has been."""

    values: set[int]
    among: Sequence[int]  # the range that reaches highest, if it depends on others
    is_size: bool

    def absorb(self, later: "Counts") -> None:
        self.values |= later.values
        self.among = max(self.among, later.among, key=lambda it: it[-1])


@attrs.define
class Tally:
    cases: int = 0
    compared: int = 0
    did_something: bool = False
    groups: dict[tuple[str, bool], Group] = attrs.Factory(dict)  # by kind, and whether it is tolerated
    samples: list[tuple[int, Sample]] = attrs.Factory(list)  # each after a random key
    variety: Variety = attrs.Factory(Variety)
    notes: frozenset[str] = frozenset()
    counts: dict[str, Counts] = attrs.Factory(dict)  # by name
    endless: tuple[Place, Mismatch] | None = None  # such a case may take seconds, so the first ends the run
    discarded: int = 0  # cases that broke an assert of the first side
    broken_assert: str | None = None  # the first of those
    most_calls: int = 0  # in a row, in a case that was compared

    def add(
        self, index: int, case: Case, finding: Finding, *, is_sweep: bool = False, lane: int | None = None
    ) -> None:
        """`lane` is for a case that was made from that one lane of the case with this number."""
        groups: dict[tuple[str, bool], list[Mismatch]] = {}
        for mismatch in finding.mismatches:
            groups.setdefault((mismatch.kind, mismatch.is_tolerated), []).append(mismatch)
        one = Tally(1, finding.compared, finding.did_something, notes=finding.notes)
        if not finding.broken_assert:
            one._note_counts(case)
        one.most_calls = len(case.earlier) + 1 if finding.compared or finding.mismatches else 0
        one.discarded, one.broken_assert = int(bool(finding.broken_assert)), finding.broken_assert
        one.endless = next((((index, lane or 0), it) for it in finding.mismatches if it.endless), None)
        if finding.outcome is not None:
            self.variety.add(case, finding.outcome, is_sweep=is_sweep)
        for key, found in groups.items():
            worst = max(found, key=lambda it: it.worst)
            place = index, int(worst.lanes[worst.position(worst.worst)]) if lane is None else lane
            lanes = sum(it.count for it in found if it.output)
            faults = {
                sort_of_fault(it.message): it.message for it in found if it.side is not None and it.message
            }
            lightest = {worst.worst.bit_length(): (case.weight(), place)}
            one.groups[key] = Group(1, lanes, worst.worst, lightest, faults)
        for mismatch in finding.mismatches:
            one._measure(index, case, mismatch)
        self.absorb(one)

    def add_unjudged(self, case: Case, count: int) -> None:
        """Cases with the same counts as this one, whose differences are added apart."""
        self.cases += count
        self._note_counts(case)

    def _note_counts(self, case: Case) -> None:
        for name, it in case.drawn.items():
            if isinstance(it, DrawnCount):
                self._add_counts(name, Counts({it.value}, it.among, it.is_size))

    def _add_counts(self, name: str, counts: Counts) -> None:
        self.counts.setdefault(name, attrs.evolve(counts, values=set())).absorb(counts)

    def named_cases(self) -> set[int]:
        """The numbers of those that may become examples."""
        places = [place for group in self.groups.values() for _, place in group.lightest.values()]
        return {index for index, _ in places + [it[0] for it in [self.endless] if it]}

    def _measure(self, index: int, case: Case, mismatch: Mismatch) -> None:
        if mismatch.distances is None or mismatch.a is None:
            return
        self.groups[mismatch.kind, mismatch.is_tolerated].histogram.update(mismatch.histogram)
        if mismatch.call != len(case.earlier):
            return
        count = len(mismatch.lanes)
        some = sorted({*range(0, count, count // _SAMPLES_A_CASE + 1), mismatch.position(mismatch.worst)})
        lanes, columns = mismatch.lanes[some], {}
        for name, it in case.drawn.items():
            if isinstance(it, DrawnLanes) and len(it.bits) in (1, len(mismatch.a.bits)):
                bits, element = it.bits[lanes % len(it.bits)], it.domain.element
                values = doubles_of(bits, element) if format_of(element) else bits.view(element.dtype)
                columns[name] = values.tolist()
        for at, (lane, distance) in enumerate(
            zip(lanes.tolist(), mismatch.distances[some].tolist(), strict=True)
        ):
            inputs = {name: values[at] for name, values in columns.items() if math.isfinite(values[at])}
            if inputs and distance:
                key = (index * 0x9E3779B1 + lane * 0x85EBCA6B) % (1 << 32)
                self.samples.append(
                    (key, Sample(mismatch.output, inputs, distance, mismatch.kind == INTEGER))
                )

    def absorb(self, later: "Tally") -> None:
        self.cases, self.compared = self.cases + later.cases, self.compared + later.compared
        self.did_something |= later.did_something
        self.variety.absorb(later.variety)
        self.endless = self.endless or later.endless
        self.discarded += later.discarded
        self.most_calls = max(self.most_calls, later.most_calls)
        self.broken_assert = self.broken_assert or later.broken_assert
        if later.notes - self.notes:
            notes = sorted(self.notes | later.notes, key=lambda it: (not it.endswith(NOT_COMPARED), it))
            self.notes = frozenset(notes[:_MAX_NOTES])
        for key, group in later.groups.items():
            self.groups.setdefault(key, Group()).absorb(group)
        for name, counts in later.counts.items():
            self._add_counts(name, counts)
        self.samples += later.samples
        if len(self.samples) > 2 * MAX_SAMPLES:
            self.samples = self.kept_samples()

    @property
    def not_compared(self) -> str | None:
        """A note that makes agreement inconclusive."""
        return min((it for it in self.notes if it.endswith(NOT_COMPARED)), default=None)

    @property
    def is_turned_away(self) -> bool:
        """Whether the first side's asserts left no case in which anything happened."""
        return bool(self.discarded) and not (self.compared and self.did_something)

    def kept_samples(self) -> list[tuple[int, Sample]]:
        """A random share, and the worst of each output, which its plots must not lack."""
        ordered = sorted(self.samples, key=lambda it: (it[0], it[1].distance, it[1].output))
        by_distance = sorted(ordered, key=lambda it: it[1].distance)
        worst = {*map(id, {it[1].output: it for it in by_distance}.values())}
        first = [it for it in reversed(by_distance) if id(it) in worst]
        return [*first, *(it for it in ordered if id(it) not in worst)][:MAX_SAMPLES]


def sort_of_fault(message: str) -> str:
    """A fault's message, but for the offsets and sizes in it."""
    return re.sub(r"(?<![:\w])-?\d+( bytes?)?", "", message)
