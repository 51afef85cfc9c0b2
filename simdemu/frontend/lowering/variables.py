"""A function's parameters and locals as Python's variables."""

from collections.abc import Callable

from ..ir import types as ir
from ..ir.debug import Node
from ..ir.values import Argument, Function, Instruction, Value, made_by
from ..passes.locals import plain_locals
from .addresses import Addresses
from .calls.prototypes import Passed, Prototype
from .calls.restriction import is_restrict
from .control.statements import Variable
from .names import identifier
from .types import ctype
from .types.ctype import BOOL, Array, CType, Pointer, Vector, is_integer
from .types.debug import DebugTypes


class Variables:
    def __init__(self, debug: DebugTypes, addresses: Addresses, function: Function) -> None:
        self.debug, self.types, self.addresses, self.function = debug, debug.types, addresses, function
        self.plain = plain_locals(function)
        self.all: list[Variable] = []
        self._of: dict[Value, Variable] = {}
        self.unchanged: set[Value] = set()  # the locals that hold parameters and are never assigned
        self.first_stores: set[Instruction] = set()  # of parameters, in the locals that are those parameters
        # For clang's own locals, which have no debug information.
        self.hints: dict[Value, CType] = {
            each.operands[-1]: self.types.of_ir(kind)
            for each in function.instructions()
            if each.operation in ("load", "store")
            and isinstance(kind := each.type if each.operation == "load" else each.operands[0].type, ir.Whole)
        }

    def type_of(self, instruction: Instruction) -> CType:
        """IR's lanes have no sign. They are unsigned where the file has only such vectors of their shape."""
        kind, function = self.types.of_ir(instruction.type), self.function.debug
        if not (function and isinstance(kind, Vector) and is_integer(kind.element)):
            return kind
        used = (self.debug.of(each) for each in function.vectors() if each.number("size"))
        alike = [it for it in used if isinstance(it, Vector) and self.types.to_ir(it) == instruction.type]
        return alike[0] if alike and not any(it.element.signed for it in alike) else kind

    def new(self, name: str, kind: CType, node: Node | None = None) -> Variable:
        self.all.append(Variable(len(self.all), name, kind, self.debug.spelled(kind, node)))
        return self.all[-1]

    def declare_parameters(
        self, prototype: Prototype, uses: Callable[[Value], int], length_of: Callable[[Node, Node], int]
    ) -> None:
        """`length_of` gives that of a parameter written as an array, given its variable and its location."""
        stores = {
            each.operands[0]: each
            for each in self.function.blocks[0].instructions
            if each.operation == "store"
        }
        hidden = [Passed(ctype.ANY_POINTER)] * self.function.is_variadic
        for argument, passed in zip(self.function.arguments, [*prototype.parameters, *hidden], strict=True):
            declaration = self.function.declarations.get(-1 if passed.number is None else passed.number)
            variable = self._of[argument] = self.new(
                _parameter_name(argument, declaration), passed.kind, passed.debug
            )
            variable.is_parameter, variable.promised_align = True, self.debug.promised_align(passed.debug)
            variable.is_restrict = declaration is not None and is_restrict(declaration[0].link("type"))
            if (
                declaration
                and isinstance(kind := passed.kind, Pointer)
                and (length := length_of(*declaration))
            ):
                variable.spelling = (
                    f"c.{'const_' * kind.const}array[{self.types.spell(kind.element)}, {length}]"
                )
            store = stores.get(argument)
            local = made_by(store.operands[1], "alloca") if store and uses(argument) == 1 else None
            if (
                store
                and local
                and not local.operands
                and local not in self._of
                and self._is_for(local, variable, declaration)
            ):
                self._of[local], variable.is_in_memory = variable, local not in self.plain
                self.first_stores.add(store)
                if sum(each.operation == "store" for each, _ in self.plain.get(local, ())) == 1:
                    self.unchanged.add(local)

    def _is_for(self, local: Instruction, parameter: Variable, declaration: tuple[Node, Node] | None) -> bool:
        is_another = local.is_shown and (declaration is None or local.variable is not declaration[0])
        return (
            not is_another
            and local.subject.stride == self.types.size(parameter.type)
            and (local not in self.plain or self.types.holds(parameter.type, local.subject))
            and (local.variable is not None or isinstance(local.subject, ir.Whole) or not local.name)
        )

    def of(self, value: Value, suggested: CType | None = None) -> Variable:
        """An argument's or a local's. A local of clang's own takes the type that is first suggested."""
        if value not in self._of:
            assert isinstance(value, Instruction)
            self._of[value] = self._plain(value, suggested) if value in self.plain else self._in_memory(value)
        return self._of[value]

    def _plain(self, local: Instruction, suggested: CType | None) -> Variable:
        node, kind = local.variable, suggested or self.types.of_ir(local.subject)
        if node is None:
            return self.new("", kind)
        name, declared = _name(node), self.debug.of(node.link("type"))
        found = self.addresses.part_at(
            declared,
            local.offset,
            lambda each: self.types.holds(each, local.subject) and (each != BOOL or each is declared),
        )
        if local.detail == "part":
            steps = [getattr(step, "name", step) for step in found[0]] if found else [local.offset]
            name = identifier("_".join(map(str, [name, *steps]))) if name else ""
        variable = self.new(name, found[1] if found else kind, node.link("type"))
        variable.scope = node.link("scope") if local.is_shown and local.detail != "part" else None
        return variable

    def _in_memory(self, local: Instruction) -> Variable:
        node, size = local.variable, local.subject.stride
        kinds = [self.debug.of(node.link("type"))] if node else []
        kinds += [self.hints[local]] if local in self.hints else []
        kind = next((each for each in kinds if self.types.size(each) == size and each != ctype.VOID), None)
        variable = self.new(
            _name(node), kind or self.types.element_of_ir(local.subject), node and node.link("type")
        )
        variable.is_in_memory = True
        return variable

    def element_type(self, array: Instruction) -> CType:
        """Of an array whose length is not a constant."""
        kind = self.debug.of(array.variable.link("type")) if array.variable else ctype.VOID
        while isinstance(kind, Array):
            if self.types.size(kind := kind.element) == array.subject.stride:
                return kind
        return self.types.element_of_ir(array.subject)


def _name(variable: Node | None) -> str:
    name = variable.name if variable else ""
    return "self" if variable and variable.has_flag("ObjectPointer") else identifier(name) if name else ""


def _parameter_name(argument: Argument, declaration: tuple[Node, Node] | None) -> str:
    if declaration is not None:
        return _name(declaration[0]) or "unused"
    return "result" if argument.passing.is_result else identifier(argument.name.partition(".")[0] or "unused")
