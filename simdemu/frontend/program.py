"""The source files together, and the Python module that is made of what is reached in them."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from ..families import tables_of
from ..model.arch import DEFAULT_ARCH
from ..model.target import target
from .build_files import SETS_MODES
from .clang.unit import REFUSAL
from .ir.module import Definition
from .ir.values import Symbol
from .linker import Linker
from .lowering.addresses import NULL, Addresses
from .lowering.calls.targets import is_acle, is_built_in
from .lowering.entities import Entities, Entity, Section, marked
from .lowering.expressions import Expression, Numbers
from .lowering.functions import Functions
from .lowering.statics import Statics
from .lowering.types.ctype import CType
from .lowering.types.debug import DebugTypes
from .lowering.types.system import Types

_FRAMES = 200_000  # Python's limit of recursion while translating: blocks nest as deep as a function is long
LOCK = threading.RLock()  # that limit is shared by all threads


class Program:
    def __init__(self, linker: Linker) -> None:
        options = linker.options
        self.options, self.linker = options, linker
        self.table = tables_of(options.arch)
        self.entities = Entities(self._package_of)
        self.types = Types(options.arch, self.table, self.entities)
        self.debug = DebugTypes(self.types)
        addresses = Addresses(self.types, Numbers(self.types))
        self.functions = Functions(self.linker, self.debug, addresses, self)
        self.statics = Statics(self.linker, self.debug, addresses, self.address_of)
        self._started: set[Definition] = set()
        self._reached, self._sets_modes = cache(self.linker.reached_from), cache(self._may_set_modes)
        self._linked_count = 0

    def _package_of(self, name: str) -> str | None:
        if package := self.table.package_of(name):
            return package
        if is_acle(self.types, name):
            return "simdemu.neon"
        return "simdemu" if name == "target" and self._needs_target else None

    @property
    def _needs_target(self) -> bool:
        """Whether data would be laid out wrongly on the target on which a module is imported."""
        return self.options.arch.pointer_size != DEFAULT_ARCH.pointer_size

    def address_of(self, symbol: Symbol) -> Expression:
        definition = self.linker.given(symbol)
        if definition is None and is_built_in(self.types, symbol.name):
            definition = self.linker.forwarder(symbol)
        definition = definition or self.linker.find(symbol)
        if definition or self.linker.is_weak_reference(symbol):
            self.linker.refuse_if_replaced(symbol.name, definition)
        if definition is not None:
            definition.refuse_ifunc()
            return (self.functions if definition.kind == "function" else self.statics).address(definition)
        return (
            NULL
            if self.linker.is_weak_reference(symbol)
            else self.statics.missing(self.linker.shown_name(symbol.name))
        )

    def initialiser(self, symbol: Symbol, kind: CType) -> str | None:
        definition = self.linker.given(symbol)
        return (
            self.statics.short_list(definition, kind)
            if definition and symbol.name.startswith("__const.")
            else None
        )

    @contextmanager
    def source(self, ask: Callable[[], str], *, runs: bool = False) -> Iterator[str]:
        """The Python for all that the text of `ask` names and that no earlier block ran.

        With `runs`, that text is a statement, and ends it.
        """
        with LOCK:
            limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
            gc.disable()  # it would spend a third of a long function's time on looking at live instructions
            sys.setrecursionlimit(max(limit, _FRAMES))
            try:
                with target(self.options.arch):
                    asked = ask()
                    entities, constructors = self._with_constructors(asked)
            finally:
                sys.setrecursionlimit(limit)
                if was_collecting:
                    gc.enable()
            new = [each for each in entities if each not in self.entities.written]
            opening = f'with {marked("target")}("{self.options.arch}"):'
            preamble = (
                dict.fromkeys((Section.DATA, Section.RELOCATION), opening) if self._needs_target else {}
            )
            last = f"{self._calls(constructors)}\n{asked * runs}".strip()
            yield self.entities.module(new, last, preamble)
            self.entities.written.update(new)
            self._started.update(constructors)

    # What runs before `main`

    def _calls(self, constructors: list[Definition]) -> str:
        return "\n".join(f"{self.functions.callee(each)[0]}()" for each in constructors)

    def _with_constructors(self, asked: str) -> tuple[list[Entity], list[Definition]]:
        """Only those run that may touch a variable that is needed, or the control register: the rest may need
        what is not emulated."""
        chosen: list[Definition] = []
        while True:
            entities = self.entities.reached_from(f"{asked}\n{self._calls(chosen)}")
            variables = filter(None, map(self.statics.definitions.get, entities))
            # Any call may set `errno`, so it carries nothing from a constructor.
            needed = {it for it in variables if it.kind == "global" and it.name != "errno"}
            self.linker.link_constructors(only_for_modes=not needed)
            if self._linked_count != (count := len(self.linker.linked())):  # a constructor may reach more
                self._linked_count = count
                self._reached.cache_clear()
                self._sets_modes.cache_clear()
            waiting = [each for each in self._constructors() if each not in self._started]
            found = [it for it in waiting if self._sets_modes(it) or self._may_touch(it, needed)]
            if found == chosen:
                return entities, chosen
            chosen = found

    def _constructors(self) -> Iterator[Definition]:
        """In the linker's order: by priority, and then file by file."""
        listed = [(*each, True) for module in self.linker.linked() for each in module.constructors()]
        listed += [(*each, False) for module in self.linker.recompiled() for each in module.constructors()]
        seen: set[frozenset[Definition]] = set()
        for _, symbol, is_linked in sorted(listed, key=lambda each: each[0]):
            definition = self.linker.given(symbol) if isinstance(symbol, Symbol) else None
            if definition is None:
                continue
            mentioned = [each for each in self.linker.mentioned(definition) if each is not definition]
            if definition.name.startswith("__cxx_global_var_init"):  # of a template's static member
                if frozenset(mentioned) not in seen:
                    seen.add(frozenset(mentioned))
                    yield definition
            elif is_linked:  # `_GLOBAL__sub_I` calls one function for each variable
                yield from mentioned if definition.name.startswith("_GLOBAL__") else [definition]

    def _may_touch(self, constructor: Definition, variables: set[Definition]) -> bool:
        """A body that does not compile is gone from the IR, and might have set any of them."""
        reached = self._reached(constructor)
        if not variables or not variables.isdisjoint(reached):
            return bool(variables)
        return any(f"@{REFUSAL}(" in it.text for it in reached if it.kind == "function")

    def _may_set_modes(self, constructor: Definition) -> bool:
        return any(SETS_MODES.search(it.text) for it in self._reached(constructor) if it.kind == "function")
