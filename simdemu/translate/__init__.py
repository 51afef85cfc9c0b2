"""C and C++ to Python kernels, by way of clang's syntax tree."""

from collections.abc import Iterable, Sequence

from .errors import TranslationError
from .lookup import Index
from .module import Loader, Module
from .options import options_for
from .sources import Path, parsed

__all__ = ["TranslationError", "load", "translate"]


def load(
    path: Path | Sequence[Path],
    *,
    arch: str,
    defines: Iterable[str] = (),
    include_dirs: Iterable[Path] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
) -> Module:
    """Parse one or several source files. Each function becomes a kernel when it is first named.

    `defines` are `NAME` or `NAME=VALUE`, and `flags` are a compiler's, such as `-mavx2`.
    """
    return Module(Loader(parsed(path, options_for(arch, defines, include_dirs, flags, fp_contract))))


def translate(
    path: Path | Sequence[Path],
    *,
    arch: str,
    functions: Iterable[str] = (),
    defines: Iterable[str] = (),
    include_dirs: Iterable[Path] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
) -> str:
    """The text of a Python module with these functions, by default every one, and all that they reach."""
    program = parsed(path, options_for(arch, defines, include_dirs, flags, fp_contract))
    index = Index(program)
    named = [*map(index.function, functions)]
    chosen = named or index.own_functions()
    if not chosen:
        raise TranslationError(
            f"it defines no function when it is built for {arch}: check the macros, or name a template's "
            "instance or an included function with --function",
            program.units[0].path,
        )
    try:
        with program.source(lambda: [*map(program.function_name, chosen)]) as (text, _):
            return text
    except TranslationError as error:
        if not named and len(chosen) > 1:
            error.reason += "; --function translates only what you name"
        raise
