"""The macros of <math.h> that classify and compare. They take any floating type.

They are comparisons, as gcc compiles them: a signalling NaN raises invalid, and a flushed subnormal is zero.
"""

from collections.abc import Callable

from ... import fp
from ...fp import EQUAL, GREATER, LESS, UNORDERED
from ...lanes import Word, negated, select, to_word
from ...model.target import current_target
from ...model.types.scalars import Floating, Integer, Scalar, as_scalar, common_type, float64_t, int32_t
from ..functions import declare, integer
from ..limits import CONSTANTS, Limits

FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL = range(5)
CONSTANTS |= {
    "FP_NAN": FP_NAN,
    "FP_INFINITE": FP_INFINITE,
    "FP_ZERO": FP_ZERO,
    "FP_SUBNORMAL": FP_SUBNORMAL,
    "FP_NORMAL": FP_NORMAL,
}


def real_type(*values: object) -> type[Scalar]:
    """The type in which C++'s <cmath> takes these: an integer counts as a double."""
    kinds = [type(scalar) if isinstance(scalar, Floating) else float64_t for scalar in map(as_scalar, values)]
    kind: type[Scalar] = kinds[0].promoted
    for other in kinds[1:]:
        kind = common_type(kind, other)
    return kind


def holds(x: Floating, predicate: int, y: Scalar) -> Word:
    """A comparison that a quiet NaN does not make invalid."""
    return to_word(current_target().cpu.run(fp.compare, x._bits, y._bits, predicate, False))


def _magnitude(x: Floating) -> Floating:
    return x._of(fp.absolute(x._bits))


def _isnan(x: Floating) -> Word:
    return holds(x, UNORDERED, x)


def _isinf(x: Floating) -> Word:
    return holds(_magnitude(x), GREATER, Limits(type(x)).max())


def _isfinite(x: Floating) -> Word:
    return holds(_magnitude(x), LESS | EQUAL, Limits(type(x)).max())


def _isnormal(x: Floating) -> Word:
    return _isfinite(x) & holds(_magnitude(x), GREATER | EQUAL, Limits(type(x)).min())


def _signbit(x: Floating) -> Word:
    return to_word(x._bits >= x.format.sign)


def _signed_isinf(x: Floating) -> Word:
    return select(_isinf(x), select(_signbit(x), -1, 1), 0)


def _fpclassify(x: Floating) -> Word:
    small = select(holds(x, EQUAL, type(x)(0)), FP_ZERO, FP_SUBNORMAL)
    finite = select(_isnormal(x), FP_NORMAL, small)
    return select(negated(_isfinite(x)), select(_isnan(x), FP_NAN, FP_INFINITE), finite)


def _comparison(predicate: int) -> Callable[[Floating, Floating], Word]:
    return lambda x, y: holds(x, predicate, y)


def _declare(name: str, arity: int, test: Callable[..., Word]) -> None:
    def body(*args: object) -> Integer:
        kind = real_type(*args)
        return integer(int32_t, test(*map(kind._convert, args)))

    declare(name, int32_t, (None,) * arity, body)


for _name, _test in {
    "isnan": _isnan,
    "isinf": _signed_isinf,  # as in glibc, -1 for negative infinity
    "isfinite": _isfinite,
    "isnormal": _isnormal,
    "signbit": _signbit,
    "fpclassify": _fpclassify,
}.items():
    _declare(_name, 1, _test)

for _name, _predicate in {
    "isless": LESS,
    "islessequal": LESS | EQUAL,
    "isgreater": GREATER,
    "isgreaterequal": GREATER | EQUAL,
    "islessgreater": LESS | GREATER,
    "isunordered": UNORDERED,
}.items():
    _declare(_name, 2, _comparison(_predicate))
