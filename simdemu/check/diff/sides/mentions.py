"""What a function's source mentions, with that of all the functions that it calls."""

import ast
import gc
import inspect
import re
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from types import FunctionType, MethodType, ModuleType, SimpleNamespace

import attrs
import numpy as np

from ....c.types import PointerTo
from ....engine.dispatch.kernel import Callee, Kernel
from ....engine.language.source import named_things, source_lines
from ....errors import SimdemuError
from ....lanes import Lanes
from ....model.intrinsics import Intrinsic, Overloaded
from ....model.memory.address_space import Static
from ....model.types.function_pointers import FunctionPointer
from ....model.types.pointers import Located, Pointer
from ....model.types.registers import Register
from ....model.types.scalars import Scalar, float64_t
from ....model.types.statics import as_array, static
from ....model.types.value import Value, is_a, is_ctype
from ...built.function import BuiltFunction
from ...built.program import Program
from .python_files import is_library

LOADED = "__loaded__"  # in the namespace of a translated file, what `simdemu.load` returned
NAMESPACE = "__namespace__"  # on what translates a file on request, where that file's names go
_CACHED = type(cache(id))
_TEXT = re.compile(rb"([\t-\r -~]{2,128})\0*")
_MAX_TABLE = 32  # a longer array holds results, not thresholds

Namespace = Mapping[str, object]


@attrs.define
class Mentions:
    numbers: list[int | float] = attrs.Factory(list)
    things: list[object] = attrs.Factory(list)  # intrinsics, kernels, types (those of pointers too) and so on
    memory: list[Located | Lanes] = attrs.Factory(list)  # globals
    namespaces: list[Namespace] = attrs.Factory(list)  # of those functions, the first one's first
    objects: list[object] = attrs.Factory(list)  # containers, and the user's functions, classes and so on
    programs: list[Program] = attrs.Factory(list)  # those of built functions, which keep their own state
    makes_statics: bool = False  # whether a call may make some that do not exist yet

    @property
    def intrinsics(self) -> list[Intrinsic]:
        return [thing for thing in self.things if isinstance(thing, Intrinsic)]

    @property
    def reachable(self) -> list[object]:
        """`things`, and all of a translated file if it has function pointers, which may lead anywhere."""
        translated = [it for names in self.namespaces if LOADED in names for it in names.values()]
        return [*self.things, *translated * any(is_a(it, FunctionPointer) for it in translated)]

    @property
    def strings(self) -> list[bytes]:
        """The constants that hold text."""
        constants = (
            as_array(it) for it in self.memory if isinstance(it, Pointer) and isinstance(it._buffer, Static)
        )
        texts = (it.tobytes() for it in constants if isinstance(it, np.ndarray) and it.itemsize == 1)
        return [found[1] for it in texts if (found := _TEXT.fullmatch(it))]


def mentions_of(function: object) -> Mentions:
    found, seen, waiting = Mentions(), {}, [function]
    namespaces: dict[int, Namespace] = {}
    for thing in waiting:  # which grows
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, Located | np.ndarray):
            found.memory.append(thing)
        elif isinstance(thing, list | dict | deque | set | bytearray):
            found.objects.append(thing)
        elif _is_users(thing):
            found.objects.append(thing)
            waiting += _held_by(thing)
        if isinstance(thing, Overloaded):
            waiting += thing.candidates
        if isinstance(thing, BuiltFunction):
            found.memory += [it.place for it in thing.program.variables]
            found.programs.append(thing.program)
        if (namespace := namespace_of(thing)) is not None:
            namespaces[id(namespace)] = namespace
        found.makes_statics |= thing is static or namespace is not None
        if isinstance(thing, int | float):
            found.numbers.append(thing)
        elif isinstance(thing, np.ndarray | np.generic | Scalar | Register):
            lanes = np.asarray(thing)
            if lanes.dtype.kind in "iuf" and lanes.size <= _MAX_TABLE:
                waiting += lanes.ravel().tolist()
        elif isinstance(thing, Pointer) and isinstance(thing._buffer, Static):
            waiting += [content] if isinstance(content := as_array(thing), np.ndarray) else []
        elif isinstance(thing, tuple | list | deque | dict):
            waiting += _telling(thing.values() if isinstance(thing, dict) else thing)
        elif not isinstance(thing, Located) and callable(thing):
            found.things.append(thing)
            if written := _written(thing):
                namespaces[id(written.__globals__)] = written.__globals__
            waiting += [*_parts(thing), *(_in_source(written) if written else ())]
    found.namespaces = list(namespaces.values())
    return found


def namespace_of(thing: object) -> Namespace | None:
    is_ours = str(type(thing).__module__).startswith("simdemu.") and not isinstance(thing, Value)
    return getattr(thing, "__dict__", {}).get(NAMESPACE) if is_ours else None


def _telling(items: Iterable[object]) -> list[object]:
    return [it for at, it in enumerate(items) if at < _MAX_TABLE or not isinstance(it, int | float | str)]


