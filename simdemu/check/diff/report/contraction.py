"""Where a float product feeds a sum, so that a compiler may fuse the two.

Traces of a few cases show that some do. A survey of the code finds those that the traces say nothing about.
"""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import islice

import attrs
import numpy as np

from ....engine.dispatch.monitor import Monitor
from ....engine.dispatch.survey import Survey
from ....model.intrinsics import Intrinsic
from ....model.types import codec
from ....model.types.registers import Register
from ....model.types.scalars import Floating, Scalar
from ....traces.recording import Trace
from ..cases.job import Job
from ..inputs.draw import Case
from ..inputs.elements import doubles_of
from ..search.coverage import coverage_of

Line = tuple[str, int]  # a file, and a line's number

_MAX_SURVEYED = 2000  # cases, for code that cannot be compiled
_PRODUCT = re.compile(
    r"\*|_mm\d*(_maskz?)?_mul_[ps][sdh]|vmul[qhsd]?(_n|_laneq?)?_f\d+|svmul(_n)?(_f\d+)?_[xmz]"
)
_SUM = re.compile(
    r"[-+]|_mm\d*(_maskz?)?_(add|sub|addsub)_[ps][sdh]|v(add|sub|abd)[qh]?_f\d+"
    r"|sv(add|subr?)(_n)?(_f\d+)?_[xmz]"
)
_BOTH = re.compile(r"vml[as]q?(_n|_laneq?)?_f\d+")
# An optimiser sees through these.
_CARRIER = re.compile(r"load|store|memcpy|^\[\]|_cast|^v(ld1|st1|reinterpret|neg|get|combine)|_cvts[sd]_f")
# And through these if it can: it narrows a `double` product of floats, knows that a square is positive,
# makes one product of those that fill a register, and drops moves and bit operations that come to nothing.
_NARROWING, _WIDENING = "(float)", "(double)"
_REMOVABLE = re.compile(
    r"fabs|copysign|shuffle|splat|^\(|_(set|move|permute|blend|unpack|insert|extract|broadcast|and|x?or)"
    r"|^v(abs|dup|mov|set|copy|create|ext|zip|uzp|trn|rev|bsl)"
)
_DOUBLING = re.compile(r"\+|_mm\d*_add_p[sdh]|vadd[qh]?_f\d+")
_QUOTIENT = re.compile(r"/|_mm\d*_div_p[sdh]|vdiv[qh]?_f\d+")
_FUSED = re.compile(r"fmaf?|_mm\d*_fn?m(add|sub)_[ps][sdh]|vfm[as][qh]?(_n)?_f\d+")
_POWER = re.compile(r"powf?")


