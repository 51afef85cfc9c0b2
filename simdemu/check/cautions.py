"""What a verdict rests on that a real build or machine may do otherwise."""

import os
import re
from collections.abc import Callable, Iterable, Iterator

from ..engine.recording import Trace, trace
from ..engine.steps import Step
from ..model.scalars import Floating
from .draw import Case
from .job import Job

_LIMIT = 1500  # steps in one trace
_ESTIMATE = re.compile(r"_mm(256)?_(rcp|rsqrt)_[ps]s")
_PRODUCT = re.compile(r"\*|_mm\d*_mul_p[sd]|vmul[qh]?(_n|_laneq?)?_f\d+")
_SUM = re.compile(r"[-+]|_mm\d*_(add|sub)_p[sd]|v(add|sub)[qh]?_f\d+")
_BOTH = re.compile(r"vml[as]q?(_n|_laneq?)?_f\d+")


def cautions(job: Job, cases: Callable[[], Iterable[Case]]) -> Iterator[str]:
    """From the traces of a few cases."""
    for number, side in enumerate(job.sides):
        estimates: list[Step] = []
        products: list[Step] = []
        for case in cases():
            recording = trace(_LIMIT)
            job.outcome(number, case, watch=recording)
            estimates += [step for step in recording if _ESTIMATE.fullmatch(step.name)]
            products += _products_that_feed_sums(recording)
        letter, other = "AB"[number], "amd" if side.vendor == "intel" else "intel"
        named = sorted({it for it in job.mentions[number].intrinsics if _ESTIMATE.fullmatch(it)})
        if estimates or (named and side.arch == "x86_64"):
            where = (
                f"rests on {estimates[0].name} at {_lines(estimates)}" if estimates else f"may use {named[0]}"
            )
            yield (
                f"{letter} {where}, a vendor-specific estimate: Intel and AMD give different bits. "
                f"This run used --vendor {side.vendor}; run it again with --vendor {other}."
            )
        if products:
            yield (
                f"In {letter} a product feeds a sum at {_lines(products)}. A compiler's default contraction "
                "may fuse the two into an FMA, which changes the bits; build with -ffp-contract=off."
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
    return ", ".join(f"{file}:{line}" for file, line in places)
