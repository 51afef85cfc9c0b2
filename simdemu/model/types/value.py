"""What all of C's types have in common. A type is a class, and its values are instances."""

from collections.abc import Callable
from typing import Any, Self, TypeAlias, TypeGuard, TypeVar

from ...lanes import Buffer, Word
from ..arch import ARCHS, Arch
from ..target import current_target

CType: TypeAlias = Any  # a subclass of Value, or a TargetType
F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


class Value:
    """As in `namedtuple`, the protocol's names start with `_` only to stay clear of a struct's fields."""

    __slots__ = ()
    __array_ufunc__ = None  # or `np.float32(2) * x` would be NumPy's arithmetic

    @classmethod
    def _convert(cls, value: Any) -> Self:
        """C's implicit conversion, as in an assignment. Calling the class is the explicit cast."""
        raise NotImplementedError

    @classmethod
    def _size(cls) -> int:
        raise NotImplementedError

    @classmethod
    def _align(cls) -> int:
        return cls._size()

    @classmethod
    def _load(cls, buffer: Buffer, offset: Word, aligned: bool = True) -> Self:
        """`aligned` says whether C promises that the address suits the type."""
        raise NotImplementedError

    @classmethod
    def _store(cls, buffer: Buffer, offset: Word, value: Any, aligned: bool = True) -> None:
        """Convert the value to this type and store it."""
        raise NotImplementedError

    @classmethod
    def _poison(cls) -> Self:
        """What an uninitialised variable holds."""
        return cls.from_bytes(bytes([current_target().poison]) * cls._size())

    @classmethod
    def from_bytes(cls, raw: bytes) -> Self:
        """The value whose C object has these little-endian bytes."""
        raise NotImplementedError

    def tobytes(self) -> bytes:
        """The little-endian bytes of the C object."""
        raise NotImplementedError

    def _truth(self) -> Word:
        """Whether C takes the value as true."""
        raise TypeError(f"a {type(self).__name__} is neither true nor false")

    def __bool__(self) -> bool:
        return bool(self._truth())

    def __reduce__(self) -> Any:
        return self.from_bytes, (self.tobytes(),)


class TargetType:
    """A name such as `size_t`, which stands for different types on different targets."""

    def __init__(self, name: str, choose: Callable[[Arch], CType]) -> None:
        self.__name__, self._by_arch = name, {arch: choose(arch) for arch in ARCHS}

    def __call__(self, *args: Any) -> Any:
        return resolved(self)(*args)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(resolved(self), name)

    def __instancecheck__(self, value: Any) -> bool:
        return isinstance(value, resolved(self))

    def __repr__(self) -> str:
        return f"c.{self.__name__}"


def resolved(ctype: CType) -> CType:
    """The class that a type stands for on the current target."""
    return ctype._by_arch[current_target().arch] if type(ctype) is TargetType else ctype


def is_a(thing: object, base: type[T]) -> TypeGuard[type[T]]:
    """`issubclass`, for what may be no class at all."""
    return isinstance(thing, type) and issubclass(thing, base)


def is_ctype(thing: Any) -> bool:
    return type(thing) is TargetType or is_a(thing, Value)


def exact_bytes(ctype: CType, raw: Any) -> bytes:
    """The bytes of a bytes-like object, which must be as many as the type has."""
    content = memoryview(raw).tobytes()
    if len(content) != ctype._size():
        raise ValueError(f"{ctype.__name__} has {ctype._size()} bytes, not {len(content)}")
    return content


def describe(value: Any) -> str:
    """What a value is, for an error message."""
    if isinstance(value, Value):
        return type(value).__name__
    if value is None:
        return "None"
    if hasattr(value, "dtype") and hasattr(value, "ndim"):
        return f"an array of {value.dtype}" if value.ndim else f"a NumPy {value.dtype}"
    return f"a Python {type(value).__name__}"


def traceable(function: F) -> F:
    """Mark a function as one that a compiled kernel may call.

    It must touch run-time values only through C's types and the lane vocabulary, and read nothing
    that can change but the target.
    """
    vars(function)["traceable"] = True
    return function


def constant_function(function: F) -> F:
    """Mark a `traceable` function whose result depends on nothing but its arguments' types, as `sizeof`'s."""
    vars(function)["is_constant"] = True
    return traceable(function)


def assigns_arguments(function: F) -> F:
    """Mark a macro that assigns to its arguments. It returns their new values, and a kernel stores them."""
    vars(function)["assigns_arguments"] = True
    return function
