"""Where gcc reads `-m` flags otherwise than clang does, so that an `#if` would take another branch."""

import re
from collections.abc import Iterator, Sequence

from ...model.arch import AARCH64, ARM32, X86_64, Arch
from .features import allowed_by
from .options import chooses_extensions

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


def as_gcc_means(flags: Sequence[str], later: Sequence[str], arch: Arch) -> list[str]:
    """The flags to give clang for these. The `later` ones will follow them."""
    machine = [
        it for it in (*flags, *later) if chooses_extensions(it) and re.fullmatch(arch.clang.machine_flags, it)
    ]
    if arch is not X86_64:
        lacking = _lacking_on_arm(machine, arch) if arch in (AARCH64, ARM32) else ()
        return [*(f"-U__ARM_FEATURE_{it}" for it in lacking), *flags]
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
    return [*lacking_macros, *flags]


def _lacking_on_arm(machine: Sequence[str], arch: Arch) -> Iterator[str]:
    last = {it.partition("=")[0]: it.partition("=")[2] for it in machine}
    chosen = last.get("-march") or last.get("-mcpu", "")
    if chosen.startswith(("armv", "cortex-", "neoverse-")):  # other makers' cores come with theirs
        said = f"{chosen} {last.get('-mfpu', '')}"
        yield from (name for name, words in _OPTIONAL.items() if not re.search(words, said))
    if arch is ARM32 and chosen.startswith("armv8-a") and "+crc" not in chosen:
        yield "CRC32"
