"""Macros in pragmas. clang expands them as it compiles, but not when it only preprocesses."""

import re
from collections.abc import Callable

from ..errors import TranslationError
from .source import Edit, Source

EXPANDING_FLAG = "-fms-extensions"  # which changes other things too, so only the pragmas are taken from it
_EXPANDED = re.compile(
    r"^#pragma (?:pack|weak|redefine_extname|float_control|ms_struct|align|options|unroll\w*|GCC unroll"
    r"|clang (?:loop|attribute|fp|section))\b(.*)",
    re.MULTILINE,
)


def with_macros_expanded(source: Source, expanding: Callable[[], Source]) -> Source:
    """`source` has its `#define` lines. `expanding` preprocesses it again, with `EXPANDING_FLAG`."""
    pragmas = list(_EXPANDED.finditer(source.code))
    names = {name for each in pragmas for name in re.findall(r"\b[^\W\d]\w*", each[1])}
    if not names or names.isdisjoint(re.findall(r"\n#define (\w+)", source.text)):
        return source
    other = expanding()
    twins = list(_EXPANDED.finditer(other.code))
    if [source.place(each.start()) for each in pragmas] != [other.place(each.start()) for each in twins]:
        raise TranslationError("the macros in this file's pragmas cannot be expanded: write their values")
    return source.edited(
        Edit(*each.span(), other.text[slice(*twin.span())]) for each, twin in zip(pragmas, twins, strict=True)
    )
