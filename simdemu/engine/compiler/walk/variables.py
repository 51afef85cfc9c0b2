"""A kernel's local variables while it is traced, and their fate where control flow meets."""

from collections.abc import Iterable
from typing import Any, Self

import attrs

from ....lanes import DType, fault_if, negated
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import truth, uint8_t
from ....model.types.value import is_a
from ...errors import CompileError
from ..lane_code.shapes import Shape, Widths, built, lanes_of, shape_of, widths_of, with_widths
from ..lane_code.traced import Traced, emit
from ..native.ir import Block, type_of
from .scope import Scope

_FALSE, _TRUE = uint8_t._of(0), uint8_t._of(1)
_STORED = object()  # in place of a value that must be loaded


@attrs.define(eq=False)
class _Slot:
    """Where one variable is kept while it has one shape. LLVM turns these into registers."""

    shape: Shape
    widths: Widths = None  # of the latest assignment
    places: list[str] | None = None  # None until it is first loaded, as most never are
    stores: list[tuple[Block, object]] = attrs.Factory(list)  # that were put off until then


@attrs.define(eq=False)
class _Variable:
    slot: _Slot | None  # None if it has no slot, or a different one on different paths
    value: object = _STORED
    certain: bool = True  # whether it is bound on every path
    was_loaded: bool = False


State = dict[str, _Variable]


class Variables:
    def __init__(self, tracer: Scope) -> None:
        self.builder = tracer.builder
        self.state: State = {}
        self._slots: dict[str, list[_Slot]] = {}
        self._bound_flags: dict[str, _Slot] = {}
        self._start = self.builder.current()

    def __contains__(self, name: str) -> bool:
        return name in self.state

    def is_readable(self, name: str) -> bool:
        return name in self.state and self.state[name].slot is not None

    def hold(self, name: str, value: object) -> None:
        """Bind a name that is not needed beyond the straight-line code that follows."""
        self.state[name] = _Variable(None, value)

    def __setitem__(self, name: str, value: object) -> None:
        old = self.state.get(name)
        if old is not None and old.value is value and old.slot is not None:
            return
        shape, slots = shape_of(value), self._slots.setdefault(name, [])
        slot = next((slot for slot in slots if slot.shape == shape), None)
        if slot is None:
            slots.append(slot := _Slot(shape))
        self._store(slot, value)
        slot.widths = widths_of(value)
        if old is None or not old.certain:
            self._store(self._bound_flag(name), _TRUE)
        self.state[name] = _Variable(slot, value)

    def __getitem__(self, name: str) -> Any:
        variable = self.state.get(name)
        if variable is None:
            raise CompileError(f"{name} is read before any line that assigns it")
        if variable.value is not _STORED:
            return variable.value
        if variable.slot is None:
            raise CompileError(f"the type or constant value of {name} depends on the path taken")
        if not variable.certain:
            message = f"cannot access local variable {name!r} where it is not associated with a value"
            fault_if(negated(truth(self._load(self._bound_flag(name)))), lambda: UnboundLocalError(message))
        variable.was_loaded = True
        value = self._load(variable.slot)
        self.state[name] = _Variable(variable.slot, value)
        return value

    def _store(self, slot: _Slot, value: object) -> None:
        if slot.places is None:
            slot.stores.append((self.builder.current(), value))
            return
        for at, part in enumerate(lanes_of(value)):
            if at == len(slot.places):
                slot.places.append(self.builder.variable(part.type))
            self.builder.do(f"store {part.typed}, ptr {slot.places[at]}")

    def _load(self, slot: _Slot) -> object:
        if slot.places is None:
            slot.places = []
            for block, value in slot.stores:
                with self.builder.writing(block):
                    self._store(slot, value)
        places = iter(slot.places)

        def fetch(dtype: DType, count: int) -> Traced:
            return emit(f"load {type_of(dtype, count)}, ptr {next(places)}", dtype, count)

        return with_widths(built(slot.shape, fetch), slot.widths)

    def _bound_flag(self, name: str) -> _Slot:
        if name not in self._bound_flags:
            self._bound_flags[name] = _Slot(uint8_t, stores=[(self._start, _FALSE)])
        return self._bound_flags[name]

    def forget(self, names: Iterable[str], if_registers: Iterable[str]) -> State:
        """At the top of a loop, stop knowing the values that it changes. Returns those variables."""
        changing = {}
        for name in (*names, *filter(self._is_register, if_registers)):
            if (old := self.state.get(name)) is not None:
                changing[name] = _Variable(old.slot, certain=old.certain)
        self.state |= changing
        return changing

    def _is_register(self, name: str) -> bool:
        slot = self.state[name].slot if name in self.state else None
        return (
            slot is not None
            and isinstance(slot.shape, type)
            and issubclass(slot.shape, Register | RegisterTuple)
        )

    def check_turn(self, at_top: State) -> None:
        """At the bottom of a loop, check that the next turn can run the same code."""
        for name, variable in at_top.items():
            if variable.was_loaded and self.state[name].slot is not variable.slot:
                raise CompileError(
                    f"the type or constant value of {name} changes from one turn of a loop to the next"
                )


def carries_pointer(at_top: State) -> bool:
    """Whether a turn of a loop may read a pointer that the last one assigned."""
    return any(it.was_loaded and it.slot and is_a(it.slot.shape, Pointer) for it in at_top.values())


def _met(states: list[State], unsure: State) -> State:
    """What is known wherever control came from. An earlier turn of a loop may have left `unsure`."""
    met = {}
    for name in dict.fromkeys(name for state in (*states, unsure) for name in state):
        present = [state[name] for state in states if name in state]
        everywhere = len(present) == len(states)
        if everywhere and all(variable is present[0] for variable in present) and name not in unsure:
            met[name] = present[0]
            continue
        present += [unsure[name]] if name in unsure else []
        first = present[0]
        slot = first.slot if all(variable.slot is first.slot for variable in present) else None
        same = everywhere and all(variable.value is first.value for variable in present)
        certain = everywhere and all(variable.certain for variable in present)
        met[name] = _Variable(slot, first.value if same else _STORED, certain)
        for variable in present:
            variable.was_loaded |= slot is not None and not same  # it may be, through the merged one
    return met


class Label:
    """A place that control reaches from several others."""

    def __init__(self, variables: Variables) -> None:
        self.variables, self.builder = variables, variables.builder
        self.block = self.builder.new_block()
        self.states: list[State] = []

    def arrive(self) -> Self:
        """Note the variables of a jump that is about to be made here."""
        self.states.append(dict(self.variables.state))
        return self

    def jump(self) -> None:
        if self.builder.block is not None:
            self.builder.jump(self.arrive().block)

    def place(self, unsure: State | None = None) -> bool:
        """Go on from here, if anything jumps here."""
        self.builder.block = self.block if self.states else None
        if self.states:
            self.variables.state = _met(self.states, unsure or {})
        return bool(self.states)
