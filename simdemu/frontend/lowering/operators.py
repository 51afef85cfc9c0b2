"""IR's arithmetic as C's. IR has signed and unsigned operations where C has such types."""

from collections.abc import Callable

import attrs

from ..ir import types as ir
from ..ir.values import Instruction
from .addresses import NULL, Addresses
from .entities import marked
from .expressions import ATOM, COMPARISON, SHIFT, UNARY, Expression, negation, number, operation
from .types import ctype
from .types.ctype import BOOL, INT, CType, FunctionPointer, Number, Vector, common_type, is_integer
from .types.system import container_size

# By instruction: the operator, and the signedness that it needs.
_INTEGER = {
    **{"add": ("+", None), "sub": ("-", None), "mul": ("*", None), "shl": ("<<", None)},
    **{
        "and": ("&", None),
        "or": ("|", None),
        "xor": ("^", None),
        "lshr": (">>", False),
        "ashr": (">>", True),
    },
    **{"udiv": ("/", False), "sdiv": ("/", True), "urem": ("%", False), "srem": ("%", True)},
}
_REAL = {"fadd": "+", "fsub": "-", "fmul": "*", "fdiv": "/"}
_RELATIONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_CONVERSIONS = {"trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"}
# These may fault, or use the floating-point environment.
IMPURE = {*_REAL, "udiv", "sdiv", "urem", "srem", "fcmp", "mask", *(_CONVERSIONS - {"trunc", "zext", "sext"})}


def _number(kind: CType) -> Number:
    assert isinstance(kind, Number)
    return kind


def _vector(kind: CType) -> Vector:
    assert isinstance(kind, Vector)
    return kind


def _is_odd(kind: ir.Int) -> bool:
    return kind.bits != 8 * container_size(kind)


def _shifts_into_the_sign(value: Expression, count: Expression, kind: ir.Int) -> bool:
    """Whether a positive constant, or a value that was widened with zeros, can reach the top bit."""
    if value.constant is not None:
        return value.constant >> (kind.bits - 1) == 0
    own = value.type
    is_widened = isinstance(own, Number) and is_integer(own) and not own.signed and 8 * own.size < kind.bits
    return is_widened and count.constant is not None and 8 * _number(own).size + count.constant >= kind.bits


def _relation(a: Expression, symbol: str, b: Expression) -> Expression:
    text = f"{a.at(SHIFT)} {symbol} {b.at(SHIFT)}"
    return Expression(text, INT, COMPARISON, BOOL, is_truth=True, operation=(a, symbol, b))


def _truth(test: Expression) -> Expression:
    """1 or 0, where the test may be any number or pointer."""
    if test.is_truth:
        return attrs.evolve(test, meant=BOOL)
    return attrs.evolve(
        _relation(test, "!=", number(0, INT) if isinstance(test.type, Number) else NULL), test=test
    )


