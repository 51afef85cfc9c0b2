"""Five C and C++ files from real libraries, transliterated statement by statement, defects included."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import adam_fp32, arm82_unary, gemm, math_utils, reduce_fp32

__all__ = ["adam_fp32", "arm82_unary", "gemm", "math_utils", "reduce_fp32"]


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f".{name}", __name__)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
