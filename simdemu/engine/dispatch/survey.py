"""Which operations some code has, on paths that run and on those that do not."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self, TypeVar

from ...errors import users_frame
from ...lanes import context, now
from ...model.target import current_target
from ...model.types.recorded import unrecorded

T = TypeVar("T")


class Site(NamedTuple):
    name: str  # as a step of a trace has it
    result: type
    file: str
    line: int


class Onlooker(ABC):
    """Inside its `with` block, it sees operations as the recorder of a trace would."""

    def __enter__(self) -> Self:
        current_target()  # or the block would make one of its own
        context.enter().recorder = self
        return self

    def __exit__(self, *_: object) -> None:
        context.leave()

    @abstractmethod
    def record(self, name: str, operation: Callable[..., T], *args: object) -> T: ...


class Survey(Onlooker):
    """Inside its `with` block, a kernel is read as for compiling, which takes every branch.

    Of code that cannot be compiled, it sees only what runs.
    """

    def __init__(self, name_of: Callable[[str, Sequence[object]], str]) -> None:
        """`name_of` names a site by its step's name and operands, of which it may read only constants."""
        self._name_of = name_of
        self.sites: set[Site] = set()
        self.has_stepped = False  # so another call may show more
        self._is_readable: dict[object, bool] = {}

    def record(self, name: str, operation: Callable[..., T], *args: object) -> T:
        with unrecorded():
            result, name = operation(*args), self._name_of(name, args)
        if (tracer := now().tracer) is None:
            self.has_stepped, frame = True, users_frame()
            self.sites.add(Site(name, type(result), frame.f_code.co_filename, frame.f_lineno))
        elif tracer.location is not None:
            self.sites.add(Site(name, type(result), *tracer.location[1:]))
        return result

    def has_read(self, kernel: object, read: Callable[[], bool]) -> bool:
        """`read` takes a kernel through the compiler's tracer, and says whether that worked."""
        if kernel not in self._is_readable:
            self._is_readable[kernel] = read()
            self.has_stepped |= not self._is_readable[kernel]
        return self._is_readable[kernel]
