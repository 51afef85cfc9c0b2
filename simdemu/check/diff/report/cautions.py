"""What a verdict rests on that a real build or machine may do otherwise."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

import attrs

from ....model.types.scalars import Floating
from ....traces.recording import Trace, TraceFull
from ....traces.steps import Step
from ..cases.job import Job
from ..inputs.draw import Case

_LIMIT = 1500  # steps in one trace
_ESTIMATE = re.compile(r"_mm(256)?_(rcp|rsqrt)_[ps]s")
_PRODUCT = re.compile(r"\*|_mm\d*_mul_p[sd]|vmul[qh]?(_n|_laneq?)?_f\d+")
_SUM = re.compile(r"[-+]|_mm\d*_(add|sub)_p[sd]|v(add|sub)[qh]?_f\d+")
_BOTH = re.compile(r"vml[as]q?(_n|_laneq?)?_f\d+")


@attrs.define
class _Seen:
    """In the traces of one side."""

    estimates: list[Step] = attrs.Factory(list)
    products: list[Step] = attrs.Factory(list)
    path: list[tuple[str, str, int]] = attrs.Factory(list)  # every step's name and place

    def add(self, recording: Trace) -> None:
        self.estimates += [step for step in recording if _ESTIMATE.fullmatch(step.name)]
        self.products += _products_that_feed_sums(recording)
        self.path += [(step.name, step.file, step.line) for step in recording]


def cautions(job: Job, cases: Callable[[], Iterable[Case]], *, agree: bool) -> Iterator[str]:
    """From the traces of a few cases."""
    seen = [_Seen() for _ in job.sides]
    for number, found in enumerate(seen):
        for case in cases():
            recording = Trace(_LIMIT, halts=True)
            with suppress(TraceFull):
                job.outcome(number, case, watch=recording)
            found.add(recording)
        yield from _estimates(job, number, found.estimates)
    places = [
        f"{_lines(it.products)} ({letter})" for letter, it in zip("AB", seen, strict=False) if it.products
    ]
    if places:
        yield (
            f"A product feeds a sum at {' and '.join(places)}. A compiler's default contraction may fuse "
            "them and change the bits; build with -ffp-contract=off."
        )
    machines = {(side.arch, side.vendor) for side in job.sides}
    if agree and len(seen) == 2 and seen[0].path and seen[0].path == seen[1].path and len(machines) == 1:
        yield "A and B ran the same lines in every case that was traced. Is each the build that you meant?"


def _estimates(job: Job, number: int, steps: list[Step]) -> Iterator[str]:
    side = job.sides[number]
    named = sorted({it for it in job.mentions[number].intrinsics if _ESTIMATE.fullmatch(it)})
    if steps or (named and side.arch == "x86_64"):
        where = f"rests on {steps[0].name} at {_lines(steps)}" if steps else f"may use {named[0]}"
        other = "amd" if side.vendor == "intel" else "intel"
        yield (
            f"{'AB'[number]} {where}, a vendor-specific estimate: Intel and AMD give different bits. "
            f"This run used --vendor {side.vendor}; run it again with --vendor {other}."
        )


def _products_that_feed_sums(recording: Trace) -> Iterator[Step]:
    for step in recording:
        if _BOTH.fullmatch(step.name):
            yield step
        elif _SUM.fullmatch(step.name) and len(step.operands) == 2 and _is_float(step):
            for index in step.sources:
                source = recording[index]
                if source.name == "-" and len(source.operands) == len(source.sources) == 1:  # a negation
                    source = recording[source.sources[0]]
                if _PRODUCT.fullmatch(source.name) and _is_float(source):
                    yield source


def _is_float(step: Step) -> bool:
    kind = type(step.result)
    return issubclass(getattr(kind, "element", kind), Floating)


def _lines(steps: list[Step]) -> str:
    places = sorted({(os.path.basename(step.file), step.line) for step in steps})
    return ", ".join(
        f"{file}:{','.join(str(line) for _, line in lines)}" for file, lines in groupby(places, itemgetter(0))
    )
