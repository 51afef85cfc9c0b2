"""Which engine runs a call, and the cache of compiled kernels."""

import math
import threading
from collections import OrderedDict
from time import thread_time
from typing import TYPE_CHECKING, Any

from ...lanes import now
from ...model.target import current_target
from ...model.types.pointers import Pointer
from ...model.types.recorded import unrecorded
from ...model.types.scalars import Integer
from .. import trials
from ..compiler import native
from ..compiler.guards import argument_key
from ..errors import CompileError, NeedsConstant, OverBudget
from ..language.function import Function
from .survey import Survey

if TYPE_CHECKING:
    from ..compiler.program import Program

MAX_PROGRAMS = 256
_MAX_VARIANTS = 16  # of one kernel and argument types: for other globals, or other constant arguments

# Compiling inlines every call, which for a whole program can take minutes. So `auto` gives it an allowance.
# If that is too little, it steps for as long, and tries again with twice as much.
FIRST_ALLOWANCE = 2.0  # seconds
_SECONDS_PER_BYTE = 2e-6  # more allowance for an array: about the least that stepping over it takes
_OPERATIONS_PER_SECOND = 7500  # that are compiled

_lock = threading.Lock()
_recent: OrderedDict["Program", "_Record"] = OrderedDict()  # the least recently used first


class _Record:
    """What is known of one kernel on one build with one list of argument types."""

    __slots__ = ("constants", "postponement", "programs", "seconds")

    def __init__(self) -> None:
        self.seconds = 0.0  # spent stepping it since the last try at compiling
        self.postponement = 0.0  # the allowance of that try, if it was too little
        self.constants: tuple[int, ...] = ()  # the positions of arguments that serve as immediates
        self.programs: list[tuple[tuple[int, ...], Program]] = []  # with the values of those

    def program(self, args: tuple[Any, ...]) -> "Program | None":
        for values, program in self.programs:
            if values == _values(args, program.constants) and program.guards.hold():
                return program
        return None

    def patience(self) -> float:
        """The seconds left to step before the next try at compiling."""
        return (self.postponement or trials.STEP_BUDGET) - self.seconds

    def trial(self, function: Function, args: tuple[Any, ...]) -> trials.Trial:
        def compile() -> bool:
            if self.postponement and not trial.is_over():
                return False
            refusal = self.compile(function, args).refusal
            trial.deadline = thread_time() + self.postponement
            return refusal is None

        trial = trials.Trial(self.patience(), compile)
        return trial

    def compile(self, function: Function, args: tuple[Any, ...]) -> "Program":
        allowance = max(FIRST_ALLOWANCE, 2 * self.postponement, _largest_array(args) * _SECONDS_PER_BYTE)
        budget = allowance * _OPERATIONS_PER_SECOND if current_target().engine == "auto" else math.inf
        program = _traced(function, args, self.constants, budget)
        self.seconds = self.postponement = 0.0
        if isinstance(program.refusal, OverBudget):
            self.postponement = allowance
            return program
        if program.refusal is None:
            self.constants = tuple(program.constants)
            program.link()
        with _lock:
            for _, dropped in self.programs[_MAX_VARIANTS - 1 :]:
                _recent.pop(dropped, None)
            self.programs = [(_values(args, program.constants), program), *self.programs[: _MAX_VARIANTS - 1]]
            _recent[program] = self
            while len(_recent) > MAX_PROGRAMS:
                oldest, record = _recent.popitem(last=False)
                record.programs = [entry for entry in record.programs if entry[1] is not oldest]
        return program


def _values(args: tuple[Any, ...], positions: Any) -> tuple[int, ...]:
    return tuple([args[at].__index__() for at in positions])


def _traced(
    function: Function, args: tuple[Any, ...], constants: tuple[int, ...], budget: float
) -> "Program":
    """Trace with as few integer arguments compiled in as its immediates allow."""
    from ..compiler.program import Program

    host = native.this_host()
    program = Program(function, args, constants, host, budget)
    integers = tuple(at for at, arg in enumerate(args) if isinstance(arg, Integer))
    if not isinstance(program.refusal, NeedsConstant) or integers == constants:
        return program
    best = Program(function, args, integers, host, budget)
    if best.refusal is not None:
        return program
    for at in integers:
        fewer = Program(function, args, tuple(kept for kept in best.constants if kept != at), host, budget)
        best = best if fewer.refusal else fewer
    return best


def run(function: Function, args: tuple[Any, ...]) -> Any:
    target = current_target()
    if target.engine == "step":
        return function.step(args)
    survey = now().recorder
    if isinstance(survey, Survey) and survey.has_read(function, lambda: _is_traceable(function, args)):
        with unrecorded():
            return run(function, args)
    try:
        if now().recorder is not None:
            raise CompileError("a trace is being recorded")
        key = target.build, *map(argument_key, args)
    except CompileError as error:
        if target.engine == "compiled":
            raise CompileError(
                f"{function.file}:{function.line}: cannot compile {function.name}: {error}"
            ) from None
        return function.step(args)
    record = function.records.get(key) or function.remember(key, _Record())
    program = record.program(args)
    if program is None:
        if target.engine == "auto" and _steps_first(record, args):
            start = thread_time()
            with record.trial(function, args):
                result = function.step(args)
                record.seconds += thread_time() - start
                return result
            return run(function, args)
        trials.conclude_all()
        program = record.compile(function, args)
        if record.postponement:
            return run(function, args)
    if program.refusal is not None:
        if target.engine == "compiled":
            raise program.refusal.with_traceback(None)
        return function.step(args)
    if trials.in_trial():
        if not _is_large(args):
            return function.step(args)
        trials.conclude_all()
    with _lock:
        if program in _recent:
            _recent.move_to_end(program)
    return program(args)


def _is_traceable(function: Function, args: tuple[Any, ...]) -> bool:
    try:
        for arg in args:
            argument_key(arg)
    except CompileError:
        return False
    return _traced(function, args, (), math.inf).refusal is None


def _steps_first(record: _Record, args: tuple[Any, ...]) -> bool:
    if _is_large(args):
        return record.postponement > 0 and record.patience() > 0
    return record.patience() > 0 or trials.in_trial()  # a caller on trial decides for both


def _is_large(args: tuple[Any, ...]) -> bool:
    """Whether the arrays alone suggest more work than stepping's budget."""
    return _largest_array(args) >= 1 << 16


def _largest_array(args: tuple[Any, ...]) -> int:
    return max((arg._buffer.size for arg in args if isinstance(arg, Pointer)), default=0)
