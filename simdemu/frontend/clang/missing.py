"""Why a name of an intrinsic, or of one's type, is not declared."""

import re
from functools import cache

from ...families import table_of
from ...model.arch import ARCHS, HOME_OF_FAMILY, Arch
from . import headers
from .process import LIB

_UNDECLARED = re.compile(
    r"(?:use of undeclared identifier|call to undeclared (?:library )?function|unknown type name"
    r"|implicit declaration of function|call to function|no member named) '(\w+)'"
)
_COULD_BE_INTRINSIC = re.compile(r"_\w+|v\w+_\w+|\w+x\d+_t")
_REAL_HEADERS = {  # where they are not just those of the architecture's record
    "x86": ("*intrin*.h",),
    "neon": ("arm_neon.h", "arm_fp16.h", "arm_acle.h", "arm_vector_types.h"),
}


def explained(message: str, arch: Arch) -> str:
    """clang's message, or a better one."""
    found = _UNDECLARED.match(message)
    if not found or not _COULD_BE_INTRINSIC.fullmatch(name := found[1]):
        return message
    family = arch.families[0]
    if name in headers.intrinsics_of(arch):
        return f"{name} needs #include <{arch.clang.headers[0]}>"
    if name in table_of(family):
        return f"{name} is not available on {arch.title}"
    for other in ARCHS:
        if name in headers.intrinsics_of(other):
            return f"{name} belongs to {other.lineage}, but the target is {arch}"
    extension = _extension_of(name, family)
    return message if extension is None else f"{name} ({extension}) is not emulated"


def _extension_of(name: str, family: str) -> str | None:
    """As clang's own headers have it."""
    for header, text in _real_headers(family).items():
        if name in text and (
            found := re.search(
                rf"^(?:#define |static|__ai|typedef|(?={name}\()).*?\b{name}\b.*", text, re.MULTILINE
            )
        ):
            if "__m64" in text[max(found.start() - 80, 0) : found.end()] or header == "mmintrin.h":
                return "MMX"
            if needs := re.search(r'target\("([^"]+)', found[0]):
                return needs[1].upper()
            return header.removesuffix(".h").removesuffix("intrin").strip("_").upper()
    return None


@cache
def _real_headers(family: str) -> dict[str, str]:
    patterns = _REAL_HEADERS.get(family, HOME_OF_FAMILY[family].clang.headers)
    paths = (path for pattern in patterns for path in sorted(LIB.glob(f"include/{pattern}")))
    return {
        path.name: path.read_text("latin-1")
        for path in paths
        if not path.name.startswith(("intrin", "arm64"))
    }
