"""What the running code is inside of: a target, a trace, a compilation, or a call that may be undone."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from inspect import CO_ASYNC_GENERATOR, CO_GENERATOR
from types import FrameType
from typing import Any, Protocol, TypeVar

from .vocabulary import Lanes, Word

T = TypeVar("T")
Watched = TypeVar("Watched", contravariant=True)  # `Buffer`, which imports this


class Tracer(Protocol):
    """Turns the primitives of `control_flow` into compiled code."""

    @property
    def location(self) -> tuple[str, str, int] | None:
        """The function, file and line that it is at."""

    def attempt(self, quick: Callable[..., T], exact: Callable[..., T], args: tuple[object, ...]) -> T: ...
    def leave_if(self, condition: Word) -> None: ...
    def rarely(self, condition: Word, action: Callable[[], None]) -> None: ...
    def call_cold(self, function: Callable[..., T], args: tuple[object, ...]) -> T: ...
    def call_python(self, function: Callable[..., Lanes], args: tuple[Lanes, ...]) -> Lanes: ...
    def first_index(self, limit: Word, stops: Callable[[Word], Word]) -> Word: ...
    def accumulate(
        self, step: Callable[..., Lanes], total: Lanes, count: Word, columns: tuple[Lanes, ...]
    ) -> Lanes: ...
    def fault_if(
        self, condition: Word, make_error: Callable[..., Exception], words: tuple[Word, ...]
    ) -> None: ...


class Recorder(Protocol):
    """Makes the steps of a trace."""

    def record(self, name: str, operation: Callable[..., T], *args: object) -> T: ...


class Observer(Protocol[Watched]):
    """Is told of every access to memory, by the offsets of its bytes."""

    def loaded(self, buffer: Watched, offsets: Lanes) -> None: ...
    def stored(self, buffer: Watched, offsets: Lanes) -> None: ...
    def moved(self, buffer: Watched, offset: int, size: int, source: tuple[Watched, int] | None) -> None: ...


class Journal:
    """What each store overwrote, so that a stepped call can be undone and compiled instead."""

    def __init__(self) -> None:
        self.entries: list[tuple[Any, Any, Any]] = []  # `container[where] = old` takes one back
        self.postponed: list[Callable[[], object]] = []  # what could not be undone, such as printing

    def undo_to(self, length: int) -> None:
        while len(self.entries) > length:
            container, where, old = self.entries.pop()
            container[where] = old


class Trial(Protocol):
    """A stepped call that the journal can still undo."""

    def is_over(self) -> bool: ...
    def restart_if_compiled(self) -> None: ...


class Work:
    """What the kernels of one thread have done, and are doing."""

    __slots__ = ("began", "depth", "interrupted", "running", "stepped", "trials", "turns")

    def __init__(self) -> None:
        self.turns = 0  # of all loops so far
        self.stepped = 0  # those of them on the step engine
        self.depth = 0  # the calls that are running
        self.began = 0  # the turns before the outermost of them
        self.running: set[object] = set()  # their kernels
        self.trials: list[Trial] = []  # outermost first
        self.interrupted = False

    def check_interrupt(self) -> None:
        """Deep calls go on in other threads, which no signal reaches."""
        if self.interrupted:
            raise KeyboardInterrupt


class Context(threading.local):
    """Each `with` block of a target or a trace has its own, so that asyncio's tasks keep theirs.

    A thread that inherits one, as through `asyncio.to_thread`, runs `__init__` again. It gets the same
    kind of machine, with registers of its own and no trace.
    """

    def __init__(self, new_target: Callable[[], object] | None = None) -> None:
        self.new_target = new_target
        self.target: object = None  # `model.target` makes it when it is first needed
        self.tracer: Tracer | None = None
        self.recorder: Recorder | None = None  # None inside an operation that it records
        self.observer: Observer[Any] | None = None
        self.journal: Journal | None = None
        self.work = Work()
        self.work_limit: int | None = None
        self.outer: Context | None = None
        self.opener: object = None  # the target or trace whose `with` block this is
        self.generators: frozenset[FrameType] = frozenset()  # that were running when such a block began
        self.suspended: frozenset[FrameType] = frozenset()  # those of outer blocks that had yielded by then

    @property
    def is_foreign(self) -> bool:
        """Whether a generator has gone on, and finds this block in place of its own."""
        return any(it.f_back is not None for it in self.suspended)


class _Guarded(Context):
    """Inside the block of a generator that has yielded. No other context pays for the test."""

    @property
    def target(self) -> object:
        if self.is_foreign:
            raise RuntimeError(
                "a generator went on inside a `with` block of a target or trace that began after its own: "
                "end the generator's block before each `yield`"
            )
        return vars(self)["target"]

    @target.setter
    def target(self, value: object) -> None:
        vars(self)["target"] = value


_current = ContextVar("simdemu", default=Context())  # noqa: B039 (its state is each thread's own)
now = _current.get


def enter(new_target: Callable[[], object] | None = None, *, is_guarded: bool = False) -> Context:
    """Begin a block, which inherits all but the target if it has a new one."""
    outer = now()
    inner = (_Guarded if is_guarded else type(outer))(new_target or outer.new_target)
    vars(inner).update(vars(outer), new_target=inner.new_target, outer=outer, opener=None)
    if new_target is not None:
        inner.target = None
    _current.set(inner)
    return inner


def begin(opener: object, new_target: Callable[[], object] | None = None) -> Context:
    """Enter a block of the user's, which a generator may leave open when it yields."""
    suspended = {it for it in now().generators if it.f_back is None}
    inner = enter(new_target, is_guarded=bool(suspended))
    inner.suspended |= suspended
    inner.opener, inner.generators = opener, frozenset(_running_generators())
    return inner


def _running_generators() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        if frame.f_code.co_flags & (CO_GENERATOR | CO_ASYNC_GENERATOR):
            yield frame
        frame = frame.f_back


def end(opener: object) -> None:
    """With generators, blocks that began later may still be open, and they stay so."""
    block, later = now(), []
    while block.opener is not opener or block.is_foreign:
        assert block.outer is not None, "a block ended in another thread than the one it began in"
        later.append(block)
        block = block.outer
    if not any(it.opener is not None for it in later):
        assert block.outer is not None
        _current.set(block.outer)
        return
    later[-1].outer = block.outer
    for it in later:
        it.suspended -= block.generators


def leave() -> None:
    outer = now().outer
    assert outer is not None, "a block ended in another thread than the one it began in"
    _current.set(outer)


def leave_if_open(block: Context) -> None:
    """For a generator's block. If Ctrl-C skips its end, that comes later, when the generator is freed."""
    here: Context | None = now()
    while here is not None and here is not block:
        here = here.outer
    if here is not None and here.outer is not None:
        _current.set(here.outer)


def return_to(here: Context, target: object) -> None:
    """After an exception: Ctrl-C can fall within a block's own entry or exit, and leave it open."""
    here.target = target
    _current.set(here)
