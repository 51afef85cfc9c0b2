"""C and C++ to Python kernels, by way of clang's unoptimised IR."""

import os
from collections.abc import Iterable, Sequence

from .clang import Options, compile_unit, options_for
from .errors import TranslationError
from .lookup import Index
from .module import Loader, Module
from .program import Program

__all__ = ["TranslationError", "load", "translate"]

Path = str | os.PathLike[str]


def load(
    path: Path | Sequence[Path],
    *,
    arch: str,
    defines: Iterable[str] = (),
    include_dirs: Iterable[Path] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
    cpu: str | None = None,
) -> Module:
    """Compile one or several source files. Each function becomes a kernel when it is first named.

    `defines` are `NAME` or `NAME=VALUE`, `flags` are a compiler's, such as `-mavx2`, and `cpu` is what the
    code runs on, by clang's name for it.
    """
    return Loader(_compiled(path, options_for(arch, defines, include_dirs, flags, fp_contract, cpu))).module


def translate(
    path: Path | Sequence[Path],
    *,
    arch: str,
    functions: Iterable[str] = (),
    defines: Iterable[str] = (),
    include_dirs: Iterable[Path] = (),
    flags: Iterable[str] = (),
    fp_contract: str = "off",
    cpu: str | None = None,
) -> str:
    """The text of a Python module with these functions, by default every one, and all that they reach."""
    program = _compiled(path, options_for(arch, defines, include_dirs, flags, fp_contract, cpu))
    index = Index(program.linker)
    named = [*map(index.function, functions)]
    chosen = named or index.own_functions()
    if not chosen:
        raise TranslationError(
            f"it defines no function when it is built for {arch}: check the macros, or name a template's "
            "instance or an included function with --function",
            program.linker.files[0].path,
        )
    try:
        with program.source(lambda: " ".join(map(program.functions.entry, chosen))) as text:
            return text
    except TranslationError as error:
        if not named and len(chosen) > 1:
            error.reason += "; --function translates only what you name"
        raise


def _compiled(paths: Path | Sequence[Path], options: Options) -> Program:
    names = (
        [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(each) for each in paths]
    )
    if not names:
        raise TranslationError("no source file was given")
    distinct = {os.path.realpath(name): name for name in reversed(names)}
    return Program([compile_unit(name, options) for name in reversed(distinct.values())], options)
