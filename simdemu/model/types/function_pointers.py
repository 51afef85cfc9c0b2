"""Pointers to functions."""

import itertools
from collections.abc import Callable
from typing import ClassVar, Self
from weakref import WeakValueDictionary

from ...lanes import I64, Fault, cast
from ..cpu import Cpu
from .scalars import Integer, uint32_t, uint64_t
from .value import describe

_addresses = itertools.count(0xB7A30, 16)  # far from round numbers, so that a size is not taken for one
_kinds: "WeakValueDictionary[int, type[FunctionPointer]]" = WeakValueDictionary()  # by address


class FunctionPointer(Integer):
    """Subclass it for each signature. Calling the class points to a kernel, and calling a value calls that.

    It is an integer so that it can be stored, compared and compiled as one.
    """

    __slots__ = ()
    traceable = True
    targets: ClassVar[dict[int, Callable[..., object]]]  # by address

    def __init_subclass__(cls, size: int = 8) -> None:
        """`size` is 4 for 32-bit Arm."""
        kind = {4: uint32_t, 8: uint64_t}[size]
        cls.promoted = kind  # type: ignore[assignment]
        cls.dtype, cls.array_dtype, cls.min, cls.max = kind.dtype, kind.dtype, kind.min, kind.max
        cls.targets = {}

    @classmethod
    def admit(cls, function: Callable[..., object]) -> int:
        """Give a function an address. Compiled code can call only those that had one when it was made."""
        address = next((address for address, known in cls.targets.items() if known is function), None)
        cls.targets[address := address or next(_addresses)] = function
        _kinds[address] = cls
        return address

    @classmethod
    def _convert(cls, value: object, cpu: Cpu | None = None) -> Self:
        if type(value) is cls:
            return value
        if value is None or (type(value) is int and value == 0):
            return cls._of(0)
        if isinstance(value, Integer) or not callable(value):
            raise TypeError(f"expected {cls.__name__}, or a kernel, not {describe(value)}")
        return cls._of(cls.admit(value))

    @property
    def target(self) -> Callable[..., object]:
        """The kernel that it points to."""
        if (address := int(self)) not in self.targets:
            raise bad_call(address)
        return self.targets[address]

    def __call__(self, *args: object) -> object:
        return self.target(*args)

    def __eq__(self, other: object) -> bool:
        return self.promoted._of(self._bits) == self.promoted._of(self._convert(other)._bits)

    def __ne__(self, other: object) -> bool:
        return self.promoted._of(self._bits) != self.promoted._of(self._convert(other)._bits)

    __hash__ = Integer.__hash__

    def __repr__(self) -> str:
        return f"<{type(self).__name__} to {self.targets.get(int(self), 'nothing')}>"


def bad_call(address: int) -> Fault:
    pointer = "a function pointer that points to no function" if cast(address, I64) else "a null pointer"
    return Fault(f"call through {pointer}")


def function_at(address: int) -> FunctionPointer | None:
    kind = _kinds.get(address)
    return None if kind is None else kind._of(address)
