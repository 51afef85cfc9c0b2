"""The emulated CPU's answers to cpuid, getauxval, `__builtin_cpu_supports` and multiversioned functions."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ...model.arch import AARCH64, ARM32, RISCV64, Arch
from ..clang import features
from ..errors import TranslationError

VARIABLES = ("__cpu_model", "__cpu_features2", "__aarch64_cpu_features")

_ANY = "ANY_SUBLEAF"
# By leaf and subleaf, the extensions' bits in eax, ebx, ecx and edx: Intel's manual, volume 2, CPUID.
_CPUID = {
    (1, _ANY): (
        "",
        "",
        "sse3:0 pclmul:1 ssse3:9 fma:12 cx16:13 sse4.1:19 sse4.2:20 movbe:22 popcnt:23 aes:25 xsave:26 "
        "xsave:27 avx:28 f16c:29 rdrnd:30",
        "x87:0 x87:4 cx8:8 cmov:15 sse2:19 mmx:23 fxsr:24 sse:25 sse2:26",
    ),
    (7, 0): (
        "x87:0",  # there is a subleaf 1
        "fsgsbase:0 bmi:3 avx2:5 bmi2:8 avx512f:16 avx512dq:17 rdseed:18 adx:19 avx512ifma:21 clflushopt:23 "
        "clwb:24 avx512cd:28 sha:29 avx512bw:30 avx512vl:31 sgx:2 invpcid:10 rtm:11",
        "avx512vbmi:1 avx512vbmi2:6 gfni:8 vaes:9 vpclmulqdq:10 avx512vnni:11 avx512bitalg:12 "
        "avx512vpopcntdq:14 pku:3 waitpkg:5 shstk:7 rdpid:22 cldemote:25 movdiri:27 movdir64b:28 enqcmd:29",
        "avx512vp2intersect:8 amx-bf16:22 avx512fp16:23 amx-tile:24 amx-int8:25 uintr:5 serialize:14 "
        "tsxldtrk:16 pconfig:18",
    ),
    (7, 1): (
        "sha512:0 sm3:1 sm4:2 avxvnni:4 avx512bf16:5 avxifma:23 cmpccxadd:7 amx-fp16:21 hreset:22 movrs:31",
        "",
        "",
        "avxvnniint8:4 avxneconvert:5 avxvnniint16:10 amx-complex:8 prefetchi:14 avx10.1:19 egpr:21",
    ),
    (0x80000001, _ANY): (
        "",
        "",
        "sahf:0 lzcnt:5 sse4a:6 prfchw:8 xop:11 lwp:15 fma4:16 tbm:21 mwaitx:29",
        "x87:29",
    ),
}
_XCR0 = "xsave:0 xsave:1 avx:2 avx512f:5 avx512f:6 avx512f:7 amx-tile:17 amx-tile:18 egpr:19"
_AVX10_LEAF, _AVX10_WIDTHS = 0x24, 0b111 << 16
# The bits of AT_HWCAP and AT_HWCAP2: Linux's <asm/hwcap.h>.
_HWCAP = {
    AARCH64: (
        "fp-armv8:0 neon:1 aes:3 aes:4 sha2:5 sha2:6 crc:7 lse:8 fullfp16:9 fullfp16:10 rdm:12 jsconv:13 "
        "complxnum:14 rcpc:15 sha3:17 sm4:18 sm4:19 dotprod:20 sha3:21 sve:22 fp16fml:23 "
        "neon:11 ccpp:16 dit:24 lse2:25 rcpc-immo:26 flagm:27 ssbs:28 sb:29 pauth:30 pauth:31",
        "ccdp:0 sve2:1 sve-aes:2 sve-aes:3 sve-bitperm:4 sve-sha3:5 sve-sm4:6 altnzcv:7 fptoint:8 sve+i8mm:9 "
        "f32mm:10 f64mm:11 sve+bf16:12 i8mm:13 bf16:14 rand:16 bti:17 mte:18 sme:23 sme-i16i64:24 "
        "sme-f64f64:25 sme:26 sme:27 sme:28 sme:29 wfxt:31 cssc:34 sve2p1:36 sme2:37 mops:43 rcpc3:46",
    ),
    ARM32: (
        "dsp:1 dsp:2 dsp:4 vfp2:6 dsp:7 neon:12 vfp3:13 vfp4:16 hwdiv-arm:17 hwdiv:18 d32:19 fullfp16:22 "
        "fullfp16:23 dotprod:24 fp16fml:25 bf16:26 i8mm:27",
        "aes:0 aes:1 sha2:2 sha2:3 crc:4",
    ),
    RISCV64: ("a:0 c:2 d:3 f:5 i:8 m:12 v:21", ""),
}
# Where `__builtin_cpu_supports` has another name than the target attribute.
_ASKED_AS = {"neon": "simd", "fp-armv8": "fp", "fullfp16": "fp16", "complxnum": "fcma", "jsconv": "jscvt"}
_ASKED_AS |= {"fptoint": "frintts", "ccpp": "dpb", "ccdp": "dpb2", "rcpc-immo": "rcpc2", "altnzcv": "flagm2"}
_ASKED_AS |= {"rand": "rng", "mte": "memtag", "egpr": "apxf"}
_ASKED_AS |= {f"sve-{it}": f"sve2-{it}" for it in ("aes", "bitperm", "sha3", "sm4")}
_ASKED_AS["fp16"] = "fp"  # for the attribute, that is only the conversions
# Arm's numbers for its cores.
_PARTS = {
    **{
        "cortex-a53": 0xD03,
        "cortex-a35": 0xD04,
        "cortex-a55": 0xD05,
        "cortex-a57": 0xD07,
        "cortex-a72": 0xD08,
    },
    **{
        "cortex-a73": 0xD09,
        "cortex-a75": 0xD0A,
        "cortex-a76": 0xD0B,
        "neoverse-n1": 0xD0C,
        "cortex-a77": 0xD0D,
    },
    **{"neoverse-v1": 0xD40, "cortex-a78": 0xD41, "cortex-x1": 0xD44},
}
_LEVELS = ("x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4")
# `__builtin_cpu_is` knows one name of each CPU, and its family's.
_MODELS = {
    "corei7": "nehalem",
    "corei7-avx": "sandybridge",
    "core-avx-i": "ivybridge",
    "core-avx2": "haswell",
}
_MODELS |= {"skx": "skylake-avx512", "penryn": "core2", "amdfam10": "barcelona"}
_FAMILIES = {
    "amdfam10h": "barcelona",
    "amdfam15h": "bdver.",
    "amdfam17h": "znver[12]",
    "amdfam19h": "znver[34]",
    "amdfam1ah": "znver5",
    "corei7": r"nehalem|westmere|\w+(bridge|well|rapids(-d)?)|\w+lake(-\w+)?|gracemont",
}
_TEST = re.compile(
    r"load i\d+, ptr ([^\n]*?)@(\w+)([^\n]*), align.*\n.* = (?:and|icmp eq) i\d+ %\w+, (-?\d+)"
)


def answers(arch: Arch, cpu: str | None) -> str:
    """The C that completes sources/cpu.c."""
    present = features.of_cpu(arch, cpu)
    is_amd = cpu is not None and features.is_amd(cpu)
    vendor = b"AuthenticAMD" if is_amd else b"GenuineIntel"
    ebx, edx, ecx = (int.from_bytes(vendor[at : at + 4], "little") for at in (0, 4, 8))
    avx10 = len(present & {"avx10.1", "avx10.2"})  # its version
    leaves: dict[tuple[int, int | str], list[int]] = {
        (0, _ANY): [_AVX10_LEAF if avx10 else 7, ebx, ecx, edx],
        (_AVX10_LEAF, 0): [0, _AVX10_WIDTHS | avx10 if avx10 else 0, 0, 0],
        (0x80000000, _ANY): [0x80000001, 0, 0, 0],
    }
    rows = [*leaves.items(), *((key, [_bits(each, present) for each in row]) for key, row in _CPUID.items())]
    listed = ", ".join(f"{{{leaf}, {subleaf}, {_braced(row)}}}" for (leaf, subleaf), row in rows)
    hwcap = [_bits(each, present) for each in _HWCAP.get(arch, ("", ""))]
    words = dict.fromkeys(((name, at) for name in VARIABLES for at in range(4)), 0)
    for variable, index, value in _tested(arch, cpu, present, is_amd):
        if variable in VARIABLES:  # RISC-V's is not, so code that reads it is refused
            words[variable, index] |= value
    model, more = ([words[name, at] & 0xFFFFFFFF for at in range(4)] for name in VARIABLES[:2])
    return f"""
        const Leaf __simdemu_leaves[] = {{{listed}}};
        const unsigned __simdemu_leaf_count = {len(rows)};
        const unsigned long __simdemu_hwcap[2] = {_braced(hwcap)};
        const uint64_t __simdemu_xcr0 = {_bits(_XCR0, present)};
        const uint32_t __cpu_model[4] = {_braced(model)}, __cpu_features2[4] = {_braced(more)};
        const uint64_t __aarch64_cpu_features = {words[VARIABLES[2], 0]}ull;
    """


def identity(cpu: str | None) -> int:
    """AArch64's MIDR_EL1. A CPU that we have no number for has implementer 0, which is kept for software."""
    return 0xF << 16 | (ord("A") << 24 | _PARTS[cpu] << 4 if cpu in _PARTS else 0)


