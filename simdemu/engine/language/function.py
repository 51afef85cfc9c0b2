"""A kernel with its template arguments given: the thing that is stepped or compiled."""

import ast
import inspect
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, lru_cache
from types import CellType, CodeType, FunctionType
from typing import Any, TypeVar, get_args, get_origin

import attrs

from ...lanes import Fault
from ...model.host_rounding import in_default_host_modes
from ...model.memory.address_space import checked_alignment
from ...model.target import current_target
from ...model.types.aggregates import Array, array_type
from ...model.types.pointers import Pointer, pointer_type
from ...model.types.templates import TemplateParameter, is_template_parameter
from ...model.types.value import CType, is_a, is_ctype
from ..errors import KernelError
from . import citations, runtime
from .rewrite import Rewritten, rewrite
from .source import syntax_of
from .syntax import FRAME, RUNTIME, put_on_line
from .typing_pass import Typing, site_types

_MAX_RECORDS = 1024
TemplateArguments = Mapping[type[TemplateParameter], object]
R = TypeVar("R")


@attrs.frozen
class Code:
    """What all kernels made from one `def` share."""

    rewritten: Rewritten
    stepped: CodeType  # takes a frame, then the converted arguments
    annotation_names: frozenset[str]
    line: int


@attrs.frozen(unsafe_hash=True)
class _SameDefinition:
    """Equal code objects can come from different text, so this compares identities."""

    identity: int
    outer_names: tuple[str, ...]
    source: str | None
    function: Any = attrs.field(eq=False)


def code_of(
    function: FunctionType,
    template_names: tuple[str, ...],
    enclosing: Mapping[str, object],
    source: str | None,
) -> Code:
    outer_names = (*function.__code__.co_freevars, *template_names, *enclosing)
    return _code_of(
        _SameDefinition(id(function.__code__), tuple(dict.fromkeys(outer_names)), source, function)
    )


@lru_cache(256)
@in_default_host_modes
def _code_of(definition: _SameDefinition) -> Code:
    function = definition.function
    tree = syntax_of(function, translated=definition.source is not None)
    annotations = [getattr(node, part, None) for node in ast.walk(tree) for part in ("annotation", "returns")]
    named = {node.id for part in annotations if part for node in ast.walk(part) if isinstance(node, ast.Name)}
    notes = [] if definition.source is None else [citations.docstring(tree)]
    rewritten = rewrite(function, tree)

    # Inside another function, so that the outer names stay closure variables.
    outer = ", ".join((RUNTIME, *definition.outer_names))
    module: Any = ast.parse(
        f"def outer({outer}):\n def {tree.name}({', '.join((FRAME, *rewritten.parameters))}): pass"
    )
    inner = module.body[0].body[0]
    for node in (module.body[0], inner, *notes):
        put_on_line(node, tree.lineno)
    inner.body = [*notes, *rewritten.body]
    if tree.name not in definition.outer_names:  # or a recursive call would look for it in `outer`
        module.body[0].body.insert(0, ast.copy_location(ast.Global([tree.name]), inner))
    file = definition.source or function.__code__.co_filename
    code = compile(module, file, "exec", dont_inherit=True, optimize=0)  # which keeps the docstring
    for _ in range(2):
        code = next(constant for constant in code.co_consts if isinstance(constant, CodeType))
    line = function.__code__.co_firstlineno if definition.source is None else tree.lineno
    return Code(rewritten, code.replace(co_name=citations.name_of(tree)), frozenset(named), line)


def substituted(annotation: object, arguments: TemplateArguments) -> object:
    """An annotation with template parameters replaced by their arguments."""
    if is_template_parameter(annotation):
        return arguments[annotation]
    if get_origin(annotation) is tuple:
        return tuple(substituted(part, arguments) for part in get_args(annotation))
    if is_a(annotation, Pointer):
        element = substituted(annotation._element, arguments)
        if not is_ctype(element):
            raise TypeError(f"a pointer points to a C type such as c.float, not to {element!r}")
        if issubclass(annotation, Array):
            return array_type(element, annotation._length, annotation._const)
        return pointer_type(element, annotation._const)
    return annotation