class Operators:
    def __init__(self, addresses: Addresses, has_half_arithmetic: Callable[[], bool]) -> None:
        self.types, self.numbers, self.addresses = addresses.types, addresses.numbers, addresses
        self.has_half_arithmetic = has_half_arithmetic

    def apply(self, instruction: Instruction, operands: list[Expression]) -> Expression | None:
        """None if it is not an operator. Each operand is written once, and in its order."""
        name, kind = instruction.operation, instruction.type
        source = instruction.operands[0].type
        if name == "mask" or (
            isinstance(kind, ir.Vector | ir.Scalable) and (name in _INTEGER or name in _REAL)
        ):
            return self._on_vectors(instruction, *operands)
        if name in _INTEGER and isinstance(kind, ir.Int):
            return self._integer(instruction, kind, *operands)
        if name in _REAL and kind == ir.HALF and self.has_half_arithmetic():
            return Expression(
                f"{marked(f'v{name[1:]}h_f16')}({operands[0].text}, {operands[1].text})", ctype.HALF
            )
        if name in _REAL:
            a, b = self._reals(*operands)
            return operation(a, _REAL[name], b, ctype.promoted(_number(a.meant))).meaning(a.meant)
        if name == "distance":
            return self.addresses.distance(operands[0], operands[1], instruction.offset)
        if name == "fneg":
            return self._negated(*operands)
        if name == "fcmp":
            a, b = self._reals(*operands)
            return _relation(a, _RELATIONS[instruction.detail[1:]], b)
        if name == "icmp":
            return self._compared(instruction, *operands)
        if name in _CONVERSIONS:
            return self._converted(name, operands[0], source, kind)
        return None

    # Integers

    def value_of(self, value: Expression, kind: ir.Type, signed: bool) -> Expression:
        """An expression whose text has the integer's value, when its bits are taken with that signedness."""
        assert isinstance(kind, ir.Int)
        size = container_size(kind)
        if not _is_odd(kind) or not signed:
            return self.numbers.whole_number(value, size, signed)
        container = ctype.integer(max(size, 4))
        spare = number(8 * container.size - kind.bits, INT)
        wide = self.numbers.exact(self.numbers.valued(value).meaning(container))
        return operation(operation(wide, "<<", spare, container), ">>", spare, container)

    def _narrowed(self, value: Expression, kind: ir.Int) -> Expression:
        """The low bits of an integer whose text is one."""
        size, meant = container_size(kind), _number(value.meant)
        if not _is_odd(kind):
            return value.meaning(ctype.integer(size, meant.signed))
        if kind.bits == 1 and (value.is_truth or value.type == BOOL):
            return attrs.evolve(value, meant=BOOL, is_truth=True)
        container = ctype.integer(max(size, 4), signed=False)
        a, b = self._balanced(
            value.meaning(container), number((1 << kind.bits) - 1, container, hexadecimal=True), container
        )
        masked = operation(a, "&", b, container)
        return attrs.evolve(masked, meant=BOOL, is_truth=True) if kind.bits == 1 else masked

    def _balanced(self, a: Expression, b: Expression, kind: Number) -> tuple[Expression, Expression]:
        """Two operands that are meant as `kind`, written so that C's conversions make them that."""
        pair, wide = [a, b], ctype.promoted(kind)
        for at, each in enumerate(pair):
            if common_type(_number(each.type), wide) != wide or (kind != wide and not each.keeps_value):
                pair[at] = self.numbers.exact(each)
        if common_type(_number(pair[0].type), _number(pair[1].type)) != wide:
            at = int(pair[1].constant is not None)
            pair[at] = self.numbers.exact(pair[at])
        return pair[0], pair[1]

    def _integer_operands(
        self, kind: ir.Int, signed: bool | None, a: Expression, b: Expression
    ) -> tuple[Expression, Expression, Number]:
        """`signed` is None where either way gives the same bits."""
        size = container_size(kind)
        if signed and _is_odd(kind):
            a, b = (self.value_of(each, kind, signed) for each in (a, b))
            return a, b, _number(a.type)
        if signed is None:
            signed = all(_number(each.meant).signed for each in (a, b) if each.constant is None)
        if kind.bits == 1:
            return (
                self.numbers.valued(a),
                self.numbers.valued(b),
                common_type(_number(a.type), _number(b.type)),
            )
        own = ctype.integer(size, signed)
        a, b = (
            each
            if each.meant == self.types.char and each.meant.signed == signed
            else self.numbers.taken_as(each, own)
            for each in (a, b)
        )
        return *self._balanced(a, b, own), own

    def _integer(self, instruction: Instruction, kind: ir.Int, a: Expression, b: Expression) -> Expression:
        symbol, signed = _INTEGER[instruction.operation]
        if kind.bits == 1 and symbol == "^" and b.constant == 1:
            return _truth(negation(a.test or self.numbers.valued(a)))
        if symbol in ("+", "-", "*", "<<") and not _is_odd(kind):  # only signed arithmetic may not wrap
            signed = "nsw" in instruction.detail or (False if symbol != "<<" and kind.bits >= 32 else None)
        if symbol == "<<" and _shifts_into_the_sign(a, b, kind):
            signed = False  # IR does not say, but C defines only that, as in `(uint32_t)byte << 24`
        if symbol in ("<<", ">>"):
            a = self.value_of(
                a, kind, _number(a.meant).signed and not _is_odd(kind) if signed is None else signed
            )
            own = ctype.promoted(_number(a.meant))
            a = a if ctype.promoted(_number(a.type)) == own else self.numbers.exact(a)
            result = operation(a, symbol, self.numbers.valued(b), own)
            return self._narrowed(result, kind) if kind.bits != 8 * own.size else result
        if (
            symbol == "+"
            and b.constant is not None
            and not _is_odd(kind)
            and b.constant > 1 << (kind.bits - 1)
            and (signed or instruction.name.startswith("dec"))  # a large unsigned term wraps otherwise
        ):
            symbol, b = "-", number((1 << kind.bits) - b.constant, _number(b.meant))
        x, y, own = self._integer_operands(kind, signed, a, b)
        wide = ctype.promoted(own)
        if (symbol == "^" and b.constant == (1 << kind.bits) - 1) or (symbol == "-" and a.constant == 0):
            only = x if symbol == "^" else y
            only = only if ctype.promoted(_number(only.type)) == wide else self.numbers.exact(only)
            text = f"{'~' if symbol == '^' else '-'}{only.at(ATOM)}"
            result = Expression(text, wide, UNARY)
        else:
            if symbol in "&|^" and y.constant is not None and y.text.isdigit():
                y = number(y.constant, _number(y.meant), hexadecimal=True)
            result = operation(x, symbol, y, wide)
        if kind.bits == 1 and symbol in "&|^":
            return attrs.evolve(result, meant=BOOL, is_truth=True)
        return self._narrowed(result.meaning(own), kind) if kind.bits != 8 * wide.size else result

    def _compared(self, instruction: Instruction, a: Expression, b: Expression) -> Expression:
        predicate, kind = instruction.detail, instruction.operands[0].type
        symbol, is_zero = _RELATIONS[predicate[-2:]], b.constant == 0 and not b.offset
        if isinstance(kind, ir.Int):
            signed = {"s": True, "u": False}.get(predicate[0]) if len(predicate) == 3 else None
            x, y, _ = self._integer_operands(kind, signed, a, b)
            itself = self.numbers.valued(a)
        elif is_zero:
            itself = a if isinstance(a.type, FunctionPointer) and not a.offset else self.addresses.plain(a)
            x, y = itself, NULL
        else:
            x, y, itself = self.addresses.plain(a), self.addresses.plain(b), None
        is_written = not instruction.name.startswith(("tobool", "loadedv"))
        if itself is None or is_written or not is_zero or symbol not in ("==", "!="):
            return _relation(x, symbol, y)
        itself = a.test or itself
        return _truth(negation(itself) if symbol == "==" else itself)

    # Floating point

    def _reals(self, a: Expression, b: Expression) -> tuple[Expression, Expression]:
        kind = _number(a.meant)
        if kind.size == 2:
            return self.numbers.exact(a), self.numbers.exact(b)
        pair = [a, b]
        for at, each in enumerate(pair):
            if common_type(_number(each.type), kind) != kind:
                pair[at] = self.numbers.exact(each)
        if common_type(_number(pair[0].type), _number(pair[1].type)) != kind or None not in (
            a.constant,
            b.constant,
        ):
            at = int(pair[0].constant is not None)
            pair[at] = self.numbers.cast(pair[at], kind)
        return pair[0], pair[1]

    def _negated(self, value: Expression) -> Expression:
        value = self.numbers.exact(value)
        if isinstance(value.type, Number) and value.type.size == 2:  # `-` would widen it, and quiet a NaN
            bits = f"c.uint16_t(c.bit_cast(c.uint16_t, {value.text}) ^ 0x8000)"
            return Expression(f"c.bit_cast({self.types.spell(value.type)}, {bits})", value.type)
        return Expression(f"-{value.at(ATOM)}", value.type, UNARY)

    # Conversions

    def resized(self, value: Expression, source: ir.Type, kind: ir.Type) -> Expression:
        """An unsigned integer at another width."""
        return (
            value
            if source == kind
            else self._converted("trunc" if kind.size < source.size else "zext", value, source, kind)
        )

    def _converted(self, name: str, value: Expression, source: ir.Type, kind: ir.Type) -> Expression:
        if name in ("fpext", "fptrunc"):
            return self.numbers.exact(value).meaning(self.types.of_ir(kind))
        if name in ("sitofp", "uitofp"):
            return self.value_of(value, source, name == "sitofp").meaning(self.types.of_ir(kind))
        assert isinstance(kind, ir.Int)
        if name in ("fptosi", "fptoui"):
            result = self.numbers.exact(value).meaning(ctype.integer(container_size(kind), name == "fptosi"))
            return self._narrowed(self.numbers.exact(result), kind) if _is_odd(kind) else result
        if name == "trunc":
            return self._narrowed(value if is_integer(value.type) else self.numbers.exact(value), kind)
        value = self.value_of(value, source, name == "sext")
        signed = name == "sext" or (container_size(kind) > _number(value.meant).size and kind.bits <= 32)
        result = attrs.evolve(value.meaning(ctype.integer(container_size(kind), signed)), test=value.test)
        return self._narrowed(result, kind) if _is_odd(kind) and name == "sext" else result

    # Vectors

    def _on_vectors(self, instruction: Instruction, a: Expression, b: Expression) -> Expression:
        name, predicate = instruction.operation, instruction.detail
        kind = _vector(b.type if a.constant is not None else a.type)
        if name == "mask":
            symbol = _RELATIONS[predicate[-2:]]
            signed = {"s": True, "u": False}.get(predicate[0]) if len(predicate) == 3 else None
        else:
            symbol, signed = _INTEGER.get(name) or (_REAL[name], None)
        if not kind.element.floating:
            element = ctype.integer(kind.element.size, kind.element.signed if signed is None else signed)
            kind = (self.types.scalable if kind.is_scalable else self.types.vector)(element, kind.count)
        x, y = self.numbers.taken_as(a, kind), self.numbers.taken_as(b, kind)
        if symbol == "^" and b.constant == (1 << (8 * self.types.size(kind))) - 1:
            return Expression(f"~{x.at(ATOM)}", kind, UNARY)
        if (lane := self._only_lane(y)) is not None:
            y = lane
        elif (lane := self._only_lane(x)) is not None:
            x = lane
        if name != "mask":
            return operation(x, symbol, y, kind)
        # A comparison's own type may be a register with lanes of another width.
        return self.numbers.cast(_relation(x, symbol, y), self.types.of_ir(instruction.type))

    def _only_lane(self, vector: Expression) -> Expression | None:
        """The scalar that stands for a constant with the same in each lane."""
        kind = _vector(vector.type)
        if vector.constant is None:
            return None
        width = 8 * kind.element.size
        lanes = {vector.constant >> (at * width) & ((1 << width) - 1) for at in range(kind.count)}
        return number(lanes.pop(), kind.element) if len(lanes) == 1 else None
