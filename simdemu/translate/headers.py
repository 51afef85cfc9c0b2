"""The headers that are made from the intrinsic table and from `simdemu.c`, as prototypes only."""

import re
from collections.abc import Iterator
from functools import cache

from .. import c
from ..c.library import CONSTANTS, FUNCTIONS, TARGET_CONSTANTS
from ..families import table_of
from ..model.target import target
from ..neon.types import TYPES as NEON_TYPES
from ..x86.constants import CONSTANTS as X86_CONSTANTS
from .options import INCLUDE

# Headers that only include others.
_X86_ALIASES = "mm xmm emm pmm tmm smm nmm wmm amm imm x86 x86gpr popcnt avx avx2 f16c fma bmi bmi2 lzcnt"
_STD = (
    "algorithm array chrono functional initializer_list iomanip iostream iterator memory numeric "
    "ostream random sstream stdexcept string utility vector"
)
# Empty, so that a file's `main` may use them. A function that does is refused if it is reached.
_UNEMULATED = (
    "alloca.h cpuid.h fcntl.h omp.h pthread.h signal.h sys/auxv.h sys/mman.h sys/stat.h sys/time.h unistd.h "
    "wchar.h atomic exception fstream map mutex new set thread tuple unordered_map"
)
_ALIASES = {
    **dict.fromkeys(_UNEMULATED.split(), "sys/types.h"),
    **{f"c{name}": f"{name}.h" for name in ("assert", "errno", "float", "limits")},
    **dict.fromkeys(_STD.split(), "simdemu/std.hpp"),
    "memory.h": "string.h",
    "strings.h": "string.h",
    "malloc.h": "stdlib.h",
}
# C++'s forms of C's headers, which put each function and type in `std` as well.
_WRAPPED = ("ctype", "fenv", "inttypes", "stdarg", "stddef", "stdint", "stdio", "stdlib", "string", "time")
_REAL_TYPES = {"float": "float", "double": "double", "int32_t": "int", "int64_t": "long long", "long": "long"}


@cache
def generated_headers(arch: str) -> dict[str, bytes]:
    """By path. clang reads them as if they were in our folder of headers."""
    aliases = dict(_ALIASES)
    if arch == "x86_64":
        aliases |= {f"{name}intrin.h": "simdemu/x86.h" for name in _X86_ALIASES.split()} | {
            "mm_malloc.h": "simdemu/x86.h"
        }
        made = {"simdemu/x86_table.h": _x86_constants() + _prototypes("x86")}
    else:
        aliases |= {f"arm_{name}.h": "simdemu/neon.h" for name in ("neon", "fp16", "bf16", "acle")}
        made = {"simdemu/neon_table.h": "".join(_neon_types(arch)) + _prototypes("neon")}
    made |= {name: f"#include <{real}>\n" for name, real in aliases.items()}
    made |= {f"c{name}": _in_std(name) for name in _WRAPPED}
    made |= {"simdemu/math_table.h": "".join(_math()), "simdemu/cmath_table.hpp": "".join(_overloads())}
    made["simdemu/tgmath_table.h"] = "".join(_generic_macros())
    made["simdemu/fenv_table.h"] = _fenv_constants(arch)
    return {str(INCLUDE / name): text.encode() for name, text in made.items()}


def _prototypes(family: str) -> str:
    text = "".join(f"{prototype};\n" for prototype in table_of(family).prototypes())
    return text.replace("_mm_prefetch(const void*", "_mm_prefetch(const char*")  # as clang has it built in


def _x86_constants() -> str:
    return "".join(f"#define {name} {value}\n" for name, value in X86_CONSTANTS.items())


