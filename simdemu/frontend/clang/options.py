"""A compiler's command line, sorted into what clang is given, what changes nothing, and what is refused."""

import os
import re
from collections.abc import Iterable, Iterator

import attrs

from ...errors import UsageError
from ...model.arch import Arch, arch_named
from ..errors import TranslationError
from .features import cpu_on

CONTRACTIONS = ("off", "on")
_CONTRACTION_OF_MODEL = {"-ffp-model=precise": "on", "-ffp-model=strict": "off"}
_CPP_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".cp", ".hh", ".hpp", ".hxx", ".h++", ".ipp", ".tcc", ".inl")
_MACRO = re.compile(r"[A-Za-z_]\w*(\([\w\s,.]*\))?(=[^\r\n\0]*)?", re.ASCII)
_SEARCHES = ("-I", "-isystem", "-iquote", "-idirafter")
_TAKES_VALUE = (*_SEARCHES, "-include", "-imacros", "-D", "-U", "-x", "-target")
_TAKES_IGNORED_VALUE = (
    "-o",
    "-MF",
    "-MT",
    "-MQ",
    "-L",
    "-l",
    "-Xlinker",
    "-Xassembler",
    "--param",
    "-mllvm",
    "--sysroot",
)

_FAST_MATH = re.compile(
    r"-Ofast|-f(fast-math|unsafe-math-optimizations|associative-math|reciprocal-math|finite-math-only"
    r"|no-signed-zeros|no-honor-(nans|infinities)|approx-func|fp-model=(fast|aggressive)|cx-limited-range"
    r"|cx-fortran-rules)"
)
# Warnings, optimisation, instrumentation, linking and output: none is part of what the code means.
_NO_EFFECT = re.compile(
    r"-(W[\w=+,./:@$-]*|g[\w=-]*|[cSsv]|M[MDPG]*|M[FTQ].+|[Ll].+|pipe|pedantic(-errors)?|pg|shared|static.*|rdynamic"
    r"|(no-)?pie|no-canonical-prefixes|Qunused-arguments|stdlib=.*|-param=.*|-coverage|-sysroot=.*|-gcc-toolchain=.*|nostdlib"
    r"|m(64|arm|thumb|abi=lp64d?|(no-)?(relax|save-restore)|tune=.*|float-abi=(hard|softfp)|fpmath=sse|cmodel=.*|recip=none|prefer-vector-width=.*|fp16-format=ieee"
    r"|branch-protection=.*|tls-dialect=.*|(no-)?(omit-leaf-frame-pointer|red-zone|vzeroupper|unaligned-access|strict-align|outline.*|avx256-split-.*))"
    r"|f(no-)?(plt|lto.*|fat-lto-objects|visibility.*|stack-.*|cf-protection.*|sanitize.*"
    r"|profile.*|coverage.*|test-coverage|instrument-.*|diagnostics-.*|color-diagnostics|message-length=.*"
    r"|(debug|file|macro)-prefix-map=.*|debug-.*|(function|data)-sections|omit-frame-pointer|strict-aliasing"
    r"|(asynchronous-)?unwind-tables|(tree|ipa|sched|schedule|align|loop|opt|inline|unroll|peel|gcse)\b.*"
    r"|(slp-)?vectorize|semantic-interposition|merge-all-constants|use-ld=.*|time-.*|max-errors=.*"
    r"|error-limit=.*|math-errno|pch-.*|experimental-library|zero-call-used-regs=.*|ident|addrsig|expensive-optimizations|rename-registers))"
)
_LENIENCIES = re.compile(r"-w|-Wno-(error=)?(implicit(-function-declaration)?|int-conversion)|-fpermissive")
# An option with a value may name a file to load or write, so only these are let through.
_LANGUAGE = re.compile(
    r"-pthread|-ansi|-trigraphs|-f(?!(un|no-)signed-bitfields)"  # which gcc obeys, and clang ignores
    r"(no-)?(?!plugin|pass-|modules?\b|cxx-modules|implicit-module|save-|crash-|proc-"
    r"|syntax-only|embed-|memory-profile|xray|thin|emit-|driver-only|openmp-(?!simd)|offload|cuda|hip|sycl"
    r"|short-wchar|single-precision-constant|experimental-)[a-zA-Z][\w+-]*"
    r"|-f(lax-vector-conversions|template-depth|constexpr-(depth|steps)|bracket-depth|pack-struct|gnuc-version"
    r"|fp-model|fp-exception-behavior|(float16-|bfloat16-)?excess-precision|strict-flex-arrays|openmp"
    r"|openmp-version|complex-arithmetic|trivial-auto-var-init|(input|exec)-charset)=[\w.-]+"
)
# To clang the bare flag allows less than its default does, which is not what a build for gcc asks for.
_MEANT = {"-flax-vector-conversions": "-flax-vector-conversions=all"}
_POSITION = re.compile(r"-f(no-)?(pic|PIC|pie|PIE)")
_STANDARD = re.compile(r"--?std=[\w+:]+")
_OPTIMISATION = re.compile(r"-O[\dsgz]?")
_MACHINE = re.compile(r"-m((arch|cpu|fpu|\w+-vector-bits)=[\w.+-]+|[a-z][\w.-]*)")
# These change sizes, layouts or arithmetic to what the emulator's targets do not have.
_OTHER_ABI = re.compile(
    r"-m(.*native.*|x32|llvm|big-endian|ms-bitfields|daz-ftz|recip|soft-float|no-sse2?|.*-abi.*|long-double.*"
    r"|general-regs-only|asm=intel)"
)