def _bits(places: str, present: frozenset[str]) -> int:
    pairs = (each.split(":") for each in places.split())
    return sum(1 << int(bit) for names, bit in pairs if present.issuperset(names.split("+")))


def _braced(numbers: Iterable[int]) -> str:
    return f"{{{', '.join(f'{each}u' for each in numbers)}}}"


def _tested(
    arch: Arch, cpu: str | None, present: frozenset[str], is_amd: bool
) -> Iterator[tuple[str, int, int]]:
    """Ask clang which word and bits it would test for each thing that is true of the CPU."""
    names = [_ASKED_AS.get(name, name) for name in sorted(present)]
    questions = []
    if "sse2" in present:
        names += [level for level in _LEVELS if features.of_cpu(arch, level) <= present]
        model = _MODELS.get(cpu or "", cpu or "")
        families = (name for name, members in _FAMILIES.items() if re.fullmatch(members, model))
        kinds = ("amd" if is_amd else "intel", model, *families)
        questions = [f'__builtin_cpu_is("{name}");' for name in kinds if name]
    for question in (" ".join(f'__builtin_cpu_supports("{name}");' for name in names), *questions):
        with suppress(TranslationError):  # not every CPU can be asked for by name, nor anything on 32-bit Arm
            ir = features.probe(arch, (), f"void f(void) {{ {question} }}")
            for _, variable, indices, value in _TEST.findall(ir):
                # The last index into __cpu_model's one-word array is 0, and the field's is the word's.
                yield variable, sum(map(int, re.findall(r"i32 (\d+)", indices))), int(value)
