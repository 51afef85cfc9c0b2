"""The state from which each case starts: that after loading, and after the side's setup function."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial

import attrs

from ....c.terminal import hushed
from ....errors import UsageError
from ....frontend.module import Module, loader_of
from ....lanes import Fault, Lanes, real
from ....model.target import Target
from ....model.types.pointers import Located
from ....model.types.scalars import int32_t
from ....model.types.statics import ERRNO, static
from ..effects.modes import control_bits
from ..effects.outputs import Effects, Output
from ..effects.state import (
    Globals,
    State,
    globals_of,
    image_of,
    null_pointers_in,
    numbers_in,
    shares,
    variables_named,
)
from ..sides.loading import users_code
from ..sides.mentions import LOADED, Mentions, mentions_of
from ..sides.side import Side

_lock = threading.RLock()  # an executor's threads share the statics


@attrs.frozen(eq=False)
class Start:
    word: int  # of the control-and-status register
    variables: Globals = attrs.Factory(dict)
    image: Effects = attrs.Factory(Effects)  # of those
    restore: Callable[[], None] | None = None  # None if memory is as it was loaded


class Starts:
    """The sides may share their statics. So between runs, all are as they were loaded."""

    def __init__(
        self, sides: Sequence[Side], mentions: Sequence[Mentions], also: Collection[str] = ()
    ) -> None:
        """The variables that `also` names count as globals, even if they are static or constant."""
        self._sides, self._setups = sides, [side.setup_function() for side in sides]
        self._mentions, self._quiet = mentions, hushed if len(sides) > 1 else nullcontext
        self._made: dict[tuple[int, int], Start] = {}
        self._lanes: dict[int, dict[str, Output]] = {}
        with _lock:
            self.global_names = {name for found in mentions for name in globals_of(found)}
            self._globals = [globals_of(found, sorted(self.global_names)) for found in mentions]
            for variables, found in zip(self._globals, mentions, strict=True):
                variables |= variables_named(found, [it for it in also if it not in variables])
                self.global_names |= variables.keys()
            others = [
                mentions_of(it) for it in (*self._setups, *self._stand_in_for_errno()) if it is not None
            ]
            self._state = State.of([*mentions, *others])
            self._words = [*map(_word_after_loading, sides, mentions)]
            self._heaps, statics = [], [it.data for it in self._state.buffers]
            for side in sides:
                with side.target() as entered:
                    self._heaps.append(entered.space.heap_for(statics))
            self._unwind = [self._state.checkpoint(heap) for heap in self._heaps]
            # A built program that only flushes, as -ffast-math makes it, does so itself. That is shown
            # in its control register only if the other side starts with modes too.
            if any(self._words) and not any(map(self._shows_modes, range(len(sides)))):
                self._words, self._made = [None] * len(sides), {}

    def _shows_modes(self, number: int) -> bool:
        side, word = self._sides[number], self._words[number]
        flushing = side.arch.rules.flush_inputs | side.arch.rules.flush_results
        if word is not None:
            return not side.is_built or bool((word ^ side.arch.rules.reset) & ~flushing)
        with self.running(number, poison=0) as start:
            return bool(start.word & flushing)

    def _stand_in_for_errno(self) -> Iterator[Located]:
        """All C has it, but the translation of a file that never names it does not."""
        for variables, found in zip(self._globals, self._mentions, strict=True):
            is_translated = any(LOADED in it for it in found.namespaces) and not found.programs
            if is_translated and ERRNO in self.global_names and ERRNO not in variables:
                variables[ERRNO] = static(ERRNO, int32_t, extern=True)
                yield variables[ERRNO]

    def lanes(self, number: int) -> dict[str, Output]:
        """The live numbers in a side's globals, and the pointers in those of an emulated side."""
        if number not in self._lanes:
            with self._sides[number].target():
                variables = self._globals[number]
                pointers = {} if self._sides[number].is_built else null_pointers_in(variables)
                self._lanes[number] = numbers_in(variables) | pointers
        return self._lanes[number]

    @property
    def constants(self) -> set[str]:
        """The globals that are constant on some side, and count for what they point to."""
        return {name for its in self._globals for name, it in its.items() if not real(it._buffer).writable}

    @property
    def has_state(self) -> bool:
        return bool(self._state)

    @property
    def has_unseen_state(self) -> bool:
        """Whether there is any in Python's objects or in a built program, which `memory` does not show."""
        return bool(self._state.savers)

    def memory(self) -> list[Lanes]:
        """Of the statics, and of Python's arrays."""
        return [*self._state.arrays, *(buffer.data for buffer in self._state.buffers)]

    @contextmanager
    def running(self, number: int, poison: int) -> Iterator[Start]:
        """A block on a side's target. What it does to the state is undone as it ends."""
        side = self._sides[number]
        if not self._state and side.setup is None and self._words[number] is None:
            with side.target(poison=poison) as entered, self._quiet():
                yield Start(int(entered.cpu.control.word))
            return
        with _lock, self._quiet():
            if (number, poison) not in self._made:
                with self._undone(number, poison) as entered:
                    self._made[number, poison] = self._set_up(number, entered)
            start = self._made[number, poison]
            with self._undone(number, poison) as entered:
                entered.cpu.write(start.word)
                if start.restore:
                    start.restore()
                yield start

    @contextmanager
    def _undone(self, number: int, poison: int) -> Iterator[Target]:
        with self._sides[number].target(poison=poison) as entered:
            entered.space.heap = self._heaps[number]
            try:
                with self._state.growing(partial(self._add_global, number)):
                    yield entered
            finally:
                self._unwind[number]()

    def _add_global(self, maker: int, name: str, variable: Located) -> None:
        """One that a side has made during a call."""
        self.global_names.add(name)
        for number, variables in enumerate(self._globals):
            if number == maker or (
                name not in variables and shares(self._mentions[number], self._mentions[maker], variable)
            ):
                variables[name] = variable
        for start in self._made.values():
            if start.variables.get(name) is variable:
                start.image.include(image_of({name: variable}, {}))

    def _set_up(self, number: int, entered: Target) -> Start:
        restore, what = None, f"the setup function of {self._sides[number].name}"
        if (loaded := self._words[number]) is not None:
            entered.cpu.write(loaded)
        if setup := self._setups[number]:
            try:
                with users_code(what):
                    setup()
            except Fault as fault:
                raise UsageError(f"{what} faulted: {fault}") from None
            restore = self._state.checkpoint(self._heaps[number])
        word = control_bits(entered.cpu.rules, entered.cpu.control.word)
        return Start(word, self._globals[number], image_of(self._globals[number], {}), restore)


def _word_after_loading(side: Side, mentions: Mentions) -> int | None:
    """Of its control register, if the constructors of its C set modes there."""
    for program in mentions.programs:
        rules = program.recipe.host.arch.rules
        if rules is side.arch.rules and (
            changed := control_bits(rules, program.child.start_word ^ rules.reset)
        ):
            return rules.reset ^ changed
    modules = (it.get(LOADED) for it in mentions.namespaces)
    loaders = (loader_of(it) for it in modules if isinstance(it, Module))
    words = (it.start_word for it in loaders if it.program.options.arch is side.arch)
    return next((it for it in words if it is not None), None)
