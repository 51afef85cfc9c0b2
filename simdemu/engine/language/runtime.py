"""What rewritten kernels call, on both engines, to follow C's rules rather than Python's."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import attrs
import numpy as np

from ...lanes import I64, Fault, IndexFault, Memory, Word, cast, fault_if, negated, now
from ...model.target import current_space, current_target
from ...model.types.aggregates import (
    Array,
    VariableArray,
    declare_elements,
    detached,
    lives_in_memory,
    pointer_to_array,
    struct,
    variable_local,
)
from ...model.types.pointers import Pointer, pointer_type
from ...model.types.recorded import recorded
from ...model.types.registers import Register, RegisterTuple, index_word
from ...model.types.scalars import (
    Integer,
    Scalar,
    as_scalar,
    common_type,
    from_truth,
    int64_t,
    scalar_type_of,
    truth,
    uint32_t,
    uint64_t,
)
from ...model.types.value import CType, Value, describe, is_a, is_ctype, resolved
from ..errors import CompileError, KernelError
from ..limits import COUNTED_TURNS
from ..limits import Loop as Loop
from ..limits import tick as tick
from .constants import Premises
from .constants import beside as beside
from .constants import compute as compute
from .constants import converted as converted
from .constants import fold as fold
from .constants import fold_if as fold_if
from .constants import initial as initial
from .constants import passed as passed
from .constants import stored as stored

# By question: a type; None where the value's own type stands; or why there is no answer.
Answers = dict[int, type[Value] | str | None]

# Operands


def operand(value: object, name: str) -> object:
    """Something read from outside the kernel. Python's numbers stay, and count as literals."""
    if isinstance(value, np.ndarray):
        return pointer_to_array(value, name)
    return as_scalar(value) if isinstance(value, np.generic) else value


def lift(value: object) -> object:
    """A number as a C scalar, and anything else as it is."""
    return as_scalar(value) if isinstance(value, int | float | np.generic) else value


@recorded("!")
def negation(value: object) -> object:
    """`not value`, where that is a number and no condition."""
    return from_truth(negated(truth(value)))


def hexadecimal(value: int) -> Scalar:
    """A hexadecimal or octal literal takes an unsigned type before a wider one."""
    return (uint32_t if value <= uint32_t.max else uint64_t)._of(value)


def item(container: object, index: object) -> object:
    """`container[index]`. Python's sequences, like C's arrays, have no negative indices."""
    if isinstance(container, Value):
        return operator.getitem(container, index)  # type: ignore[call-overload]
    _check_index(container, index)
    found = operator.getitem(container, index)  # type: ignore[call-overload]
    return as_scalar(found) if isinstance(found, np.generic) else found  # or its arithmetic would be NumPy's


def _check_index(container: object, index: object) -> None:
    if isinstance(container, Sequence | np.ndarray) and isinstance(index, int | Integer | np.integer):
        at, length = operator.index(index), len(container)
        reason = f"index {at} is outside {describe(container)} of {length} items"
        fault_if(not 0 <= at < length, lambda: IndexFault(reason))


def not_a_macro(callee: object) -> object:
    """The callee of a statement, if the kernel was defined before it."""
    if getattr(callee, "assigns_arguments", False) is True:
        raise KernelError(
            "a macro that assigns to its arguments must be imported before the kernel is defined"
        )
    return callee


def identical(a: object, b: object) -> object:
    """`a is b`, for which a null pointer is `None`, as its caller wrote it."""
    if isinstance(a, Pointer) or isinstance(b, Pointer):
        return a == b
    if isinstance(a, Value) and isinstance(b, Value):
        raise KernelError("C's values have no identity: compare them with ==")
    return resolved(a) is resolved(b)


def cast_branch(ctype: object, value: object) -> object:
    if not is_ctype(ctype):
        raise KernelError(CONDITIONAL_ADVICE)
    return ctype(value)


