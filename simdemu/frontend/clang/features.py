"""Extensions, by clang's names for them: what flags allow, a CPU has, and an intrinsic needs."""

import re
from collections.abc import Iterable
from functools import cache

from ...model.arch import ARCHS, Arch
from ..errors import TranslationError
from . import process
from .diagnostics import FLAGS, first_error

_RENAMED = {"BASE": (), "BMI1": ("bmi",), "FP16": ("fullfp16",), "FHM": ("fp16fml",), "FCMA": ("complxnum",)}
_RENAMED |= {"FRINTTS": ("fptoint",), "JSCVT": ("jsconv",)}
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
        (r"wasm_.*f16x8.*", ("fp16",)),
        (r"vaes.*|vmull(_high)?_p64", ("aes",)),
        (r"vsha(1|256).*", ("sha2",)),
        (r"vc(add|mla)q?(_\w+)?_f16", ("complxnum", "fullfp16")),
        (r"vfm[as]q?(_n)?_f32", ("neon", "vfp4")),
        (r"v(rnd[anpmix]?|(min|max)nm)q?_f32|vcvt[anpm]q?_[su]32_f32", ("neon", "fp-armv8")),
        (r"__rintnf?", ("fp-armv8",)),
        (r"vcvt_(f16_f32|f32_f16)", ("neon", "fp16")),
    )
]
# AVX-512's names that compilers also accept for the same instruction in the VEX encoding.
_ALSO_WITHOUT_AVX512 = {
    "avxvnni": re.compile(r"_mm(256)?_dp(bus|wss)ds?_epi32"),
    "avxifma": re.compile(r"_mm(256)?_madd52(hi|lo)_epu64"),
    "avxneconvert": re.compile(r"_mm(256)?_cvtneps_pbh"),
}
TWO_ENCODINGS = re.compile("|".join(each.pattern for each in _ALSO_WITHOUT_AVX512.values()))
# Without the extension, clang computes these from other instructions.
_HAS_FALLBACK = re.compile(r"_\w*(tzcnt|lzcnt)(_u)?_?\d\d|_popcnt\d\d")
SSE_PREDICATES = 8  # AVX added the other 24
WITH_AVX_PREDICATE = " with that predicate"  # after a builtin's name
_UP_TO_AVX512 = ("sse3", "ssse3", "sse4.1", "crc32", "sse4.2", "avx", "f16c", "fma", "avx2", "avx512f")
# What clang leaves unsaid. AArch64 and 32-bit Arm name the same things differently.
_IMPLIED = {
    "v8.1a": ("rdm",),
    "v8.2a": ("ccpp",),
    "v8.3a": ("complxnum", "jsconv"),
    "v8.4a": ("rcpc-immo", "lse2"),
    "v8.5a": ("fptoint", "altnzcv", "ccdp"),
    "fp-armv8": ("vfp4", "fp16"),
    "sse2": ("cmov",),  # which clang does not list for AMD's CPUs
}


def needed_by(
    intrinsic: str, extension: str, present: frozenset[str] = frozenset(), last: int = 0
) -> tuple[str, ...]:
    """Of two extensions that would each do, it is one that is `present`. `last` is its last argument."""
    if last >= SSE_PREDICATES and re.fullmatch("_mm_cmp_[ps][sd]", intrinsic):
        return ("avx",)
    for feature, pattern in _ALSO_WITHOUT_AVX512.items():
        if feature in present and pattern.fullmatch(intrinsic):
            return (feature,)
    for pattern, needs in _EXCEPTIONS:
        if pattern.fullmatch(intrinsic):
            return needs
    return _RENAMED.get(extension, tuple(extension.lower().replace("+vl", "+avx512vl").split("+")))


def shown(intrinsics: Iterable[tuple[str, str]], others: set[str]) -> set[str]:
    """As a report names them: the extensions of these intrinsics, each given with the table's, and others."""
    names, told = set(), {"sse", "sse2", "neon"}
    for intrinsic, extension in intrinsics:
        needs = needed_by(intrinsic, extension)
        told.update(needs)
        is_misfiled = intrinsic.startswith("_mm") and needs not in (needed_by("", extension), ("crc32",))
        names.add("+".join(needs).upper() if is_misfiled else extension)
    return (names | {"SSE4.2" if it == "crc32" else it.upper() for it in others - told}) - {"BASE"}


