"""Where a kernel runs when no target is given."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any

from ...model.arch import ARCHS, HOME_OF_FAMILY, Arch
from ...model.intrinsics import Intrinsic
from ..language.source import named_things


def default_arch(things: Iterable[Any]) -> Arch | None:
    """The architecture that kernels, intrinsics and types imply, through all that they name."""
    found: set[Arch] = set()
    for thing in named_by(things, past_archs=False):
        if isinstance(thing, Intrinsic):
            found.add(HOME_OF_FAMILY[thing.table.family])
        elif _is_kernel(thing):
            if arch := getattr(thing, "arch", None):
                if not found:
                    return arch  # type: ignore[no-any-return]
                found.add(arch)
        elif callable(thing):
            package = str(getattr(thing, "__module__", "")).split(".")[:2]
            if package[0] == "simdemu" and package[-1] in HOME_OF_FAMILY:
                found.add(HOME_OF_FAMILY[package[-1]])
    return next((arch for arch in ARCHS if arch in found), None)


def named_by(things: Iterable[Any], *, past_archs: bool) -> Iterator[object]:
    """They, and all that they name. Only `past_archs` reads the kernels that state their architecture."""
    seen: dict[int, Any] = {}
    waiting = list(things)[::-1]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        yield thing
        if _is_kernel(thing):
            if (past_archs or not getattr(thing, "arch", None)) and hasattr(thing, "original"):
                body = ast.Module(thing.code.rewritten.body, [])
                waiting += [value for _, value in named_things(thing.original, body)]
                waiting += thing.annotations.values()
            waiting += reversed(thing.parts())
        elif callable(thing) and not isinstance(thing, Intrinsic):
            owner = thing if isinstance(thing, type) else type(thing)
            waiting += [vars(owner).get("__call__"), vars(owner).get("_element")]


def _is_kernel(thing: object) -> bool:
    return hasattr(type(thing), "arch_for")