CONDITIONAL_ADVICE = (
    "a conditional expression has no one type in Python: assign it, return it, "
    "or cast it, as in c.float(a if test else b)"
)
FLOAT_ADVICE = "would be a double: write `{0}: c.float = ...` or `{0}: c.double = ...`"


def check(condition: object, text: str) -> None:
    fault_if(negated(truth(condition)), lambda: Fault(f"assertion failed: {text}"))


# Assignments


def reassign(current: object, value: object) -> object:
    """The new value of a variable that has one."""
    if isinstance(current, struct):
        current._store(current._buffer, current._offset, value)
        return current
    if isinstance(current, Array):
        raise TypeError("an array cannot be assigned or moved; copy with c.memcpy, or take a pointer to it")
    if type(current) is type(value):
        # Copied twice, since a compiled line always copies to one place, which `t = t[1], t[0]` also reads.
        return _held(_copied(value)) if type(value) is tuple else value
    return current._convert(value) if isinstance(current, Value) else typed(value, "this variable")


def typed(value: object, name: str) -> object:
    """The value as the first that a variable holds."""
    if isinstance(value, Pointer):
        return value._decayed._at(value._buffer, value._offset)
    if type(value) is float:
        raise KernelError(f"{name} {FLOAT_ADVICE.format(name)}")
    if type(value) is list:
        raise KernelError(f"{name} cannot be a list: write `{name}: c.array[c.float, {len(value)}] = [...]`")
    if type(value) is tuple:
        return _held(value)
    return lift(operand(value, name))


def _held(item: object) -> object:
    """What a variable's tuple holds. Its integers may differ from path to path, so they are no literals."""
    if type(item) is tuple:
        return tuple(map(_held, item))
    return as_scalar(item) if isinstance(item, int | np.generic) else detached(item)


def _copied(item: object) -> object:
    """With structs of its own, at any depth of tuples."""
    return tuple(map(_copied, item)) if type(item) is tuple else detached(item)


def set_item(value: object, container: object, index: object) -> object:
    """`container[index] = value`, evaluated in that statement's order. A register gives a new one."""
    if isinstance(container, Register):
        return container._with_item(index, value)
    store_item(value, container, index)
    return container


def store_item(value: object, container: object, index: object) -> None:
    """As `set_item`, where the container is no variable."""
    if not isinstance(container, Value):
        if now().tracer is not None:
            raise CompileError(f"it changes {describe(container)}")
        _check_index(container, index)
    operator.setitem(container, index, value)  # type: ignore[call-overload]


def set_val(value: object, container: object, index: object) -> object:
    """As `set_item`, for `container.val[index] = value`."""
    if isinstance(container, RegisterTuple):
        return container._with_item(index, value)
    store_item(value, operator.attrgetter("val")(container), index)
    return container


def set_in_place(pointer: Pointer, updated: object) -> None:
    """Finish `set_item` or `set_val` on a variable whose address is taken."""
    if isinstance(updated, Register | RegisterTuple):
        pointer[0] = updated


def unpacked(values: Iterable[object]) -> tuple[object, ...]:
    """The values to unpack, with structs copied so that `a, b = b, a` swaps them."""
    return tuple(map(_copied, values))


def member(owner: object, field: str) -> Pointer:
    """`&owner.field`."""
    if not isinstance(owner, Pointer | struct):
        raise TypeError(f"{describe(owner)} has no field whose address could be taken")
    return owner._member(field)


def element(owner: object, index: object) -> Pointer:
    """`&owner[index]`."""
    if not isinstance(owner, Pointer):
        raise TypeError(f"an element of {describe(owner)} has no address; cast a pointer to the whole")
    return owner.__add__(index)


def in_place(pointer: Pointer) -> Pointer:
    """`&local`, given what the variable holds. The address of an array is that of its first element."""
    return pointer[0] + 0 if is_a(pointer._element, Array) else pointer


def _is_all_poison(value: Value) -> bool:
    return isinstance(value, Scalar | Register) and set(value.tobytes()) == {current_target().poison}


