"""MNN's scalar functors. All is single precision, but for the additions and the logarithm of BNLL."""

from typing import Any

from simdemu import c, kernel


def _floats(literals: str) -> tuple[Any, ...]:
    return tuple(map(c.float, literals.split()))


# Coefficients, from the highest power down.
_ERF = _floats(
    "7.853861353153693e-5 -8.010193625184903e-4 5.188327685732524e-3 -2.685381193529856e-2 "
    "1.128358514861418e-1 -3.761262582423300e-1 1.128379165726710"
)
_ERFC_BELOW_2 = _floats(
    "2.326819970068386e-2 -1.387039388740657e-1 3.687424674597105e-1 -5.824733027278666e-1 "
    "6.210004621745983e-1 -4.944515323274145e-1 3.404879937665872e-1 -2.741127028184656e-1 "
    "5.638259427386472e-1"
)
_ERFC_FROM_2 = _floats(
    "-1.047766399936249e1 1.297719955372516e1 -7.495518717768503 2.921019019210786 -1.015265279202700 "
    "4.218463358204948e-1 -2.820767439740514e-1 5.641895067754075e-1"
)
_ERFINV_BELOW_5 = _floats(
    "2.81022636e-8 3.43273939e-7 -3.5233877e-6 -4.39150654e-6 2.1858087e-4 -1.25372503e-3 "
    "-4.17768164e-3 0.246640727 1.50140941"
)
_ERFINV_FROM_5 = _floats(
    "-2.00214257e-4 1.00950558e-4 1.34934322e-3 -3.67342844e-3 5.73950773e-3 -7.6224613e-3 "
    "9.43887047e-3 1.00167406 2.83297682"
)


@kernel
def horner(x: c.float, coefficients: Any) -> c.float:
    """Multiplication and addition round separately."""
    p: c.float = coefficients[0]
    for coefficient in coefficients[1:]:
        p = p * x + coefficient
    return p


@kernel
def erf_near_zero(x: c.float) -> c.float:
    return x * horner(x * x, _ERF)


@kernel
def erfc_far_out(x: c.float) -> c.float:
    r = 1 / c.fabsf(x)
    p: c.float = horner(r * r, _ERFC_BELOW_2) if c.fabsf(x) < 2 else horner(r * r, _ERFC_FROM_2)
    tail = c.expf(-x * x) * r * p
    return 2 - tail if x < 0 else tail


@kernel
def erfinv(x: c.float) -> c.float:
    # Defect: the result is positive for -1 too.
    if c.fabsf(x) == 1:
        return c.INFINITY
    w = -c.log1pf(-x * x)
    if c.isnan(w):  # |x| > 1: the default NaN, negated
        return w
    p: c.float = (
        horner(w - c.float("2.5"), _ERFINV_BELOW_5) if w < 5 else horner(c.sqrtf(w) - 3, _ERFINV_FROM_5)
    )
    return p * x


# Where a functor only calls <math.h>, it is that function.
UnarySqrt = c.sqrtf
UnaryCeil = c.ceilf
UnaryFloor = c.floorf
UnaryRound = c.roundf


@kernel
def UnarySign(x: c.float) -> c.float:
    # Defect: NaN gives 0.
    return 1 if x > 0 else -1 if x < 0 else 0


UnaryLog = c.logf


@kernel
def UnaryLog1p(x: c.float) -> c.float:
    # Defect: the addition loses a small x.
    return c.logf(1 + x)


@kernel
def UnaryBNLL(x: c.float) -> c.float:
    return x + c.log(1.0 + c.expf(-x)) if x > 0 else c.log(1.0 + c.expf(x))


UnarySin = c.sinf
UnaryCos = c.cosf
UnaryTan = c.tanf
UnaryAsin = c.asinf
UnaryAcos = c.acosf
UnaryATan = c.atanf
UnarySinh = c.sinhf
UnaryCosh = c.coshf
UnaryAsinh = c.asinhf
UnaryAcosh = c.acoshf
UnaryAtanh = c.atanhf


@kernel
def UnaryErf(x: c.float) -> c.float:
    return x if c.isnan(x) else erf_near_zero(x) if c.fabsf(x) < 1 else 1 - erfc_far_out(x)


@kernel
def UnaryErfc(x: c.float) -> c.float:
    return x if c.isnan(x) else erfc_far_out(x) if c.fabsf(x) > 1 else 1 - erf_near_zero(x)


@kernel
def UnaryErfinv(x: c.float) -> c.float:
    return x if c.isnan(x) else erfinv(x)
