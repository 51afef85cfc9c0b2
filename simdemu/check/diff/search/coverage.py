"""What a verdict rests on: the lines and branches that ran, the lengths that were tried, and what was not."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby

import attrs

from ....engine.compiler.lane_code.feedback import Edge, Line
from ....engine.dispatch.kernel import Callee
from ....engine.dispatch.monitor import Monitor
from ....explain.source import source_of
from ....model.choices import NAN_BITS, option_of
from ....model.types.scalars import Floating
from ....model.types.value import is_a
from ..calls.callers import turned_away
from ..calls.leftovers import LEFTOVER
from ..calls.running import POISONS
from ..cases.job import Job
from ..cases.tally import Counts, Tally
from ..inputs.draw import LIKELY, REUSED, Case, DrawnLanes
from ..inputs.elements import format_of
from ..inputs.generation import WALKED_LENGTHS
from ..inputs.plan import IN_PLACE
from .tabled import TURNS_OF_A_ROW

_REPLAYED_FOR_BRANCHES = 200  # cases; more are replayed while a line is unreached
_TURNS = 16 * TURNS_OF_A_ROW
_LOOK_EVERY = 10  # cases
_MAX_SOURCE = 200  # characters


@attrs.frozen(kw_only=True)
class UnreachedLine:
    file: str
    line: int
    source: str
    intrinsics: tuple[str, ...]  # those that it calls


@attrs.frozen(kw_only=True)
class UntakenBranch:
    file: str
    line: int
    source: str
    never: bool  # what a condition there never was


@attrs.frozen(kw_only=True)
class Coverage:
    """Of a function and all that it calls, but for the C library and code that constants rule out."""

    lines: int
    lines_reached: int
    branches: int  # two for each condition
    branches_taken: int
    unreached: tuple[UnreachedLine, ...]  # those with intrinsics first
    untaken: tuple[UntakenBranch, ...]  # on lines that were reached
    hits: Mapping[Line | Edge, bool] = attrs.field(factory=dict, eq=False, repr=False)

    @property
    def reached(self) -> dict[str, list[int]]:
        """By file, the lines that ran."""
        lines = sorted(it for it, is_hit in self.hits.items() if is_hit and isinstance(it, Line))
        return {file: [it.number for it in run] for file, run in groupby(lines, lambda it: it.file)}


@attrs.frozen(kw_only=True)
class Lengths:
    name: str
    step: int
    tried: tuple[tuple[int, int], ...]  # runs of values, with both ends


@attrs.frozen
class Basis:
    coverage: tuple[Coverage | None, ...]
    are_kernels: tuple[bool, ...]
    lengths: tuple[Lengths, ...]
    untried: tuple[str, ...]


def _reached(monitor: Monitor) -> tuple[dict[Line, bool], dict[Edge, bool]]:
    """A function that only a pointer might lead to counts once it has been called."""
    lines, edges = dict[Line, bool](), dict[Edge, bool]()
    paths: dict[str, str] = {}

    @cache
    def path_of(file: str) -> str:
        """Another process may have loaded it by another path. The first one stands for all."""
        return paths.setdefault(os.path.abspath(file), file)

    for signature, feedback in monitor.feedback.items():
        hits = monitor.readings[signature].sites["hits"].tolist()
        reached = {line: any(hits[it] for it in sites) for line, sites in feedback.lines.items()}
        called = {None, *(feedback.guessed[line] for line, is_reached in reached.items() if is_reached)}
        for line, is_reached in reached.items():
            if feedback.guessed[line] in called:
                line = Line(path_of(line.file), line.number)
                lines[line] = lines.get(line, False) or is_reached
        for edge, sites in feedback.edges.items():
            if feedback.guessed.get(edge.line) in called:
                edge = edge._replace(line=Line(path_of(edge.line.file), edge.line.number))
                edges[edge] = edges.get(edge, False) or any(hits[it] for it in sites)
    return lines, edges


def replay(job: Job, cases: Iterable[Case], monitors: Sequence[Monitor], *, has_refusals: bool) -> None:
    """Run cases that have been judged again, with probes, for as long as they may add to the coverage.

    The second side gains nothing from one that the first turns away, since nothing was compared there.
    """
    waiting = [
        number
        for number, side in enumerate(job.sides)
        if any(isinstance(it, Callee) for it in (side.function, *job.mentions[number].things))
    ]
    for done, case in enumerate(cases):
        if done % _LOOK_EVERY == 0:
            waiting = [it for it in waiting if _may_gain(monitors[it], done)]
        if not waiting:
            return
        for number in sorted({0, *waiting}) if has_refusals else waiting:
            probes = partial(_same, monitors[number])
            outcome = job.outcome(number, case, POISONS[number], turns=_TURNS, around=probes)
            if number == 0 and turned_away(case, outcome):
                break


def _same(monitor: Monitor) -> Monitor:
    return monitor


def _may_gain(monitor: Monitor, done: int) -> bool:
    if not monitor.readings:
        return done == 0
    lines, edges = _reached(monitor)
    return not all(lines.values()) or (done < _REPLAYED_FOR_BRANCHES and not all(edges.values()))


def coverage_of(monitor: Monitor) -> Coverage | None:
    lines, edges = _reached(monitor)
    if not lines:
        return None
    intrinsics = {line: names for it in monitor.feedback.values() for line, names in it.intrinsics.items()}
    unreached = sorted(
        (line for line, is_reached in lines.items() if not is_reached),
        key=lambda it: (it not in intrinsics, it),
    )
    untaken = sorted(
        {
            (edge.line, edge.outcome)
            for edge, is_taken in edges.items()
            if not is_taken and lines.get(edge.line, True)
        }
    )
    files = {file: source_of(file) for file in {it.file for it in (*unreached, *(it for it, _ in untaken))}}

    def source(line: Line) -> str:
        words = files[line.file].get(line.number, "").split()
        return "".join(filter(str.isprintable, " ".join(words)))[:_MAX_SOURCE]

    return Coverage(
        lines=len(lines),
        lines_reached=sum(lines.values()),
        branches=len(edges),
        branches_taken=sum(edges.values()),
        unreached=tuple(
            UnreachedLine(
                file=it.file, line=it.number, source=source(it), intrinsics=tuple(intrinsics.get(it, ()))
            )
            for it in unreached
        ),
        untaken=tuple(
            UntakenBranch(file=it.file, line=it.number, source=source(it), never=outcome)
            for it, outcome in untaken
        ),
        hits={**lines, **edges},  # type: ignore[dict-item]
    )


def joint_coverage(runs: Sequence[Coverage | None]) -> Coverage | None:
    """Of one function on several machines, each of which may rule out other code."""
    if not (known := [it for it in runs if it]):
        return None
    hits = {place: any(it.hits.get(place) for it in known) for run in known for place in run.hits}
    lines = [is_hit for place, is_hit in hits.items() if isinstance(place, Line)]
    edges = [is_hit for place, is_hit in hits.items() if isinstance(place, Edge)]
    missed = {(it.line, it.outcome) for it, is_hit in hits.items() if isinstance(it, Edge) and not is_hit}
    unreached = (it for run in known for it in run.unreached if not hits[Line(it.file, it.line)])
    untaken = (it for run in known for it in run.untaken if (Line(it.file, it.line), it.never) in missed)
    return Coverage(
        lines=len(lines),
        lines_reached=sum(lines),
        branches=len(edges),
        branches_taken=sum(edges),
        unreached=tuple(dict.fromkeys(unreached)),
        untaken=tuple(dict.fromkeys(untaken)),
        hits=hits,
    )


def _lengths(name: str, counts: Counts) -> Lengths:
    step = counts.among[1] - counts.among[0] if len(counts.among) > 1 else 1
    runs = ([*run] for _, run in groupby(enumerate(sorted(counts.values)), lambda it: it[1] - it[0] * step))
    return Lengths(name=name, step=step, tried=tuple((run[0][1], run[-1][1]) for run in runs))


def _untried_thresholds(name: str, counts: Counts, compared: Sequence[int]) -> Iterator[str]:
    """Those below the longest length that was tried, which says nothing of them."""
    longest = max(counts.values)
    missed = [it for it in compared if WALKED_LENGTHS <= it < longest and it in counts.among]
    if missed := [it for it in missed if it not in counts.values]:
        more = f" and {len(missed) - 1:,} more" * (len(missed) > 1)
        yield f"{name} = {missed[0]:,}{more}, which the code compares something with"


def _untried(job: Job, tally: Tally, case: Case, compared: Sequence[int]) -> Iterator[str]:
    for name, counts in tally.counts.items():
        if counts.is_size:
            yield from _untried_thresholds(name, counts, compared)
        if counts.is_size and (len(counts.among) > 1 and max(counts.values) < counts.among[-1]):
            yield f"{name} above {max(counts.values):,}"
        elif name in (LIKELY, REUSED) or counts.is_size:
            continue
        elif (missed := len(counts.among) - len(counts.values)) > 0:
            what = "leftovers in globals" if name == LEFTOVER else f"values of {name}"
            yield f"{missed:,} of the {len(counts.among):,} {what}"
    for name in job.shared_lengths:
        yield f"structs that differ in {name}"
    yield from (f"a null {name}" for name in job.learned.idle if name not in job.learned.nullable)
    if len(case.misaligned) > 1:
        yield "buffers that partly overlap" if IN_PLACE in tally.counts else "buffers that overlap"
    if job.align > 1 and case.misaligned:
        yield f"addresses off a multiple of {job.align}"
    has_floats = any(
        isinstance(it, DrawnLanes) and format_of(it.domain.element) for it in case.drawn.values()
    )
    has_floats |= any(is_a(it, Floating) for found in job.mentions for it in found.things)
    if has_floats and not job.modes and all(side.arch.rules.rounding_field for side in job.sides):
        yield "other rounding and flush modes"
    sides = [side for side in job.sides if side.arch.rules_by_nan_bits and NAN_BITS not in side.choices]
    if has_floats and sides and job.tolerance.nan == "exact":
        yield f"the NaNs of {sides[0].arch.title} on other CPUs ({option_of(NAN_BITS)})"


def basis_of(job: Job, tally: Tally, monitors: Sequence[Monitor], case: Case | None = None) -> Basis:
    """`case` is any that has been run."""
    if case is None:
        with job.starts.running(0, POISONS[0]):
            job.runners[0].prepare(case := job.case(1))
    return Basis(
        tuple(map(coverage_of, monitors)),
        tuple(isinstance(side.function, Callee) for side in job.sides) + (False,) * (2 - len(job.sides)),
        tuple(_lengths(name, it) for name, it in tally.counts.items() if it.is_size),
        tuple(_untried(job, tally, case, sorted({it for monitor in monitors for it in monitor.compared()}))),
    )


def basis_of_cases(job: Job, tally: Tally, cases: Sequence[Case]) -> Basis:
    monitors = Monitor(), Monitor()
    replay(job, () if tally.endless else cases, monitors, has_refusals=bool(tally.discarded))
    return basis_of(job, tally, monitors, cases[0])