class Frame:
    """One call's locals. A site is a number that the rewriter gave to a declaration or binding."""

    __slots__ = ("aligned", "blank", "first_site", "returns", "site_types", "storage", "tests")

    def __init__(
        self, first_site: int, returns: object, site_types: Callable[[], Answers], aligned: Mapping[str, int]
    ) -> None:
        self.first_site, self.returns, self.site_types = first_site, returns, site_types
        self.aligned = aligned  # the locals that are aligned so and no better
        self.storage: dict[int, Memory] = {}
        self.blank: object = None  # the poison that was last given to a variable with no value
        self.tests: tuple[object, ...] = ()  # the operands so far of each `and` and `or` that has begun

    def by_value(self, names: tuple[str, ...], args: tuple[object, ...]) -> list[object]:
        """The arguments, with each struct copied to a local. The parameters have the first sites."""
        return [
            self.declare(site, names[site], type(arg), arg) if isinstance(arg, struct) else arg
            for site, arg in enumerate(args)
        ]

    def begin_tests(self) -> int:
        return len(self.tests)

    def tested(self, operand: object) -> bool:
        self.tests += (operand,)
        return bool(operand)

    def logical(self, is_and: bool, begun: int, result: bool) -> bool:
        """The value of `and` or `or`. A trace gives it a step, which takes the operands that were tested."""
        operands, self.tests = self.tests[begun:], self.tests[:begun]
        if now().observer is None:
            return result
        combine = all if is_and else any
        return recorded("&&" if is_and else "||")(lambda *given: combine(given))(*operands)

    def declare(self, site: int, name: str, annotation: object, *value: object) -> object:
        """`name: annotation = value`. With no value the variable holds poison."""
        if not is_ctype(annotation):
            if annotation in (int, float, bool):
                raise KernelError(f"{name} needs a C type: write c.{annotation.__name__}, not Python's")
            if not value:
                raise KernelError(f"{name} needs a C type such as c.float, not {annotation!r}")
            return self.first(site, name, *value)
        kind = resolved(annotation)
        if not lives_in_memory(kind):
            if value:
                return kind._convert(*value)
            self.blank = kind._poison()
            return self.blank
        if issubclass(kind, VariableArray) and not value:
            return kind._at(variable_local(name, kind._extent(), self.first_site + site), 0)
        buffer = self._storage(site, name, kind)
        if value:
            kind._store(buffer, 0, value[0])
        else:
            buffer.fill(0, current_target().poison, kind._size())
        return kind._at(buffer, 0)

    def first(self, site: int, name: str, value: object) -> object:
        """A binding that is certainly the variable's first."""
        if isinstance(value, Scalar | Register):
            return value
        return (
            self.declare(site, name, type(value), value) if isinstance(value, struct) else typed(value, name)
        )

    def settle(self, question: int, site: int, name: str, value: object) -> object:
        """A binding whose type depends on code that this call may not have run."""
        kind = self.site_types().get(question, "this line seemed to be switched off")
        if isinstance(kind, str):
            raise KernelError(
                f"cannot work out the type of {name} ({kind}): annotate it, as in `{name}: c.float`"
            )
        return self.first(site, name, value) if kind is None else self.declare(site, name, kind, value)

    def place(self, site: int, name: str, value: object) -> Pointer:
        """Give memory to a variable whose address is taken. It then holds this pointer."""
        if not isinstance(value, Value):
            raise TypeError(f"{name} is {describe(value)}, which has no address")
        kind = type(value)
        if isinstance(value, Array | struct):  # it is in memory already
            return pointer_type(kind, False)._at(value._buffer, value._offset)
        pointer = pointer_type(kind, False)._at(self._storage(site, name, kind), 0)
        is_traced = now().observer is not None and now().recorder is not None
        if is_traced and value is self.blank and _is_all_poison(value):
            pointer._buffer.fill(0, current_target().poison, kind._size())  # so that a trace shows no store
        else:
            pointer[0] = value
        return pointer

    def _storage(self, site: int, name: str, kind: CType) -> Memory:
        size = kind._size()
        buffer = self.storage.get(site)
        if buffer is None or buffer.size != size:
            buffer = self.storage[site] = current_space().allocate(
                name, size, current_target().poison, self.first_site + site, self.aligned.get(name, 0)
            )
            declare_elements(buffer, kind)
        return buffer

    def returned(self, premises: Premises, value: object) -> object:
        """A constant, as the type that the kernel returns."""
        return converted(premises, self.returns, value)

    def result(self, value: object = None) -> object:
        """What `return value` gives the caller."""
        self.check_escape(value)
        if self.returns is None:
            return tuple(map(self.result, value)) if type(value) is tuple else detached(lift(value))
        return _converted(self.returns, value)

    def check_escape(self, value: object) -> None:
        """What a dead local holds would depend on the engine, as in C it does on the compiler."""
        if type(value) is tuple:
            for part in value:
                self.check_escape(part)
        elif isinstance(value, Pointer):
            for local in self.storage.values():
                fault_if(value._buffer.address == local.address, _escaped)
            fault_if(current_space().is_reserved(value._buffer.address, self.first_site), _escaped)


