"""From a tally and its examples to a verdict and a report."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import product

from ....errors import UsageError
from ....traces.recording import Trace, TraceFull
from ...built.function import BuiltFunction
from ..calls.judging import NOT_COMPARED, UNDEFINED
from ..calls.mismatches import FAULT, IN_PLACE, KINDS
from ..cases.job import Job
from ..cases.sweep import Swept
from ..cases.tally import Tally
from ..cases.variety import Variety
from ..effects.outputs import root_of
from ..inputs.draw import REUSED, Case
from ..inputs.generation import TELLING_CASES
from ..inputs.plan import NULL
from ..search.coverage import Basis
from .cautions import cautions
from .data import DIFFERENT, FAULTED, IDENTICAL, INCONCLUSIVE, WITHIN_TOLERANCE, Difference, bins_of
from .regression_test import regression_test
from .report import Report
from .samples import samples_of
from .unfilled import unfilled_tables

_SHORT_TRACE = 200  # steps
_MOST_NAMED = 4


def _shows_nothing(job: Job, variety: Variety) -> bool:
    """Whether the inputs varied and no output did. What a function only overwrites is no input."""
    if variety.outputs_vary:
        return False
    if variety.varied("input") or (variety.varied("count") and not variety.sizes_vary):
        return True
    return variety.varied("inout") and _reads_its_outputs(job)


def _reads_its_outputs(job: Job) -> bool:
    for number, index in product(range(len(job.sides)), TELLING_CASES):
        case, recording = job.case(index), Trace(_SHORT_TRACE, halts=True)
        inputs = job.outcome(number, case).outputs.keys() ^ case.drawn.keys()
        with suppress(TraceFull):
            job.outcome(number, case, watch=recording)
        if any(it.read and not it.read.origins and it.read.buffer not in inputs for it in recording):
            return True
    return False


def why_vacuous(tally: Tally) -> str | None:
    if tally.groups or tally.is_turned_away or (tally.compared and tally.did_something):
        return None
    if not tally.compared:
        return "no case returned a value or had an output buffer with anything in it"
    return "in no case did either function return a value or change a buffer"


def refuse_if_vacuous(tally: Tally) -> None:
    if reason := why_vacuous(tally):
        raise UsageError(
            f"nothing was compared: {reason}; give the sizes and values that callers pass with --arg"
        )


def _advice(job: Job, faults: tuple[str, ...], assumed: tuple[str, ...]) -> Iterator[str]:
    """For faults that may be in the inputs and not in the functions, or that have no line to show."""
    if any("misaligned" in it for it in faults):
        yield "If callers promise aligned buffers, say so: --align 16, 32 or 64."
    overrun = " ".join(it.partition(":")[0] for it in faults if "out-of-bounds" in it)
    if "A" in overrun and "B" in overrun and assumed:
        options = dict.fromkeys(it.advice for it in job.learned.footprints.values() if it.advice)
        how = f"If callers allow that, add {' '.join(options)}." if options else "Give it with --arg."
        yield f"Both sides leave their buffers, so an assumed size may be wrong. {how}"
    if any("call through a null pointer" in it for it in faults) and not all(it.setup for it in job.sides):
        yield "If a function must first fill in the pointer that is called, name it with --setup."
    for letter, side in zip("AB", job.sides, strict=False):
        is_undefined = any(UNDEFINED in it and letter in it.partition(":")[0] for it in faults)
        if is_undefined and isinstance(side.function, BuiltFunction):
            narrow = " or ".join(side.function.narrow_parameters)
            yield (
                f"Look for a register, stack slot or heap block that {letter} reads before it is set."
                + f" The upper bits of {narrow} may hold anything in a register, too." * bool(narrow)
            )


def why_inconclusive(job: Job, tally: Tally, sampled: Tally, *, differs: bool) -> str | None:
    """Why it shows nothing that the sides agree, if so. `sampled` is of the generated cases alone.

    If the pair `differs`, that is as expected, and the agreement is of all else.
    """
    if differs and (tally.endless or sampled.endless):
        return "The search stopped at a case that did not end. Keep it out with --arg."
    if unread := tally.not_compared or sampled.not_compared:
        return unread
    if tables := unfilled_tables(job):
        return (
            f"Both sides read a table that holds only zeros ({', '.join(tables)}), so the agreement shows "
            "little. If a function must fill it first, name it with --setup. If the zeros are meant, make "
            "it const."
        )
    if job.shared_lengths:
        return (
            f"In each case all the structs had the same {' and '.join(job.shared_lengths)}, so a side that "
            "takes one struct's for another's would agree too. Give each its own with --inputs."
        )
    if differs or tally.variety.outputs_vary or not _shows_nothing(job, sampled.variety):
        return None
    setup = " If a function must fill a table first, name it with --setup." * job.starts.has_state
    return (
        f"The inputs varied and no output did, so the agreement shows nothing.{setup} If the functions turn "
        "these inputs away, give valid ones with --arg or --inputs."
    )


def gaps_in_coverage(basis: Basis) -> Iterator[str]:
    """A reference in Python, or a recording, has no lines to reach."""
    for letter, coverage, is_kernel in zip("AB", basis.coverage, basis.are_kernels, strict=True):
        if coverage is None and is_kernel:
            yield f"--require-coverage: {letter} cannot be compiled, so its coverage is not known."
        elif coverage is not None and (count := len(coverage.unreached)):
            yield f"--require-coverage: no case reached {count:,} line{'s' * (count > 1)} of {letter}."
    if not any(basis.coverage) and not any(basis.are_kernels):
        yield "--require-coverage: neither side is a kernel or C, so no coverage is known."


def _about_globals(job: Job, differences: Iterable[Difference]) -> Iterator[str]:
    for name in sorted({root_of(it.output or "") for it in differences} & job.starts.global_names):
        how = f"draw.compare({name!r}, None)" if job.inputs else f"--arg {shlex.quote(name + '=null')}"
        yield f"{name} is a global. If no caller reads it, leave it out with {how}."


def _about_calls(job: Job, tally: Tally, differences: Iterable[Difference]) -> Iterator[str]:
    if tally.broken_assert:
        likely = " ".join(f"{name}={it}" for name, it in job.learned.likely.items())
        share = "Many" if likely and len(job.plan.likely_sets) > 2 else "Most"
        yield (
            f"{tally.discarded:,} of the cases broke a precondition and were left out, as at "
            f"{tally.broken_assert.removeprefix('A: ')}.{f' {share} cases kept to {likely}.' * bool(likely)}"
        )
    for name, low in job.learned.shortest.items():
        yield f"A faults if {name} is below {low}, so that was left out. If callers pass it, give the range."
    for name in job.learned.shifts:
        yield f"With other values of {name}, C leaves a shift in A undefined. To try them, give the range."
    for name in job.learned.nullable:
        if any(it.inputs.get(name) == NULL for it in differences):
            option = f"--arg {name.partition('[')[0]}=nonnull"
            yield f"A allows a null {name}. If no caller passes one, add {option} or --no-null."
    if any(REUSED in call for it in differences for call in (*it.earlier_calls, it.inputs)):
        yield "A call's buffers lay where those of the call before did. If they never do, add --no-in-place."


def _untried_calls(job: Job, tally: Tally, *, is_sweep: bool) -> Iterator[str]:
    if job.starts.has_state and not is_sweep and (calls := tally.most_calls):
        yield f"more than {calls:,} call{'s' * (calls > 1)} in a row"
    if held := sorted(job.named_globals - {*map(root_of, job.leftovers)}):
        more = " and more" * (len(held) > _MOST_NAMED)
        yield f"other first values of {', '.join(held[:_MOST_NAMED])}{more}"


def report_of(
    job: Job,
    tally: Tally,
    found: dict[tuple[str, bool], Difference],
    traced: Callable[[], Iterable[Case]],
    notes: Iterable[str] = (),
    *,
    assumed: tuple[str, ...],
    basis: Basis,
    requires_coverage: bool,
    swept: Swept | None = None,
    doubt: str | None = None,
    against: str | None = None,
) -> Report:
    """`traced` gives the cases to look through for estimates and contraction, the most telling first."""
    differences, tolerated = (
        tuple(found[kind, it] for kind in KINDS if (kind, it) in found) for it in (False, True)
    )
    if (FAULT, False) in found:
        verdict = FAULTED
        notes = [*notes, *_advice(job, found[FAULT, False].messages, assumed)]
    elif differences:
        verdict = DIFFERENT
    elif tally.is_turned_away:
        verdict = INCONCLUSIVE
        notes = [
            *notes,
            "No case with anything to compare got past A's asserts. Give valid inputs with --arg.",
        ]
    elif doubt:
        verdict, notes = INCONCLUSIVE, [*notes, doubt]
    elif requires_coverage and (gaps := list(gaps_in_coverage(basis))):
        verdict, notes = INCONCLUSIVE, [*notes, *gaps]
    else:
        verdict = WITHIN_TOLERANCE if tolerated else IDENTICAL
    if (IN_PLACE, False) in found:
        notes = [
            *notes,
            "A gives the same results in place as apart, and B does not. "
            "If no caller passes one buffer twice, add --no-in-place.",
        ]
    notes = [
        *notes,
        *_about_calls(job, tally, differences),
        *sorted(it for it in tally.notes if not (doubt and it.endswith(NOT_COMPARED))),
        *_about_globals(job, differences),
    ]
    if tally.endless:
        notes.append("The run stopped at the first case that did not end.")
    counts = sum((group.histogram for group in tally.groups.values()), Counter[int]())
    counts[0] += tally.compared - sum(
        group.lanes for (kind, _), group in tally.groups.items() if kind != FAULT
    )
    return Report(
        verdict=verdict,
        cases=tally.cases,
        discarded=tally.discarded,
        differences=differences,
        tolerated=tolerated,
        compared=tally.compared,
        sides=(job.label(0), job.label(1)),
        extensions=tuple(it.extensions(all_ran=verdict != FAULTED) for it in job.sides),
        doubts=(doubt,) if doubt else (),
        seed=job.seed,
        notes=(*notes, *cautions(job, traced, agree=not differences)),
        histogram=bins_of(counts),
        samples=samples_of(job, tally, (it.inputs for it in found.values()), traced()),
        test=regression_test(job, differences, against) if differences else "",
        assumed=assumed,
        is_exhaustive=swept is not None,
        swept=swept,
        coverage=basis.coverage,
        lengths=basis.lengths,
        untried=(*basis.untried, *_untried_calls(job, tally, is_sweep=swept is not None)),
    )
