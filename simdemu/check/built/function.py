"""A function that runs in a child process, and is called as a kernel is."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cached_property

import attrs
import numpy as np

from ...engine.limits import TURNS
from ...frontend.declarations import Declaration
from ...lanes import U8, U32, Buffer, Fault, now
from ...model.target import Target, current_target, target
from ...model.types.aggregates import struct
from ...model.types.function_pointers import FunctionPointer
from ...model.types.pointers import Pointer, pointer_type, void
from ...model.types.scalars import Boolean
from ...model.types.value import Value, resolved
from .building import Entry
from .child import Reply, Run, Trouble
from .frames import FILLER, WORD_SIZE, Frame
from .mirror import Address, Outward, addresses_in
from .program import Program

# The emulator's limit on a loop counts turns. Here it is CPU time, and more where the CPU may be emulated.
_SECONDS_PER_TURN, _SLOWDOWN = 1e-9, 2
_FEWEST_SECONDS, _MOST_SECONDS = 0.03, 60

Alignments = Mapping[int, int]  # what callers promise, by an array's address


@attrs.frozen(eq=False)
class Call:
    """One that is about to be made."""

    frame: Buffer
    outward: Outward
    values: list[Value]  # the arguments, converted
    is_direct: bool  # so nothing says how aligned its buffers must be


class BuiltFunction:
    def __init__(self, program: Program, declaration: Declaration, *, is_setup: bool = False) -> None:
        self.program, self.declaration = program, declaration
        self.__name__, self.arch = declaration.name, program.recipe.host.arch
        self.restricted, self.aligned = declaration.restricted, declaration.aligned
        self.__signature__ = inspect.Signature(
            [
                inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=kind)
                for name, kind in declaration.parameters.items()
            ],
            return_annotation=declaration.result,
        )
        with self._machine():
            kinds = [resolved(it) for it in declaration.parameters.values()]
            self.frame = Frame(
                [it._decayed if issubclass(it, Pointer) else it for it in kinds],
                None if declaration.result is None else resolved(declaration.result),
                declaration.by_address,
            )
        self._entry = program.entry_number(
            Entry(declaration.name, self.frame, is_setup, declaration.overload)
        )

    def _machine(self) -> Target:
        return target(self.arch).choosing(self.program.recipe.host.choices)

    def __call__(self, *args: object, **keywords: object) -> object:
        return self.call(self.__signature__.bind(*args, **keywords).args, None)

    def call(self, args: Sequence[object], alignments: Alignments | None) -> object:
        """`alignments` is None if callers' promises are not known."""
        if current_target().arch is not self.arch:
            with self._machine():
                return self.call(args, alignments)
        with self.program.lock:
            call = self.prepared(args, alignments)
            call.outward.typed.append((call.frame, self.addresses_in_result))
            reply = self.run(call, rows=1)
            self.program.take(call.outward, reply, self._blame_on_filler(call, reply))
        current_target().cpu.write(int(call.frame.data[:WORD_SIZE].view(U32)[0]))
        return self._result(call.frame) if self.frame.result else None

    @property
    def narrow_parameters(self) -> list[str]:
        """Those that leave the rest of their registers to the filler, in quotes."""
        return [f"'{[*self.declaration.parameters][at]}'" for at in self.frame.filled(self.arch)]

    def _blame_on_filler(self, call: Call, reply: Reply) -> str:
        """What to add to a crash's message, if it goes once integers have their registers to themselves."""
        names = self.narrow_parameters
        if not names or reply.first.trouble not in (Trouble.SIGNAL, Trouble.OUTSIDE):
            return ""
        if not self.program.can_repeat or (frame := call.outward.regions[0].content) is None:
            return ""
        frame[FILLER] = 0
        if self.run(call, rows=1).faults[0]:
            return ""
        return f"; it uses the upper bits of {' or '.join(names)}, which may hold anything in a register"

    def _result(self, frame: Buffer) -> Value:
        kind, offset = self.frame.result, self.frame.offsets[-2]
        assert kind is not None
        if issubclass(kind, Boolean) and (byte := int(frame.data[offset])) > 1:
            raise Fault(f"it returns {byte:#x} for a bool, and callers rely on 0 or 1")
        if issubclass(kind, struct):
            return kind.from_bytes(frame.data[offset:])
        return kind._load(frame, offset, aligned=False)

    @cached_property
    def addresses_in_result(self) -> list[tuple[Address, int]]:
        return addresses_in(self.frame.result, self.frame.offsets[-2]) if self.frame.result else []

    def prepared(self, args: Sequence[object], alignments: Alignments | None) -> Call:
        kinds, here = self.frame.parameters, current_target()
        if len(args) != len(kinds):
            raise TypeError(f"{self.__name__} takes {len(kinds)} arguments, and is given {len(args)}")
        data = np.full(self.frame.size, here.poison, U8)
        emulators_own = self.arch.mmx_in_use | self.arch.rules.first_fault
        data[:WORD_SIZE].view(U32)[0] = here.cpu.control.word & ~emulators_own
        frame = here.space.adopt(data, "the arguments")
        outward, values = self.program.outward(frame, alignments or {}), list[Value]()
        for name, kind, arg, offset in zip(
            self.declaration.parameters, kinds, args, self.frame.offsets, strict=False
        ):
            if issubclass(kind, Pointer):
                pointer = kind._convert(arg, name)
                if kind._element is void and isinstance(arg, Pointer | struct):  # its own type says more
                    pointer = arg if isinstance(arg, Pointer) else pointer_type(type(arg), False)(arg)
                is_opaque = isinstance(arg, np.ndarray) and kind._element is void
                outward.point(frame, offset, pointer, is_opaque=is_opaque)
                values.append(pointer)
            else:
                values.append(kind._convert(arg))
                data[offset : offset + kind._size()] = np.frombuffer(values[-1].tobytes(), U8)
                if issubclass(kind, struct | FunctionPointer):
                    outward.add(frame, addresses_in(kind, offset))
        outward.finish()
        return Call(frame, outward, values, is_direct=alignments is None)

    def run(self, call: Call, *, rows: int) -> Reply:
        seconds = (now().work_limit or TURNS) * _SECONDS_PER_TURN
        seconds = min(max(seconds, _FEWEST_SECONDS), _MOST_SECONDS)
        run = Run(
            entry=self._entry,
            regions=call.outward.regions,
            relocations=call.outward.relocations,
            rows=rows,
            poison=current_target().poison,
            seconds=seconds * (_SLOWDOWN if self.program.recipe.host.command else 1),
        )
        return (self.program.overrun(run) if call.is_direct else None) or self.program.run(run)