@attrs.frozen
class Options:
    arch: Arch
    machine: tuple[str, ...]  # the flags that choose extensions
    preprocessor: tuple[str, ...]  # macros and search paths
    dialect: tuple[str, ...]  # the flags that change what the code means
    standards: tuple[str, ...] = ()
    language: str | None = None
    is_lenient: bool = False  # whether a function may be called without a declaration
    cpu: str | None = None  # what the code runs on; None has all that is emulated
    is_narrowed: bool = False  # whether the user's flags name the extensions, or all are allowed

    def is_cpp(self, path: str) -> bool:
        if self.language is not None:
            return self.language == "c++"
        suffix = os.path.splitext(path)[1].lower()
        return suffix in _CPP_SUFFIXES or (suffix == ".h" and any("++" in each for each in self.standards))

    def standard(self, is_cpp: bool) -> str:
        given = [each for each in self.standards if ("++" in each) == is_cpp]
        return given[-1] if given else "-std=gnu++17" if is_cpp else "-std=gnu17"


def options_for(
    arch: str | Arch,
    defines: Iterable[str] = (),
    include_dirs: Iterable[str | os.PathLike[str]] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
    cpu: str | None = None,
) -> Options:
    try:
        arch = arch_named(arch)
    except UsageError as error:
        raise TranslationError(str(error)) from None
    for name, given in (("defines", defines), ("include_dirs", include_dirs), ("flags", flags)):
        if isinstance(given, str | os.PathLike):
            raise TypeError(f"{name} is a list: write {name}=[{os.fspath(given)!r}]")
    if isinstance(defines, dict):
        raise TypeError('defines is a list, as in defines=["NDEBUG", "WIDTH=8"]')
    preprocessor = [*map(_definition, defines)]
    for folder in [os.fspath(each) for each in include_dirs]:
        if not os.path.isdir(folder):
            raise TranslationError(f"the include directory {folder!r} does not exist")
        preprocessor += _search_path("-I", folder)
    machine, dialect, standards, language, is_lenient = [], [], [], None, False
    fast_math = None
    for flag, value in with_values(flags):
        if flag == "-D":
            preprocessor.append(_definition(value))
        elif flag in _SEARCHES:
            preprocessor += _search_path(flag, value)
        elif flag in ("-include", "-imacros"):
            preprocessor += [flag, as_operand(value)]
        elif flag == "-U" or _OPTIMISATION.fullmatch(flag):  # -O2 only defines __OPTIMIZE__
            preprocessor.append(flag + value)
        elif flag == "-x" and value.removesuffix("-header") in ("c", "c++"):
            language = value.removesuffix("-header")
        elif flag.startswith("-ffp-contract="):
            fp_contract = flag.partition("=")[2]
        elif flag in _CONTRACTION_OF_MODEL:
            dialect.append(flag)
            fp_contract = _CONTRACTION_OF_MODEL[flag]
        elif flag.startswith("--cpu="):
            cpu = flag.partition("=")[2]
        elif _FAST_MATH.fullmatch(flag):
            fast_math = flag
        elif flag == "-fno-fast-math":
            fast_math = None
        elif flag == "-target" and _is_triple_of(arch, value):
            continue
        elif _STANDARD.fullmatch(flag):
            standards.append(flag)
        elif _LENIENCIES.fullmatch(flag):
            is_lenient = True
        elif _POSITION.fullmatch(flag):
            preprocessor += _position_macros(flag)
        elif _NO_EFFECT.fullmatch(flag):
            continue
        elif _LANGUAGE.fullmatch(flag):
            dialect.append("-fopenmp" if flag.startswith("-fopenmp=") else _MEANT.get(flag, flag))
        elif _MACHINE.fullmatch(flag) and not _OTHER_ABI.fullmatch(flag):
            # Another architecture's is ignored, so that one command line serves both sides of a comparison.
            machine += [flag] * bool(re.fullmatch(arch.clang.machine_flags, flag))
        else:
            instead = "name the CPU in its place, or " * flag.endswith("=native")
            raise TranslationError(f"the flag {flag + value!r} is not supported: {instead}leave it out")
    if fast_math is not None:
        raise TranslationError(f"the flag {fast_math!r} is not supported: {WHY_NOT_FAST_MATH}")
    if fp_contract not in CONTRACTIONS:
        raise TranslationError(f"fp-contract must be off or on, not {fp_contract!r}")
    is_narrowed = any(not flag.startswith("-mno-") for flag in machine)
    extensions = arch.clang.baseline if is_narrowed else arch.clang.every_extension
    if any(flag.startswith("-mcpu=") for flag in machine):
        extensions = ()  # which would override the CPU's
    if not is_narrowed:
        preprocessor.insert(0, "-DHWY_WANT_AVX3_DL")  # Highway 1.0 stops at an #error on such a CPU otherwise
    return Options(
        arch,
        (*extensions, *machine),
        tuple(preprocessor),
        (*dialect, f"-ffp-contract={fp_contract}"),
        tuple(standards),
        language,
        is_lenient,
        cpu_on(arch, cpu),
        is_narrowed,
    )


