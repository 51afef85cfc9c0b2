"""The types of a file's functions and variables, for code that is not translated but built."""

import keyword
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

import attrs

from ..model.target import target
from ..model.types.aggregates import Array, _layout, array_type, struct
from ..model.types.pointers import Pointer
from ..model.types.value import CType, Value, narrowed, resolved
from .clang import Options, compile_unit, inspect_unit
from .errors import TranslationError
from .ir.debug import Node
from .ir.module import Definition
from .ir.reader import read_function
from .linker import Linker
from .lowering.calls.prototypes import Passed, Way, for_callers
from .lowering.calls.restriction import is_restrict
from .lowering.statics import title_of
from .lowering.types import ctype
from .lowering.types.debug import layers
from .module import Loader
from .program import LOCK, Program

_STUB = "__simdemu_declared"
# The attributes that put arguments in other places than a plain call does, by what the IR calls them.
_CONVENTIONS = {
    "win64cc": "ms_abi",
    "x86_regcallcc": "regcall",
    "x86_vectorcallcc": "vectorcall",
    "arm_aapcscc": 'pcs("aapcs")',
    "preserve_nonecc": "preserve_none",
    "swiftcc": "swiftcall",
}


@attrs.frozen
class Declaration:
    name: str  # as C++ would write it anywhere, or a symbol
    parameters: Mapping[str, CType] = attrs.Factory(dict)
    result: CType | None = None
    by_address: frozenset[int] = frozenset()  # the parameters that are constant references to their values
    restricted: frozenset[str] = frozenset()
    overload: tuple[str, ...] | None = None  # the parameters' types, if they are what picks it
    aligned: Mapping[str, int] = attrs.Factory(dict)  # as a kernel's

    def layout(self) -> list[object]:
        """Equal for two readings of it that agree on all that a caller passes and gets."""
        seen = set[type[Value]]()

        def of(declared: CType) -> object:
            kind = resolved(declared)
            if issubclass(kind, Pointer):
                return issubclass(kind, Array) and kind._length, of(kind._element)
            if not issubclass(kind, struct) or kind in seen:
                return kind.__name__
            seen.add(kind)
            return kind._size(), [(of(it), offset) for it, offset in _layout(kind).fields.values()]

        return [of(it) for it in (*self.parameters.values(), self.result) if it is not None]


