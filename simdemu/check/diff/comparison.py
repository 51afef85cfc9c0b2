"""`simdemu.compare`: do two functions give the same bits?"""

import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ...errors import UsageError
from ...model.arch import CHOICES
from ...model.choices import FILLS, MIXED, Chosen
from ...model.host_rounding import in_default_host_modes
from ...model.target import keeping_target
from ..parallel import Progress
from .against import compare_against
from .calls.leftovers import without_leftover
from .calls.mismatches import FAULT, Tolerance
from .cases.engines import EngineCheck, EnginesPart, on_engine, scattered_cases
from .cases.job import Job
from .cases.leftovers import with_leftovers
from .cases.probing import probed
from .cases.shards import Workers
from .cases.sweep import Sweep
from .cases.tally import Tally
from .fitting import fitted, notes_on_macros
from .inputs.arguments import ArgOption, parse_arguments
from .inputs.draw import ADDRESS, Case, DrawnCount, DrawnLanes
from .inputs.generation import TELLING_CASES
from .inputs.planning.intrinsic_pointers import pointer_options
from .report.build import refuse_if_vacuous, report_of, why_inconclusive, why_vacuous
from .report.data import PROVED
from .report.examples import differences_in
from .report.given import options_of
from .report.report import Report
from .report.unset import Unset, unset_globals
from .report.variants import joint_report
from .search.coverage import basis_of, basis_of_cases
from .search.rounds import Effort, search
from .sides.side import Comparable, Setup, Side, side, sides_of
from .sides.variants import Setting, fill_settings, settings_for

_MOST_INPUTS_STEPPED = 1 << 16
_CASES_TO_SEE_OUTPUTS = 32  # before a proof, if the fewer that were asked for compare nothing

Call = Mapping[str, Any]  # its inputs, by name


class BoundedExample(list[Call]):
    """Calls that are refused, unlike other examples, if `args` do not allow their values."""


