"""Compiled files: objects, archives, libraries and programs."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ....errors import UsageError
from .binary import Binary, Symbol
from .wasm import MAGIC, WasmBinary

__all__ = ["Binary", "Symbol", "binaries_in", "binary_of", "lacking_code", "renaming"]

_ARCHIVE, _MEMBER_HEADER = b"!<arch>\n", 60
_TABLES = {b"/": 4, b"/SYM64/": 8, b"//": 0}  # the index, by its numbers' bytes, and the long names
_BITCODE = b"BC\xc0\xde"


def lacking_code(name: str) -> UsageError:
    return UsageError(
        f"{name} was compiled with -flto, and holds no machine code: build it with -fno-lto or "
        "-ffat-lto-objects, or name its source"
    )


def binary_of(name: str, content: bytes) -> Binary:
    from .elf import ElfBinary  # here, since only built sides need pyelftools, which is slow to load

    if content.startswith(_BITCODE):
        raise lacking_code(name)
    return WasmBinary(name, content) if content.startswith(MAGIC) else ElfBinary(name, content)


def binaries_in(path: Path) -> list[Binary]:
    """The file itself, or the members of an archive."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if content.startswith(b"!<thin>"):
        raise UsageError(f"{path} is a thin archive, which holds no code: name its objects")
    if not content.startswith(_ARCHIVE):
        return [binary_of(str(path), content)]
    return [binary_of(str(path), it) for _, name, it in _members(path, content) if name not in _TABLES]


def renaming(path: Path, names: Mapping[str, str]) -> bytes:
    """An object or an archive, with other names for some of the functions that it calls."""
    if not (content := path.read_bytes()).startswith(_ARCHIVE):
        return binary_of(str(path), content).renaming(names)
    archive, moved, members = bytearray(_ARCHIVE), {}, [*_members(path, content)]
    for at, name, old in members:
        new = old if name in _TABLES else binary_of(str(path), old).renaming(names)
        moved[at] = len(archive)
        archive += content[at : at + 48] + b"%-10d`\n" % len(new) + new + b"\n" * (len(new) % 2)
    _, name, index = members[0]
    if width := _TABLES.get(name):  # it has a count, and then the place of each symbol's member
        first = len(_ARCHIVE) + _MEMBER_HEADER + width
        for at in range(first, first + width * int.from_bytes(index[:width]), width):
            archive[at : at + width] = moved[int.from_bytes(archive[at : at + width])].to_bytes(width)
    return bytes(archive)


def _members(path: Path, content: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """The place, name and content of each."""
    at = len(_ARCHIVE)
    while at + _MEMBER_HEADER <= len(content):
        name, size = content[at : at + 16].rstrip(), content[at + 48 : at + 58].strip()
        if not size.isdigit():
            raise UsageError(f"{path} is a damaged archive")
        start = at + _MEMBER_HEADER
        yield at, name, content[start : start + int(size)]
        at = start + int(size) + int(size) % 2
