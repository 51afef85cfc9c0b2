"""Finds what a name means in the source files. What their IR does not show, clang is asked again."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property

import attrs

from ..families import tables_of
from .clang import compile_unit, inspect_unit, is_ours
from .errors import TranslationError
from .ir.debug import Node
from .ir.module import Definition, Module
from .ir.values import Symbol, root
from .linker import Linker
from .lowering.types.debug import RECORDS, bare, qualified_name
from .preparation import APPENDED

_PROBE = "__simdemu_probe"
_CODE = ("function", "alias")
Path = tuple[str, ...]
_IF_HIDDEN = "if an #if hides it, give the architecture and macros, as in diff's FUNCTION@aarch64,MACRO"
_GLOBAL_SYMBOL = re.compile(r"_ZL?\d")  # as C++ mangles a name that is in no namespace


@attrs.frozen
class Entry:
    """`meaning` is a function or a variable, an enumeration's value, a type, or if None, a namespace.

    A template is there only by its instances.
    """

    path: Path
    file: Module
    meaning: Definition | int | Node | None
    is_instance: bool = False


class Index:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.enumerators: dict[Entry, int] = {}  # unused ones that came with another of their type

    @cached_property
    def by_name(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = defaultdict(list)
        for file in self.linker.files:
            for entry in _defined_in(file):
                found[entry.path[-1]].append(entry)
        return dict(found)

    @cached_property
    def others_by_name(self) -> dict[str, list[Entry]]:
        """Types, enumerations' values and namespaces, which take longer to list."""
        found: dict[str, list[Entry]] = defaultdict(list)
        for file in self.linker.files:
            for entry in _declared_in(file):
                found[entry.path[-1]].append(entry)
        return dict(found)

    @cached_property
    def _listed(self) -> list[tuple[Path, Module]]:
        """Every name that the C++ files declare, used or not."""
        return [
            (tuple(part for part in line.split("::") if not part.startswith("(")), file)
            for file in self.linker.files
            if self.is_cpp(file)
            for line in dict.fromkeys(
                inspect_unit(file.path, self.linker.unit_of(file).options, ["-ast-list"]).splitlines()
            )
            if not line.startswith(("std::", "__")) and "<" not in line
        ]

    def is_cpp(self, file: Module) -> bool:
        return self.linker.unit_of(file).is_cpp

    def find(self, path: Path) -> list[Entry]:
        """All of one name, scope and file. Outer namespaces may be left out if no two clash."""
        found = _nearest(path, self.by_name.get(path[-1], []))
        return found or _nearest(path, self.others_by_name.get(path[-1], []))

    def unused(self, path: Path) -> Entry | None:
        """Where a C++ name is declared, if nothing uses it."""
        entries = [Entry(name, file, None) for name, file in self._listed if name[-len(path) :] == path]
        # clang lists parameters and locals too, by their bare names.
        scoped = [each for each in entries if len(each.path) > len(path)]
        if (
            scoped
            and len(scoped) < len(entries)
            and not self.is_declared(min(entries, key=lambda each: len(each.path)))
        ):
            entries = scoped
        return next(iter(_nearest(path, entries)), None)

    def full_name(self, entry: Entry) -> str:
        """As C++ would write it. Debug information leaves out the namespaces around an `extern "C"` block."""
        meaning = entry.meaning
        symbol = meaning.name if isinstance(meaning, Definition) and meaning.kind == "function" else None
        if symbol and len(entry.path) == 1 and self.is_cpp(entry.file) and not _GLOBAL_SYMBOL.match(symbol):
            entry = self.unused(entry.path) or entry
        return "::".join(entry.path)

    def has_members(self, path: Path) -> bool:
        return any(name[: len(path)] == path and name != path for name, _ in self._listed)

    def hint(self, name: str) -> str:
        names = {*self.by_name, *self.others_by_name, *(path[-1] for path, _ in self._listed if path)} - {
            name
        }
        nearest = get_close_matches(name, sorted(names))
        guess = f"; did you mean {', '.join(nearest)}? Or" if nearest else ";"
        return f" when it is built for {self.linker.options.arch}{guess} {_IF_HIDDEN}"

    # Asking clang

    def _probe(self, entry: Entry, what: str, code: str) -> Definition:
        """The definition of `_PROBE` in the code."""
        try:
            unit = compile_unit(
                entry.file.path,
                self.linker.unit_of(entry.file).options,
                f'#include <stdint.h>\nextern "C" {{ {code} }}',
            )
            definition = self.linker.add(unit).definitions[_PROBE]
            if definition.kind == "function":
                unit.check(_PROBE)
        except TranslationError as error:
            if error.file != APPENDED:
                raise
            place = entry.meaning.place if isinstance(entry.meaning, Definition) else None
            raise TranslationError(
                f"{what}: {error.reason}",
                place.file if place else entry.file.path,
                place.line if place else None,
            ) from None
        return definition

    def addressed(self, entry: Entry, template_arguments: str = "") -> Definition:
        """The function or variable that the name means by itself."""
        name = self.full_name(entry) + template_arguments
        return self._pointee(entry, name, f"auto {_PROBE} = &::{name};")

    def type_of(self, variable: Entry) -> Node | None:
        name = "::".join(variable.path)
        probe = self._probe(variable, name, f"auto {_PROBE} = &::{name};").debug
        pointer = probe.link("type") if probe else None
        return pointer.link("baseType") if pointer else None

    def _pointee(self, entry: Entry, name: str, code: str) -> Definition:
        addresses = self._probe(entry, name, code).image().addresses
        symbol = root(addresses[0][1])[0] if addresses else None
        definition = self.linker.given(symbol) if isinstance(symbol, Symbol) else None
        if definition is None:
            raise TranslationError(
                f"{name} is defined nowhere when this is built for {self.linker.options.arch}; "
                f"{_IF_HIDDEN}; if another file defines it, name that one",
                entry.file.path,
            )
        return definition

    def overload(self, entry: Entry, template_arguments: str, types: Sequence[str]) -> Definition:
        """The one whose parameters have exactly these types."""
        name, listed = self.full_name(entry) + template_arguments, ", ".join(types)
        code = (
            f'extern "C++" {{ template <class R> constexpr auto __simdemu_pick(R (*f)({listed})) '
            f"-> decltype(f) {{ return f; }} }} auto {_PROBE} = __simdemu_pick(&::{name});"
        )
        try:
            return self._pointee(entry, f"{name}({listed})", code)
        except TranslationError as error:
            if "__simdemu_pick" in error.reason:
                error.reason = f"{name} has no overload that takes exactly ({listed})"
            raise

    def prepare(self, names: Iterable[Path]) -> None:
        """Find many functions of the first file that nothing uses, in one compilation and not one each."""
        file, wanted = self.linker.files[0], {it for it in names if not self.by_name.get(it[-1])}
        if not (wanted and self.is_cpp(file)):
            return
        listed = [path for path, owner in self._listed if owner is file]
        paths = [path for path in listed if any(path[at:] in wanted for at in range(len(path)))]
        code = (
            f'extern "C" void *{_PROBE}{at}() {{ return (void *)&::{"::".join(path)}; }}'
            for at, path in enumerate(paths)
        )
        with suppress(TranslationError):
            module = self.linker.add(
                compile_unit(file.path, self.linker.unit_of(file).options, "\n".join(code))
            )
            for at, path in enumerate(paths):
                probe = module.definitions[f"{_PROBE}{at}"]
                for definition in self.linker.mentioned(probe):
                    if definition is not probe:
                        self.by_name.setdefault(path[-1], []).append(Entry(path, file, definition))

    def function_paths(self) -> set[Path]:
        """Of those that the files define. For C++, also of all else that they declare."""
        entries = (it for listed in self.by_name.values() for it in listed)
        defined = (
            it.path for it in entries if isinstance(it.meaning, Definition) and it.meaning.kind in _CODE
        )
        return {*defined, *(path for path, _ in self._listed if path)}

    def hidden_by(self, name: str) -> list[str]:
        """The functions in inner namespaces that it would stand for, if it had no meaning of its own."""
        path = tuple(name.split("::"))
        found = self._listed_by_name.get(path[-1], [])
        inner = sorted({"::".join(it) for it in found if it[-len(path) :] == path and it != path})
        if not inner or path not in found:
            return []
        return inner if self.is_declared(Entry(path, self.linker.files[0], None)) else []

    def has_function(self, name: str) -> bool:
        return name in self.by_name or (
            name not in tables_of(self.linker.options.arch) and name in self._listed_by_name
        )

    @cached_property
    def _listed_by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = defaultdict(list)
        for path in (path for path, _ in self._listed if path):
            found[path[-1]].append(path)
        return dict(found)

    def call(self, entry: Entry, template_arguments: str, argument_types: Sequence[str]) -> Definition:
        """A function that makes the call, so that C++ picks the overload and fills in default arguments."""
        name = self.full_name(entry) + template_arguments
        parameters = ", ".join(f"{kind} a{at}" for at, kind in enumerate(argument_types))
        call = f"::{name}({', '.join(f'a{at}' for at in range(len(argument_types)))})"
        code = f"auto {_PROBE}({parameters}) -> __decay(decltype({call})) {{ return {call}; }}"
        return self._probe(entry, f"{name}({', '.join(argument_types)})", code)

    def is_declared(self, entry: Entry) -> bool:
        name = "::".join(entry.path)
        return self._succeeds(
            entry, f"namespace __simdemu {{ using ::{name}; }} int {_PROBE};"
        ) is not None or self.has_members(entry.path)

    def constant(self, entry: Entry) -> Definition | None:
        """A copy of one that has no address, such as an enumeration's value."""
        copy = self._succeeds(entry, f"extern constexpr auto {_PROBE} = ::{'::'.join(entry.path)};")
        kind = bare(copy.debug.link("type")) if copy and copy.debug else None
        if kind and kind.tag == "enumeration_type":
            uses = Counter(path for path, _ in self._listed)  # an unnamed namespace may repeat a name
            for path, value in _enumerators(kind):
                if uses[path] == 1:
                    self.enumerators[Entry(path, entry.file, None)] = value
        return copy

    def type(self, entry: Entry) -> Node | None:
        name = "::".join(entry.path)
        found = self._succeeds(entry, f"::{name} *{_PROBE} = (::{name} *)(0 * sizeof(::{name}));")
        pointer = found.debug.link("type") if found and found.debug else None
        return pointer.link("baseType") if pointer else None

    def _succeeds(self, entry: Entry, code: str) -> Definition | None:
        try:
            return self._probe(entry, "", code)
        except TranslationError:
            return None

    # Functions

    def function(self, text: str) -> Definition:
        """By a name such as `ns::f<int, 4>`."""
        name, bracket, rest = text.partition("<")
        path = tuple(name.strip().removeprefix("::").split("::"))
        found = [each for each in self.find(path) if isinstance(each.meaning, Definition)]
        if not bracket and (only := self.only_definition(found)):
            definition = only
        elif entry := found[0] if found and self.is_cpp(found[0].file) else self.unused(path):
            definition = self.addressed(entry, bracket + rest)
        else:
            raise TranslationError(f"there is no function {name}{self.hint(name)}", self.linker.files[0].path)
        if definition.kind != "function":
            raise TranslationError(f"{name} is not a function", definition.module.path)
        return definition

    def only_definition(self, found: list[Entry]) -> Definition | None:
        """If the name is not that of a template, of overloads or of several versions."""
        meanings = {each.meaning for each in found}
        if len(meanings) == 1 and isinstance(only := meanings.pop(), Definition) and not found[0].is_instance:
            only.refuse_ifunc()
            return self.linker.named(only)
        return None

    def own_functions(self) -> list[Definition]:
        """Those defined in the files themselves, rather than in what they include."""
        own = [
            definition
            for file in self.linker.files
            for definition in file.definitions.values()
            if definition.kind == "function" and (node := definition.debug) is not None
            if (
                definition.place.file == file.path or not os.path.exists(definition.place.file)
            )  # after `#line`
            if not node.has_flag("Artificial") and "<" not in node.name and not definition.is_version
            if "available_externally" not in definition.words or self.linker.named(definition) is definition
        ]
        order = {file: at for at, file in enumerate(self.linker.files)}
        return sorted(
            map(self.linker.named, own), key=lambda each: (order.get(each.module, 0), each.place.line)
        )