class Declarations:
    """Of the first file's functions, and of all the files' variables."""

    def __init__(self, paths: Sequence[str], options: Options) -> None:
        self._path, self._options = paths[0], options
        self.loader = Loader(Program(Linker([compile_unit(it, options) for it in paths], options)))
        self._program = self.loader.program

    def function(
        self, name: str, template: str | None = None, types: Sequence[str] | None = None
    ) -> Declaration | None:
        """None if the file neither defines nor declares it. `types` pick one of several overloads."""
        with LOCK, target(self._options.arch):
            index, explicit = self.loader.index, "" if template is None else f"<{template}>"
            path = tuple(name.split("::"))
            entry = next(iter(index.find(path)), None) or index.unused(path)
            if types is not None and entry and index.is_cpp(entry.file):
                picked = self._declaration(
                    index.full_name(entry) + explicit, index.overload(entry, explicit, types)
                )
                return attrs.evolve(picked, overload=tuple(types))
            try:
                definition = index.function(name + explicit)
            except TranslationError as error:
                if "overloaded function" in error.reason:
                    error.reason = (
                        f"{name} is overloaded or a template, and a built side must say which is meant, "
                        f"as in {name}(float, int) or {name}<float>"
                    )
                if entry and "defined nowhere" not in error.reason:
                    raise
                return self._only_declared(name)
            return self._declaration((index.full_name(entry) if entry else name) + explicit, definition)

    def hidden_by(self, name: str) -> list[str]:
        with LOCK:
            return self.loader.index.hidden_by(name)

    def hint(self, name: str) -> str:
        return self.loader.index.hint(name)

    def _only_declared(self, name: str) -> Declaration | None:
        """Debug information names no parameters but a definition's, so the declaration is given a body."""
        last = name.rpartition("::")[2]
        printed = inspect_unit(self._path, self._options, ["-ast-print", "-ast-dump-filter", last])
        pattern = rf"^Printing ((?:\w+::)*{re.escape(name)}):\n(?:extern )?(.*?)\b{last}(\(.*)"
        if not (found := re.search(pattern, printed, re.MULTILINE)):
            return None
        # What is printed lacks the convention, and the dumped type has it.
        dumped = inspect_unit(self._path, self._options, ["-ast-dump", "-ast-dump-filter", last])
        typed = " ".join(re.findall(rf"^FunctionDecl .* {last} ('.*)", dumped, re.MULTILINE))
        self._refuse_conventions(name, (it for it in _CONVENTIONS.values() if f"(({it}))" in typed))
        rest = re.sub(r" (asm\(|__attribute__|noexcept|throw\().*", "", found[3])
        stub = f"{found[2]}{_STUB}{rest} {{ __builtin_trap(); }}"
        if self._options.is_cpp(self._path):
            stub = f'extern "C" {stub}'
        for scope in reversed(found[1].split("::")[:-1]):
            stub = f"namespace {scope} {{ {stub} }}"
        unit = compile_unit(self._path, self._options, stub)
        lengths = {it: int(length) for it, length in re.findall(r"(\w+)\[(?:static )?(\d+)\]", rest)}
        return self._declaration(found[1], self._program.linker.add(unit).definitions[_STUB], lengths)

    def _refuse_conventions(self, name: str, attributes: Iterable[str]) -> None:
        for it in attributes:
            raise TranslationError(
                f"{name} has the calling convention {it}: build a function that calls it", self._path
            )

    def _declaration(self, name: str, definition: Definition, lengths: Mapping[str, int] = {}) -> Declaration:
        self._refuse_conventions(name, filter(None, map(_CONVENTIONS.get, definition.words)))
        functions, declared = self._program.functions, dict[int, tuple[Node, Node]]()
        header, prototype = functions.header(definition), functions.prototype(definition)
        is_direct = all(it.number is not None for it in prototype.parameters)
        if header.is_variadic or not is_direct:
            why = "is variadic" if header.is_variadic else "returns or takes an object that C has no type for"
            raise TranslationError(f"{name} {why}: build a function that calls it", self._path)
        with suppress(TranslationError):  # it may have what only a compiler knows
            declared.update(read_function(definition).declarations)
        arguments = [it for it in header.arguments if not it.passing.is_result]
        parameters, by_address, restricted, at = dict[str, CType](), set(), set(), 0
        aligned = dict[str, int]()
        for number, (own, passed) in enumerate(
            zip(prototype.parameters, for_callers(prototype).parameters, strict=True)
        ):
            title = arguments[at].name.partition(".")[0] if passed.count else ""
            title = declared[number][0].name if number in declared else title
            title = (
                f"{title}_" if keyword.iskeyword(title) else title if title.isidentifier() else f"arg{number}"
            )
            at += passed.count
            kind = self._type(passed)
            if isinstance(passed.kind, ctype.Pointer):
                length = (
                    functions.source.array_length(definition, *declared[number]) if number in declared else 0
                )
                if length := lengths.get(title, length):
                    kind = array_type(narrowed(kind, Pointer)._element, length, passed.kind.const)
            parameters[title] = kind
            by_address |= {number} if own != passed and passed.way is Way.INDIRECT else set()
            restricted |= {title} if is_restrict(passed.debug) else set()
            aligned[title] = functions.debug.promised_align(passed.debug)
        result = None if prototype.result.kind == ctype.VOID else self._type(prototype.result)
        return Declaration(
            name, parameters, result, frozenset(by_address), frozenset(restricted), aligned=aligned
        )

    def _type(self, passed: Passed) -> CType:
        basic = [it for it in layers(passed.debug) if it.kind == "DIBasicType"]
        if basic and "long double" in basic[0].name:
            raise TranslationError("a built function cannot take or return a long double", self._path)
        kind: CType = self.loader.value(lambda: self._program.debug.spelled(passed.kind, passed.debug))
        return kind

    def views(self) -> frozenset[str]:
        """The symbols of the constants with external linkage that lead to a variable."""
        linker, found = self._program.linker, set()
        with LOCK:
            for it in (it for file in linker.files for it in file.definitions.values()):
                with suppress(TranslationError):
                    if it.kind == "constant" and not it.is_local and linker.variables_shown(it):
                        found.add(it.name)
        return frozenset(found)

    def variable(self, symbol: str) -> tuple[str, CType] | None:
        """Its name in the source, and its type."""
        definitions = (it.definitions.get(symbol) for it in self._program.linker.files)
        definition = next((it for it in definitions if it and it.kind in ("global", "constant")), None)
        if definition is None or (node := definition.debug) is None:
            return None
        with LOCK, target(self._options.arch):
            declared = node.link("type")
            kind = self._program.debug.of(declared)
            return title_of(definition, self._program.linker), self._type(Passed(kind, debug=declared))
