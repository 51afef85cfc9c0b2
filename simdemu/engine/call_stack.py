"""The depth of kernels' calls, which neither Python's recursion limit nor the thread's stack may decide."""

import contextvars
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from ..lanes import Fault, now
from ..model.target import current_target
from . import trials
from .language.function import Function
from .limits import COUNTED_TURNS, endless_recursion

T = TypeVar("T")

MAX_DEPTH = 1 << 14  # running calls
MAX_SITES = (1 << 21) - (1 << 16)  # their variables, each of which has a region of the address space
STACK_BYTES = 224 << 20  # their arrays
_CALLS_PER_THREAD = 48  # a stepped call takes up to ten of Python's frames

_stack_size_lock = threading.Lock()


class CallTracer(ABC):
    """The `now().tracer` of a kernel that is being compiled."""

    @abstractmethod
    def call_kernel(self, function: Function, args: tuple[object, ...]) -> object: ...


def too_deep() -> Fault:
    return Fault(f"stack overflow: more than {MAX_DEPTH:,} calls are running")


def too_large() -> Fault:
    return Fault(
        f"stack overflow: the running calls have more than {STACK_BYTES >> 20} MiB of locals, "
        f"or {MAX_SITES:,} variables"
    )


def step(function: Function, args: tuple[object, ...]) -> object:
    """Run a call on the step engine."""
    work = now().work
    if not work.depth:
        work.began = work.turns
    if is_recursive := function in work.running:
        _begin_recursion()
    work.running.add(function)
    work.depth += 1
    try:
        if work.depth % _CALLS_PER_THREAD:
            return function.step(args)
        if current_target().space.local_bytes() > STACK_BYTES:
            raise too_large()
        return on_new_stack(lambda: function.step(args))
    finally:
        work.depth -= 1
        if not is_recursive:
            work.running.remove(function)


def _begin_recursion() -> None:
    """It counts as a turn of a loop."""
    here = now()
    work, limit = here.work, here.work_limit or COUNTED_TURNS
    work.turns += 1
    if work.depth >= MAX_DEPTH:
        raise too_deep()
    if current_target().space.frame_top > MAX_SITES:
        raise too_large()
    if work.turns - work.began > 2 * limit:  # twice, so that a loop around it is the first to be blamed
        raise endless_recursion(limit)
    if not work.turns % 16:
        trials.look()


def on_new_stack(action: Callable[[], T], size: int = 8 << 20) -> T:
    """`action()` in a thread that takes this one's place meanwhile, with a stack of `size` bytes."""
    state, work = vars(now()), now().work
    results: list[T] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        vars(now()).update(state)
        try:
            results.append(action())
        except Fault as fault:  # it says where it is, and a traceback of all the calls would be enormous
            errors.append(fault.with_traceback(None))
        except BaseException as error:
            errors.append(error)
        state.update(vars(now()))
        done.set()

    thread = threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True)
    try:
        with _stack_size_lock:
            usual = threading.stack_size(size)
            try:
                thread.start()
            finally:
                threading.stack_size(usual)
        while not done.wait(0.1):  # not every system lets a signal end a wait
            pass
    except BaseException:  # from a signal's handler, which runs only in the main thread
        work.interrupted = True
        try:
            if thread.ident is not None:
                done.wait()
        finally:
            work.interrupted = False
        raise
    if errors:
        raise errors.pop()
    return results[0]
