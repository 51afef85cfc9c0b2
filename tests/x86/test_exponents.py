"""getexp, getmant, scalef, range, roundscale and reduce on fresh cases, against the manual."""

import numpy as np
import pytest
from fp.reference import FLAG_BITS
from x86.manual import Avx512

from simdemu import x86
from simdemu.check.verify import inputs
from simdemu.check.verify.cases import Outcomes, Recorded
from simdemu.check.verify.comparison import judge
from simdemu.model.arch import X86_64


def by_the_manual(stem, cases):
    fmt = cases.signature.result.element.format
    columns = [
        column.view(fmt.dtype) if parameter.immediates is None else column
        for parameter, column in zip(cases.signature.parameters, cases.arguments, strict=True)
    ]
    results, flags = [], np.zeros(len(cases), "u4")
    for row, word in enumerate(cases.control.tolist()):
        for operands in np.broadcast(*[column[row] for column in columns]):
            machine = Avx512("x86", word, None, fmt.name)
            results.append(getattr(machine, stem)(*map(int, operands)))
            flags[row] |= sum(FLAG_BITS["x86"][name] for name in machine.flags)
    return Outcomes(np.array(results, fmt.dtype).view("u1").reshape(len(cases), -1), (), flags)


@pytest.mark.parametrize("count", [150, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", ["ps", "pd"])
@pytest.mark.parametrize("stem", ["getexp", "getmant", "scalef", "range", "roundscale", "reduce"])
def test_values_and_flags_are_the_manuals(stem, kind, count):
    cases = inputs.generate(getattr(x86, f"_mm_{stem}_{kind}").signature, X86_64, count, seed=0)
    (verdict,) = judge([Recorded(cases, by_the_manual(stem, cases), "intel")], "step")
    assert not verdict.wrong, "\n".join(verdict.example)
