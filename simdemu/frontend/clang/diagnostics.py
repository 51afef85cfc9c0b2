"""clang's errors, as ours."""

import re
from collections.abc import Iterator

import attrs

from ...model.arch import ARCHS, Arch
from ..errors import TranslationError, how_to_target

FLAGS = ("-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-spell-checking", "-ferror-limit=1000")
_MESSAGE = re.compile(r"^(?:(.*?):(\d+):(\d+): |[\w.]+: )?(?:fatal )?(error|note): (.*)$", re.MULTILINE)
_INSTANTIATION = re.compile(r"in instantiation of .* requested here")

_CONSTRUCTED = re.compile(r"\[-Wglobal-constructors\]\n.*: note: in instantiation of (.*) requested here")


@attrs.frozen
class Diagnostic:
    message: str
    file: str | None
    line: int
    column: int
    requests: list[tuple[int, int]] = attrs.Factory(
        list
    )  # of the instantiations that led here, innermost first


def errors_in(messages: str) -> Iterator[Diagnostic]:
    last = None
    for file, line, column, severity, message in _MESSAGE.findall(messages):
        if severity == "error":
            last = Diagnostic(
                re.sub(r" \[-W[\w,-]+\]$", "", message), file or None, int(line or 0), int(column or 0)
            )
            yield last
        elif last and line and _INSTANTIATION.match(message):
            last.requests.append((int(line), int(column)))


def constructed_instances(messages: str) -> set[str]:
    """The variables made from templates whose initialisers run, by `-Wglobal-constructors`."""
    return set(_CONSTRUCTED.findall(messages))


def first_error(messages: str, arch: Arch, path: str) -> TranslationError:
    """Of preprocessing, or of the command line."""
    error = next(errors_in(messages), Diagnostic(messages.strip() or "clang failed", None, 0, 0))
    message = error.message
    header = re.search(
        "|".join(filter(None, (it.clang.own_headers for it in ARCHS))), f"{message} {error.file}"
    )
    if header and not re.fullmatch(arch.clang.own_headers, header[0]):
        including = re.findall(
            r"^In file included from (.*):(\d+):$", messages.partition(" error: ")[0], re.MULTILINE
        )
        file, line = including[-1] if including and "not found" not in message else (error.file, error.line)
        owner = next(it for it in ARCHS if re.fullmatch(it.clang.own_headers, header[0]))
        reason = f"'{header[0]}' file not found for {arch}: {how_to_target(owner.name)}"
        return TranslationError(reason, file, int(line))
    if message.endswith("file not found"):
        message += ": name its folder with -I, or your build's with -p"
    return TranslationError(message, error.file or path, error.line or None)
