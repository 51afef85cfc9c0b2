"""The decorators that register instructions.

An instruction is registered under a stem and the modifiers that it handles itself, as in `ld1_dup`, and for
some kinds of lane. `wrappers` derives the other forms. Mnemonics are templates, whose fields `wording` fills.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias, TypeVar

import attrs

from ..model.intrinsics import Role, Signature
from .forms import ANY_KIND, Form

Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)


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
    **options: object,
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
    form = Form.of(signature, _ENTRIES)
    fitting = [
        entry
        for entry in _ENTRIES[form.stem]
        if entry.modifiers <= form.modifiers
        and form.kind in entry.kinds
        and form.suffixes[0][0] in entry.result_kinds
    ]
    return form, max(fitting, key=lambda entry: len(entry.modifiers))
