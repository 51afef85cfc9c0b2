"""The lanes that are plotted. What a function only overwrites is no input to plot them against."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import Lanes
from ..calls.running import Outcome
from ..cases.job import Job
from ..cases.tally import Sample, Tally
from ..effects.outputs import root_of
from ..inputs.draw import Case, DrawnLanes, Example
from ..inputs.generation import Generator

_PROBES = 10  # cases
_HEAVIEST = 1 << 18  # of a case; a plot is not worth more time and memory
_TURNS = 1 << 22  # of a loop, which other contents may make endless


def samples_of(
    job: Job, tally: Tally, examples: Iterable[Example], others: Iterable[Case]
) -> tuple[Sample, ...]:
    cases = chain((Case(it) for it in examples if _weight(it) <= _HEAVIEST), others)
    samples = [it for _, it in tally.kept_samples()]
    names = {name for it in samples for name in it.inputs}
    fed: dict[str, set[str]] = {}  # by input that is written too, the outputs that its old contents change
    for index, case in enumerate(islice(cases, _PROBES if samples else 0)):
        with suppress(UsageError):  # a recording or a builder may take no other values
            first = _outcomes(job, case)
            if case.weight() > _HEAVIEST:
                break
            if any(it.fault for it in first):
                continue
            written = {root_of(name) for it in first for name in it.effects.outputs}
            if not any(it.lasting and it.lasting.outputs for it in first) and written.isdisjoint(
                map(root_of, names)
            ):
                break
            for name in sorted(it for it in names if root_of(it) in written):
                if (outputs := _fed_by(job, case, first, name, index)) is not None:
                    fed.setdefault(name, set()).update(outputs)
    kept = []
    for it in samples:
        inputs = {name: value for name, value in it.inputs.items() if it.output in fed.get(name, {it.output})}
        kept += [attrs.evolve(it, inputs=inputs)] if inputs else []
    return tuple(kept)


def _weight(example: Example) -> int:
    return sum(len(it) for it in example.values() if isinstance(it, list))


def _fed_by(job: Job, case: Case, first: list[Outcome], name: str, index: int) -> set[str] | None:
    """The outputs that other contents of that buffer change, or None if the case cannot tell."""
    old = case.drawn.get(name)
    if not isinstance(old, DrawnLanes) or not len(old.bits):
        return None
    bits = Generator(job.seed, _PROBES + index, ()).lanes(old.domain, len(old.bits))
    second = _outcomes(job, case.changed({name: attrs.evolve(old, bits=bits)}))
    if any(it.fault for it in second):
        return None
    return {*_changed(first, second, name, _holds(first, name, old.bits) & _holds(second, name, bits))}


def _outcomes(job: Job, case: Case) -> list[Outcome]:
    return [job.outcome(number, case, turns=_TURNS) for number in range(len(job.sides))]


def _holds(outcomes: list[Outcome], name: str, bits: Lanes) -> Lanes:
    """By lane, whether that output has these bits on both sides."""
    holds = np.ones(len(bits), bool)
    for output in (it.output(name) for it in outcomes):
        holds &= output is not None and len(output.bits) == len(bits) and output.bits == bits
    return holds


def _changed(first: list[Outcome], second: list[Outcome], name: str, untouched: Lanes) -> Iterator[str]:
    """The outputs that are not the same, but for the lanes of `name` that both sides leave alone."""
    for one, other in zip(first, second, strict=True):
        for key, output in one.effects.outputs.items():
            twin, is_own = other.output(key), output is one.output(name) and untouched.any()
            lanes = ~untouched if is_own else slice(None)
            if twin is None or not np.array_equal(output.bits[lanes], twin.bits[lanes]):
                yield key
