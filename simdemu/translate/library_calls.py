"""Calls of intrinsics, of the C library, and of the compiler's builtins."""

import math
import re
from collections.abc import Callable
from typing import Any

import attrs

from ..c.library import CONSTANTS, FUNCTIONS
from ..families import table_of
from ..model.target import target
from ..model.types.scalars import Floating, Scalar
from ..model.types.value import resolved
from ..neon.acle import FUNCTIONS as ACLE
from . import complex_numbers
from .body import NOTHING, VALUES, Body, without_conversions
from .code import ATOM, Expression, constant
from .conversions import cast, convert, with_same_bits
from .ctype import BOOL, INT, UINT64, VOID, CType, Number, Pointer, Vector, integer, is_floating
from .errors import TranslationError, unsupported
from .kinds import Kind
from .operators import condition, fused_function
from .places import as_index
from .tree import Node
from .unit import is_ours

_POLY128 = Vector(UINT64, 2, "poly128_t")
_COMPLAINTS = ("printf", "fprintf", "puts", "fputs", "perror", "fflush", "exit")
_CLASSES = ("NAN", "INFINITE", "NORMAL", "SUBNORMAL", "ZERO")
_MULTIPLY_ACCUMULATE = re.compile(r"vml([as])(q?(?:_n|_lane|_laneq)?_f\d\d)")


def call(body: Body, node: Node, callee: Node) -> Expression | None:
    """None if the function is the user's, or has a body in one of our headers."""
    if callee.kind is not Kind.FUNCTION or body.program.functions.definition_of(callee) is not None:
        return None
    name = library_name(callee)
    if name in _SPECIAL:
        return _SPECIAL[name](body, node)
    if name in table_of(body.program.family) and is_ours(callee.ask("getCanonicalCursor")):
        return _intrinsic(body, node, name)
    if name in ACLE and is_ours(callee):
        return _acle_function(body, node, name)
    if name in FUNCTIONS:
        return _c_function(body, node, name)
    if name.startswith("__builtin_") or is_ours(callee.ask("getCanonicalCursor")):
        raise TranslationError(f"{callee.name} is not emulated")
    return None


def gives_up(body: Body, callee: Node) -> bool:
    """A branch that prints or exits is most often an error's, so it is a fault only if it is taken."""
    if not body.branches or callee.name not in _COMPLAINTS or not is_ours(callee.ask("getCanonicalCursor")):
        return False
    body.emit(f'assert False, "{callee.name} was reached, and it is not emulated"')
    return True


def library_name(callee: Node) -> str:
    """Our headers give each of C++'s overloads, by an `asm` label, the name of its C function."""
    label = next((child.name for child in callee.children if child.kind is Kind.ASM_LABEL), None)
    name = label or (
        callee.name if callee.name.startswith("__builtin_") else callee.ask("Cursor_getMangling")
    )
    plain = name.removeprefix("__builtin_")
    return plain if plain in FUNCTIONS and name not in _SPECIAL else name


def _intrinsic(body: Body, node: Node, name: str) -> Expression:
    signature = table_of(body.program.family)[name].signature
    values, texts = body.values(node.parameters), []
    if (parts := _MULTIPLY_ACCUMULATE.fullmatch(name)) and fused_function(body, values[0].type):
        name = f"vfm{parts[1]}{parts[2]}"  # clang's header writes these with operators
    for parameter, value in zip(signature.parameters, values, strict=True):
        allowed = parameter.immediates
        if allowed is not None and value.constant is not None:
            if value.constant not in allowed:
                choices = (
                    f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else str(allowed)[1:-1]
                )
                raise TranslationError(
                    f"{name}: {parameter.name} is {value.constant}, and it takes {choices}"
                )
            # After a jump, the compiled engine no longer knows a variable's value.
            texts.append(str(int(value.constant)) if body.findings.has_jumps else value.assigned)
        elif allowed is not None:
            texts.append(as_index(value).text)
        elif parameter.spelling == "poly128_t":
            texts.append(with_same_bits(body, value, _POLY128).text)
        elif "poly128_t" in parameter.spelling:
            texts.append(cast(body, value, Pointer(_POLY128)).text)
        else:
            texts.append(value.assigned)
    kind = body.type_of(node)
    writes = kind == VOID or any(isinstance(each.type, Pointer) and not each.type.const for each in values)
    effects = writes or any(each.effects for each in values)
    result = Expression(f"{body.program.imported(name)}({', '.join(texts)})", kind, effects=effects)
    return (
        with_same_bits(body, attrs.evolve(result, type=_POLY128), kind)
        if signature.returns == "poly128_t"
        else result
    )


def _acle_function(body: Body, node: Node, name: str) -> Expression:
    arguments, texts = node.parameters, []
    if name.startswith("__arm_"):
        register = without_conversions(arguments.pop(0))
        if register.kind is not Kind.STRING or register.string_bytes().lower() not in (b"fpcr", b"fpsr"):
            raise unsupported(f'{name} of a register other than "fpcr" or "fpsr"')
        texts.append(f'"{register.string_bytes().lower().decode()}"')
    texts += [value.assigned for value in body.values(arguments)]
    return Expression(f"{body.program.imported(name)}({', '.join(texts)})", body.type_of(node), effects=True)


