"""One stretch of the search, in one process. What it does depends only on what it is given."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, product, repeat

import attrs
import numpy as np

from ....engine.dispatch.monitor import Monitor
from ...built.function import BuiltFunction
from ..cases.job import Job
from ..cases.tally import Tally
from ..inputs.draw import Case
from ..inputs.generation import WALKED_LENGTHS
from .batches import Batch, BatchRunner, Results
from .built import BuiltRunner
from .compiled import CompiledRunner
from .corpus import Corpus
from .data.dice import Dice
from .data.mutations import digits
from .data.palette import Palettes
from .data.tables import GREATEST, OPPOSED, PATTERNED, Tables
from .lengths import (
    Growth,
    joint_lengths,
    long_lengths,
    longest_lengths,
    overflowing_lengths,
    threshold_lengths,
    variant_lengths,
    walk,
)
from .shapes import Shape, Shapes
from .suspects import Suspects

SECOND = 1_400_000_000  # of work, on the machine of docs/performance.md

_BATCH_WORK, _LANE_WORK, _LONG_LANE_WORK = 650_000, 9, 1  # to make one
_BATCH_LANES, _WALK_LANES, _MOST_ROWS = 24_000, 3000, 1024
_ROWS_ONE_BY_ONE = 8
_MOST_WORK_OF_A_SIDE = 1_500_000  # in a batch of short rows
_LONG_ROWS, _MOST_LONG_LANES = 16, 1 << 23
_INTERRUPTED_BATCHES, _INTERRUPTED_LENGTH = 6, 3 * 64  # three of the widest vectors
_BLOCKS, _MOST_BLOCKS, _SEAM_BATCHES, _SEAM_ROWS = range(128, 16_385, 16), 3, 4, 24
_NESTED_LENGTH, _NESTED_ROWS = 2 * 320, 400
_TIED_LENGTHS = (3 * 64 + 7, 2 * 16 + 7)  # the shorter for a narrow range of values
_FIRST_EQUAL_LENGTHS, _MOST_LANES_OF_EQUAL_LENGTHS = (8, 16, 32, 64, 128), 8 * WALKED_LENGTHS
_RENUMBERED_BATCHES, _MOST_LANES_RENUMBERED = 200, 80
_MOST_LANES_OF_A_ROW = 13_000_000  # three buffers at the end of the assumed range
_SHARE_OF_THE_LONGEST = 0.35  # of the budget, and on top of it
_SHARE_OF_JOINT_LENGTHS = {False: 0.2, True: 0.06}  # likewise; less if a difference needs an allowance
_SHARE_OF_OVERFLOWS, _MOST_COUNTED = 0.15, 6  # likewise; and how many compared values each fill a row
_SHARE_OF_LONG_VARIANTS = 0.15  # likewise
_SHARE_OF_THRESHOLDS, _SHARE_OF_LONG_ENDS = 0.3, 0.1  # likewise
_QUIET = 0.35  # of the budget: if nothing new has turned up for so long, nothing will
_QUIET_AFTER_A_DIFFERENCE = 0.12


@attrs.frozen(kw_only=True)
class Budget:
    work: float = math.inf
    cases: float = math.inf
    may_end_early: bool = False  # once nothing new turns up
    must_walk: bool = False  # all the short lengths, whatever that takes
    ends_after_a_difference: bool = False  # once no other kind does


@attrs.define(eq=False)
class Knowledge:
    """What one stretch hands on to the next."""

    monitors: tuple[Monitor, ...] = attrs.Factory(lambda: (Monitor(), Monitor()))
    corpus: Corpus = attrs.Factory(Corpus)

    def copy(self) -> "Knowledge":
        copy = Knowledge(corpus=self.corpus.copy())
        for monitor, own in zip(copy.monitors, self.monitors, strict=True):
            monitor.absorb(own)
        return copy

    def absorb(self, later: "Knowledge") -> None:
        for monitor, other in zip(self.monitors, later.monitors, strict=True):
            monitor.absorb(other)
        self.corpus.absorb(later.corpus)


@attrs.frozen(eq=False)
class Expedition:
    """It can be sent to another process."""

    number: int  # from 0; the first walks the short lengths
    budget: Budget
    knowledge: Knowledge
    outputs_vary: bool
    has_difference: bool = False

    def explored(self, job: Job) -> "Discoveries":
        return _Explorer(job, attrs.evolve(self, knowledge=self.knowledge.copy())).run()


@attrs.frozen(eq=False)
class Discoveries:
    tally: Tally
    cases: dict[int, Case]  # those that the tally names
    knowledge: Knowledge


@attrs.define(eq=False)
class _Task:
    """One way to come by batches, and its share of the work."""

    share: float
    steps: Iterator[None]
    spent: int = 0
    is_required: bool = False  # the search does not end early before it has


def runs_in_batches(job: Job, monitors: Sequence[Monitor]) -> bool:
    """Whether a few shapes do. This compiles the sides with probes, if they can be."""
    dice = Dice(job.seed)
    shapes, runners = Shapes(job, dice), _runners(job, monitors)
    is_quick = True
    for shape in filter(None, (shapes.fresh() for _ in range(6))):
        tables = {name: it.bits[None] for name, it in shape.inputs.items()}
        a = runners[0].run(batch := Batch(shape, tables, 1), 1, 1)
        # Only a call that the first side takes adds to the second's coverage.
        second = runners[1] if a and not a.faults.any() else _runners(job, (Monitor(), Monitor()))[1]
        is_quick &= second.run(batch, 1, 1) is not None and a is not None
    return is_quick


def _runners(job: Job, monitors: Sequence[Monitor]) -> list[BatchRunner]:
    def runner(number: int, function: object) -> BatchRunner:
        if isinstance(function, BuiltFunction):
            return BuiltRunner(job, number, function)
        return CompiledRunner(job, number, monitors[number])

    return [runner(number, side.function) for number, side in enumerate(job.sides)]


class _Explorer:
    def __init__(self, job: Job, expedition: Expedition) -> None:
        self._job, self._expedition, self._budget = job, expedition, expedition.budget
        self._monitors, self._corpus = expedition.knowledge.monitors, expedition.knowledge.corpus
        self._dice = Dice(job.seed, expedition.number)
        self._shapes, self._runners = Shapes(job, self._dice), _runners(job, self._monitors)
        self._suspects = Suspects(job, (expedition.number + 1) << 40, expedition.outputs_vary)
        self._own_work = -sum(it.work for it in self._runners)
        self._last_find = 0  # the work done by then
        self._compared = [it for monitor in self._monitors for it in monitor.compared()]
        self._palettes = Palettes(
            job.numbers, self._compared, sorted({text for it in job.mentions for text in it.strings})
        )
        self._shapes.constants = sorted({it for it in self._compared if it > 8})
        self._needs_exact_sums = job.tolerance.rounding == "any"
        self._growths: dict[str, Growth] = {}  # by size
        self._is_batched = True  # as the last batch was
        # With few cases to spend, they are spread over as many shapes as ever.
        self._most_rows = int(min(max(self._budget.cases / 600, 2), _MOST_ROWS))

    @property
    def _work(self) -> int:
        return self._own_work + self._suspects.work + sum(it.work for it in self._runners)

    @property
    def _whole_work(self) -> float:
        return min(self._budget.work, SECOND + 2000 * self._budget.cases)

    def run(self) -> Discoveries:
        if first := next(filter(None, (self._shapes.fresh() for _ in range(20))), None):
            tasks = [_Task(3, self._fresh()), _Task(4, self._mutants()), _Task(2.5, self._long(first))]
            if len(first.sizes) > 1:
                tasks.append(_Task(1, self._equal_lengths(first)))
            if self._expedition.number == 0:
                tasks.append(_Task(4, self._walk(first), is_required=True))
            self._share_out(tasks, _input_count(first))
            if self._expedition.number == 0 and self._budget.cases == math.inf and self._is_batched:
                self._try_the_longest(first)
                largest = self._try_joint_lengths(first)
                self._try_interrupted(first)
                self._try_seams(first)
                self._try_nested(first)
                self._try_renumbered()
                self._try_overflows(first, largest)
                self._try_long_variants(first)
                self._try_thresholds(first)
                self._try_ties(first)
                self._try_long_ends(first)
        return Discoveries(*self._suspects.findings(), self._expedition.knowledge)

    def _share_out(self, tasks: list[_Task], input_count: float) -> None:
        idle = 0  # batches in a row that added no case, as when none meets a precondition
        while not self._is_over(tasks, input_count) and idle < 2000:
            is_overtime = self._work >= self._budget.work
            task = min(tasks, key=lambda it: (is_overtime and not it.is_required, it.spent / it.share))
            work, cases, kinds = self._work, self._suspects.cases, len(self._suspects.differences)
            self._own_work += _BATCH_WORK
            if next(task.steps, True):
                tasks.remove(task)
            task.spent += self._work - work
            idle = 0 if self._suspects.cases > cases else idle + 1
            if len(self._suspects.differences) > kinds:
                self._last_find = self._work

    def _is_over(self, tasks: list[_Task], input_count: float) -> bool:
        budget, suspects, work = self._budget, self._suspects, self._work
        if suspects.cases >= budget.cases or suspects.is_endless:
            return True
        if work >= budget.work:
            return not (budget.must_walk and any(it.is_required for it in tasks)) or self._has_difference
        if self._has_difference and (budget.may_end_early or budget.ends_after_a_difference):
            return work - self._last_find > _QUIET_AFTER_A_DIFFERENCE * budget.work
        if not budget.may_end_early:
            return False
        is_quiet = work - self._last_find > _QUIET * budget.work and not any(it.is_required for it in tasks)
        return is_quiet or suspects.cases > 20 * input_count

    @property
    def _has_difference(self) -> bool:
        return self._expedition.has_difference or self._suspects.has_unexpected

    @property
    def _is_settled(self) -> bool:
        return self._has_difference or self._suspects.is_endless

    # The tasks. Each step of one tries a batch.

    def _fresh(self) -> Iterator[None]:
        while True:
            self._try_fresh(self._shapes.fresh(), _BATCH_LANES)
            yield

    def _walk(self, first: Shape) -> Iterator[None]:
        for name, value in walk(first):
            self._try_fresh(self._shapes.with_size(name, value), _WALK_LANES, rows_one_by_one=1)
            yield

    def _equal_lengths(self, first: Shape) -> Iterator[None]:
        """Buffers with a length each can be equal only if those are. It ends if the sizes multiply."""
        for limit in chain(_FIRST_EQUAL_LENGTHS, repeat(WALKED_LENGTHS)):
            length = limit - self._dice.number(limit)
            shape = self._shapes.with_sizes(dict.fromkeys(first.sizes, length))
            if shape is None or shape.lanes > _MOST_LANES_OF_EQUAL_LENGTHS:
                return
            self._try_fresh(shape, _BATCH_LANES)
            yield

    def _try_fresh(self, shape: Shape | None, lanes: int, rows_one_by_one: int = _ROWS_ONE_BY_ONE) -> None:
        if shape is not None:
            is_exact = self._needs_exact_sums and self._dice.chance(0.7)
            rows = self._rows_for(shape, lanes) if self._is_batched else rows_one_by_one
            self._try(
                shape, rows, lambda it: it.fresh(is_exact=is_exact), _MOST_WORK_OF_A_SIDE, rows_one_by_one
            )

    def _mutants(self) -> Iterator[None]:
        while True:
            if not self._corpus:
                self._try_fresh(self._shapes.fresh(), _BATCH_LANES)
            else:
                self._try_mutants()
            yield

    def _try_mutants(self) -> None:
        parents = self._corpus.parents(self._dice, 4)
        shape = parents[0].shape
        if shape.counts and self._dice.chance(0.4):
            shape = self._shapes.near(shape) or shape
        rows = self._rows_for(shape, _BATCH_LANES) if self._is_batched else 2 * _ROWS_ONE_BY_ONE
        self._try(
            shape,
            rows,
            lambda it: it.mutants([it.lanes for it in parents], parents[0].operands),
            _MOST_WORK_OF_A_SIDE,
            rows,
        )

    def _rows_for(self, shape: Shape, lanes: int) -> int:
        return min(max(lanes // shape.lanes, 4), self._most_rows) if shape.lanes else 1

    def _long(self, first: Shape) -> Iterator[None]:
        """Each length that the work of shorter ones says is affordable."""
        mentioned = sorted({it for it in self._job.numbers if isinstance(it, int)})
        lengths = long_lengths(first, self._dice, self._shapes.constants, mentioned)
        allowance = self._whole_work / 30  # for a batch
        for name, value, is_aligned in lengths:
            growth = self._growths.setdefault(name, Growth())
            for length in growth.steps_to(value):
                expected = growth.work_at(length)
                if expected > 3 * allowance or growth.lanes_at(length) > _MOST_LONG_LANES:
                    break
                if shape := self._shapes.long(name, length, is_aligned):
                    most = _LONG_ROWS if self._is_batched else 4
                    rows = int(
                        max(
                            1,
                            min(
                                allowance / expected / (1 if length > growth.longest else 4),
                                most,
                                _MOST_LONG_LANES / (shape.lanes + 1),
                            ),
                        )
                    )
                    work = self._work
                    done = self._try_long(shape, rows if shape.lanes else 1, int(allowance))
                    growth.note(length, (self._work - work) / done, shape.lanes)
                yield

    def _affords_row(self, growth: Growth, length: int, limit: float) -> bool:
        """Whether one of that length fits in memory, and keeps the work within `limit`."""
        fits = bool(growth.longest) and growth.lanes_at(length) <= _MOST_LANES_OF_A_ROW
        return fits and self._work + growth.work_at(length) <= limit

    def _try_the_longest(self, first: Shape) -> None:
        """These come last and have work of their own, since they would starve the rest."""
        limit, constants = self._work + _SHARE_OF_THE_LONGEST * self._budget.work, self._shapes.constants
        for name, growth in self._growths.items():
            for length, is_aligned, sort in longest_lengths(first.counts[name].among, self._dice, constants):
                if self._is_settled or not growth.longest:
                    break
                is_affordable = self._affords_row(growth, length, limit)
                if is_affordable and (shape := self._shapes.long(name, length, is_aligned)):
                    self._try_long(shape, 1, 1, sort)

    def _try_joint_lengths(self, first: Shape) -> Shape | None:
        """Elsewhere one size is long and the rest are short. Gives the largest shape that was tried."""
        largest = None
        limit = self._work + _SHARE_OF_JOINT_LENGTHS[self._needs_exact_sums] * self._budget.work
        growth, sorts = Growth(), (OPPOSED, GREATEST, PATTERNED)
        for length, values in joint_lengths(first, self._dice):
            is_affordable = self._work + len(sorts) * growth.work_at(length) <= limit
            if not is_affordable or growth.lanes_at(length) > _MOST_LONG_LANES:
                break
            if self._is_settled or not (shape := self._shapes.with_sizes(values)):
                break
            work, largest = self._work, shape
            for sort in sorts:
                self._try_long(shape, 1, 1, sort)
            if shape.is_largest:
                break
            growth.note(length, (self._work - work) / len(sorts), shape.lanes)
        return largest

    def _try_overflows(self, first: Shape, largest: Shape | None) -> None:
        """The longest rows are otherwise of one extreme, in which nothing is counted and nothing changes."""
        limit = self._work + _SHARE_OF_OVERFLOWS * self._budget.work
        fills = [partial(Tables.alternating, run=run) for run in (1, 2)]
        for fill in fills:
            if largest and not self._is_settled:
                self._try(largest, 1, fill, 1, 1, _LONG_LANE_WORK)
        counted = max((len(self._palettes[it.domain].compared) for it in first.inputs.values()), default=0)
        fills[1:1] = [partial(Tables.counted, position=at) for at in range(min(counted, _MOST_COUNTED))]
        for name, growth in self._growths.items():
            for length, fill in product(overflowing_lengths(first.counts[name].among, self._dice), fills):
                if self._is_settled or not self._affords_row(growth, length, limit):
                    break
                if shape := self._shapes.long(name, length, True):
                    self._try(shape, 1, fill, 1, 1, _LONG_LANE_WORK)

    def _try_long_variants(self, first: Shape) -> None:
        """Elsewhere a long input is seldom in place, beside a null pointer or under another mode."""
        limit, shapes = self._work + _SHARE_OF_LONG_VARIANTS * self._budget.work, self._shapes
        for name, growth in self._growths.items():
            lengths = variant_lengths(first.counts[name].among, self._dice, shapes.constants)
            for length, variant in product(lengths, shapes.variants):
                if self._is_settled or not self._affords_row(growth, length, limit):
                    break
                if shape := shapes.long_variant(name, length, variant):
                    self._try_long(shape, 1, 1, PATTERNED)

    def _try_thresholds(self, first: Shape) -> None:
        """A `>` for a `>=` shows at one length only, which the other long inputs may not get to."""
        limit = self._work + _SHARE_OF_THRESHOLDS * self._budget.work
        for name, growth in self._growths.items():
            for length in threshold_lengths(first.counts[name].among, self._shapes.constants):
                if self._is_settled or not self._affords_row(growth, length, limit):
                    continue
                if shape := self._shapes.long(name, length, True):
                    self._try(shape, 1, Tables.noisy, 1, 1, _LONG_LANE_WORK)

    def _try_long_ends(self, first: Shape) -> None:
        """A path for long inputs may skip the lanes before an aligned address, or after the last vector."""
        limit = self._work + _SHARE_OF_LONG_ENDS * self._budget.work
        for name, growth in self._growths.items():
            for length in variant_lengths(first.counts[name].among, self._dice, self._shapes.constants):
                work, lanes = growth.work_at(length), growth.lanes_at(length)
                rows = int(min((limit - self._work) / work, _MOST_LONG_LANES / lanes, _LONG_ROWS))
                if self._is_settled or not growth.longest or rows < 2:
                    break
                if shape := self._shapes.long(name, length, False):
                    self._try(shape, rows, Tables.frayed, int(limit - self._work), 2, _LONG_LANE_WORK)

    def _try_ties(self, first: Shape) -> None:
        """Sorted rows elsewhere are seldom strictly so, and their exception is seldom a tie."""
        for name, length in product(first.sizes[:1], _TIED_LENGTHS):
            shape = self._shapes.with_sizes({name: length})
            if shape and not self._is_settled and shape.lanes <= _WALK_LANES:
                self._try(shape, 4 * length, Tables.tied, 16 * _MOST_WORK_OF_A_SIDE, _ROWS_ONE_BY_ONE)

    def _try_interrupted(self, first: Shape) -> None:
        for name in first.sizes[:2] * _INTERRUPTED_BATCHES:
            shape = self._shapes.with_sizes({name: _INTERRUPTED_LENGTH + self._dice.number(64)})
            if shape and not self._is_settled:
                rows = self._rows_for(shape, 4 * _BATCH_LANES)
                self._try(shape, rows, Tables.interrupted, 4 * _MOST_WORK_OF_A_SIDE, _ROWS_ONE_BY_ONE)

    def _try_seams(self, first: Shape) -> None:
        """A constant may be the length of a block, and the port may carry nothing from one to the next."""
        blocks = sorted({it for it in self._job.numbers if isinstance(it, int) and it in _BLOCKS})
        for block in blocks[-_MOST_BLOCKS:] * _SEAM_BATCHES if first.sizes else ():
            shape = self._shapes.with_sizes({first.sizes[0]: block + 3 + self._dice.number(128)})
            if shape and not self._is_settled:
                fill = partial(Tables.seamed, seam=block)
                self._try(shape, _SEAM_ROWS, fill, 4 * _MOST_WORK_OF_A_SIDE, _ROWS_ONE_BY_ONE)

    def _try_nested(self, first: Shape) -> None:
        """A depth may be kept in too few bits, and show only in a text that closes all that it opens."""
        has_text = any(it.domain.dtype.itemsize == 1 for it in first.inputs.values())
        for name in first.sizes[:1] if has_text and self._palettes.compared else ():
            if (shape := self._shapes.with_sizes({name: _NESTED_LENGTH})) and not self._is_settled:
                self._try(shape, _NESTED_ROWS, Tables.nested, 16 * _MOST_WORK_OF_A_SIDE, _ROWS_ONE_BY_ONE)

    def _try_renumbered(self) -> None:
        for _ in range(_RENUMBERED_BATCHES if self._palettes.words.has_numerals and self._corpus else 0):
            (parent,) = self._corpus.parents(self._dice, 1)
            shape, has_digits = parent.shape, any(digits(it).sum() > 2 for it in parent.lanes.values())
            if has_digits and shape.lanes <= _MOST_LANES_RENUMBERED and not self._is_settled:
                fill = partial(Tables.renumbered, parent=parent.lanes)
                self._try(shape, self._rows_for(shape, _BATCH_LANES), fill, _MOST_WORK_OF_A_SIDE, 1)

    def _try_long(self, shape: Shape, rows: int, most_work: int, first: int = GREATEST) -> int:
        parents = [it.lanes for it in self._corpus.parents(self._dice, 3)] if self._corpus else []
        return self._try(
            shape,
            rows,
            lambda it: it.long(parents, first, is_exact=self._needs_exact_sums),
            most_work,
            rows,
            _LONG_LANE_WORK,
        )

    # A batch

    def _try(
        self,
        shape: Shape,
        rows: int,
        fill: Callable[[Tables], None],
        most_work: int,
        rows_one_by_one: int,
        lane_work: int = _LANE_WORK,
    ) -> int:
        """Gives the number of rows that were run."""
        rows = int(min(rows, self._budget.cases - self._suspects.cases))
        fill(tables := Tables(self._dice, self._palettes, shape.inputs, rows))
        batch = Batch(shape, tables.finished(), rows)
        self._own_work += rows * shape.lanes * lane_work
        a = self._runners[0].run(batch, rows, most_work)
        if a and a.faults.any():
            b = self._second_without_faults(batch, a, most_work)
        else:
            b = a and self._runners[1].run(batch, a.rows, most_work)
            self._is_batched = b is not None
            self._take_finds(batch, 0)
        if a and b:
            self._suspects.take(batch, a, b)
            return b.rows
        limit = self._work + max(most_work, 8 * _MOST_WORK_OF_A_SIDE)
        for row in range(min(rows, rows_one_by_one)):
            self._suspects.try_one(batch.case(row), self._monitors)
            self._take_finds(batch, row)
            if self._work > limit or self._suspects.is_endless:
                break
        return row + 1

    def _second_without_faults(self, batch: Batch, a: Results, most_work: int) -> Results | None:
        """Rows that fault on the first side are not compared, so they must not add to the second's coverage.

        A clean row takes the place of each, and if there is none, the first side's faults say it all.
        """
        self._take_finds(batch, 0)
        if a.faults.all():
            return a
        rows = np.where(a.faults, np.argmax(a.faults == 0), np.arange(a.rows))
        clean = Batch(batch.shape, {name: it[rows] for name, it in batch.tables.items()}, a.rows)
        b = self._runners[1].run(clean, a.rows, most_work)
        self._is_batched = b is not None
        self._take_finds(clean, 0)
        return b

    def _take_finds(self, batch: Batch, first_row: int) -> None:
        if self._corpus.take_finds(self._monitors, batch, first_row) and not self._has_difference:
            self._last_find = self._work


def _input_count(shape: Shape) -> float:
    """How many different cases there are, if few."""
    if shape.sizes or shape.lanes > 32:
        return math.inf
    counts = [len(it.among) for it in shape.counts.values()] + [64] * len(shape.case.misaligned)
    return math.prod([*counts, *(it.domain.size ** len(it.bits) for it in shape.inputs.values())])
