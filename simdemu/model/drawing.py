"""The one call upward: objects that a REPL or notebook displays have `simdemu.explain` draw them."""

from importlib import import_module
from typing import Any


def drawn(drawing: str, thing: Any) -> str:
    """`drawing` names a function of `simdemu.explain.display`, which is loaded only now."""
    return getattr(import_module("simdemu.explain.display"), drawing)(thing)  # type: ignore[no-any-return]