@attrs.define
class Contraction:
    """Of one side."""

    certain: set[Line] = attrs.Factory(set)
    _products: set[Line] = attrs.Factory(set)  # that were traced, as were `_sums`
    _sums: set[Line] = attrs.Factory(set)
    _unused: set[Line] = attrs.Factory(set)  # products that are kept for some other path
    _optimised: set[Line] = attrs.Factory(set)  # products that feed a sum once an optimiser has been at them
    _whole: list[Case] = attrs.Factory(list)  # those that were traced to their end

    def add(self, case: Case, recording: Trace, returned: Iterable[object]) -> None:
        carried: dict[int, set[int]] = {}  # by step, the products that its output holds
        hidden: dict[int, set[int]] = {}  # the same, of those that only an optimiser may see there
        widened: dict[int, set[int]] = {}  # by sum, the products that it would fuse if it were narrowed
        made: set[int] = set()
        optimised: set[int] = set()
        used = {origin.step for value in returned for origin in recording.origins_of_value(value)}
        for step in recording:
            held, behind, wide = (
                {product for source in step.sources for product in it.get(source, ())}
                for it in (carried, hidden, widened)
            )
            name = _as_optimised(step.name, [it.value for it in step.operands])
            is_float, line = _is_float(type(step.result)), (step.file, step.line)
            used.update(step.sources)
            if _BOTH.fullmatch(step.name):
                self.certain |= {line, *((recording[at].file, recording[at].line) for at in held)}
                optimised |= behind
                self._sums.add(line)
            elif is_float and len(step.operands) > 1 and _SUM.fullmatch(name):
                element = _element(type(step.result))  # a product that is widened first has been rounded
                fused = (recording[at] for at in held if _element(type(recording[at].result)) is element)
                self.certain.update((it.file, it.line) for it in fused)
                optimised |= behind
                widened[step.index] = held
                self._sums.add(line)
            elif is_float and _PRODUCT.fullmatch(name):
                (carried if name == step.name else hidden)[step.index] = {step.index}
                made.add(step.index)
                self._products.add(line)
            elif is_float and step.name == "-":  # a negation, which a survey takes for a sum
                carried[step.index], hidden[step.index] = held, behind
                self._sums.add(line)
            elif step.name == _WIDENING or _CARRIER.search(step.name):
                carried[step.index], hidden[step.index], widened[step.index] = held, behind, wide
            elif _is_removable(step.name, [it.value for it in step.operands], type(step.result)):
                hidden[step.index] = held | behind
                optimised |= wide if step.name == _NARROWING else set()
        self._optimised.update((recording[at].file, recording[at].line) for at in optimised)
        if not recording.cut:
            self._whole.append(case)
            self._unused.update((recording[at].file, recording[at].line) for at in made - used)

    def possible(self, job: Job, number: int, cases: Iterable[Case]) -> set[Line]:
        """The other products, unless the traces show all that becomes of them."""
        side, survey = job.sides[number], Survey(_as_optimised)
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
        accounted_for = self._products - self._unused - self._optimised if sums <= self._sums else set()
        if (products & accounted_for) - self.certain and not self._took_every_branch(job, number):
            accounted_for = set()  # another path may join the same lines, as with `Add(Mul(a, b), c)`
        return ((products - accounted_for) | both) - self.certain

    def _took_every_branch(self, job: Job, number: int) -> bool:
        monitor = Monitor()
        for case in self._whole:
            job.outcome(number, case, around=lambda: monitor)
        coverage = coverage_of(monitor)
        return coverage is not None and coverage.branches_taken == coverage.branches


def _as_optimised(name: str, operands: Sequence[object]) -> str:
    """gcc makes a product of `x + x`, of `pow(x, 2)`, and of a division by a power of two.

    clang makes one of an FMA that adds a zero.
    """
    if _DOUBLING.fullmatch(name):
        is_product = len(operands) == 2 and operands[0] is operands[1]
    elif _FUSED.fullmatch(name):
        is_product = _known_values(operands[0 if name.startswith("v") else -1]) == {0}
    elif _POWER.fullmatch(name):
        is_product = _known_values(operands[-1]) == {2}
    elif _QUOTIENT.fullmatch(name):
        divisors = {abs(it) for it in _known_values(operands[-1])}
        is_product = bool(divisors - {1}) and all(math.frexp(it)[0] == 0.5 for it in divisors)
    else:
        is_product = False
    return "*" if is_product else name


def _is_removable(name: str, operands: Sequence[object], result: type) -> bool:
    if not any(_is_float(type(it)) for it in operands):  # it can only have a product as bits
        return True
    if _QUOTIENT.fullmatch(name):
        return {abs(it) for it in _known_values(operands[-1])} == {1}
    return bool(_REMOVABLE.search(name)) and (_is_float(result) or not name.startswith("("))


def _known_values(operand: object) -> set[float]:
    """Of its lanes. There are none if it is being compiled, and is no constant."""
    if not isinstance(operand, Scalar | Register):
        return {operand} if isinstance(operand, int | float) else set()
    lanes, element = codec.lanes_of(operand), codec.element_of(type(operand))
    if not isinstance(lanes, np.ndarray):
        return set()
    return set((doubles_of(lanes, element) if _is_float(element) else lanes).tolist())


def _element(kind: type) -> type:
    return kind.element if issubclass(kind, Register) else kind


def _is_float(kind: type) -> bool:
    return issubclass(_element(kind), Floating)
