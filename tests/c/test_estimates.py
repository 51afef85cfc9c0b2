"""A bound that is too low would misround too few results for a sample to show, so errors are measured."""

import gmpy2
import numpy as np
import pytest
from c.mpfr import edges, seeded

from simdemu import fp
from simdemu.c.libm import double_cores, float_cores, rounding, short_cuts
from simdemu.c.libm.special_cases import Operand
from simdemu.c.libm.transcendentals import TRANSCENDENTALS

ESTIMATED = [name for name, function in TRANSCENDENTALS.items() if function.estimate]
COUNTS = pytest.mark.parametrize("count", [1500, pytest.param(30000, marks=pytest.mark.slow)])
PRECISE = gmpy2.context(precision=160)


def ordinary_operands(name, fmt, count):
    function = TRANSCENDENTALS[name]
    near_axes = (np.arange(1, 2**19, 2**19 // 300) * (np.pi / 2)).astype(fmt.host).view(fmt.dtype)
    fixed = np.concatenate([edges(fmt), near_axes])
    operands = [
        np.concatenate([np.roll(fixed, 9 * at), seeded(fmt, count, at)]) for at in range(function.arity)
    ]
    cases = function.cases(fp.Control(fp.ARM, 0), [*map(Operand, operands)])
    kept = ~np.any([condition for condition, _ in cases], axis=0)
    if fmt is fp.BINARY64:
        low, high = fmt.power_of_two(-double_cores.REACH), fmt.power_of_two(function.reach)
        kept &= np.all([(fp.absolute(bits) >= low) & (fp.absolute(bits) < high) for bits in operands], axis=0)
    return [bits[kept] for bits in operands]


def errors(name, operands, high, low):
    """Absolute, as floats."""
    function = getattr(PRECISE, name)
    rows = zip(high.tolist(), low.tolist(), *[column.tolist() for column in operands], strict=True)
    return np.abs(
        [float(PRECISE.sub(PRECISE.sub(function(*map(gmpy2.mpfr, args)), a), b)) for a, b, *args in rows]
    )


@COUNTS
@pytest.mark.parametrize("name", ESTIMATED)
def test_float_estimates_have_a_quarter_of_their_bound(name, count):
    function, operands = TRANSCENDENTALS[name], ordinary_operands(name, fp.BINARY32, count)
    numbers = [*map(rounding.widened, operands)]
    values = function.estimate(float_cores, *numbers)
    in_range = (np.abs(values) > 2.0**-151) & (np.abs(values) < 2.0**129)
    numbers, values = [column[in_range] for column in numbers], values[in_range]
    assert (errors(name, numbers, values, 0 * values) / np.abs(values)).max() < function.float_error / 4


@COUNTS
@pytest.mark.parametrize("name", ESTIMATED)
def test_double_estimates_have_a_sixteenth_of_their_bound(name, count):
    numbers = [bits.view(np.float64) for bits in ordinary_operands(name, fp.BINARY64, count)]
    value = TRANSCENDENTALS[name].estimate(double_cores, *map(double_cores.number, numbers))
    in_range = (np.abs(value.high) > 2.0**-700) & (np.abs(value.high) < 2.0**700)
    numbers, high, low = [column[in_range] for column in numbers], value.high[in_range], value.low[in_range]
    assert (errors(name, numbers, high, low) / np.abs(high)).max() < rounding.DOUBLE_ERROR / 16


@COUNTS
@pytest.mark.parametrize("name", ["exp", "log"])
def test_short_cuts_have_half_their_bound(monkeypatch, name, count):
    seen = []
    monkeypatch.setattr(
        short_cuts, "rounded_sum", lambda *parts: seen.extend(parts) or rounding.rounded_sum(*parts)
    )
    (bits,) = ordinary_operands(name, fp.BINARY64, 4 * count)
    x = bits.view(np.float64)
    x = x[(np.abs(x) < 600) & (np.abs(x) > 2.0**-60)] if name == "exp" else x
    results, _ = getattr(short_cuts, name)(x.view(np.uint64))
    scale = 2.0 ** np.round(np.log2(results.view(np.float64) / (seen[0] + seen[1]))) if name == "exp" else 1
    high, low, bound = (part * scale for part in seen)
    assert (errors(name, [x], high, low) <= bound / 2).all()
