"""<stdlib.h>: the heap, `abs` and `abort`."""

from ..lanes import I64, U64, Fault, Word, cast, fault_if, mul_high, negated, select, to_lanes, to_word
from ..model.errors import Unsupported
from ..model.memory.heap import EXHAUSTED, MAX_LIVE_BYTES, SLOTS
from ..model.target import current_space, current_target, pointer_size
from ..model.types.aggregates import variable_local
from ..model.types.pointers import Pointer, pointer_type
from ..model.types.scalars import Integer, int32_t, int64_t, long, size_t, truth
from ..model.types.value import CType
from .functions import declare, integer, prototype
from .limits import CONSTANTS
from .strings import MEMORY

_EINVAL, _ENOMEM = 22, 12
_MAX_ALIGNMENT = 1 << 30
CONSTANTS |= {"NULL": None, "EXIT_SUCCESS": 0, "EXIT_FAILURE": 1, "EINVAL": _EINVAL, "ENOMEM": _ENOMEM}


def magnitude(x: Integer) -> Integer:
    """The lowest value has no magnitude, and wraps to itself."""
    return integer(type(x), select(x._bits < 0, 0 - x._bits, x._bits))


_SIGNED: dict[str, CType] = {"abs": int32_t, "labs": long, "llabs": int64_t, "imaxabs": int64_t}
for _name, _kind in _SIGNED.items():
    declare(_name, _kind, (_kind,), magnitude)


@prototype(None)
def abort() -> None:
    fault_if(True, lambda: Fault("abort() was called"))


@prototype(None, None)
def assert_(condition: object) -> None:
    """For where an expression is needed. A kernel's own `assert` statement also quotes the condition."""
    fault_if(negated(truth(condition)), lambda: Fault("assertion failed"))


def _heap_exhausted(size: int) -> Unsupported:
    return Unsupported(
        f"cannot allocate {size} bytes: the emulated heap holds at most {MAX_LIVE_BYTES >> 30} GiB in "
        f"{SLOTS} blocks; each `with simdemu.target(...)` starts with an empty one"
    )


def _allocated(size: Word, fill: int, align: Word = 1, refused: Word = False) -> Pointer:
    """A new block, or null where no real machine would give one."""
    space, size, align = current_space(), cast(size, U64), cast(align, U64)
    least_align, address_bits = (8, 31) if pointer_size() == 4 else (16, 47)
    refused = refused | (size >= 1 << address_bits) | (align > _MAX_ALIGNMENT)
    align = select(refused, 0, select(align < least_align, least_align, align))
    address = space.heap.allocate(size, align, fill)
    fault_if(address == EXHAUSTED, _heap_exhausted, size)
    return MEMORY._at(*space.resolve(address))


def _release(address: Word, user: str) -> None:
    fault_if(
        negated(current_space().heap.free(address)),
        lambda: Fault(f"{user} of a pointer that is freed already, or that malloc did not return"),
    )


def _is_power_of_two(word: Word) -> Word:
    return (word != 0) & (word & (word - 1) == 0)


@prototype(MEMORY, size_t)
def malloc(size: Integer) -> Pointer:
    return _allocated(size._bits, current_target().poison)


@prototype(MEMORY, size_t)
def alloca(size: Integer) -> Pointer:
    """Memory that lasts until the calling kernel returns."""
    block: Pointer = MEMORY._at(variable_local("alloca", cast(size._bits, U64)), 0)
    return block


@prototype(MEMORY, size_t, size_t)
def calloc(count: Integer, size: Integer) -> Pointer:
    a, b = cast(count._bits, U64), cast(size._bits, U64)
    return _allocated(a * b, 0, refused=to_word(mul_high(to_lanes(a, U64), to_lanes(b, U64))) != 0)


@prototype(MEMORY, size_t, size_t)
def aligned_alloc(align: Integer, size: Integer) -> Pointer:
    return _allocated(
        size._bits, current_target().poison, align._bits, negated(_is_power_of_two(align._bits))
    )


declare("memalign", MEMORY, (size_t, size_t), aligned_alloc.body)


@prototype(int32_t, pointer_type(MEMORY, False), size_t, size_t)
def posix_memalign(result: Pointer, align: Integer, size: Integer) -> Integer:
    invalid = negated(_is_power_of_two(align._bits)) | (align._bits < pointer_size())
    block = _allocated(size._bits, current_target().poison, align._bits, invalid)
    failed = negated(block._truth())
    result[0] = MEMORY(integer(int64_t, select(failed, result[0]._integer(), block._integer())))
    return integer(int32_t, select(invalid, _EINVAL, select(failed, _ENOMEM, 0)))


@prototype(MEMORY, MEMORY, size_t)
def realloc(old: Pointer, size: Integer) -> Pointer:
    """The block always moves. As in glibc, a size of 0 frees it and gives null."""
    wanted, held = cast(size._bits, U64), cast(old._buffer.size, U64)
    only_frees = old._truth() & (wanted == 0)
    new = _allocated(wanted, current_target().poison, refused=only_frees)
    kept = select(new._truth() & (old._offset == 0), select(wanted < held, wanted, held), 0)
    new._buffer.copy_from(0, old._buffer, 0, cast(kept, I64))
    _release(select(new._truth() | only_frees, old._address(), 0), "realloc")
    return new


@prototype(None, MEMORY)
def free(block: Pointer) -> None:
    _release(block._address(), "free")
