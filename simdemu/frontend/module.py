"""What `simdemu.load` returns."""

import itertools
import linecache
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import numpy as np

from ..engine.dispatch.kernel import Callee, Kernel
from ..engine.language.function import Function
from ..errors import SimdemuError
from ..lanes import Fault, now, real
from ..lanes.context import Work
from ..model.host_rounding import default_host_modes
from ..model.target import target
from ..model.types.pointers import Located, Pointer, pointer_type, void
from ..model.types.recorded import isolated
from ..model.types.scalars import BY_ARRAY_DTYPE, Floating, Scalar, scalar_type_of
from ..model.types.statics import as_array, initialising_statics, is_static
from ..model.types.templates import arguments_key
from ..model.types.value import CType, Value, is_a, is_ctype, resolved
from .errors import TranslationError
from .getters import Getter, getters_among
from .ir.debug import Node
from .ir.module import Definition
from .lookup import Entry, Index, Path
from .lowering.entities import marked
from .lowering.names import identifier
from .lowering.statics import title_of
from .lowering.types.ctype import Array, Number
from .lowering.types.debug import bare
from .macros import Macros
from .program import LOCK, Program

_parts = itertools.count(1)
_C_NAMES = {
    "float16_t": "__fp16",
    "bfloat16_t": "__bf16",
    "int128_t": "__int128",
    "uint128_t": "unsigned __int128",
}


@contextmanager
def _apart_from_caller() -> Iterator[None]:
    """A kernel may be the first to name something, and be compiled or undone. Initialisers must not be."""
    with isolated():
        now().work = Work()
        yield


