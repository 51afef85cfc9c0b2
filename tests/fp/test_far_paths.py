"""The far paths, and the quick sum's wide range, against the reference."""

from itertools import product

import numpy as np
import pytest
from fp.forms import FORMS, assert_same, settled

from simdemu.fp import BINARY16
from simdemu.lanes import Rare

FAR = [form for form in FORMS if form.name in ("add", "sub", "mul", "fma") and form.source is not BINARY16]


def edges(form):
    """Operands whose sums and products lie on both sides of each limit."""
    fmt = form.source
    least_summand = fmt.fraction_bits + 2 - fmt.bias
    exponents = [0] if form.arity == 3 else [1 - fmt.bias, least_summand - 1, least_summand, -1, 0]
    exponents += [] if form.arity == 3 else [-fmt.bias // 2, fmt.bias // 2, fmt.bias - 3, fmt.bias - 1]
    fractions = 0, 1, fmt.quiet, fmt.smallest_normal - 1
    magnitudes = [0, 1, fmt.infinity, fmt.infinity - 1]
    magnitudes += [fmt.power_of_two(exponent) + it for exponent in exponents for it in fractions]
    return [bits | sign for bits in magnitudes for sign in (0, fmt.sign)]


@pytest.mark.parametrize("form", FAR, ids=repr)
def test_what_a_far_path_accepts_is_exact_and_raises_no_new_flag(form):
    control, taken = settled(form.controls()[0]), []
    for operands in product(edges(form), repeat=form.arity):
        lanes = [np.array([bits], form.source.dtype) for bits in operands]
        try:
            with np.errstate(all="raise"):
                taken.append((*operands, int(form.operation.far(control, *lanes, *form.constants)[0])))
        except Rare:
            continue
    *lanes, results = (np.array(column, form.source.dtype) for column in zip(*taken, strict=True))
    expected, flags = form.expected(control, lanes)
    got = results.tolist(), [control.word] * len(results)
    assert_same(control, lanes, got, (expected, [control.word | flag for flag in flags]))
    assert form.source.infinity in results
