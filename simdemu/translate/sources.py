"""Reading and parsing the user's files, within limits."""

import os
from collections.abc import Sequence

from .errors import TranslationError
from .options import Options
from .program import Program
from .unit import Unit

Path = str | os.PathLike[str]
MAX_FILE_BYTES = 32 << 20


def parsed(paths: Path | Sequence[Path], options: Options) -> Program:
    names = [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [*map(os.fspath, paths)]
    if not names:
        raise TranslationError("no source file was given")
    distinct = {os.path.realpath(name): name for name in reversed(names)}
    return Program([_unit(name, options) for name in reversed(distinct.values())], options)


def _unit(path: str, options: Options) -> Unit:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise TranslationError(error.strerror or "cannot be read", path) from None
    if len(content) > MAX_FILE_BYTES:
        raise TranslationError(f"a source file may have at most {MAX_FILE_BYTES >> 20} MiB", path)
    return Unit(os.path.join(".", path) if path.startswith("-") else path, content, options)
