"""Gathers the C library's names, which `simdemu.c` loads when the first is asked for."""

from typing import Any

from . import classification as classification
from . import exact_math as exact_math
from . import stdlib as stdlib
from . import strings as strings
from . import transcendentals as transcendentals
from .functions import FUNCTIONS
from .limits import CONSTANTS, TARGET_CONSTANTS
from .overloads import standard_functions
from .traits import TRAITS


class Std:
    """C++'s namespace `std`: its overloads, and otherwise the C library's own functions and traits."""

    def __init__(self) -> None:
        vars(self).update(
            FUNCTIONS | TRAITS | standard_functions(), numeric_limits=CONSTANTS["numeric_limits"]
        )

    def __repr__(self) -> str:
        return "c.std"


MEMBERS: dict[str, Any] = {**FUNCTIONS, **CONSTANTS, **TRAITS, "std": Std()}


def member(name: str) -> Any:
    """`c.name`, on the current target."""
    if name in TARGET_CONSTANTS:
        return TARGET_CONSTANTS[name]()
    if name.startswith("std."):
        return getattr(MEMBERS["std"], name.removeprefix("std."))
    if name not in MEMBERS:
        raise AttributeError(f"simdemu.c has no {name!r}: it is not a part of C that is emulated")
    return MEMBERS[name]