def _neon_types(arch: str) -> Iterator[str]:
    for name in NEON_TYPES:
        if parts := re.fullmatch(r"(\w+?)x(\d+)(?:x(\d))?_t", name):
            element, lanes, count = parts.groups()
            if count:
                yield f"typedef struct {name} {{ {element}x{lanes}_t val[{count}]; }} {name};\n"
            elif element == "float64" and arch == "arm":  # which lacks them, but the prototypes name them
                yield f"typedef __attribute__((vector_size({8 * int(lanes)}))) double {name};\n"
            else:
                attribute = "neon_polyvector_type" if element.startswith("poly") else "neon_vector_type"
                yield f"typedef __attribute__(({attribute}({lanes}))) {element}_t {name};\n"


def _real_functions() -> Iterator[tuple[str, str, list[str]]]:
    """Those of <math.h> that take doubles: the name, the result and the parameters."""

    def spelled(kind: object) -> str:
        name = getattr(kind, "__name__", "")
        return f"{_REAL_TYPES[name[4:-1]]} *" if name.startswith("ptr[") else _REAL_TYPES[name]

    for name, function in FUNCTIONS.items():
        if f"{name}f" in FUNCTIONS and not name.startswith("__"):
            yield name, spelled(function.result), list(map(spelled, function.parameters))


def _math() -> Iterator[str]:
    for name, result, parameters in _real_functions():
        for suffix, real in (("", "double"), ("f", "float"), ("l", "long double")):
            yield f"{result} {name}{suffix}({', '.join(parameters)});\n".replace("double", real)
    for name, value in CONSTANTS.items():
        if name.startswith(("M_", "FP_")):
            yield f"#define {name} {value!r}\n"


def _generic_macros() -> Iterator[str]:
    for name, _, parameters in _real_functions():
        if "double *" not in parameters:
            names = ", ".join(f"x{at}" for at in range(len(parameters)))
            reals = " + ".join(
                f"__SIMDEMU_REAL(x{at})" for at, kind in enumerate(parameters) if kind == "double"
            )
            yield f"#define {name}({names}) __SIMDEMU_GENERIC({name}, {reals})({names})\n"


def _overloads() -> Iterator[str]:
    """As libstdc++ has them: float stays float, and any other mixture is computed in double."""
    for name, result, parameters in _real_functions():
        yield f"using ::{name}; using ::{name}f;\n"
        yield f'{result} {name}({", ".join(parameters)}) __asm__("{name}f");\n'.replace("double", "float")
        yield f'{result} {name}({", ".join(parameters)}) __asm__("{name}l");\n'.replace(
            "double", "long double"
        )
        if "double *" not in parameters:
            generic = [f"T{at}" for at, kind in enumerate(parameters) if kind == "double"]
            heads = ", ".join(
                f"{f'T{at}' if kind == 'double' else kind} x{at}" for at, kind in enumerate(parameters)
            )
            arguments = ", ".join(f"({kind})x{at}" for at, kind in enumerate(parameters))
            classes = ", ".join(f"class {each}" for each in generic)
            yield f"template <{classes}, class = __in_double<{', '.join(generic)}>>\n"
            yield f"inline {result} {name}({heads}) {{ return ::{name}({arguments}); }}\n"
    yield (
        "#define __SIMDEMU_USING_MATH "
        + " ".join(f"using std::{name};" for name, _, _ in _real_functions())
        + "\n"
    )


def _fenv_constants(arch: str) -> str:
    with target(arch):
        return "".join(
            f"#define {name} {getattr(c, name)}\n" for name in TARGET_CONSTANTS if name.startswith("FE_")
        )


def _in_std(name: str) -> str:
    header = "simdemu/stdlib.h" if name == "stdlib" else f"{name}.h"
    text = (INCLUDE / header).read_text("ascii").partition("#ifdef __cplusplus")[0]
    declared = re.findall(
        r"^(?:typedef .*?(\w+);|(?:__attribute__\S+ )?[a-z][^=;(\n]*?\b(\w+)\(.*)$", text, re.MULTILINE
    )
    names = " ".join(f"using ::{kind or function};" for kind, function in declared)
    includes = f"#pragma once\n#include <stddef.h>\n#include <{header}>\n"
    return f"{includes}namespace std {{ using ::size_t; {names} }}\n"
