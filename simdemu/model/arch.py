"""One record for each architecture. Other code reads its fields, and does not compare names."""

from collections.abc import Callable, Iterable, Mapping

import attrs

from .. import fp
from ..errors import UsageError
from .choices import NAN_BITS, UNORDERED, VSETVL, Choice, Choices, option_of, undefined_lanes, vector_length

_INT_MIN, _INT_MAX = -(1 << 31), (1 << 31) - 1


@attrs.frozen(kw_only=True)
class Headers:
    """Those of one family of intrinsics. Each is replaced by `simdemu_FAMILY.h`."""

    names: tuple[str, ...]  # the usual one first
    prefix: str  # a pattern for the start of every intrinsic's name
    real: tuple[str, ...]  # wildcards for clang's own files, which also tell of what is not emulated
    only: str | None = None  # the file that names the architecture's intrinsics, if it lacks some
    # What `every_extension` gains for a file that includes one. Other files do not see these extensions'
    # macros, so code that has a path for each family keeps to the usual one until flags say otherwise.
    on_demand: str = ""
    builtin_type: Callable[[str], str] = str  # from the name of a sizeless type to clang's own for it


@attrs.frozen(kw_only=True)
class Clang:
    """How clang is told of an architecture."""

    machine_flags: str  # a pattern for the -m flags that are meant for it
    every_extension: tuple[str, ...]  # the flags for all that is emulated
    cpu_flag: str = "-mcpu="  # before a CPU's name, it gives all of that CPU's extensions
    baseline: tuple[str, ...] = ()  # what the user's -m flags add to
    default_machine: tuple[str, ...] = ()  # the -m flags that a compiler assumes when it is given none
    kernel: str = ""  # Linux's name for it, by which its headers go
    libc_headers: str = ""  # their folder in ziglang, if it has no Linux
    headers: Mapping[str, Headers] = {}  # by family
    own_headers: str = ""  # a pattern for all the headers that clang has only for it and its kin
    long_double: str | None = None  # in the IR, unless it is double
    flattens_structs: bool = False  # one of two numbers, a float among them, is passed as those numbers
    widest_registers: str | None = None  # an extension without which some registers are passed in memory

    def demanded_by(self, families: Iterable[str]) -> tuple[str, ...]:
        """`every_extension`, for code that uses these families."""
        first, *rest = self.every_extension
        return first + "".join(self.headers[family].on_demand for family in families), *rest


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Arch:
    """A processor family with its Linux ABI. Where C leaves a result open, it is that of gcc's code."""

    name: str
    title: str  # what messages call it
    lineage: str  # what messages call it and its kin
    aliases: tuple[str, ...]  # other names for it, in lower case
    triple: str  # of its GNU toolchain
    families: tuple[str, ...]  # the packages of its intrinsics; the first has the registers of GNU vectors
    macros: frozenset[str]  # what a compiler defines when every extension that is emulated is enabled
    clang: Clang
    choices: tuple[Choice, ...] = ()  # what its specifications leave to the machine

    # Types:
    pointer_size: int  # also that of long and size_t
    va_list_size: int
    char_is_signed: bool
    has_int128: bool = True
    max_register_alignment: int
    smallest_trapping_register: int = 1  # in bytes; smaller ones are moved at any address, as scalars are
    trapping_alignments: dict[str, int]  # by NumPy's code, the scalars whose misaligned access traps

    # Floating point:
    rules: fp.Rules
    rules_by_nan_bits: Mapping[str, fp.Rules] = {}  # if that is a choice; they differ in nothing else
    control_register: str  # its name
    vectors_ignore_mode: bool  # vector arithmetic flushes, rounds to nearest and gives default NaNs
    mmx_in_use: int = 0  # a bit of the Cpu's word, above the register's own: MMX holds the x87's registers

    # Integer instructions:
    shift_count_mask: int | None  # the bits of a count that are read; None if that goes by the width
    division_by_zero_faults: bool = True  # else the quotient is all ones, and the remainder the dividend
    division_overflow_traps: bool  # INT_MIN / -1
    remainder_overflow_traps: bool = False  # INT_MIN % -1

    # The C library:
    has_minimum_number: (
        bool  # fmin is one instruction; else it is built on one that prefers its second operand
    )
    minimum_ignores_any_nan: bool = False  # else fmin of a signalling NaN is a NaN
    has_round_to_integer: bool  # lround is one instruction, which raises inexact
    fenv_mode_shift: int  # how far below the control register's field FE_UPWARD and its kin lie
    ilogb_of_zero: int
    ilogb_of_nan: int

    def chosen(self, given: Mapping[str, object]) -> Choices:
        """Those values, checked. One that is None is left out."""
        known = {choice.name: choice for choice in self.choices}
        given = {name: value for name, value in given.items() if value is not None}
        for name in given.keys() - known.keys():
            if name not in CHOICES:
                raise TypeError(f"unexpected keyword argument {name!r}")
            raise misplaced_choice(name, self.name)
        return Choices((name, it.checked(given[name])) for name, it in known.items() if name in given)

    def rules_with(self, choices: Choices) -> fp.Rules:
        return self.rules_by_nan_bits[str(choices[NAN_BITS])] if self.rules_by_nan_bits else self.rules

    @property
    def usual_choices(self) -> Choices:
        return Choices((choice.name, choice.values[0]) for choice in self.choices)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return repr(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return arch_named, (self.name,)


def _macros(names: str) -> frozenset[str]:
    return frozenset(f"__GNUC__ __linux__ {names}".split())


_ARM_MACROS = (
    "__ARM_ARCH __ARM_NEON __ARM_FP __ARM_FP16_FORMAT_IEEE __ARM_FEATURE_FMA __CHAR_UNSIGNED__ "
    "__ARM_FEATURE_FP16_VECTOR_ARITHMETIC __ARM_FEATURE_FP16_SCALAR_ARITHMETIC __ARM_FEATURE_DOTPROD "
    "__ARM_FEATURE_NUMERIC_MAXMIN __ARM_FEATURE_QRDMX __ARM_FEATURE_CRYPTO __ARM_FEATURE_AES "
    "__ARM_FEATURE_SHA2 __ARM_FEATURE_CRC32 __ARM_FEATURE_COMPLEX __ARM_FEATURE_FP16_FML "
    "__ARM_FEATURE_MATMUL_INT8 __ARM_FEATURE_BF16_VECTOR_ARITHMETIC"
)

_X86_EXTENSIONS = (
    "avx2 fma f16c aes vaes pclmul vpclmulqdq gfni popcnt lzcnt bmi bmi2 avxvnni avx512f avx512vl avx512bw "
    "avx512dq avx512cd avx512ifma avx512vbmi avx512vbmi2 avx512vnni avx512bf16 avx512bitalg avx512vpopcntdq "
    "adx sha clflushopt clwb movbe cx16 sahf sse4a avx512fp16 avx512vp2intersect avxvnniint8 avxvnniint16 "
    "avxifma avxneconvert sha512 sm3 sm4"
)
_WASM_FEATURES = (
    "simd128|relaxed-simd|fp16|bulk-memory(-opt)?|sign-ext|mutable-globals|multivalue|reference-types|tail-call"
    "|atomics|extended-const"
)
_RISCV_CPUS = "sifive|spacemit|tt-|xiangshan|veyron|rocket|syntacore|andes|mips-|generic-rv"
_X86_HEADERS = "imm mm xmm emm pmm tmm smm nmm wmm amm x86 x86gpr popcnt avx avx2 f16c fma bmi bmi2 lzcnt"
_NEON_HEADERS = Headers(
    names=("arm_neon.h", "arm_fp16.h", "arm_bf16.h"),
    prefix="[_v]",
    real=("arm_neon.h", "arm_fp16.h", "arm_acle.h", "arm_vector_types.h"),
)
_ARM_EXTENSIONS = "+fp16+fp16fml+dotprod+i8mm+bf16+crypto"
_SVE_HEADERS = Headers(
    names=("arm_sve.h", "arm_neon_sve_bridge.h", "arm_sme.h"),  # so that SME is refused name by name
    prefix="sv",
    real=("arm_sve.h", "arm_sme.h"),
    on_demand="+sve2+f32mm+f64mm+sve2-aes+sve2-bitperm+sve2-sha3+sve2-sm4",
    builtin_type=lambda name: f"__clang_{name}" if "x" in name else f"__SV{name[2:].capitalize()}",
)

X86_64 = Arch(
    name="x86_64",
    title="x86-64",
    lineage="x86",
    aliases=("x86-64", "amd64", "x64", "x86"),
    triple="x86_64-linux-gnu",
    families=("x86",),
    macros=_macros(
        "__x86_64__ __x86_64 __amd64__ __amd64 __LP64__ __SSE__ __SSE2__ __SSE3__ __SSSE3__ __SSE4_1__ "
        "__SSE4_2__ __AVX__ __AVX2__ __FMA__ __F16C__ __AES__ __VAES__ __PCLMUL__ __VPCLMULQDQ__ "
        "__GFNI__ __POPCNT__ __LZCNT__ __BMI__ __BMI2__ __AVXVNNI__ __AVX512F__ __AVX512VL__ "
        "__AVX512DQ__ __AVX512CD__ __AVX512IFMA__ __AVX512VBMI__ __AVX512VBMI2__ __AVX512VNNI__ "
        "__AVX512BF16__ __AVX512BITALG__ __AVX512BW__ __AVX512VPOPCNTDQ__ __MMX__ __SSE4A__ "
        "__AVX512VP2INTERSECT__ __AVXVNNIINT8__ __AVXVNNIINT16__ __AVXIFMA__ __AVXNECONVERT__ "
        "__SHA__ __SHA512__ __SM3__ __SM4__"
    ),
    clang=Clang(
        machine_flags=rf"-m(?!(no-)?({_WASM_FEATURES})$|arch=arm|arch=rv|cpu=|fpu=|sve-|rvv-).*",
        default_machine=("-march=x86-64",),
        every_extension=tuple(f"-m{name}" for name in _X86_EXTENSIONS.split()),
        cpu_flag="-march=",
        kernel="x86",
        headers={
            "x86": Headers(
                names=tuple(f"{name}intrin.h" for name in _X86_HEADERS.split()),
                prefix="_",
                real=("*intrin*.h",),
            )
        },
        own_headers=r"(\w+intrin|cpuid)\.h",
        long_double="x86_fp80",
        widest_registers="avx512f",
    ),
    pointer_size=8,
    va_list_size=24,
    char_is_signed=True,
    max_register_alignment=1 << 30,
    smallest_trapping_register=16,
    trapping_alignments={"V16": 16},  # compilers copy an __int128 with MOVAPS
    rules=fp.X86,
    control_register="MXCSR",
    mmx_in_use=1 << 28,
    vectors_ignore_mode=False,
    shift_count_mask=None,
    division_overflow_traps=True,
    remainder_overflow_traps=True,
    has_minimum_number=False,
    has_round_to_integer=False,
    fenv_mode_shift=3,  # they are those of the x87's control word
    ilogb_of_zero=_INT_MIN,
    ilogb_of_nan=_INT_MIN,
)

AARCH64 = Arch(
    name="aarch64",
    title="AArch64",
    lineage="Arm",
    aliases=("arm64", "neon"),
    triple="aarch64-linux-gnu",
    families=("neon", "sve"),
    choices=(
        vector_length("sve", range(128, 2049, 128), tried=(128, 256, 512, 2048), flag="-msve-vector-bits="),
        undefined_lanes("sve", noticed_by=r".*_x|svundef.*|svld[fn]f1.*|svrdffr.*"),
    ),
    macros=_macros(
        f"{_ARM_MACROS} __aarch64__ __LP64__ __ARM_64BIT_STATE __ARM_ARCH_ISA_A64 __ARM_FEATURE_SHA3 "
        "__ARM_FEATURE_SHA512 __ARM_FEATURE_SM3 __ARM_FEATURE_SM4 __ARM_FEATURE_FRINT __ARM_FEATURE_JCVT"
    ),
    clang=Clang(
        machine_flags=rf"-m(arch=arm(?!v7)|cpu=(?!{_RISCV_CPUS})|sve-vector-bits=).*",
        default_machine=("-mcpu=generic",),
        every_extension=(f"-march=armv8.5-a+rcpc3{_ARM_EXTENSIONS}+aes+sha2+sha3+sm4",),
        kernel="aarch64",
        headers={"neon": _NEON_HEADERS, "sve": _SVE_HEADERS},
        own_headers=r"arm_\w+\.h",
        long_double="fp128",
    ),
    pointer_size=8,
    va_list_size=32,
    char_is_signed=False,
    max_register_alignment=16,
    trapping_alignments={},
    rules=fp.ARM,
    control_register="FPCR",
    vectors_ignore_mode=False,
    shift_count_mask=None,
    division_overflow_traps=False,
    has_minimum_number=True,
    has_round_to_integer=True,
    fenv_mode_shift=0,
    ilogb_of_zero=_INT_MIN + 1,
    ilogb_of_nan=_INT_MAX,
)

ARM32 = Arch(
    name="arm",
    title="32-bit Arm",
    lineage="Arm",
    aliases=("arm32", "armhf", "aarch32", "armv7", "armv7l", "armv8l"),
    triple="arm-linux-gnueabihf",
    families=("neon",),
    macros=_macros(f"{_ARM_MACROS} __arm__ __ARM_NEON__ __ARM_32BIT_STATE"),
    clang=Clang(
        machine_flags=rf"-m(arch=arm|cpu=(?!{_RISCV_CPUS})|fpu=).*",
        every_extension=(f"-march=armv8.3-a{_ARM_EXTENSIONS}", "-D__ARM_FEATURE_FP16_FML"),
        baseline=("-march=armv7-a", "-mfpu=neon"),
        default_machine=("-mcpu=cortex-a8",),  # which has just the baseline
        kernel="arm",
        headers={"neon": attrs.evolve(_NEON_HEADERS, only="neon/arm32.tsv")},
        own_headers=r"arm_\w+\.h",
    ),
    pointer_size=4,
    va_list_size=4,
    has_int128=False,
    char_is_signed=False,
    max_register_alignment=8,
    trapping_alignments=dict.fromkeys(("f4", "f8", "i8", "u8"), 4),  # VLDR and LDRD
    rules=fp.ARM,
    control_register="FPSCR",
    vectors_ignore_mode=True,
    shift_count_mask=0xFF,
    division_overflow_traps=False,
    has_minimum_number=True,
    has_round_to_integer=False,
    fenv_mode_shift=0,
    ilogb_of_zero=_INT_MIN + 1,
    ilogb_of_nan=_INT_MAX,
)

WASM32 = Arch(
    name="wasm32",
    title="WebAssembly",
    lineage="WebAssembly",
    aliases=("wasm", "webassembly"),
    triple="wasm32-wasip1",
    families=("wasm",),
    macros=frozenset(
        {"__GNUC__", "__ILP32__", "__wasi__", "__wasm", "__wasm__", "__wasm32", "__wasm32__"}
        | {"__wasm_simd128__", "__wasm_relaxed_simd__", "__wasm_fp16__"}
    ),
    clang=Clang(
        machine_flags=rf"-m(no-)?({_WASM_FEATURES})",
        every_extension=("-msimd128", "-mrelaxed-simd", "-mfp16"),
        libc_headers="wasm-wasi-musl",
        headers={"wasm": Headers(names=("wasm_simd128.h",), prefix="wasm_", real=("wasm_simd128.h",))},
        own_headers=r"wasm_simd128\.h",
        long_double="fp128",
    ),
    choices=(
        Choice(
            name="relaxed",
            meaning="the CPU whose behaviour WebAssembly's relaxed SIMD has; sse4 is an x86 with no FMA",
            values=("x86", "arm", "sse4"),
            tried=("x86", "arm", "sse4"),
            family="wasm",
            noticed_by=".*_relaxed_.*",
        ),
        Choice(
            name=NAN_BITS,
            meaning="the CPU whose signs and payloads WebAssembly's NaNs have",
            values=("x86", "arm"),
            tried=(),
            family="wasm",
        ),
    ),
    pointer_size=4,
    va_list_size=4,
    char_is_signed=True,
    max_register_alignment=1 << 30,
    trapping_alignments={},
    rules=fp.WASM_ON_X86,
    rules_by_nan_bits={"x86": fp.WASM_ON_X86, "arm": fp.WASM_ON_ARM},
    control_register="WebAssembly's fixed modes",
    vectors_ignore_mode=False,
    shift_count_mask=None,
    division_overflow_traps=True,
    has_minimum_number=True,
    minimum_ignores_any_nan=True,
    has_round_to_integer=False,
    fenv_mode_shift=0,
    ilogb_of_zero=_INT_MIN,
    ilogb_of_nan=_INT_MIN,
)

RISCV64 = Arch(
    name="riscv64",
    title="RISC-V",
    lineage="RISC-V",
    aliases=("riscv", "rv64", "rvv"),
    triple="riscv64-linux-gnu",
    families=("rvv",),
    macros=_macros(
        "__riscv __riscv_xlen __riscv_flen __riscv_mul __riscv_div __riscv_atomic __riscv_f "
        "__riscv_compressed __riscv_d __riscv_v __riscv_vector __riscv_v_intrinsic __riscv_v_min_vlen "
        "__riscv_v_elen __riscv_v_elen_fp __riscv_zfh __riscv_zfhmin __riscv_zvfh __riscv_zvfhmin __LP64__ "
        "__CHAR_UNSIGNED__"
    ),
    clang=Clang(
        machine_flags=rf"-m(arch=rv|cpu=({_RISCV_CPUS})|rvv-vector-bits=).*",
        default_machine=("-march=rv64gc",),
        every_extension=("-march=rv64gcv_zfh_zvfh",),
        kernel="riscv",
        headers={
            "rvv": Headers(
                names=("riscv_vector.h",),
                prefix="__riscv_v",
                real=("riscv_*.h",),
                builtin_type=lambda name: f"__rvv_{name[1:]}",
            )
        },
        own_headers=r"(riscv_\w+|(sifive|andes)_vector)\.h",
        flattens_structs=True,
        long_double="fp128",
    ),
    choices=(
        vector_length(
            "rvv",
            (128, 256, 512, 1024),
            tried=(128, 256, 1024),
            flag="-mrvv-vector-bits=",
            least_flag=r"(?<=[v_])zvl(\d+)b",
        ),
        Choice(
            name=VSETVL,
            meaning="the length that RISC-V grants when asked for between one and two vectors' worth",
            values=("max", "half"),
            tried=("max", "half"),
            family="rvv",
        ),
        Choice(
            name=UNORDERED,
            meaning="the order of RISC-V's unordered sums and stores",
            values=("in-order", "reordered"),
            tried=("in-order", "reordered"),
            family="rvv",
            noticed_by=r"__riscv_v(fw?redusum|sux|sse|ssseg).*",
        ),
        undefined_lanes("rvv"),
    ),
    pointer_size=8,
    va_list_size=8,
    char_is_signed=False,
    max_register_alignment=1 << 30,
    trapping_alignments={},
    rules=fp.RISCV,
    control_register="fcsr",
    vectors_ignore_mode=False,
    shift_count_mask=None,
    division_by_zero_faults=False,
    division_overflow_traps=False,
    has_minimum_number=True,
    has_round_to_integer=True,
    fenv_mode_shift=5,
    ilogb_of_zero=_INT_MIN + 1,
    ilogb_of_nan=_INT_MAX,
)

# In order of preference, where code could run on several.
ARCHS = (X86_64, AARCH64, ARM32, WASM32, RISCV64)
DEFAULT_ARCH = ARCHS[0]
# For each family of intrinsics, where it runs outside any target.
HOME_OF_FAMILY = {
    family: next(home for home in ARCHS if family in home.families)
    for arch in ARCHS
    for family in arch.families
}
# By name. Architectures may share a name, each with its own values.
CHOICES = {choice.name: choice for arch in reversed(ARCHS) for choice in arch.choices}
_BY_NAME = {name: arch for arch in ARCHS for name in (arch.name, *arch.aliases)}


def arch_named(name: "str | Arch") -> Arch:
    """By any of its names, in any letter case."""
    if isinstance(name, Arch):
        return name
    if not isinstance(name, str) or name.lower() not in _BY_NAME:
        raise UsageError(f"unknown arch {name!r}: choose from {', '.join(map(str, ARCHS))}")
    return _BY_NAME[name.lower()]


def misplaced_choice(name: str, where: str) -> UsageError:
    homes = " or ".join(it.name for it in ARCHS if any(choice.name == name for choice in it.choices))
    return UsageError(
        f"{option_of(name)} does not apply to {where}; leave it out, or use it on emulated {homes} code"
    )
