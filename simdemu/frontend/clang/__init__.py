"""Runs the clang of the `ziglang` package, and gives the unoptimised IR of a source file."""

from .compilation import compile_unit, final_macros, inspect_unit, preprocessed_with_macros
from .headers import is_ours
from .options import Options, options_for
from .unit import Unit

__all__ = [
    "Options",
    "Unit",
    "compile_unit",
    "final_macros",
    "inspect_unit",
    "is_ours",
    "options_for",
    "preprocessed_with_macros",
]