def _is_users(thing: object) -> bool:
    """Whether it is a function, module, class or instance that no library defines."""
    if isinstance(thing, FunctionType):
        return _written(thing) is not None
    if isinstance(thing, ModuleType):
        return not is_library(thing.__name__.partition(".")[0])
    kind = thing if isinstance(thing, type) else type(thing)
    if issubclass(kind, Value):
        return False
    top = str(kind.__module__).partition(".")[0]
    return isinstance(thing, SimpleNamespace) or not is_library(top)


def _held_by(thing: object) -> list[object]:
    """Of a module, only what the source names counts."""
    if isinstance(thing, ModuleType):
        return []
    own = getattr(thing, "__dict__", {})
    held = [getattr(it, "__func__", it) if isinstance(thing, type) else it for it in _public(own)]
    if isinstance(thing, FunctionType):
        return [*held, thing.__defaults__, *(thing.__kwdefaults__ or {}).values()]
    if isinstance(thing, type):
        return [*held, *thing.__bases__]
    slots = [it for it in vars(type(thing)).values() if inspect.ismemberdescriptor(it)]
    return [*held, type(thing), *(getattr(thing, it.__name__, None) for it in slots)]


def _public(names: Namespace) -> list[object]:
    return [it for name, it in names.items() if not name.startswith("__") or isinstance(it, FunctionType)]


def _written(thing: object) -> FunctionType | None:
    """The Python function of a kernel, or the thing itself if it is one of the user's."""
    if isinstance(thing, Kernel):
        return thing.original
    if not isinstance(thing, FunctionType):
        return None
    return None if is_library(str(thing.__module__).partition(".")[0]) else thing


def _parts(thing: object) -> list[object]:
    if isinstance(thing, Callee):
        return [*thing.parts()]
    if isinstance(thing, MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, _CACHED):  # its function and its results; only the collector can show those
        held = gc.get_referents(thing)
        return [part for it in held for part in (it.values() if isinstance(it, dict) else [it])]
    members = vars(thing if isinstance(thing, type) else type(thing)).values()
    return [*(member for member in members if isinstance(member, Callee)), *_arrays_in(thing)]


def _arrays_in(instance: object) -> list[object]:
    return [it for it in getattr(instance, "__dict__", {}).values() if isinstance(it, np.ndarray)]


def _in_source(function: FunctionType) -> list[object]:
    try:
        text = "".join(source_lines(function)[0])
        tree = ast.parse(f"if 1:\n{text}" if text[0].isspace() else text)
    except (OSError, SyntaxError):  # typed at a prompt, or a lambda in the middle of a statement
        code, outer = function.__code__, inspect.getclosurevars(function)
        owners = [*outer.nonlocals.values(), *outer.globals.values()]
        return [*code.co_consts, *owners, *(_member(it, name) for it in owners for name in code.co_names)]
    named = dict(named_things(function, tree))
    for node in ast.walk(tree):
        match node:  # a log, which is only added to, is no state, and its owner wants to read it afterwards
            case ast.Expr(ast.Call(ast.Attribute(log, "append" | "extend" | "add"))):
                if isinstance(named.get(log), list | set | deque):
                    del named[log]
    parts: list[object] = [*named.values(), *function.__annotations__.values()]
    for node in reversed([*ast.walk(tree)]):  # so that `a.b` comes before `a.b.c`
        if isinstance(node, ast.Attribute) and node not in named and node.value in named:
            named[node] = _member(named[node.value], node.attr)
            parts.append(named[node])
    for node in ast.walk(tree):
        if (number := _literal(node)) is not None:
            parts.append(number)
        elif isinstance(node, ast.Subscript):
            pointer_to, element = named.get(node.value), named.get(node.slice)
            if isinstance(pointer_to, PointerTo) and is_ctype(element):
                parts.append(pointer_to[element])
    return parts


def _member(owner: object, name: str) -> object:
    """As of `port.filter`. None of the user's properties runs, but a loaded file translates on request."""
    if isinstance(owner, Value) or not type(owner).__module__.startswith("simdemu."):
        return inspect.getattr_static(owner, name, None)
    with suppress(AttributeError, SimdemuError):  # reported if and when it is reached
        return getattr(owner, name)
    return None


def _literal(node: ast.AST) -> int | float | None:
    """The value of a number, of `c.float("0.1")`'s text, or of simple arithmetic on numbers."""
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.Constant(str(text)):
            with suppress(ValueError):
                return float(float64_t(text))
        case ast.UnaryOp(ast.USub(), operand) if (inner := _literal(operand)) is not None:
            return -inner
        case ast.BinOp(left, symbol, right) if (b := _literal(right)) and (a := _literal(left)):
            with suppress(OverflowError):
                match symbol:
                    case ast.Mult():
                        return a * b
                    case ast.Div():
                        return a / b
                    case ast.LShift() if isinstance(a, int) and isinstance(b, int) and 0 < b < 64:
                        return a << b
    return None
