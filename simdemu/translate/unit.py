"""One source file, parsed."""

import os
import re
import weakref
from collections.abc import Iterator
from functools import cached_property

import attrs

from .errors import TranslationError
from .headers import generated_headers
from .kinds import Kind
from .options import INCLUDE, Options
from .tree import Node, library, position

FUNCTIONS = (Kind.FUNCTION, Kind.METHOD, Kind.CONSTRUCTOR, Kind.CONVERSION)
RECORDS = (Kind.STRUCT, Kind.UNION, Kind.CLASS)
_SCOPES = (Kind.NAMESPACE, Kind.LINKAGE, Kind.UNEXPOSED_DECL, *RECORDS)
_FEATURES = ("__FMA__", "__ARM_FEATURE_FMA", "__ARM_FEATURE_FP16_SCALAR_ARITHMETIC")
_ERROR, _FATAL = 3, 4


@attrs.frozen
class _Diagnostic:
    message: str
    file: str
    line: int
    offset: int
    is_local: bool  # whether it can only have damaged the function that it is in

    def error(self) -> TranslationError:
        return TranslationError(self.message, self.file or None, self.line)

    def is_within(self, node: Node) -> bool:
        file, start, end = node.span()
        return self.file == file and start <= self.offset <= end


class Unit:
    def __init__(self, path: str, content: bytes, options: Options) -> None:
        self.path, self.content, self.is_cpp = path, content, options.is_cpp(path)
        self._options, clang = options, library()
        index = clang.createIndex(0, 0)
        files = {path: content, **generated_headers(options.arch)}
        self._handle = clang.parse(index, path, options.command(path), files)
        weakref.finalize(self, _dispose, index, self._handle)
        if self._handle is None:
            flags = " ".join(word for word in options.arguments if word.startswith("-m"))
            raise TranslationError(f"clang cannot parse it for {options.arch} with {flags}", path)
        self.root = Node(clang.getTranslationUnitCursor(self._handle))
        self._errors = list(self._diagnostics())
        for error in self._errors:
            if not (error.is_local and self._is_confined(error)):
                raise error.error()

    def _diagnostics(self) -> Iterator[_Diagnostic]:
        clang = library()
        for at in range(clang.getNumDiagnostics(self._handle)):
            diagnostic = clang.getDiagnostic(self._handle, at)
            message = clang.getDiagnosticSpelling(diagnostic)
            swaps_bytes = "scalar_storage_order" in message  # gcc's attribute, which clang only warns of
            if (severity := clang.getDiagnosticSeverity(diagnostic)) >= _ERROR or swaps_bytes:
                if re.fullmatch(r"'(arm_\w+|\w+intrin)\.h' file not found", message):
                    message += f" for {self._options.arch}: is that the architecture that you meant?"
                elif message.endswith("file not found"):
                    message += ": name its folder with -I, unless it is a system header that we do not have"
                elif swaps_bytes:
                    message = "__attribute__((scalar_storage_order)) is not supported"
                elif "vector of" in message:
                    message += "; -flax-vector-conversions allows one vector for another of its size"
                is_local = severity < _FATAL and "Preprocessor" not in clang.getDiagnosticCategoryText(
                    diagnostic
                )
                yield _Diagnostic(message, *position(clang.getDiagnosticLocation(diagnostic)), is_local)
            clang.disposeDiagnostic(diagnostic)

    def _is_confined(self, error: _Diagnostic) -> bool:
        """Whether it is inside one function's body. clang silently drops the uses of what is invalid."""
        for (file, start, end), function in self._bodies:
            # A macro that makes a whole body may also make declarations, and they all have its offset.
            if file == error.file and start < error.offset <= end:
                return not re.search(r"\bconst(expr|eval)\b", function.text.partition("{")[0])
        return False

    @cached_property
    def _bodies(self) -> list[tuple[tuple[str, int, int], Node]]:
        return [
            (node.children[-1].span(), node)
            for node in self.declarations
            if node.kind in FUNCTIONS
            and not node.ask("isInvalidDeclaration")
            and node.children
            and node.children[-1].kind is Kind.BLOCK
        ]

    def check(self, function: Node) -> None:
        """Refuse a function that has an error."""
        for error in self._errors:
            if error.is_within(function):
                raise error.error()

    @cached_property
    def declarations(self) -> list[Node]:
        """The user's own, through namespaces and classes, in order."""
        return list(self._declared_in(self.root))

    def _declared_in(self, scope: Node) -> Iterator[Node]:
        for node in scope.children:
            if not node.is_expression and not (node.in_system_header and is_ours(node)):
                yield node
                if node.kind in _SCOPES:
                    yield from self._declared_in(node)

    @cached_property
    def definitions(self) -> list[Node]:
        """Of functions and variables."""
        return [
            node
            for node in self.declarations
            if (node.kind in (*FUNCTIONS, Kind.VARIABLE) and node.ask("isCursorDefinition"))
            or self._is_tentative(node)
        ]

    def _is_tentative(self, node: Node) -> bool:
        """C's `int x;`, which is a definition unless another one follows."""
        if self.is_cpp or node.kind is not Kind.VARIABLE:
            return False
        return not node.ask("Cursor_hasVarDeclExternalStorage") and node.ask("getCursorDefinition") is None

    def tentative(self, declaration: Node) -> Node | None:
        found = (node for node in reversed(self.definitions) if node.name == declaration.name)
        return next(filter(self._is_tentative, found), None)

    def holds(self, node: Node) -> bool:
        return bool(node.raw.unit == self._handle)

    def order_of(self, definition: Node) -> tuple[int, ...]:
        """When its initialiser runs, within its file. A template's comes first."""
        places = [each.span() for each in self.definitions]
        return (1, places.index(definition.span())) if definition.span() in places else (0,)

    @cached_property
    def features(self) -> set[str]:
        """Those of the target's macros that decide how arithmetic is done."""
        content = "".join(f"#ifdef {name}\nint has{name};\n#endif\n" for name in _FEATURES)
        unit = Unit("features.c", content.encode(), self._options)  # its nodes last only as long as it does
        return {node.name.removeprefix("has") for node in unit.declarations}


def is_ours(node: Node) -> bool:
    """Whether it is declared in one of our headers."""
    return node.place[0].startswith(f"{INCLUDE}{os.sep}")


def _dispose(index: int, handle: int | None) -> None:
    library().disposeTranslationUnit(handle)
    library().disposeIndex(index)
