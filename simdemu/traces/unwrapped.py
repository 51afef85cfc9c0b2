"""Integer lanes that also carry what they would hold if no type had limits.

An intrinsic's own definition runs on them. Where the two part in its result, it wrapped or saturated.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..lanes import UNSIGNED, Lanes

_WRAPPING = (np.add, np.subtract, np.multiply, np.negative, np.absolute, np.left_shift)
_CLAMPING = (np.minimum, np.maximum)
_LONGEST_SHIFT = 128


class Unwrapped(np.ndarray[Any, Any]):
    """Any operation but those above, and moves of whole lanes, starts afresh from its result."""

    ideal: Lanes | None = None  # Python integers, unless they are the lanes' own values
    is_clamped = False  # against a constant, on the way here
    unbounded: Lanes | None = None  # of a minimum or maximum of two variables: the first
    as_unsigned = False  # whether lanes are read so, whatever their type
    taken: list["Unwrapped"]  # those that were turned into scalars

    def __array_finalize__(self, source: object) -> None:
        if isinstance(source, Unwrapped):
            self.as_unsigned, self.taken = source.as_unsigned, source.taken

    @classmethod
    def of(cls, lanes: Lanes, taken: list["Unwrapped"], *, as_unsigned: bool) -> "Unwrapped":
        made = lanes.view(cls)
        made.as_unsigned, made.taken = as_unsigned, taken
        return made

    def parted(self) -> Lanes:
        """By lane, whether the type's limits changed it."""
        return _ideal(self) != self._own()  # type: ignore[no-any-return]

    def _own(self) -> Lanes:
        plain = np.asarray(self)
        return (plain.view(UNSIGNED[self.itemsize]) if self.as_unsigned else plain).astype(object)

    def _made(self, result: Any, ideal: Callable[[], Lanes] | None, *sources: object) -> Any:
        if not isinstance(result, np.ndarray) or result.dtype.kind not in "iu":
            return np.asarray(result) if isinstance(result, Unwrapped) else result
        made = Unwrapped.of(np.asarray(result), self.taken, as_unsigned=self.as_unsigned)
        if ideal is not None:
            made.ideal = np.broadcast_to(ideal(), result.shape)
            made.is_clamped = any(getattr(it, "is_clamped", False) for it in sources)
        return made

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        result = getattr(ufunc, method)(*map(_plain, inputs), **{k: _plain(v) for k, v in options.items()})
        if method != "__call__" or options or (self.as_unsigned and ufunc is np.absolute):
            return self._made(result, None)
        if ufunc is np.left_shift:
            value, count = map(_ideal, inputs)
            return self._made(result, lambda: value << np.clip(count, 0, _LONGEST_SHIFT))
        unbounded = [getattr(it, "unbounded", None) for it in inputs]
        if ufunc in (np.add, np.subtract) and unbounded[0] is not None and unbounded[1] is None:
            # As in `maximum(a, b) - b`: an operand was clamped so that this would not wrap.
            clamped = self._made(result, lambda: ufunc(unbounded[0], _ideal(inputs[1])))
            clamped.is_clamped = True
            return clamped
        if ufunc in _WRAPPING:
            return self._made(result, lambda: ufunc(*map(_ideal, inputs)), *inputs)
        if ufunc in _CLAMPING and np.ndim(inputs[1]) == 0:
            clamped = self._made(result, lambda: _ideal(inputs[0]))
            clamped.is_clamped = True
            return clamped
        made = self._made(result, None)
        if ufunc in _CLAMPING and isinstance(made, Unwrapped):
            made.unbounded = _ideal(inputs[0])
        return made

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        result = function(*_plain(args), **kwargs)
        if function is np.where and len(args) == 3:
            return self._made(result, lambda: np.where(_plain(args[0]), *map(_ideal, args[1:])), *args)
        if function is np.concatenate and len(args) == 1 and not kwargs:
            return self._made(result, lambda: np.concatenate([*map(_ideal, args[0])]), *args[0])
        return self._made(result, None)

    def __getitem__(self, index: Any) -> Any:
        return self._made(np.asarray(self)[_plain(index)], lambda: _ideal(self)[_plain(index)], self)

    def astype(self, dtype: Any) -> Any:  # type: ignore[override]
        """A change of sign alone is no loss. Nor is a narrowing that a widening follows: it picks a field."""
        result = np.asarray(self).astype(dtype)
        if result.itemsize > self.itemsize and self.as_unsigned:
            return result  # the definition has chosen the sign
        keeps = result.itemsize < self.itemsize or result.dtype == self.dtype
        return self._made(result, (lambda: _ideal(self)) if keeps else None, self)

    def item(self) -> Any:  # type: ignore[override]
        self.taken.append(self)
        return np.asarray(self).item()


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return type(value)(map(_plain, value))
    return np.asarray(value) if isinstance(value, Unwrapped) else value


def _ideal(value: Any) -> Lanes:
    if isinstance(value, Unwrapped):
        return value._own() if value.ideal is None else value.ideal
    return np.asarray(value).astype(object)
