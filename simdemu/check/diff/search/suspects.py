"""From two sides' results to a tally.

Rows that differ alike are one suspicion. `Job` judges one of them, and only if it finds a difference do the
others count as such. Rows that differ and are not borne out do not count as tried.
"""

from collections.abc import Hashable, Iterator, Sequence

import attrs
import numpy as np

from ....engine.dispatch.monitor import Monitor
from ....engine.limits import stuck
from ....lanes import Lanes
from ....model.cpu import flag_names
from ....model.intrinsics import Intrinsic
from ..calls.judging import Finding, fault_of, register_mismatches
from ..calls.mismatches import (
    FAULT,
    NAN_NUMBER,
    NAN_PAYLOAD,
    ROUNDING,
    SUBNORMAL,
    ZERO_SIGN,
    Mismatch,
    mismatches,
)
from ..calls.running import POISONS, Outcome
from ..cases.job import Job
from ..cases.tally import Group, Tally
from ..effects.mmx import missing_emms
from ..effects.outputs import Output
from ..inputs.draw import Case
from ..inputs.elements import doubles_of, format_of
from ..rounding.excuses import LEFT_OUT, TooLongToJudge, split
from .batches import Batch, Results
from .lasting import address_changes, changed_fields, rows_that_differ
from .rounding import Screen
from .shifts import Shifts
from .tabled import TURNS_OF_A_ROW, TURNS_PER_LANE

Kind = tuple[str, bool]  # and whether it is tolerated

_CASE_WORK, _LANE_WORK, _DIFFERING_LANE_WORK = 700_000, 30, 60  # the first for a run of each side
_UNMONITORED_LANE_WORK = {False: 1000, True: 30_000}  # in Python, and in a kernel that is stepped
_OF_FLOATS = (NAN_NUMBER, ROUNDING, SUBNORMAL, ZERO_SIGN, NAN_PAYLOAD)
_LOOKS_FOR_VARIETY = 200
_UNWRITTEN = bytes(POISONS[:1])
_ONE_POISON = bytes.maketrans(bytes(POISONS), _UNWRITTEN * len(POISONS))


@attrs.frozen(eq=False)
class _Suspicion:
    sort: Hashable
    rows: Lanes  # the most telling first
    kind: Kind | None = None  # if the lanes tell
    mismatch: Mismatch | None = None  # of all the rows' lanes


@attrs.define
class _Record:
    """Of one sort of suspicion."""

    times: int = 0
    kind: Kind | None = None  # what the last judgement found
    weight: int = 0  # of the case that was judged