@keeping_target
@in_default_host_modes
def compare(
    a: Comparable,
    b: Comparable | None = None,
    args: Iterable[str] | Mapping[str, object] = (),
    *,
    inputs: Comparable | None = None,
    setup: Setup | None = None,
    against: str | os.PathLike[str] | None = None,
    cases: int | None = None,
    time: float | None = None,
    brief: bool = False,
    require_coverage: bool = False,
    seed: int = 0,
    exhaustive: bool = False,
    prove: bool = False,
    align: int = 1,
    null: bool = True,
    in_place: bool = True,
    modes: bool = False,
    ulps: int = 0,
    atol: float = 0.0,
    rtol: float = 0.0,
    rounding: str = "exact",
    nan: str = "exact",
    zero: str = "exact",
    flags: bool = False,
    vendor: str | None = None,
    cpu: str | None = None,
    built: bool = False,
    cc: str | None = None,
    runner: str | None = None,
    header: str | os.PathLike[str] | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    examples: Iterable[Call | Sequence[Call]] | None = None,
    expected: Iterable[str] = (),
    **choices: Chosen | None,
) -> Report:
    """Run two functions on the same generated inputs, and report how their outputs differ.

    `a` and `b` are kernels, intrinsics, Python functions, specs such as `"relu.c:relu@aarch64"`, or what
    `simdemu.side` gives. Inputs are inferred from the signature and `args`, which are as for `--arg`; or
    `inputs` is a function that takes a `simdemu.testing.Draw` and returns one side's arguments. `setup` is a
    function to call first, or its name, for each side that has none of its own.

    `jobs` is a number of processes, or None for all cores; `executor` is any `concurrent.futures` one.
    `examples` are cases to run, as in a report's test, and then `cases` is 0 by default. `brief` shortens the
    default search of a function that takes no length, as a large pattern does. The kinds of difference in
    `expected` are reported, but do not shorten the search as others do. The rest are as the options of
    `simdemu diff`, `vl` among them. Raises `simdemu.UsageError` if no verdict can be given.
    """
    if unknown := sorted(choices.keys() - CHOICES.keys()):
        raise TypeError(f"compare() got an unexpected keyword argument {unknown[0]!r}")
    if (b is None) == (against is None):
        raise UsageError("give a second function or --against FILE.npz, and not both")
    if against is not None and (exhaustive or inputs is not None or examples is not None):
        raise UsageError("--against takes its inputs from the file, so it cannot also generate them")
    if examples is not None and exhaustive:
        raise UsageError("give examples or exhaustive, not both")
    if time is not None and (against is not None or examples is not None):
        raise UsageError("--time is for a search, and there is none with recorded inputs or examples")
    if prove:
        _check_proving(against=against, examples=examples, exhaustive=exhaustive or None)
    tolerance = Tolerance(ulps=ulps, atol=atol, rtol=rtol, rounding=rounding, nan=nan, zero=zero, flags=flags)
    building = {"built": built, "cc": cc, "runner": runner, "header": header}
    sides = sides_of(
        [it for it in (a, b) if it is not None], vendor=vendor, setup=setup, cpu=cpu, **building, **choices
    )
    if cpu is not None and all(it.is_built for it in sides):
        raise UsageError("--cpu names an emulated CPU; give a built side a --runner that has it")
    if cpu is not None and not any(it.cpu for it in sides):
        raise UsageError(f"{cpu} is not a CPU of {' or '.join(sorted({it.arch.name for it in sides}))}")
    job = attrs.evolve(_job_for(sides, args, inputs, tolerance, seed, align), expected=frozenset(expected))
    if flagless := [it.arch.title for it in sides if flags and not it.arch.rules.all_flags]:
        raise UsageError(f"--flags does not apply to {flagless[0]}, which has none")
    if modes:
        _check_modes(sides, against)
    effort = Effort(None if examples is not None or prove else cases, time, brief and not require_coverage)
    listed, workers = None if examples is None else list(examples), Workers(jobs, executor, progress)
    switches = {"--no-null": not null, "--no-in-place": not in_place, "--modes": modes}
    given = (*options_of(job), *(name for name, is_given in switches.items() if is_given))
    settings, poisoned = settings_for(job.sides), fill_settings(job.sides, ["poison"])
    fills = [MIXED, *FILLS]
    if poisoned and len(settings) > 1 and not prove and listed is None and against is None:
        # The others show what poison does, so this fill needs no run of its own.
        settings[-1:] = fill_settings(job.sides, [fills.pop(0)], settings[-1])
    if time is not None:
        shares = max(len(settings), 1) + (len(fills) if poisoned and not prove else 0)
        effort = attrs.evolve(effort, seconds=time / shares)
    if prove:  # the time is the proof's, and the search is the usual one
        time, effort = effort.seconds, attrs.evolve(effort, cases=cases, seconds=None)

    def run(job: Job, require_coverage: bool) -> Report:
        notes = [*notes_on_macros(job.sides)]
        implied: dict[str, ArgOption] = {}
        if against is None and inputs is None:
            implied, needed = pointer_options(job.sides, job.arguments)
            job = attrs.evolve(job, arguments={**implied, **job.arguments}, align=max(align, needed))
        if against is None:
            job = with_leftovers(probed(attrs.evolve(job, null=null, in_place=in_place, modes=modes)))
        while True:  # at most once more for each side
            try:
                if against is not None:
                    report = compare_against(job, Path(against), require_coverage)
                elif listed is not None:
                    report = _replay(job, listed, cases or 0, require_coverage)
                else:
                    report = _run_job(job, effort, exhaustive, workers, require_coverage, before_proof=prove)
                    report = _proved(job, report, time, workers, require_coverage) if prove else report
            except EnginesPart as parting:
                job = on_engine(job, "step", (parting.number,))
                notes.append(str(parting))
            else:
                assumed = (*(f"{name}={it}" for name, it in implied.items()), *report.assumed)
                return attrs.evolve(report, notes=(*notes, *report.notes), assumed=assumed, given=given)

    under_each = partial(
        _under_each,
        job=job,
        run=partial(run, require_coverage=False),
        inputs_are_given=listed is not None or against is not None,
    )
    if settings:
        reports = under_each(settings)
    else:
        report = run(job, require_coverage)
        if not poisoned or _is_decided(job, [report]):
            return report
        reports = [(poisoned[0], report)]
    if poisoned and not _is_decided(job, [it for _, it in reports]):
        # The last setting has the longest vectors, and so the most lanes that are undefined.
        reports += under_each(fill_settings(job.sides, fills, reports[-1][0]))
    return joint_report(job.sides, reports, requires_coverage=require_coverage)


