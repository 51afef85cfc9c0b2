"""Takes a function from IR's text to a kernel's."""

import os
from collections.abc import Mapping
from functools import cache, partial

from ...errors import LIBRARY
from ..clang import is_ours
from ..errors import TranslationError
from ..ir import flow
from ..ir import types as ir
from ..ir.builder import Builder
from ..ir.debug import Node
from ..ir.module import Definition
from ..ir.reader import read_header
from ..ir.values import Instruction, Symbol
from ..linker import Linker
from ..passes import branches, parts, x86
from ..passes.locals import reload_stored, simplify
from ..preparation import APPENDED, Preparation
from .addresses import Addresses
from .body import Symbols, Writer, graph_of
from .calls import prototypes
from .calls.convention import Convention
from .calls.prototypes import Prototype, Way
from .calls.restriction import restricted_within
from .calls.targets import Binding, Target
from .constants import Constants
from .control import jumps, loops, printing, structure
from .control.statements import Variable
from .entities import Entity, Section, marked
from .expressions import Expression
from .names import identifier, instance_identifier, quoted
from .operators import Operators
from .types import ctype
from .types.debug import RECORDS, DebugTypes
from .variables import Variables


class Functions:
    def __init__(
        self,
        linker: Linker,
        debug: DebugTypes,
        addresses: Addresses,
        symbols: Symbols,
    ) -> None:
        self.linker, self.debug, self.types, self.addresses = linker, debug, debug.types, addresses
        self.symbols, self.constants = symbols, Constants(self.types.entities)
        self.preparation = Preparation(linker, self.types.table)
        self.source = self.preparation.source
        self.extensions: dict[str, set[str]] = {}  # by kernel, as in `Function`
        self.header = cache(read_header)
        self.prototype = cache(lambda definition: prototypes.declared(debug, self.header(definition)))

    # The kernels of one function. They differ only if their prototypes do.

    def callee(self, definition: Definition) -> tuple[str, Prototype]:
        """For a call in the source."""
        return self._kernel(definition, self.prototype(definition)), self.prototype(definition)

    def entry(self, definition: Definition, name: str | None = None) -> str:
        """For a call from Python."""
        try:
            return self._kernel(definition, prototypes.for_callers(self.prototype(definition)), name)
        except TranslationError as error:
            error.locate(definition.place.file, definition.place.line)
            raise

    def address(self, definition: Definition) -> Expression:
        """For a call through a pointer."""
        header = self.header(definition)
        kind = self.types.function_pointer(
            header.result, [each.type for each in header.arguments], header.is_variadic
        )
        own, as_called = self.prototype(definition), prototypes.plain(self.types, header)
        kernel = self._kernel(definition, own if prototypes.suits_pointers(own, as_called) else as_called)
        entity = self.types.entities.add(
            ("address", definition),
            f"{kernel[1:-1]}_pointer",
            Section.ADDRESS,
            lambda it: f"{it.name} = {self.types.spell(kind)}({kernel})",
        )
        return Expression(marked(entity.name), kind)

    def _kernel(self, definition: Definition, prototype: Prototype, name: str | None = None) -> str:
        entities, key = self.types.entities, (definition, prototype)
        if (entity := entities.get(key)) is None:
            place = definition.place
            entity = entities.add(
                key,
                name or _name(definition),
                Section.KERNEL,
                lambda it: self._text(it, definition, prototype),
            )
            entity.origin, entity.is_library = (place.file, place.line), is_ours(place.file)
            entity.excuse = lambda error: self._excuse(entity, definition, prototype, error)
        return marked(entity.name)

    def _decorator(self, file: str, variables: Mapping[str, Variable] = {}) -> str:
        source = f"{LIBRARY}/{os.path.basename(file)}" if is_ours(file) or file == APPENDED else file
        restricted = [name for name, it in variables.items() if it.is_parameter and it.is_restrict]
        restrict = f", restrict=[{', '.join(map(quoted, restricted))}]" * bool(restricted)
        aligned = self.types.promises(
            ((name, it.type, it.promised_align) for name, it in variables.items()),
            {name: it.loose_align for name, it in variables.items()},
        )
        return f'@kernel(arch="{self.types.arch}", source={quoted(source)}{restrict}{aligned})'

    def _excuse(
        self, entity: Entity, definition: Definition, prototype: Prototype, error: TranslationError
    ) -> str:
        count = len(prototype.parameters) + self.header(definition).is_variadic
        result = "None" if prototype.result.kind == ctype.VOID else self.types.spell(prototype.result.kind)
        head = f"def {entity.name}({', '.join(f'unused{at}' for at in range(count))}) -> {result}:"
        file, line = entity.origin
        return f"{self._decorator(file)}\n{head}  # line {line}\n    c.fault({quoted(str(error))})"

    def _text(self, entity: Entity, definition: Definition, prototype: Prototype) -> str:
        build = self.preparation.prepared(definition)
        function, unit = build.function, self.linker.unit_of(definition)
        self.extensions[entity.name] = function.extensions
        Convention(self.types, build).enter(prototype)
        restricted = restricted_within(function, self._parameter_types)
        targets = self._simplified(build, splits_all=unit.is_cpp)
        is_x86 = unit.options.arch.lineage == "x86" and not is_ours(definition.place.file)
        loose = x86.loosely_aligned(function, self.preparation.is_built_in) if is_x86 else {}
        variables, uses = Variables(self.debug, self.addresses, function), flow.use_counts(function)
        variables.declare_parameters(
            prototype, uses.__getitem__, lambda *nodes: self.source.array_length(definition, *nodes)
        )
        for argument in restricted.intersection(function.arguments):
            variables.of(argument).is_restrict = True
        operators = Operators(self.addresses, lambda: "fullfp16" in unit.features(definition.name))
        graph = graph_of(Writer(function, prototype.result.kind, targets, variables, operators, self.symbols))
        for local, align in loose.items():
            if align and local not in variables.plain and not (variable := variables.of(local)).is_parameter:
                variable.loose_align = align
        body = structure.structured(graph, variables.new("entry", ctype.INT))
        body = jumps.without_jumps(
            loops.shaped(body, self.addresses.numbers, variables.all), variables.new("goto", ctype.INT)
        )
        result = prototype.result
        spelled = "None" if result.kind == ctype.VOID else self.debug.spelled(result.kind, result.debug)
        place = function.place
        decorator = partial(self._decorator, place.file)
        taken = {each.name for each in variables.all}
        namer = self.constants.namer(definition.module, partial(self.source.line, definition), taken)
        return printing.printed(decorator, entity.name, spelled, variables.all, body, place, namer)

    def _parameter_types(self, call: Instruction) -> list[Node | None]:
        """As declared, for each of its operands, if the call is to a function of the user's."""
        definition = self.linker.given(call.callee) if isinstance(call.callee, Symbol) else None
        if definition is None or definition.kind != "function" or is_ours(definition.place.file):
            return []
        prototype = self.prototype(definition)
        hidden = [None] * (prototype.result.way is Way.INDIRECT)
        return [*hidden, *(each.debug for each in prototype.parameters for _ in range(each.count))]

    def _simplified(self, build: Builder, *, splits_all: bool) -> dict[Instruction, Target]:
        def may_split(local: Instruction) -> bool:
            """The user's arrays stay arrays, and in C so do structs."""
            return not local.is_shown or (splits_all and not isinstance(local.subject, ir.Array))

        targets = Binding(self.types, self.linker, self, build).targets
        simplify(build, may_split)
        while branches.shorten(build):
            simplify(build, may_split)
        parts.spell_out(build)
        reload_stored(build)
        return targets


def _name(definition: Definition) -> str:
    """A method's starts with its class's."""
    node = definition.debug
    if node is None or not node.name:
        return identifier(definition.name)
    owner = node.link("scope")
    name = instance_identifier(node.name)
    if owner is None or owner.tag not in RECORDS:
        return name
    own = owner.name.partition("<")[0] or "lambda"
    method = {own: "init", f"~{own}": "destroy"}.get(node.name.partition("<")[0], name)
    return identifier(f"{own}_{method}")
