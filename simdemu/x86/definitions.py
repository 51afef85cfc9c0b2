"""From a signature to its definition."""

# Importing a module registers its instructions.
# ruff: noqa: F401

from ..model.intrinsics import Definition, Signature
from . import wording
from .arithmetic import comparisons, control, conversions, estimates, exponents, floating, integer, reductions
from .bitwise import crypto, logic, masks, scalar_bits, sha, shifts, strings
from .forms import Form
from .moves import construction, memory, shuffles
from .operands import operands_of, result_element, suits_any_width
from .registry import INSTRUCTIONS, Body, Builder, Traits
from .wrappers import derive

# Names that do not follow the scheme, and their regular equivalents.
_IRREGULAR = {
    "_mm_cvt_si2ss": "_mm_cvtsi32_ss",
    "_mm_cvt_ss2si": "_mm_cvtss_si32",
    "_mm_cvtt_ss2si": "_mm_cvttss_si32",
    "_mm512_mask2int": "_cvtmask16_u32",
    "_mm512_int2mask": "_cvtu32_mask16",
    **{f"__lzcnt{bits}": f"_lzcnt_u{bits}" for bits in (16, 32, 64)},
    **{f"_mm_tzcnt_{bits}": f"_tzcnt_u{bits}" for bits in (32, 64)},
    **{f"__bextr_u{bits}": f"_bextr2_u{bits}" for bits in (32, 64)},
    **{
        f"_mm_{stem}_{kind}1": f"_mm_{stem}1_{kind}"
        for stem in ("load", "store", "set")
        for kind in ("ps", "pd")
    },
}


def define(signature: Signature) -> Definition:
    form = Form.of(signature, _IRREGULAR.get(signature.name, signature.name))
    build, traits = _find(form)
    built = build(form)
    plain, traits = (built.function, traits | built.traits) if isinstance(built, Body) else (built, traits)
    return Definition(
        function=derive(form, plain, traits),
        instruction=wording.mnemonic(form, traits),
        summary=wording.summary(form, traits),
        uses_cpu=traits.get("cpu", False),
        operands=operands_of(form, traits),
        result_element=result_element(form, traits),
        any_width=suits_any_width(form, traits),
        takes_variables=traits.get("takes_variables", False),
    )


def _find(form: Form) -> tuple[Builder, Traits]:
    return next(INSTRUCTIONS[key] for key in form.keys if key in INSTRUCTIONS)