class Loader:
    """Translates on request, and runs each new part of the Python module in one namespace."""

    def __init__(self, program: Program) -> None:
        self.program, self.index = program, Index(program.linker)
        self.namespace: dict[str, Any] = {"__name__": "translated"}
        self.module = self.namespace["__loaded__"] = Module(self)
        self._files_indexed = len(program.linker.files)
        self.macros = Macros(program.linker)
        self.start_word: int | None = None  # the control-and-status register, if constructors changed it

    def without_state(self) -> "Loader":
        """Itself, or if what it has translated has variables, a new start from the same IR."""
        if not any(is_static(it) and real(it._buffer).writable for it in self.namespace.values()):
            return self
        fresh = Loader(Program(self.program.linker))
        fresh.index, fresh.macros, fresh._files_indexed = self.index, self.macros, self._files_indexed
        return fresh

    def value(self, ask: Callable[[], str]) -> Any:
        """Of the Python expression that `ask` returns."""
        with default_host_modes(), self.program.source(lambda: f"__asked__ = {ask()}", runs=True) as text:
            file = f"<translation {next(_parts)}>"
            linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
            # Initialisers run as at a program's start, whatever the caller's target and rounding mode.
            with _apart_from_caller(), initialising_statics(), target(self.program.options.arch) as entered:
                cpu = entered.cpu
                if self.start_word is not None:
                    cpu.write(self.start_word)
                exec(compile(text, file, "exec", dont_inherit=True), self.namespace)
                word = int(cpu.control.word) & ~cpu.rules.all_flags
                self.start_word = None if word == cpu.rules.reset else word
            return self.namespace.pop("__asked__")

    def function_names(self, scope: str) -> set[str]:
        """With aliases and templates. Outer namespaces may be left out of `scope`."""
        scopes = tuple(filter(None, scope.split("::")))
        paths = (it for it in self.index.function_paths() if it[-1 - len(scopes) : -1] == scopes)
        return {it[-1] for it in paths if it[-1] in self.index.by_name or it[-1] in self.macros.called}

    def exported_views(self, wanted: Collection[str] = ()) -> dict[str, Located]:
        """The names with external linkage through which callers see a variable in use, and `wanted` ones.

        No function need name one, and clang reads through a constant one at once. A `const` object that
        lies in writable memory counts too: it may have a `mutable` member, or point to the heap.
        A static that a function hands out goes by that function's name.
        """
        linker, found = self.program.linker, {}
        with LOCK, target(self.program.options.arch):
            used = {it for it in self.program.statics.definitions.values() if it.kind == "global"}
            every = [it for file in linker.files for it in file.definitions.values() if used or wanted]
            for it in every:
                if it.is_local or it.kind not in ("global", "constant", "alias"):
                    continue
                with suppress(SimdemuError):  # one that cannot be translated, and that nothing uses
                    title = it.name if it.kind == "alias" else title_of(it, linker)
                    variable = linker.named(it)
                    shown = linker.variables_shown(variable) if title else set()
                    if shown and (title in wanted or not used.isdisjoint(shown)):
                        found[title] = self._variable(variable)
            for getter in getters_among(every, linker):
                if getter.title in wanted or getter.variable in used:
                    with suppress(SimdemuError, Fault):  # the call that needs it will say why
                        found.setdefault(getter.title, self._handed_out(getter))
        return found

    def _handed_out(self, getter: Getter) -> Any:
        """It is constructed now, or a side that only reads it would differ from one that never asks."""
        if getter.constructs:
            self._call(getter.function)
        return self._variable(getter.variable)

    def _call(self, function: Definition) -> None:
        self.value(lambda: f"{self.program.functions.callee(function)[0]}()")

    def _variable(self, definition: Definition) -> Any:
        return self.value(lambda: marked(self.program.statics.entity(definition).name))

    def kernel(self, definition: Definition, name: str | None = None) -> Kernel:
        made: Kernel = self.value(lambda: self.program.functions.entry(definition, name))
        return made

    def spelled(self, ctype: CType) -> str:
        """As C would. A target must be in force."""
        kind = resolved(ctype)
        if is_a(kind, Pointer):
            return f"{self.spelled(kind._element)} {'const ' * kind._const}*"
        name: str = "char" if ctype.__name__ == "char" else kind.__name__
        record = self.program.types.records.get(name)
        return (
            _C_NAMES.get(name, name)
            if issubclass(kind, Scalar)
            else record.qualified_name
            if record
            else name
        )

    def member(self, path: Path) -> object:
        index, found = self.index, self.index.find(path)
        if not found and self._finds_in_build(path):
            index, found = self.index, self.index.find(path)
        if not found:
            return self._unused(path)
        first = found[0]
        if definition := index.only_definition(found):
            return self._defined(definition, first)
        if isinstance(first.meaning, Definition):
            return (
                Generic(self, first)
                if index.is_cpp(first.file)
                else self.kernel(index.function("::".join(path)))
            )
        if isinstance(first.meaning, Node):
            return self._type(first.meaning, first.path)
        return Module(self, path) if first.meaning is None else first.meaning

    def _finds_in_build(self, path: Path) -> bool:
        """As for a function that fills a table, which a header declares and another file defines."""
        linker = self.program.linker
        linker.links(path[-1])
        if is_stale := len(linker.files) > self._files_indexed:
            self.index, self._files_indexed = Index(linker), len(linker.files)
        return is_stale

    def _defined(self, definition: Definition, entry: Entry) -> object:
        if definition.kind != "function":
            if initialiser := self.program.linker.thread_initialiser(definition):
                self._call(initialiser)
            with target(self.program.options.arch):
                value = as_array(self._variable(definition))
            return value if definition.debug else self._as_declared(value, entry)
        kernel = self.kernel(definition)
        return CppKernel(kernel, Generic(self, entry)) if self.index.is_cpp(entry.file) else kernel

    def _as_declared(self, value: object, entry: Entry) -> object:
        """A class's constant that no file defines has only the IR's type, in which integers have no sign."""
        if not (isinstance(value, np.ndarray) and value.dtype.kind in "iu" and self.index.is_cpp(entry.file)):
            return value
        kind = self.program.debug.of(self.index.type_of(entry))
        while isinstance(kind, Array):
            kind = kind.element
        if isinstance(kind, Number) and kind.size == value.itemsize:
            return value.view(f"{'i' if kind.signed else 'u'}{kind.size}")
        return value

    def _type(self, node: Node, path: Path) -> object:
        """A class with static methods serves as their namespace."""
        record = bare(node)
        methods = [
            each
            for each in (record.links("elements") if record else [])
            if each and each.kind == "DISubprogram"
        ]
        if any(each.has_flag("StaticMember") for each in methods):
            return Module(self, path)
        return self.value(lambda: self.program.types.spell(self.program.debug.of(node)))

    def _unused(self, path: Path) -> object:
        """What C++ declares and nothing uses is not in the IR, so each thing that it might be is tried."""
        index, entry = self.index, self.index.unused(path)
        if entry in index.enumerators:
            return index.enumerators[entry]
        if entry is not None and index.has_members(entry.path):
            node = index.type(entry)
            if node is None or node.tag == "enumeration_type":
                return Module(self, path)
            return self._type(node, entry.path)
        if entry is None or not (len(entry.path) > 1 or index.is_declared(entry)):
            file = self.program.linker.files[0].path
            raise AttributeError(f"{file} has no {'::'.join(path)}{index.hint(path[-1])}")
        try:
            return self._defined(index.addressed(entry), entry)
        except TranslationError as error:
            if "overloaded function" in error.reason:
                return Generic(self, entry)
            if (number := self._integer(entry)) is not None:
                return number
            if node := index.type(entry):
                return self._type(node, entry.path)
            raise

    def _integer(self, entry: Entry) -> int | None:
        copy = self.index.constant(entry)
        kind = self.program.debug.of(copy.debug.link("type")) if copy and copy.debug else None
        if copy is None or not isinstance(kind, Number) or kind.floating:
            return None
        return int.from_bytes(copy.image().content, "little", signed=kind.signed)