class Suspects:
    def __init__(self, job: Job, first_index: int, outputs_vary: bool) -> None:
        self._job, self._next_index = job, first_index
        self._tally, self._evidence = Tally(), Tally()  # the second has rows that count in the first too
        self._tally.variety.outputs_vary = self._evidence.variety.outputs_vary = outputs_vary
        self._counted: dict[Kind, Group] = {}
        self._records: dict[Hashable, _Record] = {}
        self._cases: dict[int, Case] = {}
        self._by_words: dict[int, list[Mismatch]] = {}  # for both sides' control words in one number
        self._looks = 0
        self._screen, self._shifts, self._own_work = Screen(job), Shifts(job), 0

    @property
    def work(self) -> int:
        return self._own_work + self._screen.work + self._shifts.work

    @property
    def cases(self) -> int:
        return self._tally.cases

    @property
    def differences(self) -> set[Kind]:
        return {it for tally in (self._tally, self._evidence) for it in tally.groups if not it[1]}

    @property
    def has_unexpected(self) -> bool:
        return self._job.has_unexpected(self.differences)

    @property
    def is_endless(self) -> bool:
        return bool(self._tally.endless or self._evidence.endless)

    def findings(self) -> tuple[Tally, dict[int, Case]]:
        """And the cases that it names, by number."""
        tally, evidence = self._tally, attrs.evolve(self._evidence, cases=0, compared=0)
        for kind, group in evidence.groups.items():
            if (counted := self._counted.get(kind)) and counted.cases >= group.cases:
                group.cases = counted.cases
                if counted.lanes and bool(counted.histogram) == bool(group.histogram):
                    group.lanes, group.histogram = counted.lanes, counted.histogram
                if counted.worst.bit_length() == group.worst.bit_length():
                    group.worst = max(group.worst, counted.worst)
        tally.absorb(evidence)
        return tally, {index: self._cases[index] for index in tally.named_cases()}

    # One case

    def try_one(self, case: Case, monitors: Sequence[Monitor]) -> None:
        """Where rows cannot be run together."""
        before = [it.unprobed_calls for it in monitors]
        self._add(self._tally, case, self._judged(case, monitors))
        for side, monitor, calls in zip(self._job.sides, monitors, before, strict=True):
            is_stepped = monitor.unprobed_calls > calls and not isinstance(side.function, Intrinsic)
            if is_stepped or side.is_plain_python:
                self._own_work += case.weight() * _UNMONITORED_LANE_WORK[is_stepped]

    def _judged(self, case: Case, monitors: Sequence[Monitor] = ()) -> Finding | None:
        """None if it takes too long to tell."""
        lanes = sum(np.size(getattr(it, "bits", 0)) for it in case.given.values())
        turns = 4 * (TURNS_OF_A_ROW + TURNS_PER_LANE * lanes)
        try:
            finding = self._job.check(case, quickly=bool(monitors), turns=turns, around=monitors)
        except TooLongToJudge:
            self._tally.notes |= {LEFT_OUT}
            self._own_work += 9 * lanes * _LANE_WORK
            return None
        runs = (2 + bool(monitors)) if finding.mismatches or not monitors else 1
        runs *= 3 if finding.mismatches and self._job.tolerance.rounding == "any" else 1
        self._own_work += runs * (_CASE_WORK + lanes * _LANE_WORK)
        slow = [it for it in finding.mismatches if it.endless and it.endless.reason != stuck().reason]
        if slow:
            self._own_work += 4 * turns
        if len(slow) == 1:
            self._own_work += 1 << 30
            return self._job.check(case)
        return None if slow else finding

    def _add(self, tally: Tally, case: Case, finding: Finding | None) -> None:
        if finding is None:
            return
        tally.add(self._next_index, case, finding)
        if self._next_index in tally.named_cases():
            self._cases[self._next_index] = case
        self._next_index += 1

    # A batch

    def take(self, batch: Batch, a: Results, b: Results) -> None:
        """`b` may have fewer rows."""
        rows = b.rows
        faults = np.where(a.faults[:rows], a.faults[:rows], -b.faults)
        clean = np.flatnonzero(faults == 0)
        suspicions = list(self._suspicions(a, b, clean)) if len(clean) else []
        if len(clean) < rows:
            suspicions += [
                _Suspicion((FAULT, it), np.flatnonzero(faults == it))
                for it in np.unique(faults[faults != 0]).tolist()
            ]
        is_tried = np.ones(rows, bool)
        if self._job.learned.shifting and suspicions:
            suspicions = self._with_defined_shifts(batch, suspicions, is_tried)
        if self._job.tolerance.rounding == "any":
            suspicions = self._without_rounding(batch, suspicions, clean, is_tried)
        rows_by_kind: dict[Kind, list[Lanes]] = {}
        for suspicion in suspicions:
            if (kind := self._borne_out(batch, suspicion)) is None:
                is_tried[suspicion.rows] = False
            else:
                rows_by_kind.setdefault(kind, []).append(suspicion.rows)
                self._count(kind, suspicion)
        for kind, each in rows_by_kind.items():
            self._counted[kind].cases += len(np.unique(np.concatenate(each)))
        if tried := int(is_tried.sum()):
            self._tally.add_unjudged(batch.shape.case, tried)
            lanes = sum(len(it.bits) for it in a.outputs.values()) // a.rows
            self._tally.compared += lanes * int(is_tried[clean].sum())
        if len(clean):
            self._look_at_others(batch, a, b, clean)

    def _suspicions(self, a: Results, b: Results, clean: Lanes) -> Iterator[_Suspicion]:
        if a.outputs.keys() != b.outputs.keys():
            yield _Suspicion("outputs", clean)
            return
        for name in a.outputs:
            yield from self._of_output(name, a.output(name, clean), b.output(name, clean), clean)
        for name in (it for it in a.changes if it in b.changes):
            yield from self._of_changes(name, a, b, clean)
        both = (it for it in a.blocks if it in b.blocks and not (a.faults[it] or b.faults[it]))
        if rows := [it for it in both if not _holds(b.blocks[it], a.blocks[it])]:
            yield _Suspicion("blocks", np.array(rows))
        words = a.words[clean] << 32 | b.words[clean]
        for pair in np.unique(words).tolist() if (words != words[0]).any() else [int(words[0])]:
            for mismatch in self._register_mismatches(pair):
                yield _Suspicion(mismatch.message, clean[words == pair], (mismatch.kind, False))

    def _of_output(self, name: str, first: Output, second: Output, clean: Lanes) -> Iterator[_Suspicion]:
        self._own_work += first.bits.nbytes // 8
        for mismatch in mismatches(name, first, second, self._job.tolerance):
            self._own_work += 100_000 + mismatch.count * _DIFFERING_LANE_WORK
            yield _of_lanes(mismatch, clean)

    def _of_changes(self, name: str, a: Results, b: Results, clean: Lanes) -> Iterator[_Suspicion]:
        x, y = a.changes[name][clean], b.changes[name][clean]
        if not (differs := rows_that_differ(x, y)).any():
            return
        ours, theirs = a.lasting.get(name), b.lasting.get(name)
        if not (ours and theirs and ours.pairs_with(theirs)):
            yield _Suspicion(name, clean[differs])
            return
        self._own_work += x.nbytes
        for field, first, second in changed_fields(ours, x, theirs, y):
            yield from self._of_output(field, first, second, clean)
        for field, is_moved in address_changes(ours, x, theirs, y):
            if is_moved.any():
                yield _Suspicion(field, clean[is_moved])

    def _register_mismatches(self, pair: int) -> list[Mismatch]:
        if pair not in self._by_words:
            archs = [side.arch for side in self._job.sides]
            a, b = (
                Outcome({}, flag_names(arch.rules, word), word=word)
                for arch, word in zip(archs, divmod(pair % (1 << 64), 1 << 32), strict=True)
            )
            self._by_words[pair] = list(register_mismatches(a, b, archs, self._job.tolerance))
            for number, (side, outcome) in enumerate(zip(self._job.sides, (a, b), strict=True)):
                if fault := missing_emms(side, outcome.word or 0):
                    self._by_words[pair].append(fault_of(number, fault))
        return self._by_words[pair]

    def _borne_out(self, batch: Batch, suspicion: _Suspicion) -> Kind | None:
        """It is judged again for a much lighter example; or if it came to nothing, ever more rarely."""
        record = self._records.setdefault((suspicion.sort, batch.shape.choices), _Record())
        record.times += 1
        is_due = 2 * batch.shape.lanes < record.weight if record.kind else record.times.bit_count() == 1
        if is_due and not self.is_endless:
            case = batch.case(int(suspicion.rows[0]))
            finding = self._judged(case)
            kinds = [(it.kind, it.is_tolerated) for it in finding.mismatches] if finding else []
            graver = [it for it in kinds if not it[1]]
            record.kind = suspicion.kind if suspicion.kind in kinds else graver[0] if graver else None
            record.weight = batch.shape.lanes
            if kinds:
                self._add(self._evidence, case, finding)
        return record.kind

    def _count(self, kind: Kind, suspicion: _Suspicion) -> None:
        group = self._counted.setdefault(kind, Group())
        # Under undefined shifts, some of its lanes do not count.
        if suspicion.kind == kind and (mismatch := suspicion.mismatch) and not self._job.learned.shifting:
            group.lanes += mismatch.count
            group.worst = max(group.worst, mismatch.worst)
            if mismatch.distances is not None:
                group.histogram.update(mismatch.histogram)

    def _with_defined_shifts(
        self, batch: Batch, suspicions: list[_Suspicion], is_tried: Lanes
    ) -> list[_Suspicion]:
        """Rows that differ through an undefined shift must not stand for those that show a bug."""
        rows = np.unique(np.concatenate([it.rows for it in suspicions]))
        is_tried[rows] = False
        is_tried[self._shifts.defined(batch, rows)] = True
        return [
            attrs.evolve(it, rows=it.rows[is_tried[it.rows]]) for it in suspicions if is_tried[it.rows].any()
        ]

    def _without_rounding(
        self, batch: Batch, suspicions: list[_Suspicion], clean: Lanes, is_tried: Lanes
    ) -> list[_Suspicion]:
        """Whether rounding explains a row says nothing of the next, so each is screened or is not tried."""
        floats = [it for it in suspicions if it.kind and it.kind[0] in _OF_FLOATS and not it.kind[1]]
        if not floats:
            return suspicions
        found = [(it.mismatch, clean[_rows_of(it.mismatch, clean)]) for it in floats if it.mismatch]
        rows = _most_telling_first(batch, floats)
        is_tried[rows] = False
        others = [it for it in suspicions if it not in floats]
        is_short = len(rows) > 1 and not any(it.unlisted for it, _ in found)
        if not (screened := self._screen.excuses(batch, rows, found) if is_short else None):
            self._try_row(batch, rows[0])
            return others
        followed, excuses = screened
        is_tried[followed] = True
        doubted: dict[bool, Lanes] = {}  # a zero's sign may yet be excused, and must not hide a number
        for (mismatch, own), is_excused in zip(found, excuses, strict=True):
            if len(left := followed[np.isin(followed, own[~is_excused])]):
                is_tried[left] = False
                doubted.setdefault(mismatch.kind in (ZERO_SIGN, NAN_PAYLOAD), left)
        for left in doubted.values():
            self._try_row(batch, left[0])
        for (mismatch, own), is_excused in zip(found, excuses, strict=True):
            others += [
                _of_lanes(it, clean) for it in split(mismatch, is_excused & is_tried[own]) if it.is_tolerated
            ]
        return others

    def _try_row(self, batch: Batch, row: int) -> None:
        case = batch.case(int(row))
        self._add(self._tally, case, self._judged(case))

    def _look_at_others(self, batch: Batch, a: Results, b: Results, clean: Lanes) -> None:
        """At rows that agree, for what else a report says: its notes, and whether any output varies."""
        rows = []
        for number, results in enumerate((a, b)):
            if ("note", number) not in self._records and (noted := results.is_noted[clean]).any():
                self._records["note", number] = _Record()
                rows.append(clean[noted.argmax()])
        if not self._evidence.variety.outputs_vary and self._looks < _LOOKS_FOR_VARIETY:
            tables = [it.bits.reshape(a.rows, -1)[clean] for it in a.outputs.values()]
            tables += [it[clean] for it in a.changes.values()]
            unlike = [it for table in tables for it in np.flatnonzero((table != table[0]).any(1))[-1:]]
            self._looks += bool(unlike)
            rows += [clean[0], *clean[unlike[:2]]] * bool(unlike)
        for row in rows:
            case = batch.case(int(row))
            self._add(self._evidence, case, self._judged(case))


