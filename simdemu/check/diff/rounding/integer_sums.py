"""Integer sums that A converts to floats whole, and B in parts, as over the blocks of a quantised vector.

To A such a sum is one term, however much cancels in it. Only B's run shows how large the parts are.
"""

import attrs
import numpy as np

from ....fp import Algebra
from ....lanes import I32, I64, Lanes
from .tape import Tape

_MOST_PARTS = 16  # the lanes of the widest register; more would be a float sum in place of an integer one
_ADDITIONS = (Algebra.SUM, Algebra.DIFFERENCE, Algebra.PRODUCT_PLUS, Algebra.PLUS_PRODUCT)


@attrs.frozen(eq=False)
class Parts:
    count: int  # of each sum
    magnitudes: Lanes  # for each integer that A converts, the total of its parts' magnitudes


def converted_integers(tape: Tape) -> Lanes:
    """By their low 32 bits. There are none if nothing is added up as a float."""
    bits = tape.operands(0)[0][tape.rows_with(Algebra.FROM_INTEGER)]
    return bits.astype(I32).astype(I64)[: None if len(tape.rows_with(*_ADDITIONS)) else 0]


def parts_of(wholes: Lanes, parts: Lanes) -> Parts | None:
    """None unless they are other partial sums of the same total."""
    count = -(-len(parts) // len(wholes))
    is_regrouped = wholes.sum() == parts.sum() and not np.array_equal(np.sort(wholes), np.sort(parts))
    if not is_regrouped or not 0 < count <= _MOST_PARTS:
        return None
    if len(parts) == count * len(wholes) and np.array_equal(parts.reshape(-1, count).sum(1), wholes):
        return Parts(count, np.abs(parts).reshape(-1, count).sum(1))
    return Parts(count, np.full(len(wholes), count * np.abs(parts).max()))