class Module:
    """Its attributes are the source's functions, variables, types and namespaces, translated on first use.

    `module["f<int, 4>"]` takes any name that C++ would.
    """

    def __init__(self, loader: Loader, scope: Path = ()) -> None:
        self.__loader, self.__scope = loader, scope
        self.__namespace__ = loader.namespace  # where `diff` finds the statics

    def __getattr__(self, name: str) -> Any:
        if (name.startswith("__") and name.endswith("__")) or name.startswith("_Module__"):
            raise AttributeError(name)
        with LOCK:
            return vars(self).setdefault(name, self.__loader.member((*self.__scope, *name.split("::"))))

    def __getitem__(self, name: str) -> Callee:
        with LOCK:
            return self.__loader.kernel(self.__loader.index.function("::".join((*self.__scope, name))))

    __iter__ = None

    def __dir__(self) -> list[str]:
        index = self.__loader.index
        return sorted(filter(str.isidentifier, {*index.by_name, *index.others_by_name}))

    def __repr__(self) -> str:
        program = self.__loader.program
        name = "::".join(self.__scope) or "module"
        return f"<{name} from {program.linker.files[0].path} for {program.options.arch}>"


def loader_of(module: Module) -> Loader:
    """Not an attribute, since those are the source's names."""
    loader: Loader = vars(module)["_Module__loader"]
    return loader