def _nearest(path: Path, entries: list[Entry]) -> list[Entry]:
    by_scope: dict[Path, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.path[-len(path) :] == path:
            by_scope[entry.path].append(entry)
    if len(by_scope) > 1 and path not in by_scope:
        names = " or ".join("::".join(name) for name in by_scope)
        raise TranslationError(f"{path[-1]} could be {names}; write one of those")
    found = by_scope.get(path) or next(iter(by_scope.values()), [])
    return [each for each in found if each.file is found[0].file]  # the first file's `static` wins


def _is_nameable(file: Module, node: Node) -> bool:
    is_local = any(scope.kind in ("DISubprogram", "DILexicalBlock") for scope in node.scopes())
    return (
        bool(node.name)
        and not is_local
        and not node.has_flag("Artificial")
        and not is_ours(file.file_of(node))
    )


def _defined_in(file: Module) -> Iterator[Entry]:
    for definition in file.definitions.values():
        if definition.kind in ("alias", "ifunc") and not definition.name.startswith("_Z"):
            yield Entry((definition.name,), file, definition)
        elif not definition.name.startswith(("_ZNSt", "_ZNKSt", "_ZSt", "__cxx_")) and (
            node := definition.debug
        ):
            named = node.link("declaration") or node
            if _is_nameable(file, named) and not definition.is_version:
                *scopes, name = qualified_name(named)
                plain = name if name.startswith("operator") else name.partition("<")[0]
                yield Entry((*scopes, plain), file, definition, plain != name)


def _enumerators(node: Node) -> Iterator[tuple[Path, int]]:
    outer = qualified_name(node)[:-1]
    scope = (*outer, node.name) if node.has_flag("EnumClass") else outer
    for each in filter(None, node.links("elements")):
        yield (*scope, each.name), each.number("value")


def _declared_in(file: Module) -> Iterator[Entry]:
    for node in file.metadata.containing("!DICompositeType(", "DW_TAG_typedef", "!DINamespace("):
        if node.kind == "DINamespace":
            if node.name and (path := qualified_name(node))[0] != "std":
                yield Entry(path, file, None)
        elif node.tag == "enumeration_type" and not is_ours(file.file_of(node)):
            yield from (Entry(path, file, value) for path, value in _enumerators(node))
            if node.name:
                yield Entry((*qualified_name(node)[:-1], node.name), file, None)
        elif node.tag in (*RECORDS, "typedef") and _is_nameable(file, node) and "<" not in node.name:
            under = bare(node)
            if under is not None and not under.has_flag("FwdDecl"):
                yield Entry(qualified_name(node), file, node)
