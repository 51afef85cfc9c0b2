"""What a compiler's command line would say: the target, its extensions, macros and search paths."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

import attrs

from .errors import TranslationError

INCLUDE = Path(__file__).parent / "include"
CONTRACTIONS = ("off", "on")

_TRIPLES = {"x86_64": "x86_64-linux-gnu", "aarch64": "aarch64-linux-gnu", "arm": "arm-linux-gnueabihf"}
_X86_EXTENSIONS = (
    "avx2 fma f16c aes vaes pclmul vpclmulqdq gfni popcnt lzcnt bmi bmi2 avxvnni avx512f avx512vl avx512bw "
    "avx512dq avx512cd avx512ifma avx512vbmi avx512vbmi2 avx512vnni avx512bf16 avx512bitalg avx512vpopcntdq "
    "adx sha clflushopt clwb"
)
_EVERY_EXTENSION = {
    "x86_64": [f"-m{name}" for name in _X86_EXTENSIONS.split()],
    "aarch64": ["-march=armv8.3-a+fp16+fp16fml+dotprod+i8mm+bf16+crypto+aes+sha2+sha3+sm4"],
    "arm": ["-march=armv8.3-a+fp16+fp16fml+dotprod+i8mm+bf16+crypto", "-D__ARM_FEATURE_FP16_FML"],
}
_BASELINE = {"x86_64": [], "aarch64": [], "arm": ["-march=armv7-a", "-mfpu=neon"]}

_CPP_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".hh", ".hpp", ".hxx", ".h++", ".ipp", ".tcc")
_MACRO = re.compile(r"[A-Za-z_]\w*(\([\w\s,.]*\))?(=[^\r\n\0]*)?", re.ASCII)
_NO_EFFECT = re.compile(
    r"-(W[\w=+-]*|w|g\w*|c|pipe|pthread|pedantic|m64|marm|mthumb|mtune=.*|mfloat-abi=hard|mfpmath=sse"
    r"|f(PIC|pic|PIE|pie|wrapv|no-fast-math|(no-)?(strict-aliasing|exceptions|rtti|math-errno|omit-frame-pointer)))"
)
_PASSED_ON = re.compile(r"-(O[0-3sgz]?|U\w+|f(un)?signed-char|flax-vector-conversions(=\w+)?)")
_STANDARD = re.compile(r"-std=(c|gnu)(\+\+)?\w\w")
_MACHINE = re.compile(r"-m((arch|cpu|fpu)=[\w.+-]+|[a-z][\w.-]*)")
# These change sizes, layouts or arithmetic to what the emulator's targets do not have.
_OTHER_ABI = re.compile(
    r"-m(.*native.*|x32|llvm|big-endian|ms-bitfields|daz-ftz|recip|soft-float|no-sse2?|.*-abi.*)"
)


@attrs.frozen
class Options:
    arch: str
    contracts: bool  # whether `a * b + c` may be fused
    arguments: tuple[str, ...]  # for clang
    standards: tuple[str, ...]
    language: str | None

    def is_cpp(self, path: str) -> bool:
        suffix = os.path.splitext(path)[1]
        if self.language is not None:
            return self.language == "c++"
        return suffix.lower() in _CPP_SUFFIXES or (suffix == ".h" and any("++" in s for s in self.standards))

    def command(self, path: str) -> list[str]:
        cpp = self.is_cpp(path)
        return [
            *("-x", "c++" if cpp else "c", "-std=gnu++17" if cpp else "-std=gnu17"),
            *(standard for standard in self.standards if ("++" in standard) == cpp),
            *("-target", _TRIPLES[self.arch], "-nostdinc", "-isystem", str(INCLUDE)),
            *("-flax-vector-conversions=none", "-ferror-limit=0", "-fno-spell-checking", "-Wno-everything"),
            # gcc lets the rest pass, but with these there is no telling what the code means.
            *("-Werror=implicit-function-declaration", "-Werror=int-conversion"),
            "-Wunknown-attributes",
            "-ffp-contract=on",  # so that the tree shows where a pragma turns it off
            *self.arguments,
        ]


def options_for(
    arch: str,
    defines: Iterable[str] = (),
    include_dirs: Iterable[str | os.PathLike[str]] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
) -> Options:
    if arch not in _TRIPLES:
        raise TranslationError(f"unknown arch {arch!r}: choose from {', '.join(_TRIPLES)}")
    for name, given in (("defines", defines), ("include_dirs", include_dirs), ("flags", flags)):
        if isinstance(given, str | os.PathLike):
            raise TypeError(f"{name} is a list: write {name}=[{os.fspath(given)!r}]")
    if isinstance(defines, dict):
        raise TypeError('defines is a list, as in defines=["NDEBUG", "WIDTH=8"]')
    arguments = [*map(_definition, defines), *(word for each in include_dirs for word in _search_path(each))]
    machine, standards, language = [], [], None
    words = iter(flags)
    for word in words:
        flag = word + next(words, "") if word in ("-D", "-I", "-U", "-x") else word
        if flag.startswith("-D"):
            arguments.append(_definition(flag[2:]))
        elif flag.startswith("-I"):
            arguments += _search_path(flag[2:])
        elif flag.startswith("-ffp-contract="):
            fp_contract = flag.partition("=")[2]
        elif flag in ("-xc", "-xc++"):
            language = flag[2:]
        elif _STANDARD.fullmatch(flag):
            standards.append(flag)
        elif _PASSED_ON.fullmatch(flag):
            arguments.append(flag)
        elif _NO_EFFECT.fullmatch(flag):
            continue
        elif _MACHINE.fullmatch(flag) and not _OTHER_ABI.fullmatch(flag):
            machine += [flag] * (arch in _architectures_of(flag))
        else:
            raise TranslationError(f"the flag {flag!r} is not supported")
    if fp_contract not in CONTRACTIONS:
        raise TranslationError(f"fp-contract must be off or on, not {fp_contract!r}")
    narrowed = any(not flag.startswith("-mno-") for flag in machine)
    extensions = (_BASELINE if narrowed else _EVERY_EXTENSION)[arch]
    return Options(arch, fp_contract == "on", (*extensions, *machine, *arguments), tuple(standards), language)


def _architectures_of(flag: str) -> tuple[str, ...]:
    """The others ignore it, so that one command line serves both sides of a comparison."""
    if flag.startswith(("-mfpu=", "-march=armv7")):
        return ("arm",)
    return ("aarch64", "arm") if flag.startswith(("-march=arm", "-mcpu=")) else ("x86_64",)


def _definition(define: str) -> str:
    if not _MACRO.fullmatch(define):
        raise TranslationError(f"{define!r} is not a macro's definition, such as NAME or NAME=VALUE")
    return f"-D{define}"


def _search_path(directory: str | os.PathLike[str]) -> tuple[str, str]:
    """/usr/include comes after our own headers, as it comes after a compiler's."""
    path = os.fspath(directory)
    if not os.path.isdir(path):
        raise TranslationError(f"the include directory {path!r} does not exist")
    is_system = os.path.isfile(os.path.join(path, "stdlib.h"))
    return "-idirafter" if is_system else "-I", os.path.join(".", path) if path.startswith(
        ("-", "=")
    ) else path
