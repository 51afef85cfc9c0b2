"""The `reduce_*` sequences, which combine all lanes into a scalar."""

from functools import partial

import numpy as np

from ... import fp
from ...lanes import Lanes, unpack_bits
from ...lanes.folding import fold
from ...model.cpu import Cpu
from ..forms import Form
from ..registry import Body, body, builder
from . import floating

_NOUNS = {
    "add": "Sum",
    "mul": "Product",
    "min": "Minimum",
    "max": "Maximum",
    "and": "Bitwise AND",
    "or": "Bitwise OR",
}


def _summary(form: Form) -> str:
    which = "the {element} lanes that the mask selects" if form.masking else "{lanes}"
    return f"{_NOUNS[form.stem.removeprefix('reduce_')]} of {which}"


@builder(" ".join(f"reduce_{name}_int" for name in _NOUNS), "=(sequence)", "", raw=True)
def reduce_integers(form: Form) -> Body:
    count, limits = form.count, np.iinfo(form.lane)
    combine, neutral = {
        "add": (np.add, 0),
        "mul": (np.multiply, 1),
        "min": (np.minimum, limits.max),
        "max": (np.maximum, limits.min),
        "and": (np.bitwise_and, -1),
        "or": (np.bitwise_or, 0),
    }[form.stem.removeprefix("reduce_")]

    def masked(mask: Lanes, a: Lanes) -> Lanes:
        return fold(combine, np.where(unpack_bits(mask, count), a, neutral))

    return body(masked if form.masking else partial(fold, combine), summary=_summary(form))


@builder(
    "reduce_add_float reduce_mul_float reduce_min_float reduce_max_float",
    "=(sequence)",
    "",
    raw=True,
    cpu=True,
)
def reduce_floats(form: Form) -> Body:
    count, fmt = form.count, fp.format_of(np.zeros(0, form.lane))
    step, neutral = {
        "add": (floating.add, 0),
        "mul": (floating.mul, fmt.one),
        "min": (floating.minimum, fmt.infinity),
        "max": (floating.maximum, fmt.sign | fmt.infinity),
    }[form.stem.removeprefix("reduce_")]

    def whole(cpu: Cpu, a: Lanes) -> Lanes:
        return fold(partial(step, cpu), a)

    def masked(cpu: Cpu, mask: Lanes, a: Lanes) -> Lanes:
        return whole(cpu, np.where(unpack_bits(mask, count), a, neutral))

    summary = f"{_summary(form)}, combining the lower half with the upper until one lane is left"
    return body(masked if form.masking else whole, summary=summary)
