"""Where a float product feeds a sum, so that a compiler may fuse the two.

Traces of a few cases show that some do. A survey of the code finds those that the traces say nothing about.
"""

import re
from collections.abc import Iterable
from itertools import islice

import attrs

from ....engine.dispatch.survey import Survey
from ....model.intrinsics import Intrinsic
from ....model.types.registers import Register
from ....model.types.scalars import Floating
from ....traces.recording import Trace
from ..cases.job import Job
from ..inputs.draw import Case

Line = tuple[str, int]  # a file, and a line's number

_MAX_SURVEYED = 2000  # cases, for code that cannot be compiled
_PRODUCT = re.compile(r"\*|_mm\d*(_maskz?)?_mul_[ps][sdh]|vmul[qh]?(_n|_laneq?)?_f\d+")
_SUM = re.compile(r"[-+]|_mm\d*(_maskz?)?_(add|sub|addsub)_[ps][sdh]|v(add|sub|abd)[qh]?_f\d+")
_BOTH = re.compile(r"vml[as]q?(_n|_laneq?)?_f\d+")
# An optimiser sees through these.
_CARRIER = re.compile(r"load|store|memcpy|^\[\]|_cast|^v(ld1|st1|reinterpret|neg|get|combine)|_cvts[sd]_f")


@attrs.define
class Contraction:
    """Of one side."""

    certain: set[Line] = attrs.Factory(set)
    _products: set[Line] = attrs.Factory(set)  # that were traced, as were `_sums`
    _sums: set[Line] = attrs.Factory(set)
    _unused: set[Line] = attrs.Factory(set)  # products that are kept for some other path

    def add(self, recording: Trace, returned: Iterable[object]) -> None:
        carried: dict[int, set[int]] = {}  # by step, the products that its output holds
        made: set[int] = set()
        used = {origin.step for value in returned for origin in recording.origins_of_value(value)}
        for step in recording:
            held = {product for source in step.sources for product in carried.get(source, ())}
            is_float, line = _is_float(type(step.result)), (step.file, step.line)
            used.update(step.sources)
            if _BOTH.fullmatch(step.name):
                self.certain |= {line, *((recording[at].file, recording[at].line) for at in held)}
                self._sums.add(line)
            elif is_float and len(step.operands) > 1 and _SUM.fullmatch(step.name):
                element = _element(type(step.result))  # a product that is widened first has been rounded
                fused = (recording[at] for at in held if _element(type(recording[at].result)) is element)
                self.certain.update((it.file, it.line) for it in fused)
                self._sums.add(line)
            elif is_float and _PRODUCT.fullmatch(step.name):
                carried[step.index] = {step.index}
                made.add(step.index)
                self._products.add(line)
            elif is_float and step.name == "-":  # a negation, which a survey takes for a sum
                carried[step.index] = held
                self._sums.add(line)
            elif _CARRIER.search(step.name):
                carried[step.index] = held
        if not recording.cut:
            self._unused.update((recording[at].file, recording[at].line) for at in made - used)

    def possible(self, job: Job, number: int, cases: Iterable[Case]) -> set[Line]:
        """The other products, unless the traces show all that becomes of them."""
        side, survey = job.sides[number], Survey()
        if isinstance(side.function, Intrinsic):  # the traces showed its one step
            return set()
        for case in islice(cases, _MAX_SURVEYED):
            job.outcome(number, case, watch=survey)
            if side.is_traceable and not survey.has_stepped:
                break
        products, sums, both = (
            {(it.file, it.line) for it in survey.sites if form.fullmatch(it.name) and _is_float(it.result)}
            for form in (_PRODUCT, _SUM, _BOTH)
        )
        if not (sums := sums | both):
            return set()
        accounted_for = self._products - self._unused if sums <= self._sums else set()
        return ((products - accounted_for) | both) - self.certain


def _element(kind: type) -> type:
    return kind.element if issubclass(kind, Register) else kind


def _is_float(kind: type) -> bool:
    return issubclass(_element(kind), Floating)