def _escaped() -> Fault:
    return Fault("it returns a pointer to one of its own locals")


def _converted(kind: object, value: object) -> object:
    if type(kind) is tuple:
        if not isinstance(value, Iterable):
            raise TypeError(f"expected {len(kind)} results, not {describe(value)}")
        return tuple(_converted(part, item) for part, item in zip(kind, value, strict=True))
    if kind is NOTHING:
        if value is not None:
            raise TypeError(f"a kernel declared `-> None` cannot return {describe(value)}")
        return None
    if isinstance(value, struct) and type(value) is kind:  # or the caller would see later changes to it
        return detached(value)
    return kind._convert(value) if is_ctype(kind) else lift(value)


NOTHING = object()  # the return type `None`, as opposed to none declared


def missing_return(frame: Frame) -> None:
    fault_if(frame.returns not in (None, NOTHING), lambda: Fault("reached the end with no value to return"))


# Loops


@attrs.define
class Count:
    """A `range` over C integers. It never wraps around."""

    start: Integer
    stop: Integer
    step: Word  # a signed 64-bit integer
    variable: type[Scalar]  # the type of the loop's variable

    def __iter__(self) -> Iterator[Scalar]:
        make, variable, loop = self.start._of, self.variable, Loop(COUNTED_TURNS)
        for bits in range(self.start._bits, self.stop._bits, self.step):
            tick(loop)
            yield variable._convert(make(bits))


def downward(step: Integer | int) -> object:
    """`-step` as the step of a `range`, which counts down even if `step` is unsigned."""
    return -(int64_t(step) if type(step) is uint32_t else step)


def count(declared: object, *bounds: object) -> Count:
    """`range(*bounds)`. `declared` is the variable's value before the loop, if it has one."""
    if not 1 <= len(bounds) <= 3:
        raise TypeError(f"range takes 1 to 3 arguments, not {len(bounds)}")
    start, stop, step = (0, *bounds, 1) if len(bounds) == 1 else (*bounds, 1)[:3]
    kinds = []
    for bound in (start, stop, step):
        if not is_a(kind := scalar_type_of(bound), Integer):
            raise TypeError(f"range takes integers, not {describe(bound)}")
        if kind.wide:
            raise TypeError(f"range takes integers of up to 64 bits; count a {kind.__name__} with `while`")
        kinds.append(kind)
    if isinstance(declared, Integer) and not declared.wide:  # C assigns the start, and then compares
        start, kinds[0] = declared._convert(start), type(declared)
    common = common_type(kinds[0], kinds[1])
    if common.min == 0 and any(type(bound) is int and bound < 0 for bound in (start, stop)):
        common = int64_t  # so that `range(n, -1, -1)` runs
    stride = cast(index_word(step), I64)
    fault_if(stride == 0, lambda: Fault("a range cannot have a step of 0"))
    variable = type(declared) if isinstance(declared, Scalar) else common
    return Count(common._convert(start), common._convert(stop), stride, variable)