def _number_of(body: Body, ctype: Any) -> Number | None:
    """One of `simdemu.c`'s arithmetic types as ours."""
    with target(body.program.options.arch):
        kind = resolved(ctype)
    if not isinstance(kind, type) or not issubclass(kind, Scalar):
        return None
    if issubclass(kind, Floating):
        return Number(kind.__name__, kind._size(), floating=True)
    return BOOL if kind.__name__ == "bool" else integer(kind._size(), kind.min < 0)  # type: ignore[attr-defined]


def _c_function(body: Body, node: Node, name: str) -> Expression:
    function, values, texts = FUNCTIONS[name], body.values(node.parameters), []
    if not len(function.parameters) - function.optional <= len(values) <= len(function.parameters):
        raise unsupported(f"{name} with {len(values)} arguments")
    for wanted, value in zip(function.parameters, values, strict=False):
        is_converted = wanted is not None and _number_of(body, wanted) in (None, value.type)
        texts.append(value.assigned if is_converted else value.text)
    kind = _number_of(body, function.result) or body.type_of(node)
    is_pure = is_floating(kind) and not any(isinstance(each.type, Pointer) or each.effects for each in values)
    return Expression(f"c.{name}({', '.join(texts)})", kind, effects=not is_pure)


def list_method(body: Body, name: str, elements: Expression, kind: CType) -> Expression:
    """A method of `std::initializer_list`."""
    elements = body.simple(elements)
    texts = {"begin": "{0}", "size": "c.extent({0})", "end": "({0} + c.extent({0}))"}
    if name not in texts:
        raise unsupported(f"std::initializer_list's {name}")
    return Expression(texts[name].format(elements.text), kind)


def _assert(body: Body, node: Node) -> Expression:
    test = condition(body, node.parameters[0])
    if not test.constant:
        body.emit(f"assert {test.text}")
    return NOTHING


def _first_argument(body: Body, node: Node) -> Expression:
    """`__builtin_expect` and its kin."""
    value, *hints = body.values(node.parameters)
    for hint in hints:
        body.drop(hint)
    return value


def _not_a_number(body: Body, node: Node) -> Expression:
    payload, kind = without_conversions(node.parameters[0]), body.type_of(node)
    if (
        payload.kind is not Kind.STRING
        or payload.string_bytes() not in (b"", b"0")
        or not isinstance(kind, Number)
    ):
        raise unsupported("a NaN with a payload")
    return constant(math.nan, kind)


def _infinity(body: Body, node: Node) -> Expression:
    return convert(body, constant(math.inf, Number("double", 8, floating=True)), body.type_of(node))


def _classify(body: Body, node: Node) -> Expression:
    *classes, number = body.values(node.parameters)
    if [each.constant for each in classes] != [CONSTANTS[f"FP_{name}"] for name in _CLASSES]:
        raise unsupported("__builtin_fpclassify with other results than fpclassify's")
    return Expression(f"c.fpclassify({number.text})", INT, effects=number.effects)


def _complex(body: Body, node: Node) -> Expression:
    real, imag = body.values(node.parameters)
    return complex_numbers.joined(body, (real, imag), body.type_of(node))


def _is_constant(body: Body, node: Node) -> Expression:
    return constant(node.evaluate() or 0, INT)


def _lanes(body: Body, vector: Expression) -> list[Expression]:
    kind, name = vector.type, body.simple(vector).at(ATOM)
    assert isinstance(kind, Vector)
    return [Expression(f"{name}[{at}]", kind.element) for at in range(kind.count)]


def _of_lanes(body: Body, node: Node, lanes: list[Expression]) -> Expression:
    kind = body.type_of(node)
    assert isinstance(kind, Vector)
    listed = ", ".join(convert(body, lane, kind.element).text for lane in lanes)
    return Expression(f"{body.types.spell(kind)}([{listed}])", kind)


@VALUES.on(Kind.SHUFFLE)
def _shuffle(body: Body, node: Node) -> Expression:
    if len(node.operands) < 3:
        raise unsupported("__builtin_shufflevector with a vector of indices")
    lanes = [lane for vector in body.values(node.operands[:2]) for lane in _lanes(body, vector)]
    indices: list[Any] = [index.evaluate() for index in node.operands[2:]]
    return _of_lanes(body, node, [lanes[index] for index in indices])  # -1 means any lane


@VALUES.on(Kind.CONVERT_VECTOR)
def _convert_vector(body: Body, node: Node) -> Expression:
    return _of_lanes(body, node, _lanes(body, body.value(node.operands[-1])))


_SPECIAL: dict[str, Callable[[Body, Node], Expression]] = {
    "__simdemu_assert": _assert,
    "__builtin_fpclassify": _classify,
    "__builtin_complex": _complex,
    "__builtin_constant_p": _is_constant,
    "__builtin_assume": lambda body, node: NOTHING,  # its argument is not evaluated
    **dict.fromkeys(("__builtin_nan", "__builtin_nanf", "__builtin_nanf16"), _not_a_number),
    **{f"__builtin_{name}{end}": _infinity for name in ("inf", "huge_val") for end in ("", "f", "f16")},
    **{
        f"__builtin_{name}": _first_argument
        for name in ("expect", "expect_with_probability", "unpredictable")
    },
}
