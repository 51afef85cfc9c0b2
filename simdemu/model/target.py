"""The machine and build that code runs on, local to each thread."""

import operator
import threading
from collections.abc import Iterable
from typing import Any

import attrs

from .cpu import Cpu, check_host_rounding
from .errors import Unsupported
from .memory.address_space import AddressSpace

ENGINES = ("auto", "step", "compiled")
VENDORS = ("intel", "amd")

_COMMON_MACROS = "__GNUC__ __linux__"
_ARM_MACROS = (
    "__ARM_ARCH __ARM_NEON __ARM_FP __ARM_FP16_FORMAT_IEEE __ARM_FEATURE_FMA __CHAR_UNSIGNED__ "
    "__ARM_FEATURE_FP16_VECTOR_ARITHMETIC __ARM_FEATURE_FP16_SCALAR_ARITHMETIC __ARM_FEATURE_DOTPROD "
    "__ARM_FEATURE_NUMERIC_MAXMIN __ARM_FEATURE_QRDMX __ARM_FEATURE_CRYPTO __ARM_FEATURE_AES "
    "__ARM_FEATURE_SHA2 __ARM_FEATURE_CRC32 __ARM_FEATURE_COMPLEX __ARM_FEATURE_FP16_FML "
    "__ARM_FEATURE_MATMUL_INT8 __ARM_FEATURE_BF16_VECTOR_ARITHMETIC"
)
# What a compiler defines when every extension that is emulated is enabled.
PREDEFINED = {
    arch: frozenset(f"{_COMMON_MACROS} {macros}".split())
    for arch, macros in {
        "x86_64": (
            "__x86_64__ __x86_64 __amd64__ __amd64 __LP64__ __SSE__ __SSE2__ __SSE3__ __SSSE3__ __SSE4_1__ "
            "__SSE4_2__ __AVX__ __AVX2__ __FMA__ __F16C__ __AES__ __VAES__ __PCLMUL__ __VPCLMULQDQ__ "
            "__GFNI__ __POPCNT__ __LZCNT__ __BMI__ __BMI2__ __AVXVNNI__ __AVX512F__ __AVX512VL__ "
            "__AVX512DQ__ __AVX512CD__ __AVX512IFMA__ __AVX512VBMI__ __AVX512VBMI2__ __AVX512VNNI__ "
            "__AVX512BF16__ __AVX512BITALG__ __AVX512BW__ __AVX512VPOPCNTDQ__"
        ),
        "aarch64": (
            f"{_ARM_MACROS} __aarch64__ __LP64__ __ARM_64BIT_STATE __ARM_ARCH_ISA_A64 __ARM_FEATURE_SHA3 "
            "__ARM_FEATURE_SHA512 __ARM_FEATURE_SM3 __ARM_FEATURE_SM4"
        ),
        "arm": f"{_ARM_MACROS} __arm__ __ARM_NEON__ __ARM_32BIT_STATE",
    }.items()
}


@attrs.define(eq=False)
class Target:
    """A context manager. Each entry starts with fresh control and status registers."""

    arch: str
    defines: frozenset[str]
    vendor: str
    engine: str
    poison: int
    cpu: Cpu = attrs.field(init=False, repr=False)
    space: AddressSpace = attrs.field(init=False, repr=False, factory=AddressSpace)
    build: tuple[Any, ...] = attrs.field(init=False, repr=False)  # all that compiled code depends on

    def __attrs_post_init__(self) -> None:
        self.build = self.arch, self.defines, self.vendor, self.poison
        self.cpu = Cpu(self.arch, self.vendor, self.poison)

    def __enter__(self) -> "Target":
        check_host_rounding()
        fresh = attrs.evolve(self)
        now.enter(fresh)
        return fresh

    def __exit__(self, *_: Any) -> None:
        now.leave()


class _Thread(threading.local):
    """`x86` and `neon` are the CPUs that those intrinsics run on, or None where they are an error."""

    def __init__(self) -> None:
        self.defaults = {arch: target(arch) for arch in PREDEFINED}
        self.target = self.defaults["x86_64"]
        self.x86: Cpu | None = self.target.cpu
        self.neon: Cpu | None = self.defaults["aarch64"].cpu
        self.outer: list[tuple[Target, Cpu | None, Cpu | None]] = []  # empty outside any target
        self.recorder: Any = None  # of the active trace, but None inside an operation that it records

    def enter(self, entered: Target) -> None:
        self.outer.append((self.target, self.x86, self.neon))
        self.target = entered
        self.x86, self.neon = (entered.cpu, None) if entered.arch == "x86_64" else (None, entered.cpu)

    def leave(self) -> None:
        self.target, self.x86, self.neon = self.outer.pop()


def target(
    arch: str, *, defines: Iterable[str] = (), vendor: str = "intel", engine: str = "auto", poison: int = 0xA5
) -> Target:
    """Choose the machine for a `with` block.

    `arch` is x86_64, aarch64 or arm. `defines` are macro names for `defined`. `vendor` picks Intel's or
    AMD's `rcp` and `rsqrt`. `engine` is auto, step or compiled. `poison` is the byte that fills
    whatever C leaves undefined.
    """
    for setting, value, choices in (
        ("arch", arch, tuple(PREDEFINED)),
        ("vendor", vendor, VENDORS),
        ("engine", engine, ENGINES),
    ):
        if value not in choices:
            raise ValueError(f"unknown {setting} {value!r}: choose from {', '.join(choices)}")
    if isinstance(defines, str):
        raise TypeError(f"defines is a list of macro names: write defines=[{defines!r}]")
    if not 0 <= operator.index(poison) <= 0xFF:
        raise ValueError(f"poison must be a byte, 0 to 255, not {poison}")
    return Target(arch, frozenset(map(_macro_name, defines)), vendor, engine, operator.index(poison))


def _macro_name(define: str) -> str:
    name = define.partition("=")[0] if isinstance(define, str) else ""
    if not name.isidentifier():
        raise ValueError(f"{define!r} in defines is not a macro name")
    return name


now = _Thread()


def defined(macro: str) -> bool:
    """C's `defined(MACRO)`: whether the compiler or the target's `defines` set it."""
    current = now.target
    return _macro_name(macro) in current.defines or macro in PREDEFINED[current.arch]


def cpu_for(family: str, user: str) -> Cpu:
    """The CPU on which `user`, a thing of the x86 or neon family, runs."""
    cpu: Cpu | None = getattr(now, family)
    if cpu is None:
        owner = "x86" if family == "x86" else "Arm"
        raise Unsupported(f"{user} belongs to {owner}, but the target is {now.target.arch}")
    return cpu


def pointer_size() -> int:
    return 4 if now.target.arch == "arm" else 8
