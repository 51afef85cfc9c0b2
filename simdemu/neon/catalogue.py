"""How a name is read, and the register of instructions that it is looked up in.

`vqdmlal_high_lane_s16` has the stem `qdmlal`, the modifiers `high` and `lane`, and lanes of kind `s`. An
entry is filed under a stem and the modifiers that it handles itself; `forms` supplies the others.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias, TypeVar

import attrs

from ..lanes import DType
from ..model.intrinsics import Role, Signature
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Scalar
from ..model.types.value import CType

Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)

# The kinds of lane, as the first letter of a name's last suffix: signed, unsigned, polynomial, float, bfloat.
INTEGERS, FLOATS, ANY_KIND = "sup", "f", "supfb"

_TYPE_SUFFIX = re.compile(r"(bf|[supf])\d+")


@attrs.frozen
class Shape:
    """The lanes of a register or scalar, or of each register in a tuple."""

    element: type[Scalar]
    count: int

    @property
    def dtype(self) -> DType:
        return self.element.dtype

    @property
    def bits(self) -> int:
        return 8 * self.dtype.itemsize


def shape_of(ctype: CType) -> Shape:
    if issubclass(ctype, RegisterTuple):
        ctype = ctype.register
    return Shape(ctype.element, ctype.count) if issubclass(ctype, Register) else Shape(ctype, 1)


@attrs.frozen
class Form:
    """One intrinsic's name, taken apart."""

    signature: Signature
    stem: str
    modifiers: frozenset[str]
    suffixes: tuple[str, ...]  # such as ("f32", "s32"): a conversion names its result first

    @property
    def kind(self) -> str:
        return self.suffixes[-1][0]

    @property
    def result(self) -> Shape:
        return shape_of(self.signature.result)

    def operand(self, position: int) -> Shape:
        return shape_of(self.signature.parameters[position].type)


@attrs.frozen
class Entry:
    build: Callable[[Form], Function]
    modifiers: frozenset[str]
    kinds: str
    result_kinds: str
    # {S} is S or U, as the lanes are; {R} is that of the result; {LN} is L if a vector widens, else N.
    mnemonic: str
    summary: str
    uses_cpu: bool
    group: int  # how many adjacent lanes a `_lane` form's index picks
    roles: Mapping[int, Role]  # by position among the parameters, where the declaration does not tell


_ENTRIES: dict[str, list[Entry]] = {}


def builder(
    key: str,
    mnemonic: str,
    summary: str,
    kinds: str = ANY_KIND,
    *,
    to: str = ANY_KIND,
    cpu: bool = False,
    group: int = 1,
    roles: Mapping[int, Role] | None = None,
    **options: Any,
) -> Callable[[F], F]:
    """Register `build(form, **options)`, which returns the function on lanes for that form.

    The function takes the `Cpu` first if `cpu`. `to` is the kinds of a conversion's result.
    """
    stem, *modifiers = key.split("_")

    def register(build: F) -> F:
        entry = Entry(
            partial(build, **options),
            frozenset(modifiers),
            kinds,
            to,
            mnemonic,
            summary,
            cpu,
            group,
            roles or {},
        )
        _ENTRIES.setdefault(stem, []).append(entry)
        return build

    return register


def instruction(
    key: str,
    mnemonic: str,
    summary: str,
    kinds: str = ANY_KIND,
    *,
    cpu: bool = False,
    group: int = 1,
    roles: Mapping[int, Role] | None = None,
) -> Callable[[F], F]:
    """Register a function on lanes that serves every form as it is."""

    def register(function: F) -> F:
        builder(key, mnemonic, summary, kinds, cpu=cpu, group=group, roles=roles)(lambda form: function)
        return function

    return register


def find(signature: Signature) -> tuple[Form, Entry]:
    stem, *words = signature.name[1:].split("_")
    while stem not in _ENTRIES and stem[-1] in "qbhsd":  # the size of the register or scalar
        stem = stem[:-1]
    suffixes = tuple(word for word in words if _TYPE_SUFFIX.fullmatch(word))
    modifiers = frozenset(word.replace("laneq", "lane") for word in words if word not in suffixes)
    form = Form(signature, stem, modifiers, suffixes)
    fitting = [
        entry
        for entry in _ENTRIES[stem]
        if entry.modifiers <= modifiers and form.kind in entry.kinds and suffixes[0][0] in entry.result_kinds
    ]
    return form, max(fitting, key=lambda entry: len(entry.modifiers))
