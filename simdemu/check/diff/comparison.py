"""`simdemu.compare`: do two functions give the same bits?"""

import operator
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from itertools import chain
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ...errors import UsageError
from ..parallel import Progress
from .against import compare_against
from .cases.job import Job
from .cases.mismatches import Tolerance
from .cases.shards import Sample, tally_of
from .cases.sweep import Sweep
from .cases.tally import Tally
from .inputs.arguments import parse_arguments
from .inputs.draw import ADDRESS, Case, Count
from .inputs.generation import TELLING_CASES
from .inputs.plan import Buffer
from .report.build import differences_in, refuse_if_vacuous, report_of
from .report.data import Report
from .sides.side import side

CASES_WITH_BUFFERS, CASES_BY_VALUE = 1000, 2000


def compare(
    a: Any,
    b: Any = None,
    args: Iterable[str] | Mapping[str, Any] = (),
    *,
    inputs: Any = None,
    against: str | os.PathLike[str] | None = None,
    cases: int | None = None,
    seed: int = 0,
    exhaustive: bool = False,
    align: int = 1,
    ulps: int = 0,
    atol: float = 0.0,
    nan: str = "exact",
    zero: str = "exact",
    flags: bool = False,
    vendor: str | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    examples: Iterable[Mapping[str, Any]] | None = None,
) -> Report:
    """Run two functions on the same generated inputs, and report how their outputs differ.

    `a` and `b` are kernels, intrinsics, Python functions, specs such as `"relu.c:relu@aarch64"`, or what
    `simdemu.side` gives. Inputs are inferred from the signature and `args`, which are as for `--arg`; or
    `inputs` is a function that takes a `simdemu.testing.Draw` and returns one side's arguments.

    `jobs` is a number of processes, or None for all cores; `executor` is any `concurrent.futures` one.
    `examples` are cases to run, as in a report's test, and then `cases` is 0 by default. The rest are as the
    options of `simdemu diff`. Raises `simdemu.UsageError` if no verdict can be given.
    """
    if (b is None) == (against is None):
        raise UsageError("give a second function or --against FILE.npz, and not both")
    job = _job_for(
        [a] if b is None else [a, b],
        args,
        inputs,
        Tolerance(ulps=ulps, atol=atol, nan=nan, zero=zero, flags=flags),
        seed,
        align,
        vendor,
    )
    if against is not None:
        if exhaustive or inputs is not None or examples is not None:
            raise UsageError("--against takes its inputs from the file, so it cannot also generate them")
        return compare_against(job, Path(against))
    if examples is not None:
        if exhaustive:
            raise UsageError("give examples or exhaustive, not both")
        return _replay(job, examples, cases or 0)
    return _run_job(job, cases=cases, exhaustive=exhaustive, jobs=jobs, executor=executor, progress=progress)


def _job_for(
    functions: Iterable[Any],
    args: Iterable[str] | Mapping[str, Any],
    inputs: Any,
    tolerance: Tolerance,
    seed: int,
    align: int,
    vendor: str | None,
) -> Job:
    if operator.index(seed) < 0:
        raise UsageError(f"the seed must be 0 or more, not {seed}")
    if align not in (1, 2, 4, 8, 16, 32, 64):
        raise UsageError(f"align must be a power of two from 1 to 64, not {align}")
    arguments = parse_arguments(args)
    if arguments and inputs is not None:
        raise UsageError("give --arg or a function that builds inputs, not both")
    sides = tuple(side(function, vendor=vendor) for function in functions)
    return Job(sides, arguments, None if inputs is None else side(inputs), tolerance, seed, align)


def _assumptions(job: Job) -> tuple[str, ...]:
    return () if job.inputs else job.plan.assumed


def _run_job(
    job: Job,
    *,
    cases: int | None,
    exhaustive: bool,
    jobs: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Report:
    if cases is None:
        has_buffers = job.inputs or any(isinstance(slot, Buffer) for slot in job.plan.slots)
        cases = CASES_WITH_BUFFERS if has_buffers else CASES_BY_VALUE
    for name, number in (("cases", cases), ("jobs", jobs)):
        if number is not None and operator.index(number) < 1:
            raise UsageError(f"{name} must be 1 or more, not {number}")
    sweep = Sweep(job)
    if exhaustive:
        sweep.validate()
    sampled = tally = tally_of(Sample(job, cases), jobs, executor, progress)
    found, notes = {}, []
    if exhaustive:
        # The generated cases still count: a sweep has no tails, and no two lanes far apart.
        tally = tally_of(sweep, jobs, executor, progress)
        found = differences_in(tally, job, sweep.cases_at)
        sampled = attrs.evolve(
            sampled, groups={key: it for key, it in sampled.groups.items() if key not in found}
        )
        notes = [str(sweep.covered)]
        notes += [
            f"Only the {cases:,} generated cases, not the sweep, showed: {kind}."
            for kind, _ in sampled.groups
        ]
    found |= differences_in(sampled, job, lambda place: [job.case(place[0])])
    if not found:
        refuse_if_vacuous(tally)
    return report_of(
        job,
        tally,
        found,
        lambda: map(job.case, chain(TELLING_CASES, range(cases))),
        notes,
        swept=sweep.covered if exhaustive else None,
        assumed=_assumptions(job),
    )


def _replay(job: Job, examples: Iterable[Mapping[str, Any]], generated: int) -> Report:
    cases, tally = list[Case](), Tally()
    for example in examples:
        if not isinstance(example, Mapping):
            raise UsageError(f"examples is a list of dictionaries of inputs, and has {example!r:.40}")
        inputs = {name: it for name, it in example.items() if not name.startswith(ADDRESS)}
        starts = {name.removeprefix(ADDRESS): it for name, it in example.items() if name not in inputs}
        case = Case(inputs, dict(starts))
        tally.add(len(cases), case, job.check(case))
        cases.append(case)
        if case.drawn.keys() != inputs.keys():
            raise UsageError(f"an example must give exactly these inputs: {', '.join(case.drawn)}")
        for name, drawn in case.drawn.items():
            given = inputs[name]
            if given != drawn.value if isinstance(drawn, Count) else np.size(given) != len(drawn.bits):
                raise UsageError(f"{name} in an example is out of its range, or has the wrong size")
    for index in range(generated):
        tally.add(len(cases), case := job.case(index), job.check(case))
        cases.append(case)
    # Inputs that a fixed function leaves as they were still make a test, so only the first check applies.
    refuse_if_vacuous(attrs.evolve(tally, did_something=True))
    found = differences_in(tally, job, lambda place: [cases[place[0]]], shrinks=False)
    return report_of(job, tally, found, tuple, assumed=_assumptions(job))
