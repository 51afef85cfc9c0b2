"""What `simdemu.load` returns."""

import itertools
import linecache
import threading
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..engine.dispatch.kernel import Callee
from ..engine.language.function import Function
from ..model.arch import arch_named
from ..model.target import target
from ..model.types.pointers import Pointer, void
from ..model.types.recorded import unrecorded
from ..model.types.scalars import BY_ARRAY_DTYPE, Scalar, scalar_type_of
from ..model.types.statics import as_array
from ..model.types.value import Value, is_ctype, resolved
from .errors import TranslationError
from .kinds import Kind
from .lookup import CALLABLE, TYPES, Index
from .program import Program, located
from .tree import Node

_parts = itertools.count(1)
_lock = threading.RLock()  # translating changes Python's limit of recursion, which all threads share
_C_NAMES = {
    "float16_t": "__fp16",
    "bfloat16_t": "__bf16",
    "int128_t": "__int128",
    "uint128_t": "unsigned __int128",
}


class Loader:
    """Translates on request, and runs each new part of the Python module in one namespace."""

    def __init__(self, program: Program) -> None:
        self.program, self.index = program, Index(program)
        self.namespace: dict[str, Any] = {"__name__": "translated", "__loaded__": Module(self)}

    def value(self, ask: Callable[[], str]) -> Any:
        """Of the Python expression that `ask` returns."""
        with _lock:
            with self.program.source(ask) as (text, expression):
                file = f"<translation {next(_parts)}>"
                linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
                # Initialisers run as at a program's start, whatever the caller's target and rounding mode.
                with unrecorded(), target(self.program.options.arch):
                    exec(compile(text, file, "exec", dont_inherit=True), self.namespace)
            return eval(expression, self.namespace)

    def kernel(self, declaration: Node) -> Callee:
        return self.value(lambda: self.program.function_name(declaration))  # type: ignore[no-any-return]

    def member(self, path: tuple[str, ...]) -> Any:
        program, found = self.program, self.index.find(path)
        if not found:
            raise AttributeError(
                f"{program.units[0].path} has no {'::'.join(path)}{self.index.hint(path[-1])}"
            )
        first = found[0]
        if first.kind is Kind.FUNCTION_TEMPLATE or (first.kind in CALLABLE and len(found) > 1):
            return Generic(self, first)
        if first.kind in CALLABLE:
            return self.kernel(first)
        if first.kind is Kind.ENUM_CONSTANT:
            return first.ask("getEnumConstantDeclValue")
        with located(first):
            if first.kind is Kind.VARIABLE:
                with target(program.options.arch):
                    return as_array(self.value(lambda: program.globals.exported(first)))
            if first.kind in TYPES and not any(each.ask("CXXMethod_isStatic") for each in first.children):
                return self.value(lambda: program.types.spell(program.types.of(first.type)))
        return Module(self, path)


class Module:
    """Its attributes are the source's functions, variables, types and namespaces, translated on first use.

    `module["f<int, 4>"]` takes any name that C++ would.
    """

    def __init__(self, loader: Loader, scope: tuple[str, ...] = ()) -> None:
        self.__loader, self.__scope = loader, scope

    def __getattr__(self, name: str) -> Any:
        if (name.startswith("__") and name.endswith("__")) or name.startswith("_Module__"):
            raise AttributeError(name)
        with _lock:
            return vars(self).setdefault(name, self.__loader.member((*self.__scope, *name.split("::"))))

    def __getitem__(self, name: str) -> Callee:
        with _lock:
            return self.__loader.kernel(self.__loader.index.function("::".join((*self.__scope, name))))

    __iter__ = None

    def __dir__(self) -> list[str]:
        return sorted(filter(str.isidentifier, self.__loader.index.by_name))

    def __repr__(self) -> str:
        program = self.__loader.program
        return (
            f"<{'::'.join(self.__scope) or 'module'} from {program.units[0].path} for {program.options.arch}>"
        )


class Generic(Callee):
    """A template or a set of overloads. clang picks among them, for each list of argument types."""

    def __init__(self, loader: Loader, declaration: Node) -> None:
        self._loader, self._declaration = loader, declaration
        self.__name__, self.arch = declaration.name, arch_named(loader.program.options.arch)
        self._instances: dict[Any, Callee] = {}

    def _instance(self, explicit: tuple[Any, ...], args: tuple[Any, ...] | None) -> Callee:
        with target(self.arch):
            listed = f"<{', '.join(map(_template_argument, explicit))}>" if explicit else ""
            types = None if args is None else tuple(map(_argument_type, args))
        with _lock:
            if (listed, types) not in self._instances:
                self._instances[listed, types] = self._loader.kernel(
                    self._loader.index.instance(self._declaration, listed, types)
                )
            return self._instances[listed, types]

    def __getitem__(self, explicit: Any) -> Callee:
        """The kernel itself, if these arguments leave nothing to deduce."""
        given = explicit if type(explicit) is tuple else (explicit,)
        key = tuple((type(argument), argument) for argument in given)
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


def _template_argument(argument: Any) -> str:
    if isinstance(argument, str):
        return argument
    return _spelled(argument) if is_ctype(argument) else str(int(argument))


def _spelled(ctype: Any) -> str:
    kind = resolved(ctype)
    if issubclass(kind, Pointer):
        return f"{_spelled(kind._element)} {'const ' * kind._const}*"
    name = "char" if ctype.__name__ == "char" else kind.__name__
    return _C_NAMES.get(name, name) if issubclass(kind, Scalar) else name


def _argument_type(arg: Any) -> str:
    if isinstance(arg, np.ndarray):
        return f"{_spelled(BY_ARRAY_DTYPE.get(arg.dtype, void))} {'' if arg.flags.writeable else 'const '}*"
    if arg is None or isinstance(arg, bool):
        return "decltype(nullptr)" if arg is None else "bool"
    kind = type(arg) if isinstance(arg, Value) else scalar_type_of(arg)
    if kind is None:
        raise TypeError(f"{arg!r:.40} has no C type by which to choose an overload")
    return _spelled(kind)
