"""The transcendental functions of <math.h>, correctly rounded to nearest.

They raise no flags and ignore the control register, except for Arm's default-NaN mode.
"""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_
from typing import Any

import attrs
import numpy as np

from ..fp import Control
from ..fp.parts import chosen_nan, default_nan, nan_result, unpack
from ..lanes import Lanes, in_python
from ..model.target import now
from . import special_cases as special
from .functions import REAL, declare_real
from .precise import Formula, correctly_rounded, each_lane
from .special_cases import INVALID, Cases, Operand


def _no_cases(*_: Operand) -> Cases:
    return []


@attrs.frozen(eq=False)
class Transcendental:
    formula: Formula
    special_cases: Callable[..., Cases]
    arity: int = 1
    cases_despite_nan: Callable[..., Cases] = _no_cases

    def __call__(self, *args: Any) -> Any:
        return args[0]._of(self.evaluate(now.target.cpu.control, *[arg._bits for arg in args]))

    def evaluate(self, control: Control, *operands: Lanes) -> Lanes:
        fmt = Operand(operands[0]).fmt
        cases = self._cases(control, [Operand(bits) for bits in operands])
        is_special = reduce(or_, [condition for condition, _ in cases])
        # Every function has an ordinary value at one of these.
        harmless = fmt.one if self.special_cases is special.acosh else fmt.power_of_two(-1)
        ordinary = [np.where(is_special, harmless, bits) for bits in operands]
        bits = in_python(partial(each_lane, partial(correctly_rounded, self.formula)), *ordinary)
        for condition, value in reversed(cases):
            bits = np.where(condition, default_nan(control, fmt) if value is INVALID else value, bits)
        return bits

    def _cases(self, control: Control, operands: list[Operand]) -> Cases:
        first, fmt = operands[0], operands[0].fmt
        if len(operands) == 1:
            nan = first.magnitude > fmt.infinity, nan_result(control, fmt, first.bits | fmt.quiet)
            return [nan, *self.special_cases(first)]
        x, y = (unpack(control, fmt, operand.bits, False) for operand in operands)
        quiet = ~(x.signalling | y.signalling)
        return [
            *[(condition & quiet, value) for condition, value in self.cases_despite_nan(*operands)],
            (x.nan | y.nan, chosen_nan(control, (x, y))),
            *self.special_cases(*operands),
        ]


def _power(mp: Any, x: Any, y: Any) -> Any:
    # Far out of range, only the sign matters, and mpmath would labour over a huge exponent.
    sign = -1 if x < 0 and not mp.isint(y / 2) else 1
    scale = y * mp.log(abs(x))
    return sign * (mp.exp(mp.sign(scale) * 1000) if abs(scale) > 1000 else mp.exp(scale))


TRANSCENDENTALS = {
    "exp": Transcendental(lambda mp, x: mp.exp(x), special.exponential),
    "exp2": Transcendental(lambda mp, x: mp.exp(x * mp.ln2), partial(special.exponential, doubling=1)),
    "exp10": Transcendental(lambda mp, x: mp.exp(x * mp.ln10), partial(special.exponential, doubling=0.31)),
    "expm1": Transcendental(lambda mp, x: mp.expm1(x), special.expm1),
    "log": Transcendental(lambda mp, x: mp.ln(x), special.logarithm),
    "log2": Transcendental(lambda mp, x: mp.ln(x) / mp.ln2, special.logarithm),
    "log10": Transcendental(lambda mp, x: mp.ln(x) / mp.ln10, special.logarithm),
    "log1p": Transcendental(lambda mp, x: mp.log1p(x), special.log1p),
    "pow": Transcendental(_power, special.pow_, 2, special.pow_despite_nan),
    "cbrt": Transcendental(lambda mp, x: mp.sign(x) * mp.cbrt(abs(x)), special.odd_and_unbounded),
    "hypot": Transcendental(lambda mp, x, y: mp.sqrt(x * x + y * y), _no_cases, 2, special.hypot_despite_nan),
    "sin": Transcendental(lambda mp, x: mp.sin(x), special.odd_and_periodic),
    "cos": Transcendental(lambda mp, x: mp.cos(x), special.cos),
    "tan": Transcendental(lambda mp, x: mp.tan(x), special.odd_and_periodic),
    "asin": Transcendental(lambda mp, x: mp.asin(x), special.asin),
    "acos": Transcendental(lambda mp, x: mp.acos(x), special.acos),
    "atan": Transcendental(lambda mp, x: mp.atan(x), special.atan),
    "atan2": Transcendental(lambda mp, y, x: mp.atan2(y, x), special.atan2, 2),
    "sinh": Transcendental(lambda mp, x: mp.sinh(x), special.sinh),
    "cosh": Transcendental(lambda mp, x: mp.cosh(x), special.cosh),
    "tanh": Transcendental(lambda mp, x: mp.tanh(x), special.sigmoid_shaped),
    "asinh": Transcendental(lambda mp, x: mp.asinh(x), special.odd_and_unbounded),
    "acosh": Transcendental(lambda mp, x: mp.acosh(x), special.acosh),
    "atanh": Transcendental(lambda mp, x: mp.atanh(x), special.atanh),
    "erf": Transcendental(lambda mp, x: mp.erf(x), special.sigmoid_shaped),
    "erfc": Transcendental(lambda mp, x: mp.erfc(x), special.erfc),
    "tgamma": Transcendental(lambda mp, x: mp.gamma(x), special.tgamma),
    "lgamma": Transcendental(lambda mp, x: mp.loggamma(x).real, special.lgamma),
}

for _name, _function in TRANSCENDENTALS.items():
    declare_real(_name, REAL, (REAL,) * _function.arity, _function)