WHY_NOT_FAST_MATH = "with fast-math, results depend on the optimiser; in diff, give it --built or --cc"


def chooses_extensions(flag: str) -> bool:
    """For any architecture."""
    is_other = _NO_EFFECT.fullmatch(flag) or _OTHER_ABI.fullmatch(flag) or "-vector-bits=" in flag
    return bool(_MACHINE.fullmatch(flag)) and not is_other


def as_operand(path: str) -> str:
    """So that clang takes it for a path, and not for a flag, a file of flags or a part of its sysroot."""
    return os.path.join(".", path) if path.startswith(("-", "@", "=")) else path


def with_values(flags: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each flag with its value, whether that is joined to it or is the next word."""
    words = iter(flags)
    for word in words:
        if "\0" in word:
            raise TranslationError(f"the flag {word!r} is not supported")
        word = word.removeprefix("-") if word.startswith("--target=") else word
        if word.startswith("-Wp,"):
            yield from with_values(word.split(",")[1:])
        elif word in _TAKES_VALUE or word in _TAKES_IGNORED_VALUE:
            if not (value := next(words, "")):
                raise TranslationError(f"the flag {word!r} needs a value")
            if word in _TAKES_VALUE:
                yield word, value
        elif word != "-include-pch" and (flag := next(filter(word.startswith, _TAKES_VALUE), None)):
            value = word.removeprefix(flag)
            yield flag, value if flag in ("-D", "-U") else value.lstrip("= ")  # as a word after `@` has it
        else:
            yield word, ""


def _is_triple_of(arch: Arch, triple: str) -> bool:
    processor = triple.partition("-")[0]
    return ("-linux" in triple or not arch.clang.kernel) and processor.replace("armv7a", "armv7") in (
        arch.name,
        *arch.aliases,
    )


def _position_macros(flag: str) -> list[str]:
    """All that -fPIC and its like mean to the source."""
    names = ("__pic__", "__PIC__", "__pie__", "__PIE__")
    defined = {"-fpic": names[:2], "-fpie": names}.get(flag.lower(), ())
    return [*(f"-U{it}" for it in names), *(f"-D{it}={1 if flag.islower() else 2}" for it in defined)]


def _definition(define: str) -> str:
    if not _MACRO.fullmatch(define):
        raise TranslationError(f"{define!r} is not a macro's definition, such as NAME or NAME=VALUE")
    return f"-D{define}"


def _search_path(flag: str, folder: str) -> list[str]:
    """A folder with another C or C++ library, such as /usr/include, comes after ours."""
    marks = ("bits/wordsize.h", "bits/c++config.h", "bits/stl_vector.h", "stdc-predef.h")
    is_system = any(os.path.isfile(os.path.join(folder, mark)) for mark in marks)
    return ["-idirafter" if is_system else flag, as_operand(folder)]
