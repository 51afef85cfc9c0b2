"""Every operation with the formats and constants that it takes, and the modes to run it in."""

import zlib
from itertools import permutations, product

import attrs
import numpy as np
from fp import reference
from fp.operands import every_special, integers, operands

from simdemu import fp
from simdemu.fp import ARM, BFLOAT16, BINARY16, BINARY32, BINARY64, X86, Control, Format, Rounding
from simdemu.lanes import I16, I32, I64, U16, U32, U64

DAZ, FTZ, UNDERFLOW_MASK = 1 << 6, 1 << 15, 1 << 11
FZ16, FZ, DN = 1 << 19, 1 << 24, 1 << 25
X86_WORDS = [0x1F80 | mode << 13 | flush for mode in range(4) for flush in (0, DAZ, FTZ, DAZ | FTZ)]
ARM_WORDS = [mode << 22 | flush for mode in range(4) for flush in (0, FZ, FZ16, FZ | FZ16 | DN)]
X86_CONTROLS = [Control(X86, word) for word in (*X86_WORDS, (0x1F80 | FTZ) & ~UNDERFLOW_MASK)]
ARM_CONTROLS = [Control(ARM, word) for word in (*ARM_WORDS, DN)]
# An instruction's own rounding, over a word that asks for another.
X86_CONTROLS += [Control(X86, 0x1F80 | (mode + 1) % 4 << 13, Rounding(mode)) for mode in range(4)]
ARM_CONTROLS += [Control(ARM, 1 << 22, mode) for mode in Rounding]


@attrs.frozen(repr=False)
class Form:
    name: str
    source: object  # a format, or an integer type
    arity: int
    constants: tuple = ()

    def __repr__(self):
        return "-".join(map(str, (self.name, self.source, *self.constants)))

    @property
    def operation(self):
        return getattr(fp, self.name)

    def controls(self):
        # x86 only converts binary16, and the two kinds of minimum belong to one architecture each.
        if self.name == "extreme" or (self.source is BINARY16 and self.name != "convert"):
            return ARM_CONTROLS
        return X86_CONTROLS if self.name == "pick_or_second" else X86_CONTROLS + ARM_CONTROLS

    def rng(self):
        return np.random.default_rng(zlib.crc32(repr(self).encode()))

    def sample(self, rng, count):
        if isinstance(self.source, Format):
            return operands(rng, count, self.source, self.arity)
        return (integers(rng, count, self.source),)

    def specials(self):
        if isinstance(self.source, Format):
            return every_special(self.source, self.arity)
        limits = np.iinfo(self.source)
        return (np.array([0, 1, limits.min, limits.min + 1, limits.max - 1, limits.max], self.source),)

    def exact(self, control, lanes):
        results, flags = self.operation.exact(control, *lanes, *self.constants)
        return results.tolist(), flags.tolist()

    def expected(self, control, lanes):
        mode = control.rounding and control.rounding.name
        columns = [column.tolist() for column in lanes]
        return reference.evaluate(
            self.name, control.rules.name, control.word, mode, str(self.source), columns, self.constants
        )


def _forms():
    ieee, both = (BINARY16, BINARY32, BINARY64), (False, True)
    for fmt in ieee:
        yield from (Form(name, fmt, 2) for name in ("add", "sub", "mul", "div"))
        yield Form("sqrt", fmt, 1)
        yield from (Form("fma", fmt, 3, (scale,)) for scale in (0, -1))
        yield from (Form("compare", fmt, 2, (p, p % 3 == 0)) for p in (0, 1, 2, 3, 6, 7, 8, 12, 13))
        yield from (Form("extreme", fmt, 2, choices) for choices in product(both, both))
        yield from (Form("round_to_integral", fmt, 1, (signals, 0)) for signals in both)
        if fmt is not BINARY16:
            yield from (Form("pick_or_second", fmt, 2, (largest,)) for largest in both)
            yield Form("round_to_integral", fmt, 1, (True, 15))
        for dtype in (I16, U16, I32, U32, I64, U64):
            for fraction_bits in (0, 3 if dtype.kind == "i" else 8 * dtype.itemsize):
                yield Form("to_int", fmt, 1, (dtype, fraction_bits))
                yield Form("from_int", dtype, 1, (fmt, fraction_bits))
    yield from (Form("convert", pair[0], 1, pair) for pair in permutations((*ieee, BFLOAT16), 2))


FORMS = list(_forms())


def settled(control):
    """The control once inexact is raised, which is when quick paths apply."""
    return Control(control.rules, control.word | control.rules.inexact, control.rounding)


def assert_same(control, lanes, got, expected):
    """Compare two pairs of (results, flags), and name the first operands at which they differ."""
    if got != expected:
        for i, outcomes in enumerate(zip(*got, *expected, strict=True)):
            assert outcomes[:2] == outcomes[2:], (
                f"{[hex(column[i]) for column in lanes]} on {control.rules} with {control.word:#x} and "
                f"{control.rounding}: "
                + "got {:#x} with flags {:#x}, not {:#x} with flags {:#x}".format(*outcomes)
            )
        raise AssertionError("the outcomes differ in shape")
