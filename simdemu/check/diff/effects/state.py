"""What outlives a call: statics, the heap that they point into, and Python's global arrays."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TypeGuard

import attrs
import numpy as np

from ....errors import SimdemuError
from ....lanes import Buffer, Lanes, real
from ....model.memory.address_space import Static
from ....model.memory.heap import Heap
from ....model.types.pointers import Located
from ..sides.mentions import LOADED, Mentions
from .outputs import Effects
from .reach import Known, contents_of

Globals = Mapping[str, Located]  # the variables with external linkage, by name


@attrs.frozen(eq=False)
class State:
    buffers: list[Buffer]
    arrays: list[Lanes]

    @classmethod
    def of(cls, mentions: Iterable[Mentions]) -> "State":
        memory = [it for found in mentions for it in _memory(found)]
        buffers = {id(it._buffer): real(it._buffer) for it in memory if isinstance(it, Located)}
        statics = {id(it.data) for it in buffers.values()}
        arrays = [it for it in memory if isinstance(it, np.ndarray) and id(it.base) not in statics]
        return cls(
            [it for it in buffers.values() if it.writable],
            list({id(it): it for it in arrays if it.flags.writeable}.values()),
        )

    def __bool__(self) -> bool:
        return bool(self.buffers or self.arrays)

    def checkpoint(self, heap: Heap | None) -> Callable[[], None]:
        """A function that puts it all back as it is now."""
        contents = [(it, it.copy()) for it in (*self.arrays, *(buffer.data for buffer in self.buffers))]
        restore_heap = heap and heap.checkpoint()

        def restore() -> None:
            for array, content in contents:
                array[...] = content
            if restore_heap:
                restore_heap()

        return restore


def _memory(mentions: Mentions) -> Iterator[Located | Lanes]:
    """A module's other statics count too: a function pointer, or another global, may lead to them."""
    yield from mentions.memory
    for namespace in mentions.namespaces:
        yield from (it for it in list(namespace.values()) if _is_static(it))


def _is_static(thing: object) -> TypeGuard[Located]:
    return isinstance(thing, Located) and isinstance(thing._buffer, Static)


def globals_of(mentions: Mentions, wanted: Iterable[str] = ()) -> Globals:
    """A loaded file makes a global only when something names it, so name those that are `wanted`."""
    for module in (namespace[LOADED] for namespace in mentions.namespaces if LOADED in namespace):
        for name in wanted:
            with suppress(AttributeError, SimdemuError):
                getattr(module, name)
    found: dict[str, Located] = {}
    for it in filter(_is_static, _memory(mentions)):
        if isinstance(it._buffer, Static) and it._buffer.is_extern and it._buffer.writable and not it._offset:
            found.setdefault(it._buffer.name, it)
    return found


def image_of(variables: Globals, known: Known) -> Effects:
    """Their values, and all that they point to."""
    image = Effects()
    for name, variable in variables.items():
        image.include(contents_of(name, variable, known, is_single=True))
    return image
