"""Comparisons and tests of bits."""

import operator

import numpy as np

from ... import fp
from ...fp import EQUAL, GREATER, LESS, UNORDERED
from ...lanes import I32, SIGNED, U32, Lanes, Word, any_lane, negated, pack_bits, to_lanes
from ...model.cpu import Cpu
from ...model.types.registers import all_ones_where
from ..forms import Form, is_register
from ..registry import Body, Function, body, builder

# The first eight `_CMP_*` predicates (Intel's SDM, volume 2, CMPPD).
_RELATIONS = (
    EQUAL,
    LESS,
    LESS | EQUAL,
    UNORDERED,
    LESS | GREATER | UNORDERED,
    GREATER | EQUAL | UNORDERED,
    GREATER | UNORDERED,
    LESS | EQUAL | GREATER,
)
_INVERTS_UNORDERED, _INVERTS_SIGNALLING = 1 << 3, 1 << 4  # the bits of the immediate above those three


def _predicate(code: int) -> tuple[int, bool]:
    """The relations for which it holds, and whether a quiet NaN is invalid."""
    relations = _RELATIONS[code % len(_RELATIONS)]
    asks_for_order = bool(relations & LESS) != bool(relations & GREATER)
    return (
        relations ^ (UNORDERED if code & _INVERTS_UNORDERED else 0),
        asks_for_order != bool(code & _INVERTS_SIGNALLING),
    )


_PREDICATES = [_predicate(code) for code in range(32)]
_NAMED = {  # the predicate, and how a summary puts it
    "eq": (0, "a == b"),
    "lt": (1, "a < b"),
    "le": (2, "a <= b"),
    "unord": (3, "either is a NaN"),
    "neq": (4, "a != b"),
    "nlt": (5, "not a < b"),
    "nle": (6, "not a <= b"),
    "ord": (7, "neither is a NaN"),
    "nge": (9, "not a >= b"),
    "ngt": (10, "not a > b"),
    "ge": (13, "a >= b"),
    "gt": (14, "a > b"),
}


def _outcome(form: Form, condition: str) -> str:
    return f"Compare {{lanes}}: {'all ones' if is_register(form.result) else 'a set bit'} where {condition}"


@builder(" ".join(f"cmp{name}_float" for name in ("", *_NAMED)), "cmp{t}", "", cpu=True)
def compare_floats(form: Form) -> Body:
    fixed, condition = _NAMED.get(form.stem[3:], (0, "the immediate's predicate holds"))
    lane, gives_lanes = form.lane, is_register(form.result)

    def compare(cpu: Cpu, a: Lanes, b: Lanes, predicate: int = fixed) -> Lanes:
        holds = cpu.run(fp.compare, a, b, *_PREDICATES[predicate])
        return all_ones_where(holds, lane) if gives_lanes else holds

    return body(compare, summary=_outcome(form, condition))


_SIX = ("eq", "neq", "lt", "le", "gt", "ge")


@builder(" ".join(f"{kind}comi{name}" for kind in ("", "u") for name in _SIX), "", "", cpu=True)
def compare_to_int(form: Form) -> Body:
    """A NaN makes all but `neq` false, as Intel documents and clang compiles. gcc 12 differs."""
    kind, _, name = form.stem.partition("comi")
    code, condition = _NAMED[name]
    relations, signalling = _PREDICATES[code][0], kind != "u"
    invalid = "any NaN" if signalling else "a signalling NaN"
    return body(
        lambda cpu, a, b: cpu.run(fp.compare, a, b, relations, signalling),
        mnemonic=f"{kind}comi{{t}}",
        summary=f"1 if {condition} in {{lanes}}, else 0; {invalid} is invalid",
    )


@builder("comi", "cmp{t}", "1 if the immediate's predicate holds for {lanes}, else 0", cpu=True)
def compare_to_int_by_predicate(form: Form) -> Function:
    return lambda cpu, a, b, predicate: cpu.run(fp.compare, a, b, *_PREDICATES[predicate])


_INTEGER_PREDICATES: list[Function] = [  # `_MM_CMPINT_*`
    operator.eq,
    operator.lt,
    operator.le,
    lambda a, b: np.zeros(len(a), bool),
    operator.ne,
    operator.ge,
    operator.gt,
    lambda a, b: np.ones(len(a), bool),
]


@builder("cmp_int", "pcmp{u}{t}", "")
def compare_integers_by_predicate(form: Form) -> Body:
    return body(
        lambda a, b, predicate: _INTEGER_PREDICATES[predicate](a, b),
        summary=_outcome(form, "the immediate's predicate holds"),
    )


@builder(" ".join(f"cmp{name}_int" for name in _SIX), "pcmp{u}{t}", "")
def compare_integers(form: Form) -> Body:
    name, lane = form.stem[3:], form.lane
    holds, summary = getattr(operator, name.replace("neq", "ne")), _outcome(form, _NAMED[name][1])
    if not is_register(form.result):
        return body(holds, summary=summary)
    mnemonic = "pcmpeq{t}" if name == "eq" else "pcmpgt{t}"
    return body(lambda a, b: all_ones_where(holds(a, b), lane), summary=summary, mnemonic=mnemonic)


@builder("test", "ptestm{t}", "A set bit for each of {lanes} where a & b is not zero")
@builder("testn", "ptestnm{t}", "A set bit for each of {lanes} where a & b is zero")
def test_lanes(form: Form) -> Function:
    return (lambda a, b: (a & b) != 0) if form.stem == "test" else lambda a, b: (a & b) == 0


@builder("testz_int test_all_zeros", "ptest", "1 if a & b is all zeros, else 0")
@builder("testc_int", "ptest", "1 if ~a & b is all zeros, else 0")
@builder("testnzc_int test_mix_ones_zeros", "ptest", "1 if neither a & b nor ~a & b is all zeros, else 0")
@builder("test_all_ones", "ptest", "1 if every bit is set, else 0")
@builder("testz_float", "test{t}", "1 if a & b has no sign bit set in {lanes}, else 0")
@builder("testc_float", "test{t}", "1 if ~a & b has no sign bit set in {lanes}, else 0")
@builder("testnzc_float", "test{t}", "1 if both a & b and ~a & b have a sign bit set in {lanes}, else 0")
def test_register(form: Form) -> Body:
    signs_only = form.suffix in ("ps", "pd")

    def some(bits: Lanes) -> Word:
        return any_lane(bits < 0 if signs_only else bits != 0)

    tests: dict[str, Function] = {
        "testz": lambda a, b: negated(some(a & b)),
        "testc": lambda a, b: negated(some(~a & b)),
        "testnzc": lambda a, b: some(a & b) & some(~a & b),
        "test_all_ones": lambda a: negated(some(~a)),
    }
    test = tests[{"test_all_zeros": "testz", "test_mix_ones_zeros": "testnzc"}.get(form.stem, form.stem)]
    return body(
        lambda *operands: to_lanes(test(*operands), I32),
        reads=(SIGNED[form.lane.itemsize],),
        any_width=not signs_only,
    )


@builder("movemask", "{p}movmsk{t}", "Gather the top bits of {lanes} into an int, the lowest lane in bit 0")
def movemask(form: Form) -> Body:
    return body(lambda a: pack_bits(a < 0, U32), reads=(SIGNED[form.lane.itemsize],))
