"""Where a kernel runs when no target is given."""

import ast
from collections.abc import Iterable
from typing import Any

from ...model.arch import ARCHS, HOME_OF_FAMILY, Arch
from ...model.intrinsics import Intrinsic
from ..language.source import named_things


def default_arch(things: Iterable[Any]) -> Arch | None:
    """The architecture that kernels, intrinsics and types imply, through all that they name."""
    found: set[Arch] = set()
    seen: dict[int, Any] = {}
    waiting = list(things)[::-1]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, Intrinsic):
            found.add(HOME_OF_FAMILY[thing.table.family])
        elif hasattr(type(thing), "arch_for"):  # a kernel
            if arch := getattr(thing, "arch", None):
                if not found:
                    return arch  # type: ignore[no-any-return]
                found.add(arch)
            elif hasattr(thing, "original"):
                body = ast.Module(thing.code.rewritten.body, [])
                waiting += [value for _, value in named_things(thing.original, body)]
                waiting += thing.annotations.values()
            waiting += reversed(thing.parts())
        elif callable(thing):
            package = str(getattr(thing, "__module__", "")).split(".")[:2]
            if package[0] == "simdemu" and package[-1] in HOME_OF_FAMILY:
                found.add(HOME_OF_FAMILY[package[-1]])
            owner = thing if isinstance(thing, type) else type(thing)
            waiting += [vars(owner).get("__call__"), vars(owner).get("_element")]
    return next((arch for arch in ARCHS if arch in found), None)
