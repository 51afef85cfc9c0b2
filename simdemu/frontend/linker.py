"""Finds the one definition of each symbol: in the user's files, or else in the run-time library."""

import re
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

import attrs

from ..families import tables_of
from .build_files import BuildFiles
from .clang import Options, Unit, is_ours
from .errors import BUILD_IT, TranslationError, unsupported
from .ir import flow
from .ir.module import Definition, Module
from .ir.values import Symbol, Value, root
from .library import SOURCES, module_defining

_LENGTH = re.compile(r"[1-9]\d*")


class Linker:
    def __init__(self, units: Sequence[Unit], options: Options, build: BuildFiles | None = None) -> None:
        self.options, self._build = options, build
        self._units: dict[Module, Unit] = {}
        self._first: dict[Hashable, Definition] = {}
        self._given: dict[tuple[object, str], Definition | None] = {}
        self._libraries: dict[Unit, Module] = {}
        self.files = [self.add(unit) for unit in units]  # the user's

    def add(self, unit: Unit) -> Module:
        """Also for another compilation of one of the files, which instantiates more of its templates."""
        module = Module(unit.path, unit.ir, tables_of(self.options.arch).types)
        self._units[module] = unit
        return module

    def unit_of(self, thing: Definition | Module) -> Unit:
        return self._units[thing if isinstance(thing, Module) else thing.module]

    def linked(self) -> list[Module]:
        """As a linker would have them: the library's that are needed so far, and the user's."""
        if (build := self._build) is None:
            return [*self._libraries.values(), *self.files]
        return [
            *self._libraries.values(),
            *sorted(self.files, key=lambda it: build.link_order(Path(it.path))),
        ]

    def recompiled(self) -> list[Module]:
        """The further compilations of the user's files."""
        return [module for module in self._units if module not in self.linked()]

    def is_given(self, definition: Definition) -> bool:
        """Whether the user's files define it, and not the compiler's."""
        return definition.module not in self._libraries.values() and not is_ours(definition.place.file)

    def given(self, symbol: Symbol) -> Definition | None:
        """The definition, if it can be found without compiling more of the library."""
        if not isinstance(symbol.scope, Module):
            return None
        if (key := (symbol.scope, symbol.name)) not in self._given:
            self._given[key] = self._followed(self._chosen(symbol.scope, symbol.name))
        return self._given[key]

    def named(self, definition: Definition) -> Definition:
        """What its own name means, which may be another file's definition."""
        return self.given(Symbol(definition.module.pointer, definition.name, definition.module)) or definition

    def find(self, symbol: Symbol) -> Definition | None:
        if definition := self.given(symbol):
            return definition
        if (unit := module_defining(symbol.name, self.options)) is None:
            return self.given(symbol) if self.links(symbol.name, thoroughly=True) else None
        if unit not in self._libraries:
            self._libraries[unit] = self.add(unit)
        return self.given(Symbol(symbol.type, symbol.name, self._libraries[unit]))

    def links(self, symbol: str, *, thoroughly: bool = False, has_default: bool = False) -> bool:
        """Add the build's file that defines it, if there is one."""
        if self._build is None:
            return False
        name = self._spelling(symbol)
        return self._link(self._build.defining(symbol, name, thoroughly=thoroughly, has_default=has_default))

    def refuse_if_replaced(self, name: str, found: Definition | None) -> None:
        """A default must not be used in place of the build's assembly. None is a builtin, or null."""
        is_default = found is None or _gives_way(found) or found.module in self._libraries.values()
        if self._build is None or not is_default:
            return
        is_weak = found is not None and _gives_way(found)
        shown = f"the {'weak' if is_weak else 'default'} {self.shown_name(name)}"
        if file := self._build.assembly_exporting(name, by_macro=False):
            raise TranslationError(f"{file} replaces {shown}; {BUILD_IT}")
        if is_weak and (file := self._build.assembly_exporting(name, by_macro=True)):
            raise TranslationError(f"a macro of {file} may replace {shown}; {BUILD_IT}")

    def link_constructors(self, *, only_for_modes: bool) -> None:
        """Add the build's files that have some, unless one is an alternative to a file that is linked."""
        for unit in self._build.take_with_constructors(only_for_modes=only_for_modes) if self._build else ():
            linked = {name for module in self.files for name in _strong_names(module)}
            if linked.isdisjoint(_strong_names(Module(unit.path, unit.ir, ()))):
                self._link(unit)
        if self._build and self._build.may_lose_constructors and not only_for_modes:
            exported = [it for module in self.files for it in module.definitions.values() if not it.is_local]
            variables = {self._spelling(it.name) for it in exported if it.kind == "global"}
            self._build.refuse_lost_constructors({self._spelling(it.name) for it in exported}, variables)

    def _spelling(self, symbol: str) -> str:
        return self.shown_name(symbol).partition(" ")[0].rpartition("::")[2]

    def _link(self, unit: Unit | None) -> bool:
        if unit is None or any(self._units[file] is unit for file in self.files):
            return False
        self.files.append(self.add(unit))
        self._given = {key: it for key, it in self._given.items() if it is not None}
        return True

    def forwarder(self, symbol: Symbol) -> Definition | None:
        """A function that calls one of the emulator's own, and unlike that has an address."""
        scope = symbol.scope
        text = scope.forwarder(symbol.name) if isinstance(scope, Module) else None
        if text is None or not isinstance(scope, Module):
            return None
        if (key := ("forwarder", symbol.name)) not in self._first:
            # An intrinsic has its own `target` attribute, so only the CPU can lack it.
            options = attrs.evolve(self.options, machine=self.options.arch.clang.every_extension)
            # As one of the library's, its faults cite the line that called it.
            module = self.add(Unit(str(SOURCES / "pointers"), options, text, [], is_widened=True))
            self._first[key] = module.definitions[f"call_{symbol.name}"]
        return self._first[key]

    def thread_initialiser(self, variable: Definition) -> Definition | None:
        """What C++ calls before each use of a `thread_local` variable whose first value is computed."""
        name = variable.name
        mangled = name.removeprefix("_Z") if name.startswith("_Z") else f"{len(name)}{name}"
        return self.given(Symbol(variable.module.pointer, f"_ZTH{mangled}", variable.module))

    def is_weak_reference(self, symbol: Symbol) -> bool:
        return isinstance(symbol.scope, Module) and symbol.scope.is_weak_reference(symbol.name)

    def _chosen(self, scope: Module, name: str) -> Definition | None:
        own = scope.definitions.get(name)
        if own is not None and own.is_local:
            return self._first.setdefault(_identity(own), own)
        found = [
            each for module in self.files if (each := module.definitions.get(name)) and not each.is_local
        ]
        strong = [each for each in found if not each.is_weak]
        if len(strong) > 1:
            files = " and ".join(each.module.path for each in strong[:2])
            raise TranslationError(f"{self.shown_name(name)} is defined in both {files}; leave one out")
        is_open = not strong and all(map(_gives_way, found))
        if is_open and (scope in self.files or own is None) and self.links(name, has_default=bool(found)):
            return self._chosen(scope, name)
        # Under -fcommon, the largest of the tentative definitions stands for all.
        common = sorted((it for it in found if "common" in it.words), key=lambda it: -it.type().size)
        chosen = next(iter([*strong, *common, *found]), own)
        return chosen and self._first.setdefault(name, chosen)

    def _followed(self, definition: Definition | None) -> Definition | None:
        if definition is None or definition.kind != "alias":
            return definition
        target, offset = root(definition.target())
        if offset or not isinstance(target, Symbol):
            raise unsupported("an alias of a part of something")
        return self.given(target)

    def mentioned(self, definition: Definition) -> Iterator[Definition]:
        """Among what is linked so far."""
        module = definition.module
        for name in definition.mentions():
            if found := self.given(Symbol(module.pointer, name, module)) or self._in_libraries(name):
                yield found

    def reached_from(self, definition: Definition) -> set[Definition]:
        """Itself, what it mentions, and so on."""
        return {*flow.reverse_postorder(definition, lambda it: [*self.mentioned(it)])}

    def _in_libraries(self, name: str) -> Definition | None:
        found = (library.definitions.get(name) for library in self._libraries.values())
        return next((self.named(each) for each in found if each and not each.is_local), None)

    def variables_shown(self, variable: Definition) -> set[Definition]:
        """The writable ones among a variable of the user's and those that its first value leads to."""
        node = variable.debug if variable.kind != "function" and self.is_given(variable) else None
        if node is None or variable.is_in_function:
            return set()
        reached = flow.reverse_postorder(
            variable, lambda each: [it for it in self.mentioned(each) if it.kind != "function"]
        )
        return {it for it in reached if it.kind == "global"}

    def string_at(self, address: Value) -> str | None:
        """The text of a constant string."""
        definition = self.given(address) if isinstance(address, Symbol) else None
        if definition is None or definition.kind != "constant":
            return None
        return definition.image().content.partition(b"\0")[0].decode(errors="replace")

    @staticmethod
    def shown_name(symbol: str) -> str:
        """For a message: the names at the start of a C++ symbol, and the symbol."""
        start = re.match(r"_Z(T[VIS])?N?K?(St)?", symbol)
        if start is None:
            return symbol
        names, at = ["std"] * bool(start[2]), start.end()
        while length := _LENGTH.match(symbol, at):
            at = length.end() + int(length[0])
            names.append(symbol[length.end() : at])
            if "N" not in start[0]:
                break
        return f"{'::'.join(name for name in names if name != '__1')} ({symbol})" if names else symbol


def _gives_way(definition: Definition) -> bool:
    """To another file's: it is weak, or tentative under -fcommon."""
    return "weak" in definition.words or "common" in definition.words


def _strong_names(module: Module) -> set[str]:
    exported = (it for it in module.definitions.values() if not it.is_local and not it.is_weak)
    return {it.name for it in exported if not it.name.startswith("llvm.")}


def _identity(local: Definition) -> Hashable:
    """The same for a file's own function or variable in each compilation of that file.

    clang numbers lambdas and literals as it comes to them, so their names may mean something else in another.
    """
    node = local.debug
    is_numbered = "$_" in local.name or node is None or not node.name
    return local if is_numbered else (local.module.path, local.name, local.place)
