"""What a verdict rests on that a real build or machine may do otherwise."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from operator import itemgetter

import attrs

from ....model.intrinsics import Intrinsic
from ....traces.recording import Trace, TraceFull
from ....traces.steps import Step
from ...built.platforms import platform_of
from ..cases.job import Job
from ..inputs.draw import Case
from .contraction import Contraction, Line

_TRACED = 5  # cases
_LIMIT = 1500  # steps in one trace
_ESTIMATE = re.compile(r"_mm(256)?_(rcp|rsqrt)_[ps]s")


@attrs.define
class _Seen:
    """In the traces of one side."""

    estimates: list[Step] = attrs.Factory(list)
    contraction: Contraction = attrs.Factory(Contraction)
    path: list[tuple[str, str, int]] = attrs.Factory(list)  # every step's name and place

    def add(self, case: Case, recording: Trace, returned: Iterable[object]) -> None:
        self.estimates += [step for step in recording if _ESTIMATE.fullmatch(step.name)]
        self.contraction.add(case, recording, returned)
        self.path += [(step.name, step.file, step.line) for step in recording]


def cautions(job: Job, cases: Callable[[], Iterable[Case]], *, agree: bool) -> Iterator[str]:
    """`cases` gives those of the run, the most telling first."""
    yield from _about_builds(job)
    seen = [_Seen() for _ in job.sides]
    for number, found in enumerate(seen):
        for case in islice(cases(), _TRACED):
            recording, returned = Trace(_LIMIT, halts=True), []
            with suppress(TraceFull):
                outputs = job.outcome(number, case, watch=recording).outputs
                returned = [value for output in outputs.values() for value in output.values]
            found.add(case, recording, returned)
        yield from _estimates(job, number, found.estimates)
    yield from _contraction(job, seen, cases)
    machines = {(side.arch, side.vendor) for side in job.sides}
    if agree and len(seen) == 2 and seen[0].path and seen[0].path == seen[1].path and len(machines) == 1:
        yield "A and B ran the same lines in every case that was traced. Is each the build that you meant?"


def _about_builds(job: Job) -> Iterator[str]:
    for letter, mentions in zip("AB", job.mentions, strict=False):
        for program in dict.fromkeys(mentions.programs):
            host = program.recipe.host
            yield f"{letter} was {program.build.description}, and ran {host}."
            platform = platform_of(host.arch)
            caveat = platform.qemu_caveat or platform.qemu_assembly_caveat * program.build.may_have_assembly
            if host.is_qemu and caveat:
                yield f"{letter} did not run on a real CPU: {caveat}."
            if program.child.start_word & (host.arch.rules.flush_inputs | host.arch.rules.flush_results):
                yield (
                    f"{letter}'s program flushes subnormals from its start, as one that is linked with "
                    "-ffast-math does, and every call ran so."
                )


def _estimates(job: Job, number: int, steps: list[Step]) -> Iterator[str]:
    side = job.sides[number]
    mentioned = (it for it in job.mentions[number].things if isinstance(it, Intrinsic))
    estimates = (it for it in mentioned if _ESTIMATE.fullmatch(it.__name__))
    named = sorted(it.__name__ for it in estimates if it.runs_on(side.arch))
    if steps or named:
        lines = _lines((step.file, step.line) for step in steps)
        place = "" if isinstance(side.function, Intrinsic) else f" at {lines}"
        where = f"rests on {steps[0].name}{place}" if steps else f"may use {named[0]}"
        other = "amd" if side.vendor == "intel" else "intel"
        yield (
            f"{'AB'[number]} {where}, a vendor-specific estimate: Intel and AMD give different bits. "
            f"This run used --vendor {side.vendor}; run it again with --vendor {other}."
        )


def _contraction(job: Job, seen: list[_Seen], cases: Callable[[], Iterable[Case]]) -> Iterator[str]:
    def places(by_side: Iterable[set[Line]]) -> str:
        return " and ".join(
            f"{_lines(it)} ({letter})" for letter, it in zip("AB", by_side, strict=False) if it
        )

    certain = places(it.contraction.certain for it in seen)
    possible = places(
        it.contraction.possible(job, number, cases()) if it.path or _is_emulated(job, number) else set()
        for number, it in enumerate(seen)
    )
    if certain or possible:
        where = f"feeds a sum at {certain}" if certain else f"may feed a sum at {possible}"
        where += f", and perhaps at {possible}" if certain and possible else ""
        yield (
            f"A product {where}. A compiler's default contraction may fuse them and change the bits; "
            "build with -ffp-contract=off."
        )


def _is_emulated(job: Job, number: int) -> bool:
    """A reference in NumPy is not."""
    return any(getattr(thing, "traceable", False) for thing in job.mentions[number].things)


def _lines(lines: Iterable[Line]) -> str:
    places = sorted({(os.path.basename(file), line) for file, line in lines})
    return ", ".join(
        f"{file}:{','.join(str(line) for _, line in lines)}" for file, lines in groupby(places, itemgetter(0))
    )