class Function:
    def __init__(
        self,
        original: FunctionType,
        code: Code,
        annotations: Mapping[str, object],
        enclosing: Mapping[str, object],
        template_arguments: TemplateArguments,
        aligned: Mapping[str, int],
    ) -> None:
        is_renamed = code.stepped.co_name != original.__code__.co_name
        self.name = code.stepped.co_name if is_renamed else original.__name__
        self.file = code.stepped.co_filename
        self.line, self.rewritten = code.line, code.rewritten
        self.aligned = {
            name: checked_alignment(it)
            for name, it in aligned.items()
            if name not in self.rewritten.parameters
        }
        self.parameter_types = tuple(
            self._parameter_type(name, substituted(annotations.get(name), template_arguments))
            for name in self.rewritten.parameters
        )
        returns = annotations.get("return", inspect.Signature.empty)
        self.returns = runtime.NOTHING if returns is None else self._return_type(returns, template_arguments)

        cells = dict(zip(original.__code__.co_freevars, original.__closure__ or (), strict=True))
        cells |= {name: CellType(value) for name, value in enclosing.items()}
        cells |= {parameter.__name__: CellType(value) for parameter, value in template_arguments.items()}
        cells[RUNTIME] = CellType(runtime)
        closure = tuple(cells[name] for name in code.stepped.co_freevars)
        self.stepped = FunctionType(code.stepped, original.__globals__, self.name, None, closure)
        self.typings: dict[Hashable, Typing] = {}
        self.records: dict[object, Any] = {}  # what the engines have learnt, by target and argument types

    def remember(self, key: object, record: R) -> R:
        if len(self.records) >= _MAX_RECORDS:
            self.records = {}
        self.records[key] = record
        return record

    def _parameter_type(self, name: str, annotation: object) -> CType | None:
        if annotation is float:
            raise KernelError(f"in {self.name}: {name} needs a C type: write c.float or c.double")
        if is_a(annotation, Array):  # as in C, it is a pointer
            return annotation._decayed
        return annotation if is_ctype(annotation) else None

    def _return_type(self, annotation: object, template_arguments: TemplateArguments) -> object:
        kind = substituted(annotation, template_arguments)
        return kind if type(kind) is tuple else self._parameter_type("the result", kind)

    @cached_property
    def _converters(self) -> list[Callable[[object], object]]:
        return [
            _converter(kind, name)
            for kind, name in zip(self.parameter_types, self.rewritten.parameters, strict=True)
        ]

    def converted(self, args: tuple[object, ...]) -> tuple[object, ...]:
        """The arguments as the parameters' types."""
        values: list[object] = []
        try:
            for convert, arg in zip(self._converters, args, strict=True):
                values.append(convert(arg))
        except (TypeError, OverflowError) as error:
            raise type(error)(
                f"{self.name}, parameter {self.rewritten.parameters[len(values)]}: {error}"
            ) from None
        return tuple(values)

    def site_types(self, args: tuple[object, ...]) -> Callable[[], runtime.Answers]:
        """Finds, only if asked, the types that `Frame.settle` needs."""
        found: list[runtime.Answers] = []

        def find() -> runtime.Answers:
            if not found:
                found.append(site_types(self, args))
            return found[0]

        return find

    def step(self, args: tuple[object, ...]) -> object:
        space = current_target().space
        frame = runtime.Frame(space.frame_top, self.returns, self.site_types(args), self.aligned)
        space.frame_top += self.rewritten.sites
        try:
            return self.stepped(frame, *frame.by_value(self.rewritten.parameters, args))
        except Fault as fault:
            inside: Any = fault.__traceback__
            inside = inside.tb_next or inside
            line = citations.line_at(inside.tb_frame.f_code, inside.tb_lasti, inside.tb_lineno)
            fault.locate(self.name, self.file, line)
            raise
        finally:
            space.release(frame.first_site, frame.storage)


def _converter(kind: CType | None, name: str) -> Callable[[object], object]:
    if kind is None:
        return lambda arg: _untyped(arg, name)
    if is_a(kind, Pointer):
        return lambda arg: kind._convert(arg, name)
    return kind._convert


def _untyped(arg: object, name: str) -> object:
    if type(arg) is tuple:
        return tuple(_untyped(item, name) for item in arg)
    return arg if type(arg) is list else runtime.typed(runtime.lift(arg), name)
