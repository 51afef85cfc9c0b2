"""What a compiled file of any format defines and needs, and where an address belongs."""

import os
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property

import attrs

from ....model.arch import Arch


@attrs.frozen
class Symbol:
    name: str
    address: int
    size: int  # if it is not stated, the room before the next symbol
    is_global: bool
    is_code: bool
    is_variable: bool
    is_weak: bool = False
    is_merged: bool = False  # weak only as C++'s inline functions are, whose copies are all alike
    is_common: bool = False  # a tentative definition, which also counts as weak


@attrs.frozen
class Section:
    address: int
    size: int
    is_code: bool
    is_variable: bool


class Binary(ABC):
    is_shared = False

    def __init__(self, name: str, content: bytes, arch: Arch | None) -> None:
        self.name, self.content, self.arch = name, content, arch

    @cached_property
    @abstractmethod
    def sections(self) -> dict[int, Section]:
        """Those that are in memory, by number."""

    @cached_property
    @abstractmethod
    def symbols(self) -> list[Symbol]:
        """Those that it defines, by address."""

    @property
    @abstractmethod
    def code(self) -> list[bytes]:
        """Its instructions, in one or more runs."""

    @property
    @abstractmethod
    def needs(self) -> set[str]: ...

    @property
    def weak_needs(self) -> set[str]:
        """Those that are null if nothing defines them."""
        return set()

    @property
    def calls(self) -> set[str]:
        """Those of an object's needs that it only calls or jumps to."""
        return set()

    def renaming(self, names: Mapping[str, str]) -> bytes:
        """Its content, with other names for some of its `calls`."""
        return self.content

    @property
    def has_variables(self) -> bool:
        sections = self.sections.values()
        return any(it.is_variable for it in sections) or any(it.is_variable for it in self.symbols)

    @property
    def needs_loader(self) -> bool:
        """For thread-local variables, or functions that are chosen at the start."""
        return False

    @property
    def named_at_start(self) -> set[str]:
        """The symbols that an object's constructors may come to."""
        return self.needs | {it.name for it in self.symbols}

    @property
    def soname(self) -> str:
        return os.path.basename(self.name)

    def library_folders(self, given: Sequence[str]) -> list[str]:
        """Where a shared library's own are looked for, in order. `given` are those of LD_LIBRARY_PATH."""
        return [*given]

    def section_at(self, address: int) -> Section | None:
        return next((it for it in self.sections.values() if 0 <= address - it.address < it.size), None)

    def symbol_at(self, address: int) -> Symbol | None:
        """In code, a global one is preferred to the labels after it."""
        before = self.symbols[: bisect_right(self.symbols, address, key=lambda it: it.address)]
        holding = (it for it in reversed(before) if address < it.address + it.size)
        return next(holding, None)

    def function_at(self, address: int) -> Symbol | None:
        return self.symbol_at(address)

    def line_at(self, address: int) -> tuple[str, int] | None:
        return None
