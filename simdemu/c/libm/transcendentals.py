"""The transcendental functions of <math.h>, correctly rounded to nearest.

They raise no flags and ignore the control register, except for Arm's default-NaN mode.
"""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_
from typing import Any

import attrs
import numpy as np

from ...fp import BINARY64, Control
from ...fp.parts import chosen_nan, default_nan, nan_result, unpack
from ...lanes import Lanes, Rare, any_lane, attempt, cold, in_python, now, outside, rare
from ...model.target import current_target
from ..functions import REAL, declare_real
from . import estimates, short_cuts
from . import special_cases as special
from .double_cores import REACH, SINE_REACH
from .precise import Formula, correctly_rounded, each_lane
from .rounding import COARSE_FLOAT_ERROR, FLOAT_ERROR, Estimate, rounded_double, rounded_float
from .special_cases import INVALID, Cases, Operand


def _no_cases(*_: Operand) -> Cases:
    return []


@attrs.frozen(eq=False)
class Transcendental:
    formula: Formula
    special_cases: Callable[..., Cases]
    estimate: Estimate | None = None
    arity: int = attrs.field(default=1, kw_only=True)
    cases_despite_nan: Callable[..., Cases] = attrs.field(default=_no_cases, kw_only=True)
    float_error: float = attrs.field(default=FLOAT_ERROR, kw_only=True)
    reach: int = attrs.field(
        default=REACH, kw_only=True
    )  # the power of two up to which doubles are estimated
    short_cut: Callable[[Lanes], tuple[Lanes, Lanes]] | None = attrs.field(default=None, kw_only=True)

    def __call__(self, *args: Any) -> Any:
        return args[0]._of(self.evaluate(current_target().cpu.control, *[arg._bits for arg in args]))

    def evaluate(self, control: Control, *operands: Lanes) -> Lanes:
        fmt = Operand(operands[0]).fmt
        cases = self.cases(control, [Operand(bits) for bits in operands])
        is_special = reduce(or_, [condition for condition, _ in cases])
        # Every function has an ordinary value at one of these.
        harmless = fmt.one if self.special_cases is special.acosh else fmt.power_of_two(-1)
        ordinary = [np.where(is_special, harmless, bits) for bits in operands]
        bits = attempt(self._quickly, self._precisely, *ordinary)
        for condition, value in reversed(cases):
            bits = np.where(condition, default_nan(control, fmt) if value is INVALID else value, bits)
        return bits

    def _quickly(self, *operands: Lanes) -> Lanes:
        if self.estimate is None:
            raise Rare
        if operands[0].itemsize == 4:
            bits, doubtful = rounded_float(self.estimate, self.float_error, *operands)
        elif self.short_cut is not None:
            bits, doubtful = self.short_cut(*operands)
        else:
            rare(now().tracer is None)  # stepping through it takes longer than mpmath does
            rare(outside(BINARY64.power_of_two(-REACH), BINARY64.power_of_two(self.reach), *operands))
            bits, doubtful = cold(rounded_double, self.estimate, *operands)
        rare(any_lane(doubtful))
        return bits

    def _precisely(self, *operands: Lanes) -> Lanes:
        return in_python(partial(each_lane, partial(correctly_rounded, self.formula)), *operands)

    def cases(self, control: Control, operands: list[Operand]) -> Cases:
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
    "exp": Transcendental(
        lambda mp, x: mp.exp(x), special.exponential, estimates.exp, short_cut=short_cuts.exp
    ),
    "exp2": Transcendental(
        lambda mp, x: mp.exp(x * mp.ln2),
        partial(special.exponential, doubling=1),
        estimates.exp2,
        float_error=COARSE_FLOAT_ERROR,
    ),
    "exp10": Transcendental(
        lambda mp, x: mp.exp(x * mp.ln10),
        partial(special.exponential, doubling=0.31),
        estimates.exp10,
        float_error=COARSE_FLOAT_ERROR,
    ),
    "expm1": Transcendental(lambda mp, x: mp.expm1(x), special.expm1, estimates.expm1),
    "log": Transcendental(lambda mp, x: mp.ln(x), special.logarithm, estimates.log, short_cut=short_cuts.log),
    "log2": Transcendental(lambda mp, x: mp.ln(x) / mp.ln2, special.logarithm, estimates.log2),
    "log10": Transcendental(lambda mp, x: mp.ln(x) / mp.ln10, special.logarithm, estimates.log10),
    "log1p": Transcendental(lambda mp, x: mp.log1p(x), special.log1p, estimates.log1p),
    "pow": Transcendental(
        _power,
        special.pow_,
        estimates.pow_,
        arity=2,
        cases_despite_nan=special.pow_despite_nan,
        float_error=COARSE_FLOAT_ERROR,
    ),
    "cbrt": Transcendental(
        lambda mp, x: mp.sign(x) * mp.cbrt(abs(x)),
        special.odd_and_unbounded,
        estimates.cbrt,
        float_error=COARSE_FLOAT_ERROR,
    ),
    "hypot": Transcendental(
        lambda mp, x, y: mp.sqrt(x * x + y * y),
        _no_cases,
        estimates.hypot,
        arity=2,
        cases_despite_nan=special.hypot_despite_nan,
    ),
    "sin": Transcendental(lambda mp, x: mp.sin(x), special.odd_and_periodic, estimates.sin, reach=SINE_REACH),
    "cos": Transcendental(lambda mp, x: mp.cos(x), special.cos, estimates.cos, reach=SINE_REACH),
    "tan": Transcendental(lambda mp, x: mp.tan(x), special.odd_and_periodic, estimates.tan, reach=SINE_REACH),
    "asin": Transcendental(lambda mp, x: mp.asin(x), special.asin, estimates.asin),
    "acos": Transcendental(lambda mp, x: mp.acos(x), special.acos, estimates.acos),
    "atan": Transcendental(lambda mp, x: mp.atan(x), special.atan, estimates.atan),
    "atan2": Transcendental(lambda mp, y, x: mp.atan2(y, x), special.atan2, estimates.atan2, arity=2),
    "sinh": Transcendental(lambda mp, x: mp.sinh(x), special.sinh, estimates.sinh),
    "cosh": Transcendental(lambda mp, x: mp.cosh(x), special.cosh, estimates.cosh),
    "tanh": Transcendental(lambda mp, x: mp.tanh(x), special.sigmoid_shaped, estimates.tanh),
    "asinh": Transcendental(lambda mp, x: mp.asinh(x), special.odd_and_unbounded, estimates.asinh),
    "acosh": Transcendental(lambda mp, x: mp.acosh(x), special.acosh, estimates.acosh),
    "atanh": Transcendental(lambda mp, x: mp.atanh(x), special.atanh, estimates.atanh),
    "erf": Transcendental(lambda mp, x: mp.erf(x), special.sigmoid_shaped, estimates.erf),
    "erfc": Transcendental(lambda mp, x: mp.erfc(x), special.erfc, estimates.erfc),
    "tgamma": Transcendental(lambda mp, x: mp.gamma(x), special.tgamma),
    "lgamma": Transcendental(lambda mp, x: mp.loggamma(x).real, special.lgamma),
}

for _name, _function in TRANSCENDENTALS.items():
    declare_real(_name, REAL, (REAL,) * _function.arity, _function)
