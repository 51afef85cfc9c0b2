"""What translated code needs and no C library has a function for."""

from collections.abc import Sequence

import attrs
import numpy as np

from ..lanes import Fault, Lanes, fault_if
from ..lanes import splat as repeated
from ..model.types.codec import Plain, lanes_of, loaded
from ..model.types.pointers import Pointer, pointer_type, void
from ..model.types.recorded import recorded
from ..model.types.registers import Register
from ..model.types.scalars import as_scalar
from ..model.types.value import TypeOf, Value, describe, resolved, traceable


def _of_lanes(kind: type[Plain], lanes: Lanes) -> Plain:
    return loaded(kind, lambda dtype, count, start: lanes.view(dtype)[start // dtype.itemsize :][:count])


@traceable
def bit_cast(ctype: TypeOf[Plain], value: Plain | float) -> Plain:
    """The same bits as a number or a register of another type."""
    kind, source = resolved(ctype), value if isinstance(value, Value) else as_scalar(value)
    if kind._size() != source._size():
        raise TypeError(f"cannot bit_cast {describe(source)} to {kind.__name__}: their sizes differ")
    return recorded(f"bit_cast<{kind.__name__}>")(lambda given: _of_lanes(kind, lanes_of(given)))(source)


@attrs.frozen
class Shuffle:
    """The operation of a `shuffle` step, from which a trace learns where each lane came from."""

    kind: type[Register]
    lanes: tuple[int, ...]

    def __call__(self, *given: Register) -> Plain:
        together = np.concatenate([each._lanes.view(self.kind.element.dtype) for each in given])
        return _of_lanes(self.kind, together[np.array(self.lanes)])


@traceable
def shuffle(ctype: TypeOf[Register], lanes: Sequence[int], *vectors: Register) -> Plain:
    """A vector of the lanes with these numbers, which run on from one vector to the next."""
    kind = resolved(ctype)
    if len(lanes) != kind.count:
        raise ValueError(f"{kind.__name__} has {kind.count} lanes, not {len(lanes)}")
    return recorded("shuffle")(Shuffle(kind, tuple(lanes)))(*vectors)


@traceable
def splat(ctype: TypeOf[Register], lane: object) -> Register:
    """A vector with the same number in every lane, however many it has."""
    kind = resolved(ctype)
    return recorded("splat")(lambda given: kind._of(repeated(given._lane(), kind.count)))(
        kind.element._convert(lane)
    )


@traceable
def check_alignment(pointer: Pointer, align: int) -> None:
    """Fault unless the address of what is to be copied or filled is a multiple of this power of two."""
    excess = pointer_type(void, True)._convert(pointer)._address() & (align - 1)
    fault_if(
        excess != 0,
        lambda excess: Fault(f"misaligned copy or fill: the address is {excess} past a multiple of {align}"),
        excess,
    )


@traceable
def fault(reason: str) -> None:
    """Raise `simdemu.Fault`."""
    fault_if(True, lambda: Fault(reason))
