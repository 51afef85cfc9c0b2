"""Where gcc reads `-m` flags otherwise than clang does, so that an `#if` would take another branch."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from functools import cache

from ...model.arch import AARCH64, ARM32, X86_64, Arch
from . import process
from .features import allowed_by, target_flags
from .options import chooses_extensions, options_for

# An x86 extension, and the flags that imply it only to clang.
_IMPLIED_BY = {
    "fma": "-mavx512",
    "f16c": "-mavx512",
    "aes": "-mvaes",
    "pclmul": "-mvpclmulqdq",
}
# Arm's optional features, and the words by which gcc must be asked for them.
_OPTIONAL = {"CRYPTO": "crypto|aes", "AES": "crypto|aes", "SHA2": "crypto|sha[23]"}
_OPTIONAL |= {"SHA3": "sha3", "SHA512": "sha3", "SM3": "sm4", "SM4": "sm4"}
_FEATURE_MACRO = re.compile(
    r"#define (__(?:ARM_FEATURE_\w+|ARM_BF16_\w+|FP_FAST_FMAF?|(?:S?SSE|AVX|AMX|FMA|F16C|XOP|BMI"
    r"|ABM|TBM|ADX|V?AES|V?PCLMUL|GFNI|SHA|SM[34]|LZCNT|POPCNT|CRC32|MOVBE|RDRND|RDSEED|PRFCHW"
    r"|BIGGEST_ALIGNMENT)\w*__)) (.*)"
)
_LIST_MACROS = ("-dM", "-E", "-x", "c", os.devnull)
_MOST_SECONDS = 60


def as_gcc_means(flags: Sequence[str], later: Sequence[str], arch: Arch, gcc: str | None) -> list[str]:
    """The flags to give clang for these. The `later` ones will follow them.

    Versions of gcc differ among themselves, so the build's own `gcc` has the last word, if it is at hand.
    """
    machine = _machine([*flags, *later], arch)
    macros, flags = _by_rule(flags, machine, arch)
    is_narrowed = any(not it.startswith("-mno-") for it in machine)
    if gcc and is_narrowed and (real := _macros_of_gcc(gcc, arch, machine)):
        ours = _macros_of_clang(arch, options_for(arch, flags=_machine([*flags, *later], arch)).machine)
        macros = [f"-U{name}" for name, value in ours.items() if real.get(name) != value]
        macros += [f"-D{name}={value}" for name, value in real.items() if ours.get(name) != value]
    return [*macros, *flags]


def _machine(flags: Sequence[str], arch: Arch) -> tuple[str, ...]:
    return tuple(it for it in flags if chooses_extensions(it) and re.fullmatch(arch.clang.machine_flags, it))


@cache
def _macros_of_gcc(gcc: str, arch: Arch, machine: tuple[str, ...]) -> dict[str, str]:
    """Empty if it refuses the flags, or is for another architecture."""
    try:
        listed = subprocess.run(
            [gcc, *machine, *_LIST_MACROS], capture_output=True, check=True, timeout=_MOST_SECONDS
        ).stdout.decode("latin-1")
    except (OSError, subprocess.SubprocessError):
        return {}
    return dict(sorted(_FEATURE_MACRO.findall(listed))) if f"#define __{arch.name}__ " in listed else {}


@cache
def _macros_of_clang(arch: Arch, machine: tuple[str, ...]) -> dict[str, str]:
    listed = process.run([*target_flags(arch), *machine, *_LIST_MACROS], b"", process.PREPROCESSING).output
    return dict(_FEATURE_MACRO.findall(listed.decode()))


def _by_rule(flags: Sequence[str], machine: Sequence[str], arch: Arch) -> tuple[list[str], Sequence[str]]:
    """The macros that no gcc defines for these flags, and the flags that clang is to get."""
    if arch is not X86_64:
        lacking = _lacking_on_arm(machine, arch) if arch in (AARCH64, ARM32) else ()
        return [f"-U__ARM_FEATURE_{it}" for it in lacking], flags
    lacking_macros = []
    for name, prefix in _IMPLIED_BY.items():
        others = tuple(it for it in machine if not it.startswith(prefix))
        is_denied = f"-mno-{name}" in machine
        if (is_denied or len(others) < len(machine)) and name not in allowed_by(arch, others):
            lacking_macros.append(f"-U__{name.upper()}__")
            # To clang that flag would also take away what implies the extension.
            if is_denied and prefix[2:] in " ".join(
                allowed_by(arch, tuple(it for it in machine if it[5:] not in _IMPLIED_BY))
            ):
                flags = [it for it in flags if it != f"-mno-{name}"]
    return lacking_macros, flags


def _lacking_on_arm(machine: Sequence[str], arch: Arch) -> Iterator[str]:
    last = {it.partition("=")[0]: it.partition("=")[2] for it in machine}
    chosen = last.get("-march") or last.get("-mcpu", "")
    if chosen.startswith(("armv", "cortex-", "neoverse-")):  # other makers' cores come with theirs
        said = f"{chosen} {last.get('-mfpu', '')}"
        yield from (name for name, words in _OPTIONAL.items() if not re.search(words, said))
    if arch is ARM32 and chosen.startswith("armv8-a") and "+crc" not in chosen:
        yield "CRC32"