class Generic(Callee):
    """A template or a set of overloads. clang picks among them, for each list of argument types."""

    def __init__(self, loader: Loader, entry: Entry) -> None:
        self._loader, self._entry, self.__namespace__ = loader, entry, loader.namespace
        self.__name__, self.arch = entry.path[-1], loader.program.options.arch
        self._instances: dict[tuple[str, tuple[str, ...] | None], Callee] = {}

    def _instance(self, explicit: tuple[Any, ...], args: tuple[Any, ...] | None) -> Callee:
        loader = self._loader
        with default_host_modes(), target(self.arch):
            listed = f"<{', '.join(map(self._template_argument, explicit))}>" if explicit else ""
            types = None if args is None else tuple(map(self._argument_type, args))
        with LOCK:
            if (listed, types) not in self._instances:
                if types is None:
                    made = loader.kernel(loader.index.addressed(self._entry, listed))
                else:
                    made = loader.kernel(
                        loader.index.call(self._entry, listed, types), identifier(f"call_{self.__name__}")
                    )
                self._instances[listed, types] = made
            return self._instances[listed, types]

    def __getitem__(self, explicit: Any) -> Callee:
        """The kernel itself, if these arguments leave nothing to deduce."""
        given = explicit if type(explicit) is tuple else (explicit,)
        key = arguments_key(given)
        if key not in self._specialisations:
            try:
                self._specialisations[key] = self._instance(given, None)
            except TranslationError:  # a call will show whether it is a real one
                return super().__getitem__(given)
        return self._specialisations[key]

    def choose(
        self, explicit: tuple[Any, ...], args: tuple[Any, ...], named: Mapping[str, Any]
    ) -> tuple[Function, tuple[Any, ...]]:
        if named:
            raise TypeError(f"{self.__name__} is a template or is overloaded, so it takes no keywords")
        return self._instance(explicit, args).choose((), args, named)

    @cached_property
    def is_overloaded(self) -> bool:
        with LOCK:
            try:
                self._loader.index.addressed(self._entry)
            except TranslationError as error:
                return "overloaded function" in error.reason
        return False

    def _template_argument(self, argument: Any) -> str:
        if isinstance(argument, str):
            return argument
        if is_ctype(argument):
            return self._loader.spelled(argument)
        is_real = isinstance(argument, float | np.floating | Floating)
        text = float(argument).hex() if is_real else str(int(argument))
        # `template <auto>` takes its type from the value.
        has_type = is_real or isinstance(argument, bool | np.generic | Scalar)
        return f"({self._argument_type(argument)}){text}" if has_type else text

    def _argument_type(self, arg: object) -> str:
        if isinstance(arg, np.ndarray):
            return self._loader.spelled(
                pointer_type(BY_ARRAY_DTYPE.get(arg.dtype, void), not arg.flags.writeable)
            )
        if arg is None or isinstance(arg, bool):
            return "decltype(nullptr)" if arg is None else "bool"
        kind = type(arg) if isinstance(arg, Value) else scalar_type_of(arg)
        if kind is None:
            raise TypeError(f"{arg!r:.40} has no C type by which to choose an overload")
        return self._loader.spelled(kind)


class CppKernel(Kernel):
    """The only function of its name in the IR. That shows neither default arguments nor unused overloads.

    So clang is asked about a call whose arguments do not fit exactly.
    """

    def __init__(self, kernel: Kernel, generic: Generic) -> None:
        vars(self).update(vars(kernel))
        self._generic, self.without_overloads = generic, kernel

    def choose(
        self, explicit: tuple[Any, ...], args: tuple[Any, ...], named: Mapping[str, Any]
    ) -> tuple[Function, tuple[Any, ...]]:
        if named or (len(args) == len(self.code.rewritten.parameters) and not explicit):
            function, values = super().choose(explicit, args, named)
            if named or all(map(_fits, function.parameter_types, values)) or not self._generic.is_overloaded:
                return function, values
        try:
            return self._generic.choose(explicit, args, named)
        except TranslationError:
            if self._generic.is_overloaded:
                raise
        return super().choose(explicit, args, named)  # which says what is missing


def _fits(wanted: CType | None, arg: object) -> bool:
    kind = resolved(wanted)
    if is_a(kind, Pointer):
        element = (
            BY_ARRAY_DTYPE.get(arg.dtype) if isinstance(arg, np.ndarray) else getattr(arg, "_element", None)
        )
        return resolved(kind._element) is resolved(element)
    return kind is (type(arg) if isinstance(arg, Value) else scalar_type_of(arg))
