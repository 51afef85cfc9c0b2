"""What the verdict rests on, in a few lines of text."""

import os
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...search.coverage import Coverage, Lengths, UnreachedLine, UntakenBranch
from ..data import ReportData

_MAX_PLACES, _MAX_INTRINSICS = 6, 2  # in one line of the report, and for one line of the source
_MAX_RUNS = 3  # of lengths

Miss = UnreachedLine | UntakenBranch


def basis_lines(report: ReportData, *, full: bool = False) -> Iterator[str]:
    """In full, the misses are left to `coverage_lines`."""
    sides = list(zip("AB", report.coverage, strict=True))
    if any(report.coverage):
        yield f"Coverage: {'; '.join(f'{letter} {_shares(it)}' for letter, it in sides)}"
    for letter, coverage in () if full else sides:
        if coverage and coverage.unreached:
            yield f"Not reached in {letter}: {_places(coverage.unreached)}"
        elif coverage and coverage.untaken:
            yield f"Only ever one way in {letter}: {_places(coverage.untaken)}"
    if report.lengths:
        yield f"Tried: {'; '.join(_lengths(it, full=full) for it in report.lengths)}"
    if report.untried:
        yield f"Not tried: {'; '.join(report.untried)}"


def coverage_lines(report: ReportData) -> Iterator[str]:
    for letter, coverage in zip("AB", report.coverage, strict=True):
        if coverage is None:
            continue
        for file, lines in coverage.reached.items():
            runs = (
                [line for _, line in run] for _, run in groupby(enumerate(lines), lambda it: it[1] - it[0])
            )
            listed = ", ".join(f"{run[0]}" + f"..{run[-1]}" * (len(run) > 1) for run in runs)
            yield f"{letter}: {os.path.basename(file)}: reached {listed}"
        for it in misses(coverage):
            yield f"{letter}: {os.path.basename(it.file)}:{it.line}: {miss_text(it)}: {it.source}"


def misses(coverage: Coverage) -> tuple[Miss, ...]:
    return *coverage.unreached, *coverage.untaken


def miss_text(miss: Miss) -> str:
    if isinstance(miss, UntakenBranch):
        # clang leaves no trace of the `!` in `if (!x)`, so only the outcome of `x` is known.
        return f"never {str(miss.never).lower()} (negations aside)"
    return "not reached" + f" ({', '.join(miss.intrinsics)})" * bool(miss.intrinsics)


def proof_lines(report: ReportData) -> Iterator[str]:
    if report.proof and report.proof.bounds:
        yield f"Proved for: {'; '.join(report.proof.bounds)}"
    for gap in report.proof.open if report.proof else ():
        yield f"Left open: {', '.join(gap.outputs)}{f' for {gap.where}' * bool(gap.where)}: {gap.reason}"


def _shares(coverage: Coverage | None) -> str:
    if coverage is None:
        return "not measured"
    lines = f"{coverage.lines_reached}/{coverage.lines} lines"
    return lines + f", {coverage.branches_taken}/{coverage.branches} branches" * bool(coverage.branches)


def _places(lines: Sequence[Miss]) -> str:
    distinct = list({(it.file, it.line): it for it in lines}.values())
    parts, file = [], None
    for it in distinct[:_MAX_PLACES]:
        names = it.intrinsics if isinstance(it, UnreachedLine) else ()
        listed = f" ({', '.join(names[:_MAX_INTRINSICS])}{', ...' * (len(names) > _MAX_INTRINSICS)})"
        parts.append(
            f"{os.path.basename(it.file)}:" * (it.file != file) + str(it.line) + listed * bool(names)
        )
        file = it.file
    return ", ".join(parts) + f", and {len(distinct) - _MAX_PLACES:,} more" * (len(distinct) > _MAX_PLACES)


def _lengths(lengths: Lengths, *, full: bool) -> str:
    runs = lengths.tried if full or len(lengths.tried) <= _MAX_RUNS else lengths.tried[:1]
    text = f"{lengths.name} = {', '.join(f'{low}..{high}' if high > low else str(low) for low, high in runs)}"
    text += f" by {lengths.step}" * (lengths.step > 1)
    others = sum((high - low) // lengths.step + 1 for low, high in lengths.tried[len(runs) :])
    return text + f", and {others:,} more up to {lengths.tried[-1][1]:,}" * bool(others)
