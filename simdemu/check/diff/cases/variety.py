"""Whether the outputs ever depended on the inputs. If not, agreement shows nothing."""

import zlib

import attrs
import numpy as np

from ....lanes import Lanes
from ..calls.running import Outcome
from ..inputs.draw import RETURN, Case, DrawnCount, DrawnLanes

_FIRST_LOOK = 1 << 16  # lanes, which mostly settle it without temporaries as large as the buffer


@attrs.frozen(eq=False)
class _Inert:
    """An output of which each lane has so far always had one value, or always kept that of the input."""

    bits: Lanes
    is_constant: Lanes
    is_kept: Lanes

    def merged(self, other: "_Inert") -> "_Inert | None":
        """None if it is inert no longer."""
        short, long = sorted((self, other), key=lambda it: len(it.bits))
        for count in sorted({min(len(short.bits), _FIRST_LOOK), len(short.bits)}):
            is_constant = short.is_constant[:count] & long.is_constant[:count]
            is_constant &= short.bits[:count] == long.bits[:count]
            is_kept = short.is_kept[:count] & long.is_kept[:count]
            if not (is_constant | is_kept).all():
                return None
        return _Inert(
            long.bits, np.r_[is_constant, long.is_constant[count:]], np.r_[is_kept, long.is_kept[count:]]
        )


@attrs.define
class Variety:
    """It stops growing, and costs nothing more, once an output has varied."""

    outputs_vary: bool = False
    sizes_vary: bool = False  # those of the outputs
    _inert: dict[str, _Inert] = attrs.Factory(dict)
    _rest: object = None  # all else about the outcome
    # By name and sort ("count", "input" or "inout"), a checksum of the values; None once they have varied:
    _inputs: dict[tuple[str, str], int | None] = attrs.Factory(dict)

    def add(self, case: Case, outcome: Outcome, *, is_sweep: bool) -> None:
        """In a sweep each lane is a case."""
        if self.outputs_vary:
            return
        effects = outcome.effects
        # A length that is handed back, as a number or as the end of a buffer, says nothing of the data.
        ends = {f"{name} + {it.bits.nbytes} byte": name for name, it in effects.outputs.items()}
        pointers = {name: ends.get(it.removesuffix("s"), it) for name, it in effects.pointers.items()}
        sizes = [it.value for it in case.drawn.values() if isinstance(it, DrawnCount) and it.is_size]
        one = Variety(rest=(sorted(effects.outputs), pointers))
        for name, drawn in case.drawn.items():
            if isinstance(drawn, DrawnCount):
                one._inputs[name, "count"] = drawn.value
            elif not drawn.is_fixed and drawn.domain.size > 1:
                sort = "inout" if name in effects.outputs else "input"
                one._inputs[name, sort] = zlib.crc32(np.ascontiguousarray(drawn.bits).data)
        for name, output in effects.outputs.items():
            bits, before = output.bits, case.drawn.get(name)
            if is_sweep:
                one.outputs_vary |= bool((bits != bits[:1]).any())
                bits = bits[:1]
            is_comparable = isinstance(before, DrawnLanes) and before.bits.shape == bits.shape
            is_kept = before.bits == bits if is_comparable else np.broadcast_to(False, len(bits))  # type: ignore[union-attr]
            if name == RETURN and len(bits) == 1 and len(effects.outputs) > 1:
                is_kept = np.array([int(bits[0]) in sizes])
            one._inert[name] = _Inert(bits, np.broadcast_to(True, len(bits)), is_kept)
        self.absorb(one)

    def absorb(self, other: "Variety") -> None:
        self.sizes_vary |= other.sizes_vary
        self._rest = self._rest or other._rest
        self.outputs_vary |= other.outputs_vary or other._rest not in (None, self._rest)
        for key, checksum in other._inputs.items():
            self._inputs[key] = checksum if self._inputs.get(key, checksum) == checksum else None
        for name, inert in other._inert.items():
            known = self._inert.setdefault(name, inert)
            self.sizes_vary |= len(known.bits) != len(inert.bits)
            if known is not inert and not self.outputs_vary:
                merged = known.merged(inert)
                self.outputs_vary, self._inert[name] = merged is None, merged or known
        if self.outputs_vary:
            self._inert.clear()

    def varied(self, sort: str) -> bool:
        return any(checksum is None for (_, its), checksum in self._inputs.items() if its == sort)
