"""Reading and parsing the user's files, within limits."""

import marshal
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

from . import libclang
from .errors import TranslationError
from .headers import generated_headers
from .options import Options
from .program import Program
from .tree import library
from .unit import Unit

Path = str | os.PathLike[str]
MAX_FILE_BYTES = 16 << 20
MAX_PARSE_SECONDS, MAX_PARSE_BYTES = 5, 1 << 30  # of CPU, and of memory
_PATIENCE = 60  # seconds by the clock, for a header that is a pipe


def parsed(paths: Path | Sequence[Path], options: Options) -> Program:
    names = (
        [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(each) for each in paths]
    )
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
    path = os.path.join(".", path) if path.startswith("-") else path
    _rehearse(path, content, options)
    return Unit(path, content, options)


def _rehearse(path: str, content: bytes, options: Options) -> None:
    """Deep nesting overflows clang's stack, and macros can grow without end, so it first parses elsewhere."""
    files = {path: content, **generated_headers(options.arch)}
    request = marshal.dumps(
        (library().path, MAX_PARSE_SECONDS, MAX_PARSE_BYTES, path, options.command(path), files)
    )
    command = [sys.executable, "-I", "-S", libclang.__file__]
    with suppress(subprocess.TimeoutExpired):
        if not subprocess.run(command, input=request, capture_output=True, timeout=_PATIENCE).returncode:
            return
    limits = f"its stack, {MAX_PARSE_SECONDS} s of CPU or {MAX_PARSE_BYTES >> 30} GiB"
    raise TranslationError(f"it is nested too deep or expands too far: clang ran out of {limits}", path)