def _is_decided(job: Job, reports: Sequence[Report]) -> bool:
    """Whether nothing else in the undefined lanes can change the verdict. A proof holds for any content."""
    kinds = {each.kind for it in reports for each in it.differences}
    return bool(kinds - job.expected) or all(it.verdict == PROVED for it in reports)


def _under_each(
    settings: list[Setting], job: Job, run: Callable[[Job], Report], *, inputs_are_given: bool
) -> list[tuple[Setting, Report]]:
    """Given inputs may hold whole vectors, and then they fit only one of the settings."""
    reports, refusals = [], []
    for setting in settings:
        sides = tuple(side(it.choosing(choices)) for it, choices in zip(job.sides, setting, strict=True))
        try:
            reports.append((setting, run(attrs.evolve(job, sides=sides))))
        except UsageError as error:
            if not inputs_are_given:
                raise
            refusals.append(error)
    if not reports:
        raise refusals[0]
    return reports


def check_drawing(seed: int, align: int) -> None:
    if operator.index(seed) < 0:
        raise UsageError(f"the seed must be 0 or more, not {seed}")
    if align not in (1, 2, 4, 8, 16, 32, 64):
        raise UsageError(f"align must be a power of two from 1 to 64, not {align}")


def _job_for(
    sides: tuple[Side, ...],
    args: Iterable[str] | Mapping[str, object],
    inputs: Comparable | None,
    tolerance: Tolerance,
    seed: int,
    align: int,
) -> Job:
    check_drawing(seed, align)
    arguments = parse_arguments(args)
    if inputs is not None and any(it != ArgOption(tolerance=it.tolerance) for it in arguments.values()):
        raise UsageError("give --arg or a function that builds inputs, not both")
    tolerance = tolerance.with_outputs(arguments)
    sides = fitted(sides, arguments)
    return Job(sides, arguments, None if inputs is None else side(inputs), tolerance, seed, align)


def _check_proving(**others: object) -> None:
    from ...engine.prover.solving.smt import bitwuzla  # which only a proof need load

    if clash := next((name for name, it in others.items() if it is not None), None):
        raise UsageError(f"give --prove or {'--' * (clash != 'examples')}{clash}, not both")
    bitwuzla()


def _proved(
    job: Job, searched: Report, seconds: float | None, workers: Workers, require_coverage: bool
) -> Report:
    from .proof.verdict import with_proof

    report = with_proof(job, searched, seconds, workers)
    lacks_coverage = require_coverage and report.ok and not searched.ok
    return attrs.evolve(searched, proof=report.proof) if lacks_coverage else report


def _check_modes(sides: tuple[Side, ...], against: object) -> None:
    if against is not None:
        raise UsageError("--against does not know the mode of the recorded calls; set it with --setup")
    for it in sides:
        if not it.arch.rules.rounding_field:
            raise UsageError(f"--modes does not apply to {it.arch.title}, which has only one mode")
        if it.is_plain_python:
            raise UsageError(
                f"--modes needs C or kernels: {it.name} is plain Python, which has only one mode"
            )


def _assumptions(job: Job) -> tuple[str, ...]:
    return () if job.inputs else job.plan.assumed


