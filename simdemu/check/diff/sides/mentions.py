"""What a function's source mentions, with that of all the functions that it calls."""

import ast
import inspect
from contextlib import suppress
from functools import partial
from types import FunctionType, MethodType
from typing import Any

import attrs
import numpy as np

from ....c.types import PointerTo
from ....engine.dispatch.kernel import Callee
from ....engine.language.source import named_things
from ....model.intrinsics import Intrinsic
from ....model.types.pointers import Pointer
from ....model.types.registers import Register
from ....model.types.scalars import Scalar, float64_t
from ....model.types.statics import as_array
from ....model.types.value import is_ctype

_MAX_TABLE = 32  # a longer array holds results, not thresholds


@attrs.define
class Mentions:
    numbers: list[int | float] = attrs.Factory(list)
    things: list[Any] = attrs.Factory(list)  # intrinsics, kernels, types (those of pointers too) and so on

    @property
    def intrinsics(self) -> list[str]:
        return [thing.__name__ for thing in self.things if isinstance(thing, Intrinsic)]


def mentions_of(function: Any) -> Mentions:
    found, seen, waiting = Mentions(), {}, [function]
    for thing in waiting:  # which grows
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, int | float):
            found.numbers.append(thing)
        elif isinstance(thing, np.ndarray | np.generic | Scalar | Register):
            lanes = np.asarray(thing)
            if lanes.dtype.kind in "iuf" and lanes.size <= _MAX_TABLE:
                waiting += lanes.ravel().tolist()
        elif isinstance(thing, Pointer):  # a C file's global
            waiting += [content] if isinstance(content := as_array(thing), np.ndarray) else []
        elif isinstance(thing, tuple | list):
            waiting += thing[:_MAX_TABLE]
        elif callable(thing):
            found.things.append(thing)
            waiting += _parts(thing)
    return found


def _parts(thing: Any) -> list[Any]:
    if isinstance(thing, Callee):
        return [*thing.parts(), *(_in_source(thing.original) if hasattr(thing, "original") else ())]
    if isinstance(thing, MethodType):
        return [thing.__func__]
    if isinstance(thing, partial):
        return [thing.func, thing.args, tuple(thing.keywords.values())]
    if isinstance(thing, FunctionType):
        is_library = "site-packages" in thing.__code__.co_filename or str(thing.__module__).startswith(
            "simdemu."
        )
        return [] if is_library else _in_source(thing)
    members = vars(thing if isinstance(thing, type) else type(thing)).values()
    return [member for member in members if isinstance(member, Callee)]


def _in_source(function: FunctionType) -> list[Any]:
    try:
        text = inspect.getsource(function.__code__)
        tree = ast.parse(f"if 1:\n{text}" if text[0].isspace() else text)
    except (OSError, SyntaxError):  # typed at a prompt, or a lambda in the middle of a statement
        code = function.__code__
        return [*code.co_consts, *(function.__globals__.get(name) for name in code.co_names)]
    named = dict(named_things(function, tree))
    parts = [*named.values(), *function.__annotations__.values()]
    for node in ast.walk(tree):
        if (number := _literal(node)) is not None:
            parts.append(number)
        elif isinstance(node, ast.Subscript):
            pointer_to, element = named.get(node.value), named.get(node.slice)
            if isinstance(pointer_to, PointerTo) and is_ctype(element):
                parts.append(pointer_to[element])
    return parts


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
