"""What an intrinsic's name says and its C signature does not: lane types of `__m128i`, and operands' roles.

These only choose how values are shown and which examples are run. No result depends on them.
"""

import enum
import re
from functools import lru_cache
from typing import Any

import attrs

from ..model.intrinsics import Parameter, Signature
from ..model.types import scalars
from ..model.types.pointers import Pointer
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Scalar


class Role(enum.Enum):
    DATA = enum.auto()
    MASK = enum.auto()  # chooses among lanes
    INDEX = enum.auto()  # names lanes
    OFFSET = enum.auto()  # names places in memory
    COUNT = enum.auto()  # of a shift
    IMMEDIATE = enum.auto()
    MEMORY = enum.auto()


@attrs.frozen
class Reading:
    roles: tuple[Role, ...]  # by parameter
    elements: tuple[Any, ...]  # by parameter: the scalar type of a lane, or of what a pointer points to
    result: Any


# By a name's stem: the role, and which of the register parameters has it.
_ROLES = (
    (r"shuffle_epi8|permutevar8x32_|permutevar_p|vq?tb[lx]|bitshuffle", Role.INDEX, -1),
    (r"permutexvar|permutex2var|multishift|permutevar_epi32", Role.INDEX, -2),
    (r"blendv|maskmoveu", Role.MASK, -1),
    (r"maskload|maskstore|vbsl", Role.MASK, 0),
    (r"(sll|srl|sra)v?_|ro[lr]v|sh[lr]dv|vq?r?shl[qbhsd]?_[su]", Role.COUNT, -1),
)
# By stem: the lane types of the operands that are not the result's type, and the result's.
_MIXED_WIDTHS = (
    (r"packs_epi16", "i16", "i8"),
    (r"packs_epi32", "i32", "i16"),
    (r"packus_epi16", "i16", "u8"),
    (r"packus_epi32", "i32", "u16"),
    (r"madd_epi16|dpwssd", "i16 i16", "i32"),
    (r"maddubs", "u8 i8", "i16"),
    (r"dpbusd", "u8 i8", "i32"),
    (r"mul_epi32", "i32 i32", "i64"),
    (r"mul_epu32", "u32 u32", "u64"),
    (r"sad_epu8", "u8 u8", "u64"),
    (r"mpsadbw|dbsad", "u8 u8", "u16"),
    (r"aes|cmp[ei]str|b?s[lr]li_(si|epi128)|maskmoveu|gf2p8", "u8", "u8"),
    (r"clmul", "u64", "u64"),
    (r"cvtsi(128_si64|64x?_si128)", "i64", "i64"),
    (r"(load|store)u_si16", "i16", "i16"),
)
# These move or combine bits, and suit lanes of any width.
_UNTYPED = re.compile(
    r"(loadu?|lddqu|storeu?|stream(_load)?|and|andnot|x?or|setzero|(extract|insert|permute2)[fix]128)_si\d{3}$"
    r"|(cast|zext|broadcast)si\d+_si\d+$|(load|store)l_epi64$"
)
_SUFFIX = re.compile(r"ep([iu](?:8|16|32|64))|(?<=_)(p[sdh])(?!\w)|(?<=cvt)(ph)")
_FLOATS = {"ps": scalars.float32_t, "pd": scalars.float64_t, "ph": scalars.float16_t}


def stem_of(name: str) -> str:
    """An x86 name with no width, masking or rounding: `add_ps` for `_mm512_maskz_add_round_ps`."""
    return re.sub(r"^_mm\d*_(m?mask[z23]?_)?|_round(?=_)", "", name)


def is_kind(ctype: Any, base: Any) -> bool:
    return isinstance(ctype, type) and issubclass(ctype, base)


def is_untyped(name: str) -> bool:
    return _UNTYPED.match(stem_of(name)) is not None


@lru_cache(1024)
def reading_of(signature: Signature, lane: Any = None) -> Reading:
    """`lane` is the type of the lanes of an intrinsic that `is_untyped`."""
    stem, parameters = stem_of(signature.name), signature.parameters
    roles = _roles(stem, signature)
    operands, result = ([], lane) if lane else _named_types(stem)
    # Operands line up with the last parameters; any before them are accumulators or masked-off lanes.
    vectors = [at for at, each in enumerate(parameters) if is_kind(each.type, Register)]
    if len(operands) == 1 and not stem.startswith("cvt") and "pack" in stem:
        operands *= 2
    named = dict(zip(reversed(vectors), reversed(operands), strict=False))
    elements = []
    for at, (parameter, role) in enumerate(zip(parameters, roles, strict=True)):
        integer = named.get(at, result)
        if role is Role.OFFSET:
            integer = _type(stem[:3])
        elif role is Role.COUNT and re.match(r"(sll|srl|sra)_", stem):
            integer = scalars.uint64_t
        elif role is not Role.MEMORY and integer in (scalars.float32_t, scalars.float64_t):
            integer = _type(f"i{8 * integer._size()}")
        elements.append(_element(parameter.type, integer))
    if result in (scalars.float32_t, scalars.float64_t):
        result = _type(f"i{8 * result._size()}")
    return Reading(tuple(roles), tuple(elements), signature.result and _element(signature.result, result))


def _roles(stem: str, signature: Signature) -> list[Role]:
    def plain(parameter: Parameter) -> Role:
        if parameter.immediates is not None:
            return Role.IMMEDIATE
        if is_kind(parameter.type, Pointer):
            return Role.MEMORY
        return Role.MASK if parameter.spelling.startswith("__mmask") and is_masked else Role.DATA

    parameters = signature.parameters
    vectors = [at for at, each in enumerate(parameters) if is_kind(each.type, (Register, RegisterTuple))]
    is_masked = vectors or "_maskz_" in signature.name  # else a mask is the data
    roles = [*map(plain, parameters)]
    for pattern, role, which in _ROLES:
        if re.match(pattern, stem):
            roles[(vectors or range(len(roles)))[which]] = role
    if re.match(r"i(32|64)(lo)?(gather|scatter)", stem):
        after = [at for at in vectors if at > roles.index(Role.MEMORY)]
        roles[after[0] if after else vectors[-1]] = Role.OFFSET
        if "gather" in stem and len(after) == 2:
            roles[after[1]] = Role.MASK
    return roles


def _type(code: str) -> Any:
    return _FLOATS.get(code) or getattr(scalars, f"{'u' * (code[0] == 'u')}int{code[1:]}_t")


def _named_types(stem: str) -> tuple[list[Any], Any]:
    for pattern, operands, result in _MIXED_WIDTHS:
        if re.match(pattern, stem):
            return [*map(_type, operands.split())], _type(result)
    types = [_type("".join(groups)) for groups in _SUFFIX.findall(stem)] or [scalars.int32_t]
    if stem.startswith("cvtus"):
        types = [_type(f"u{8 * each._size()}") for each in types]
    return types[:1] * stem.startswith("cvt"), types[-1]


def _element(ctype: Any, named: Any) -> Any:
    """`named` is for a type that does not say what its lanes are."""
    if is_kind(ctype, Pointer):
        pointee = ctype._element
        return _element(pointee, named) if is_kind(pointee, (Scalar, Register)) else named
    if is_kind(ctype, RegisterTuple):
        return ctype.register.element
    if is_kind(ctype, Register):
        return named if ctype.any_width else ctype.element
    return ctype