def _run_job(
    job: Job,
    effort: Effort,
    exhaustive: bool,
    workers: Workers,
    require_coverage: bool,
    *,
    before_proof: bool,
) -> Report:
    if workers.jobs is not None and operator.index(workers.jobs) < 1:
        raise UsageError(f"jobs must be 1 or more, not {workers.jobs}")
    sweep = Sweep(job)
    if exhaustive:
        sweep.validate()
    searched = search(job, effort, workers)
    if before_proof and why_vacuous(searched.tally) and searched.tally.cases < _CASES_TO_SEE_OUTPUTS:
        searched = search(job, attrs.evolve(effort, cases=_CASES_TO_SEE_OUTPUTS), workers)
    sampled = tally = searched.tally
    found, notes, cases = {}, [], searched.sampled
    if not sampled.endless:
        EngineCheck(job, compiles=workers.are_elsewhere).spot_check(scattered_cases(job, cases))
    is_stepped = any(it.engine == "step" for it in job.sides)
    if exhaustive and (sampled.endless or (is_stepped and sweep.size > _MOST_INPUTS_STEPPED)):
        exhaustive, notes = False, ["The sweep was left out: it would take too long."]
    if exhaustive:
        # The generated cases still count: a sweep has no tails, and no two lanes far apart.
        tally = workers.tally(sweep)
        found = differences_in(tally, job, sweep.cases_at)
        sampled = attrs.evolve(
            sampled, groups={key: it for key, it in sampled.groups.items() if key not in found}
        )
        sampled.absorb(Tally(counts=tally.counts))  # the sweep's lengths were tried too
        notes = [*sweep.notes]
        notes += [
            f"Only the {sampled.cases:,} generated cases, not the sweep, showed: {kind}."
            for kind, _ in sampled.groups
        ]
    found |= differences_in(sampled, job, lambda place: [searched.case(place[0])])
    agrees, differs = not job.has_unexpected(found), not all(is_tolerated for _, is_tolerated in found)
    as_loaded = job.having(job.learned, leftovers=())
    doubt = why_inconclusive(as_loaded, tally, sampled, differs=differs) if agrees else None
    unset = unset_globals(as_loaded) if agrees and not doubt else Unset()
    notes += unset.notes
    if before_proof and (reason := why_vacuous(tally)):  # only a rare input may have an effect
        doubt = f"The search compared nothing: {reason}."
    elif not found:
        refuse_if_vacuous(tally)
    return report_of(
        job,
        tally,
        found,
        lambda: map(job.case, chain(TELLING_CASES, range(cases))),
        notes,
        swept=sweep.covered if exhaustive else None,
        basis=basis_of(job, sampled, searched.monitors),
        requires_coverage=require_coverage,
        assumed=_assumptions(job),
        doubt=doubt or unset.doubt,
    )


def _case_of(example: Call | Sequence[Call]) -> Case:
    calls = []
    for call in example if isinstance(example, list | tuple) and example else [example]:
        if not isinstance(call, Mapping):
            raise UsageError(
                f"examples is a list of dictionaries of inputs, or of lists of them, and has {call!r:.40}"
            )
        inputs = {name: it for name, it in call.items() if not name.startswith(ADDRESS)}
        calls.append(
            Case(inputs, {name.removeprefix(ADDRESS): it for name, it in call.items() if name not in inputs})
        )
    return attrs.evolve(calls[-1], earlier=tuple(calls[:-1]))


def _check_example(call: Case, is_bounded: bool) -> None:
    """Once it has been run."""
    names = without_leftover(call.inputs()).keys()
    if names != without_leftover(call.given).keys():  # a fixed function may no longer touch that global
        raise UsageError(f"an example must give exactly these inputs: {', '.join(names)}")
    for name in names & (call.drawn.keys() - call.variants().keys()):
        given, drawn = call.given[name], call.drawn[name]
        if given != drawn.value if isinstance(drawn, DrawnCount) else np.size(given) != len(drawn.bits):
            raise UsageError(f"{name} in an example is out of its range, or has the wrong size")
        if is_bounded and isinstance(drawn, DrawnLanes) and not drawn.is_allowed:
            raise UsageError(f"{name} in an example is out of its range")


def _replay(
    job: Job, examples: Sequence[Call | Sequence[Call]], generated: int, require_coverage: bool
) -> Report:
    cases, tally = [*map(_case_of, examples), *map(job.case, range(generated))], Tally()
    for index, case in enumerate(cases):
        tally.add(index, case, finding := job.check(case))
        made = min((it.call + 1 for it in finding.mismatches if it.kind == FAULT), default=None)
        for call in [*case.earlier, case][:made] if index < len(examples) else ():
            _check_example(call, isinstance(examples[index], BoundedExample))
        if tally.endless:
            break
    if not tally.endless:
        EngineCheck(job).spot_check(cases)
    # Inputs that a fixed function leaves as they were still make a test, so only the first check applies.
    refuse_if_vacuous(attrs.evolve(tally, did_something=True))
    found = differences_in(tally, job, lambda place: [cases[place[0]]], shrinks=False)
    basis = basis_of_cases(job, tally, cases)
    return report_of(
        job, tally, found, tuple, assumed=_assumptions(job), basis=basis, requires_coverage=require_coverage
    )
