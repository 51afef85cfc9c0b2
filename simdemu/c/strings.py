"""<string.h>. Every byte that is read or written is checked."""

from ..lanes import (
    BOOL,
    I32,
    I64,
    U8,
    U64,
    Fault,
    Word,
    any_lane,
    cast,
    divide,
    fault_if,
    first_index,
    select,
    to_lanes,
    to_word,
)
from ..model.types.pointers import Pointer, gather, load, pointer_type, void
from ..model.types.scalars import Integer, char, int32_t, size_t
from .functions import integer, prototype

MEMORY = pointer_type(void, False)
CONST_MEMORY = pointer_type(void, True)
TEXT, CONST_TEXT = pointer_type(char, False), pointer_type(char, True)
_UNLIMITED = (1 << 63) - 1  # a search for a missing terminator ends with the buffer, in a fault
_CHUNK = 64


def _byte(pointer: Pointer, index: Word) -> Word:
    return to_word(load(pointer, U8, 1, skip=cast(index, I64)))


def _check(pointer: Pointer, size: Word, *, writing: bool) -> None:
    """A size of 0 touches nothing, so any pointer will do."""
    if type(size) is not int or size:
        pointer._buffer.check(pointer._offset, size, 1, writing=writing)


def _copy(destination: Pointer, source: Pointer, size: Word, user: str) -> None:
    """Copying onto itself is let through, since compilers do it for `*p = *p`."""
    distance, size = cast(destination._address() - source._address(), U64), cast(size, U64)
    _check(source, size, writing=False)
    _check(destination, size, writing=True)
    overlap = (distance != 0) & ((distance < size) | (cast(0 - distance, U64) < size))
    fault_if(overlap, lambda: Fault(f"the source and destination of {user} overlap: use memmove"))
    destination._buffer.copy_from(destination._offset, source._buffer, source._offset, size)


@prototype(MEMORY, MEMORY, CONST_MEMORY, size_t)
def memmove(destination: Pointer, source: Pointer, size: Integer) -> Pointer:
    destination._buffer.copy_from(destination._offset, source._buffer, source._offset, size._bits)
    return destination


@prototype(MEMORY, MEMORY, CONST_MEMORY, size_t)
def memcpy(destination: Pointer, source: Pointer, size: Integer) -> Pointer:
    _copy(destination, source, size._bits, "memcpy")
    return destination


@prototype(MEMORY, MEMORY, int32_t, size_t)
def memset(destination: Pointer, byte: Integer, size: Integer) -> Pointer:
    destination._buffer.fill(destination._offset, cast(byte._bits, U8), size._bits)
    return destination


def _difference(a: Pointer, b: Pointer, index: Word, limit: Word) -> Integer:
    """That of the bytes at the index, or 0 at the limit, where nothing is read."""
    active, here = to_lanes(index < limit, BOOL), to_lanes(cast(index, I64), I64)
    x, y = (to_word(gather(pointer, here, U8, active)) for pointer in (a, b))
    return integer(int32_t, cast(x, I32) - cast(y, I32))


@prototype(int32_t, CONST_MEMORY, CONST_MEMORY, size_t)
def memcmp(a: Pointer, b: Pointer, size: Integer) -> Integer:
    """Both ranges must be readable to their ends, as a vectorised memcmp needs."""
    limit = cast(size._bits, U64)

    def chunks_differ(chunk: Word) -> Word:
        skip = cast(chunk * _CHUNK, I64)
        return any_lane(load(a, U8, _CHUNK, skip=skip) != load(b, U8, _CHUNK, skip=skip))

    for pointer in (a, b):
        _check(pointer, limit, writing=False)
    start = first_index(divide(limit, _CHUNK), chunks_differ) * _CHUNK
    index = start + first_index(limit - start, lambda at: _byte(a, start + at) != _byte(b, start + at))
    return _difference(a, b, index, limit)


def _found(kind: type[Pointer], base: Pointer, index: Word, exists: Word) -> Pointer:
    """A pointer to the byte at the index, or null, which keeps the buffer and has an address of 0."""
    offset = select(exists, base._offset + cast(index, I64), 0 - base._buffer.address)
    return kind._at(base._buffer, cast(offset, I64))


@prototype(MEMORY, CONST_MEMORY, int32_t, size_t)
def memchr(memory: Pointer, byte: Integer, size: Integer) -> Pointer:
    limit = cast(size._bits, U64)
    index = first_index(limit, lambda at: _byte(memory, at) == cast(byte._bits, U8))
    return _found(MEMORY, memory, index, index < limit)


def length_of(text: Pointer, limit: Word = _UNLIMITED) -> Word:
    return first_index(cast(limit, U64), lambda at: _byte(text, at) == 0)


@prototype(size_t, CONST_TEXT)
def strlen(text: Pointer) -> Integer:
    return integer(size_t, length_of(text))


@prototype(size_t, CONST_TEXT, size_t)
def strnlen(text: Pointer, limit: Integer) -> Integer:
    return integer(size_t, length_of(text, limit._bits))


def _compared(a: Pointer, b: Pointer, limit: Word) -> Integer:
    index = first_index(limit, lambda at: (_byte(a, at) != _byte(b, at)) | (_byte(a, at) == 0))
    return _difference(a, b, index, limit)


@prototype(int32_t, CONST_TEXT, CONST_TEXT)
def strcmp(a: Pointer, b: Pointer) -> Integer:
    return _compared(a, b, _UNLIMITED)


@prototype(int32_t, CONST_TEXT, CONST_TEXT, size_t)
def strncmp(a: Pointer, b: Pointer, limit: Integer) -> Integer:
    return _compared(a, b, cast(limit._bits, U64))


@prototype(TEXT, CONST_TEXT, int32_t)
def strchr(text: Pointer, character: Integer) -> Pointer:
    wanted = cast(character._bits, U8)
    index = first_index(_UNLIMITED, lambda at: (_byte(text, at) == wanted) | (_byte(text, at) == 0))
    return _found(TEXT, text, index, _byte(text, index) == wanted)


@prototype(TEXT, CONST_TEXT, int32_t)
def strrchr(text: Pointer, character: Integer) -> Pointer:
    length = length_of(text)
    back = first_index(length + 1, lambda at: _byte(text, length - at) == cast(character._bits, U8))
    return _found(TEXT, text, length - back, back <= length)


@prototype(TEXT, TEXT, CONST_TEXT)
def strcpy(destination: Pointer, source: Pointer) -> Pointer:
    _copy(destination, source, length_of(source) + 1, "strcpy")
    return destination


@prototype(TEXT, TEXT, CONST_TEXT, size_t)
def strncpy(destination: Pointer, source: Pointer, size: Integer) -> Pointer:
    length = length_of(source, size._bits)
    _copy(destination, source, length, "strncpy")
    destination._buffer.fill(destination._offset + cast(length, I64), 0, cast(size._bits, U64) - length)
    return destination


@prototype(TEXT, TEXT, CONST_TEXT)
def strcat(destination: Pointer, source: Pointer) -> Pointer:
    end = destination._at(destination._buffer, destination._offset + cast(length_of(destination), I64))
    _copy(end, source, length_of(source) + 1, "strcat")
    return destination