def _of_lanes(mismatch: Mismatch, clean: Lanes) -> _Suspicion:
    rows = _rows_of(mismatch, clean)
    worst = rows[mismatch.position(mismatch.worst)]
    rows = np.flatnonzero(np.bincount(rows))
    kind = mismatch.kind, mismatch.is_tolerated
    sort = kind, mismatch.output, mismatch.worst.bit_length() // 2
    rows = np.concatenate([[worst], rows[rows != worst]])
    return _Suspicion(sort, clean[rows], kind, mismatch)


def _holds(block: bytes, first: bytes) -> bool:
    """Whether B's block starts with A's. Either may have room to spare, which holds that side's poison."""
    padded = block.ljust(len(first), _UNWRITTEN)
    return padded.translate(_ONE_POISON).startswith(first.translate(_ONE_POISON))


def _rows_of(mismatch: Mismatch, clean: Lanes) -> Lanes:
    """For each of its lanes, a place in `clean`."""
    assert mismatch.a is not None
    return mismatch.lanes // (len(mismatch.a.bits) // len(clean))


def _most_telling_first(batch: Batch, suspicions: list[_Suspicion]) -> Lanes:
    """Their rows: those of small whole numbers, whose sums are exact, and then each one's worst."""
    listed = np.concatenate([*(it.rows[:1] for it in suspicions), *(it.rows for it in suspicions)])
    rows = listed[np.sort(np.unique(listed, return_index=True)[1])]
    is_exact = np.ones(len(rows), bool)
    for name, table in batch.tables.items():
        if format_of(element := batch.shape.inputs[name].domain.element):
            values = doubles_of(table[rows], element)
            with np.errstate(invalid="ignore"):  # of a signalling NaN
                is_exact &= ((np.abs(values) <= 64) & (values == np.rint(values))).all(1)
    return rows[np.argsort(~is_exact, kind="stable")]
