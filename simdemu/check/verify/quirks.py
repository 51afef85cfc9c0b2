"""What a C compiler leaves open about an intrinsic, and so cannot be verified through one."""

import re
from collections.abc import Callable, Iterator

import numpy as np

from ...fp import Format
from ...lanes import Lanes
from .cases import Cases, is_pointer, rules_of
from .inputs import format_of


def _floats(cases: Cases) -> Iterator[tuple[Format, Lanes]]:
    for parameter, column in zip(cases.signature.parameters, cases.arguments, strict=True):
        if (fmt := format_of(cases.signature, parameter)) and not is_pointer(parameter):
            yield fmt, column.view(fmt.dtype)


def _one_nan(cases: Cases) -> None:
    """Give all the NaNs of a case the same bits, so that the order of operands does not matter."""
    chosen: dict[Format, Lanes] = {}
    for fmt, lanes in _floats(cases):
        nan = chosen.setdefault(fmt, lanes[:, :1] | fmt.infinity | 1)
        np.copyto(lanes, nan, where=fmt.is_nan(lanes))


def _default_nan(cases: Cases) -> None:
    """As `_one_nan`, where an earlier step may itself make a NaN."""
    negative = rules_of(cases.arch).default_nan_is_negative
    for fmt, lanes in _floats(cases):
        lanes[fmt.is_nan(lanes)] = fmt.infinity | fmt.quiet | fmt.sign * negative


def _no_nan(cases: Cases) -> None:
    for fmt, lanes in _floats(cases):
        lanes[fmt.is_nan(lanes)] = fmt.one


def _only_normal(cases: Cases) -> None:
    for fmt, lanes in _floats(cases):
        lanes[fmt.is_nan(lanes) | (lanes & fmt.infinity == 0)] = fmt.one


def _no_zero(cases: Cases) -> None:
    (column,) = cases.arguments
    column[~column.any(axis=1)] = 1


_X86, _FORM = r"_mm\d*_(mask[z3]?_)?", r"(_round)?_[ps][sd]"
_RESTRICTIONS: dict[str, Callable[[Cases], None]] = {
    # Compilers swap the operands of what is commutative but for the choice between two NaNs.
    rf"{_X86}(add|mul|fn?m(add|sub|addsub|subadd)){_FORM}": _one_nan,
    r"v(add|mul|mulx|fma|max|min|maxnm|minnm)[qhsd]?(_n|_laneq?)?_f\d+": _one_nan,
    # Several instructions, whose operands may each be swapped.
    rf"{_X86}(dp|reduce_add|reduce_mul){_FORM}": _default_nan,
    r"v(ml[as]|addv)q?(_n|_laneq?)?_f\d+": _default_nan,
    rf"{_X86}reduce_(min|max){_FORM}": _only_normal,
    # Either factor may be the one that is negated.
    r"vfms[qhsd]?(_n|_laneq?)?_f\d+": _no_nan,
    # gcc and clang give different answers.
    r"_mm_u?comi(eq|neq|lt|le)_s[sd]|v(max|min)h_f16": _no_nan,
    # The result for 0 is whatever the register held.
    r"_bit_scan_(forward|reverse)": _no_zero,
}
# Compilers compute lanes that the intrinsic discards.
_OPEN_FLAGS = rf"{_X86}reduce_(add|mul|min|max){_FORM}|_mm_maskz?_sqrt_s[sd]|_mm512_.*cvt(_round)?ps_ph"

# By compiler and target, what gcc 12 or clang 19 makes of these intrinsics instead of their instruction.
_DEPARTURES = {
    ("gcc", "aarch64"): {r"vfm[as]_n_f64": "writes it as a multiplication and an addition, rounding twice"},
    ("gcc", "arm"): {
        r"vc(ge|gt|le|lt)q?_f32": "compares lane by lane in the scalar unit, which does not flush",
        r"vcaddq?_rot270_f\d+": "rotates by 90 degrees",
        r"vcmlaq?(_rot\d+)?_lane_f16": "takes the second pair of lanes from another register",
        r"vcvtq?(_high|_low)?_f32_bf16": "shifts 32-bit lanes instead of 16-bit ones",
        r"vld[234]q_dup_bf16": "loads other elements",
        r"vshll_n_[su]\d+": "cannot assemble a shift by 0",
    },
    ("clang", "arm"): {r"vc(add|mla).*": "has no complex arithmetic here"},
    ("clang", "aarch64"): {
        r"vcvt[amnp]?h_s16_f16": "converts to 32 bits and then wraps",
        r"vcvth_n_[su](32|64)_f16": "converts to 16 bits",
        r"vmulh_laneq?_f16": "multiplies in binary32, to which FZ16 does not apply",
    },
}


def departure(compiler: str, arch: str, name: str) -> str:
    """Why this compiler is no reference for the intrinsic, if it is not."""
    known = _DEPARTURES.get((compiler, arch), {})
    return next((f"{compiler} {what}" for pattern, what in known.items() if re.fullmatch(pattern, name)), "")


def restrict(cases: Cases) -> None:
    """Replace, in place, the inputs on which the result is the compiler's choice."""
    for pattern, restriction in _RESTRICTIONS.items():
        if re.fullmatch(pattern, cases.signature.name):
            restriction(cases)


def leaves_flags_open(cases: Cases) -> bool:
    return re.fullmatch(_OPEN_FLAGS, cases.signature.name) is not None
