"""A built program: its process, its globals, and the states to which it can return."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

import attrs

from ...errors import UsageError
from ...lanes import Buffer, Fault, real
from ...model.arch import WASM32
from ...model.target import target
from ...model.types.aggregates import array_type
from ...model.types.pointers import Located
from ...model.types.scalars import uint8_t
from ...model.types.statics import static
from ...model.types.value import CType, Value, resolved
from .building import Build, Entry, Recipe, built
from .child import Child, Ended, Placement, Reply, Run, Trouble
from .faults import fault_of, fault_of_ending
from .mirror import Address, Inward, Outward, Ties, addresses_in

# For a global's symbol: its name in the source and its type, if they are known.
Describe = Callable[[str], tuple[str, CType] | None]


@attrs.define(eq=False)
class _State:
    """One that is saved in the child."""

    handle: int
    ties: Ties


@attrs.frozen(eq=False)
class Variable:
    place: Located
    addresses: list[tuple[Address, int]]


class Program:
    """It is built when it is first used, with all the entries that it has by then."""

    def __init__(self, recipe: Recipe, describe: Describe) -> None:
        self.recipe, self._describe = recipe, describe
        self.lock = threading.RLock()
        self._entries: list[Entry] = []
        self._child: Child | None = None
        self._variables: dict[str, Variable] = {}  # by symbol
        self._loaded = _State(0, Ties())
        self._pending: _State | None = (
            None  # the next call starts from it; None if calls have gone on from one
        )
        self._ties = Ties()
        self._placement: Placement | None = None

    def entry_number(self, entry: Entry) -> int:
        if entry not in self._entries:
            self._entries.append(entry)
            vars(self).pop("build", None)
            self._child = None
        return self._entries.index(entry)

    @cached_property
    def build(self) -> Build:
        return built(self.recipe, self._entries)

    @property
    def child(self) -> Child:
        """A new one, as it was loaded, if the last has ended."""
        with self.lock:
            if self._child is None or not self._child.is_alive:
                self._child = child = Child(self.recipe.host, self.build.executable)
                self._loaded = self._pending = _State(child.save(), self._read_variables(child))
            return self._child

    @property
    def variables(self) -> list[Variable]:
        """The emulator's copies of its globals."""
        _ = self.child
        return [*self._variables.values()]

    def _read_variables(self, child: Child) -> Ties:
        ties, executable = Ties(), self.build.executable
        inward = Inward(ties, child, executable)
        with target(self.recipe.host.arch):
            for file, binary in executable.files.items():
                for symbol in binary.symbols if file in child.biases else ():  # else nothing uses it
                    is_compared = symbol.is_variable or symbol.name in self.recipe.views
                    if symbol.name in self.build.variables and symbol.is_global and is_compared:
                        if symbol.name not in self._variables:
                            self._variables[symbol.name] = self._variable(symbol.name, symbol.size)
                        variable, address = self._variables[symbol.name], symbol.address + child.biases[file]
                        inward.fetch(real(variable.place._buffer), address, variable.addresses)
            inward.finish()
        return ties

    def _variable(self, symbol: str, size: int) -> Variable:
        name, ctype = self._describe(symbol) or (symbol, array_type(uint8_t, size))
        kind: type[Value] = resolved(ctype) if ctype._size() <= size else array_type(uint8_t, size)
        place = static(name, kind, extern=True)
        real(place._buffer).writable = symbol not in self.recipe.views
        return Variable(place, addresses_in(kind))

    # State

    def checkpoint(self) -> Callable[[], None]:
        """A function that brings the present state back."""
        with self.lock:
            child = self.child
            state = self._pending = self._pending or _State(child.save(), self._ties.copy())
            is_as_loaded = state is self._loaded

        def restore() -> None:
            if self.child is not child and not is_as_loaded:
                raise UsageError("a call ended the built program's process, and so undid its setup")
            self._pending = self._loaded if is_as_loaded else state
            self._pending.ties.restore_statics()

        return restore

    def outward(self, frame: Buffer, alignments: Mapping[int, int]) -> Outward:
        """The start of a call."""
        variables = self.variables
        if not self.build.has_state:
            self._pending = self._loaded
        if self._pending:
            self._ties = self._pending.ties.copy()
        outward = Outward(self._ties, frame, alignments)
        for variable in variables:
            outward.add(real(variable.place._buffer), variable.addresses)
        return outward

    @property
    def can_repeat(self) -> bool:
        """Whether a call that has just been run would start from the same state again."""
        return self._pending is not None

    @contextmanager
    def placing(self, placement: Placement) -> Iterator[None]:
        """For calls that go on from each other's state, and so cannot each be made in every placement."""
        with self.lock:
            self._placement = placement
            try:
                yield
            finally:
                self._placement = None

    def run(self, run: Run) -> Reply:
        """Each row starts from the present state. Raises `Fault`."""
        child, start = self.child, self._pending
        if start is None and run.rows > 1:
            start = self._pending = _State(child.save(), self._ties.copy())
        if start is not None:
            run = attrs.evolve(run, start=start.handle, is_pure=not self.build.has_state)
        if len(run.placements) > 1 and (start is None or self._placement is not None):
            run = attrs.evolve(
                run, placements=[Placement.AS_GIVEN if self._placement is None else self._placement]
            )
        try:
            return child.run(run)
        except Ended as ended:
            raise self._blamed(ended, run if start is self._loaded else None) from None

    def overrun(self, run: Run) -> Reply | None:
        """The call's access to a guard, if it makes one when its buffers are moved right up to theirs.

        No other fault counts, since the function may need the alignment that its caller gave them.
        """
        can_fork = self.recipe.host.arch is not WASM32
        movable = [at for at, it in enumerate(run.regions) if at and it.address is None]
        if not movable or not (can_fork or self.can_repeat):
            return None
        run = attrs.evolve(run, is_rehearsal=can_fork and self.build.has_state)
        for placement in Placement.AT_END, Placement.AT_START:
            # One buffer that must be aligned could hide another's fault, so then each is moved alone.
            for moved in [movable, *([at] for at in movable if len(movable) > 1)]:
                regions = [
                    attrs.evolve(it, alignment=1) if at in moved else it for at, it in enumerate(run.regions)
                ]
                reply = self.run(attrs.evolve(run, regions=regions, placements=[placement]))
                if reply.first.is_at_guard:
                    return reply
                if reply.first.trouble == Trouble.HANG or (moved is movable and not reply.faults.any()):
                    break
        return None

    def _blamed(self, ended: Ended, run: Run | None) -> Fault | UsageError:
        """A runner may die or stall by itself. `run` is what ended, if a new process can repeat that."""
        host = self.recipe.host
        if run is None:
            return ended.as_error(host) if host.is_given else fault_of_ending(ended)
        child = self.child
        try:
            child.run(attrs.evolve(run, start=self._loaded.handle))
        except Ended:
            return fault_of_ending(ended)
        return ended.as_error(host, "; the same call then returned, so check the runner and its machine")

    def take(self, outward: Outward, reply: Reply, hint: str) -> None:
        """The end of a single call. Raises `Fault`, with the hint after its reason."""
        child, executable = self.child, self.build.executable
        if reply.faults[0]:
            self._pending = self._pending or self._loaded
            buffers = [(it[0][0].name, it[0][0].size) for it in outward.members]
            raise fault_of(reply.first, buffers, child, executable, hint)
        self._pending = None
        try:
            Inward(self._ties, child, executable).take(outward, reply)
        except Ended as ended:
            raise self._blamed(ended, None) from None
