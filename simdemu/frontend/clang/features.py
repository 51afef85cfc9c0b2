"""Extensions, by clang's names for them: those that flags allow, and those that an intrinsic needs."""

import re
from functools import cache

from ...model.arch import Arch
from ...model.intrinsics import Signature
from . import process
from .diagnostics import FLAGS, first_error

_NEEDS = {
    **{"BASE": (), "BMI1": ("bmi",), "NEON": ("neon",), "FP16": ("fullfp16",), "FHM": ("fp16fml",)},
    **{"FCMA": ("complxnum",)},
}
# Where the table's extension is not the whole truth.
_EXCEPTIONS = [
    (re.compile(pattern), needs)
    for pattern, needs in (
        (r"_mm256_aes.*", ("vaes",)),
        (r"_mm512_aes.*", ("vaes", "avx512f")),
        (r"_mm256_clmul.*", ("vpclmulqdq",)),
        (r"_mm512_clmul.*", ("vpclmulqdq", "avx512f")),
        (r"_mm256_gf2p8.*", ("gfni", "avx")),
        (r"_mm512_gf2p8.*", ("gfni", "avx512f")),
        (r"_mm512_maskz?_gf2p8.*", ("gfni", "avx512bw")),
        (r"_mm(256)?_maskz?_gf2p8.*", ("gfni", "avx512bw", "avx512vl")),
        (r"_mm_popcnt_u\d+", ("popcnt",)),
        (r"_mm_crc32_u\d+", ("crc32",)),
        (r"vaes.*|vmull(_high)?_p64", ("aes",)),
        (r"vsha(1|256).*", ("sha2",)),
    )
]


def needed_by(signature: Signature) -> tuple[str, ...]:
    for pattern, needs in _EXCEPTIONS:
        if pattern.fullmatch(signature.name):
            return needs
    extension = signature.extension
    return _NEEDS.get(extension, tuple(extension.lower().replace("+vl", "+avx512vl").split("+")))


def listed_in(attributes: str) -> frozenset[str]:
    """In a group of a function's attributes in the IR."""
    found = re.search(r'"target-features"="([^"]*)"', attributes)
    return (
        frozenset(each[1:] for each in found[1].split(",") if each.startswith("+")) if found else frozenset()
    )


@cache
def allowed_by(arch: Arch, flags: tuple[str, ...], attribute: str = "") -> frozenset[str]:
    """With these flags, in a function with that `target` attribute."""
    prefix = f'__attribute__((target("{attribute}")))' if attribute else ""
    arguments = [*flags, *FLAGS, "-S", "-emit-llvm", "-o", "-", "-x", "c", "-"]
    outcome = process.run(arguments, f"{prefix} void f(void) {{}}".encode(), process.PREPROCESSING)
    if not outcome.succeeded:
        raise first_error(outcome.messages, arch, "")
    return listed_in(outcome.output.decode())