def vex_name(intrinsic: str) -> str:
    """Of one that has two encodings."""
    return "_avx_".join(intrinsic.rsplit("_", 1))


def has_fallback(intrinsic: str) -> bool:
    return bool(_HAS_FALLBACK.fullmatch(intrinsic))


@cache
def listed_in(attributes: str) -> frozenset[str]:
    """In a group of a function's attributes in the IR."""
    found = re.search(r'"target-features"="([^"]*)"', attributes)
    names = [each[1:] for each in found[1].split(",") if each.startswith("+")] if found else []
    return frozenset([*names, *(implied for name in names for implied in _IMPLIED.get(name, ()))])


def target_flags(arch: Arch) -> tuple[str, ...]:
    # Only the headers are musl's. On AArch64, multiversioning needs glibc's triple and clang's run time.
    return "-target", arch.triple, "-rtlib=compiler-rt", "-fno-math-errno"


def probe(arch: Arch, machine: tuple[str, ...], source: str) -> str:
    """The IR of a little C, which includes nothing."""
    arguments = [*target_flags(arch), *machine, *FLAGS, "-w", "-S", "-emit-llvm", "-o", "-", "-x", "c", "-"]

    def compiled() -> str:
        outcome = process.run(arguments, source.encode(), process.PREPROCESSING)
        if not outcome.succeeded:
            raise TranslationError(first_error(outcome.messages, arch, "").reason)
        return outcome.output.decode()

    return process.remembered(["probe", arguments, source], compiled)


@cache
def allowed_by(arch: Arch, machine: tuple[str, ...], attribute: str = "") -> frozenset[str]:
    """With these flags, in a function with that `target` attribute."""
    prefix = f'__attribute__((target("{attribute}")))' if attribute else ""
    return listed_in(probe(arch, machine, f"{prefix} void f(void) {{}}"))


def needed_by_builtin(arch: Arch, name: str, allowed: frozenset[str]) -> tuple[str, ...]:
    """The least extension that it needs beyond these, if any."""
    if name.endswith(WITH_AVX_PREDICATE):
        return ("avx",) * ("avx" not in allowed)
    if _has_builtin(arch, name, allowed):
        return ()
    for each in (*_UP_TO_AVX512, "aes", "pclmul", "sha", "bmi", "bmi2", "avx512vl", "avx512bw", "avx512dq"):
        if _has_builtin(arch, name, allowed | allowed_by(arch, (f"-m{each}",))):
            return (each,)
    return ("another extension",) * _has_builtin(arch, name, of_cpu(arch, None))


@cache
def _has_builtin(arch: Arch, name: str, allowed: frozenset[str]) -> bool:
    flags = tuple(
        word for each in sorted(allowed) for word in ("-Xclang", "-target-feature", "-Xclang", f"+{each}")
    )
    return "@present" in probe(arch, flags, f"#if __has_builtin({name})\nint present = 1;\n#endif")


def of_cpu(arch: Arch, cpu: str | None) -> frozenset[str]:
    """With no name, the CPU has all that is emulated."""
    return allowed_by(
        arch, arch.clang.demanded_by(arch.clang.headers) if cpu is None else (arch.clang.cpu_flag + cpu,)
    )


def cpu_on(arch: Arch, name: str | None) -> str | None:
    """The name as clang spells it. Another architecture's CPU gives None: one option serves both sides."""
    if name is None:
        return None
    cpu = name.lower()
    if cpu != "native" and re.fullmatch(r"[a-z0-9][\w.+-]*", cpu):
        for home in (arch, *ARCHS):
            try:
                of_cpu(home, cpu)
            except TranslationError:
                continue
            return cpu if home is arch else None
    raise TranslationError(f"unknown CPU {name!r}: give clang's name, such as haswell or cortex-a53")


def is_amd(cpu: str) -> bool:
    return cpu.startswith(("znver", "bdver", "btver", "amdfam", "barcelona", "k8", "opteron", "athlon"))


def illegal(intrinsic: str, lacking: list[str], cpu: str | None) -> str:
    return f"illegal instruction: {intrinsic} needs {' and '.join(lacking)}, which {cpu} lacks"
