"""Functions that are made on request: of a macro, and of code in which a parameter must be a constant."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import product
from pathlib import Path

import attrs

from .clang import compile_unit, final_macros, is_ours
from .clang.source import Body, Edit, Source
from .errors import TranslationError
from .ir.module import Definition
from .linker import Linker
from .lowering.types.debug import qualified_name

MOST_INSTANCES = 1024
_DIRECTIVE = re.compile(r"^#(?:undef (\w+)|define (\w+)(?:\(([^)]*)\))? ?(.*))$", re.MULTILINE)
_FORWARDING = re.compile(r"(\w+)\((.*)\)")
_OUR_FILES = ("<built-in>", "<command line>", "simdemu_table.h")
# What clang's own does, but that it takes indices which are not constants. A lane of -1 is left undefined.
_VARIABLE_SHUFFLE = """#define __builtin_shufflevector(a, b, ...) __extension__({
    const __auto_type first_operand = (a); const __auto_type second_operand = (b);
    const int lane_sources[] = {__VA_ARGS__}, operand_lanes = __builtin_vectorelements(first_operand);
    enum { result_lanes = sizeof lane_sources / sizeof(int) };
    __typeof_unqual__(first_operand[0]) __attribute__((vector_size(result_lanes * sizeof first_operand[0])))
        shuffled;
    for (int lane = 0; lane < result_lanes; lane++) {
        const int source = lane_sources[lane];
        if (source != -1)
            shuffled[lane] =
                source < operand_lanes ? first_operand[source] : second_operand[source - operand_lanes];
    }
    shuffled; })""".replace("\n", " ")

_END = '(void)"end of wrapper";'
_CONSTANT_TEST = re.compile(
    r"\b__builtin_constant_p\b|\(void ?\*\).*\* ?0[lL]?\b"
)  # or by a null pointer's type
_ASKING = re.compile(r"\b__builtin_constant_p[\s(]*")
_ASSIGNMENT = re.compile(r"\s*(([-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)")
_STORE_TO_ARGUMENT = re.compile(r"(?:\bstore .*, |@llvm\.mem\w+[.\w]*\()ptr (?:align \d+ )?%(\w+)_given,")
_ASSERTION = re.compile(r'__assert_fail ?\("(?:[^"\\]|\\.)*"')

Immediate = tuple[int, ...]  # its values


@attrs.frozen
class Macro:
    name: str
    parameters: tuple[str, ...] | None  # None if it is not function-like
    body: str
    file: str
    line: int

    @property
    def alias_of(self) -> str | None:
        """The name that it does no more than pass its arguments to."""
        if self.parameters is None:
            return self.body if self.body.isidentifier() else None
        call = _FORWARDING.fullmatch(self.body.replace(" ", ""))
        spellings = [{it, f"({it})"} if it != "..." else {"__VA_ARGS__"} for it in self.parameters]
        arguments = call[2].split(",") if call and call[2] else []
        if call is None or len(arguments) != len(spellings) or call[1] in self.parameters:
            return None
        return call[1] if all(map(set.__contains__, spellings, arguments)) else None


@attrs.frozen
class Call:
    """Of a macro, with C types for all but the immediates. Of a function, only the immediates count."""

    name: str
    parameters: tuple[str | Immediate, ...]
    returns: str = "void"

    @property
    def immediates(self) -> dict[int, Immediate]:
        return {at: it for at, it in enumerate(self.parameters) if isinstance(it, tuple)}


class Macros:
    """Those of the first file, as code at its end would see them."""

    def __init__(self, linker: Linker) -> None:
        self._linker, self._unit = linker, linker.unit_of(linker.files[0])
        self._wrappers: dict[tuple[Call, bool], Definition] = {}
        self._source = Source(self._unit.with_macros)

    @cached_property
    def _histories(self) -> dict[str, list[re.Match[str]]]:
        histories: dict[str, list[re.Match[str]]] = {}
        for found in _DIRECTIVE.finditer(self._source.text):
            histories.setdefault(found[1] or found[2], []).append(found)
        return histories

    @cached_property
    def _directives(self) -> dict[str, re.Match[str]]:
        return {name: it[-1] for name, it in self._histories.items() if it[-1][2]}

    @cached_property
    def _final(self) -> frozenset[str]:
        return frozenset(it[0].strip() for it in _DIRECTIVE.finditer(final_macros(self._unit)))

    def _definition(self, name: str) -> re.Match[str] | None:
        """`#pragma pop_macro` leaves no trace in the text, so clang is asked if the name has a past."""
        history = self._histories.get(name, [])
        if not any(it[2] for it in history[:-1]):
            return self._directives.get(name)
        return next((it for it in reversed(history) if it[0].strip() in self._final), None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._histories)

    def get(self, name: str) -> Macro | None:
        """One of the user's."""
        if "_histories" not in vars(self) and f"#define {name}" not in self._source.text:
            return None  # as for most functions, without listing thousands of macros
        if (found := self._definition(name)) is None or self._source.code[found.start()] != "#":
            return None
        file, line = self._source.place(found.start())
        if is_ours(file) or file.endswith(_OUR_FILES):
            return None
        parameters = None if found[3] is None else tuple(filter(None, found[3].replace(" ", "").split(",")))
        return Macro(name, parameters, found[4].strip(), file, line)

    @cached_property
    def words(self) -> frozenset[str]:
        """The identifiers in the code, and the macros that stand for one."""
        code = re.sub(r"(?m)^#.*", "", self._source.code)
        aliases = (name for name, it in self._directives.items() if it[3] is None and it[4].isidentifier())
        return frozenset({*re.findall(r"[A-Za-z_]\w*", code), *aliases})

    @cached_property
    def called(self) -> frozenset[str]:
        """The identifiers that a bracket follows."""
        return frozenset(re.findall(r"\b([A-Za-z_]\w*)\s*\(", self._source.code))

    def prepare(self, calls: Iterable[Call]) -> None:
        """Compile the wrappers of many calls at once. An error waits until its wrapper is asked for."""
        calls = [*calls]
        with suppress(TranslationError):
            self._compile(calls, with_constants=False)
            self._compile([it for it in calls if self._needs_constants(it)], with_constants=True)

    def wrappers(self, call: Call) -> Iterator[Definition]:
        """Functions that make the call, to be tried in turn.

        An immediate stays a variable if the expansion cannot tell, since one body is far quicker to translate
        and compile than one for each value.
        """
        self._compile([call], with_constants=False)
        if not self._needs_constants(call):
            yield self._unassigning(call, self._wrappers[call, False])
        if call.immediates:
            self._compile([call], with_constants=True)
            yield self._unassigning(call, self._wrappers[call, True])

    def _unassigning(self, call: Call, wrapper: Definition) -> Definition:
        """A caller would see its variable change, and a wrapper's caller would not."""
        stores = Counter(_STORE_TO_ARGUMENT.findall(wrapper.text))
        for name in (it for it, count in stores.items() if count > 1):  # the first makes the copy
            raise TranslationError(
                f"the macro {call.name} assigns to its argument {name}, which a function cannot: "
                "compare a function that calls it"
            )
        return wrapper

    def _needs_constants(self, call: Call) -> bool:
        wrapper, macro = self._wrappers[call, False], self.get(call.name)
        if not call.immediates:
            return False
        try:
            (unit := self._linker.unit_of(wrapper)).check(wrapper.name)
        except TranslationError:
            return True
        start = unit.text.rfind(f" {wrapper.name}(")
        expansion = unit.text[start : unit.text.find(_END, start)]
        return "#" in ((macro and macro.body) or "") or _tells_constants(expansion)

    def _compile(self, calls: Sequence[Call], *, with_constants: bool) -> None:
        calls = [it for it in dict.fromkeys(calls) if (it, with_constants) not in self._wrappers]
        if not calls:
            return
        names = [f"{it.name}_macro{len(self._wrappers) + at}" for at, it in enumerate(calls)]
        texts = (self._wrapper(*each, with_constants) for each in zip(calls, names, strict=True))
        code = "\n".join(["#include <stdint.h>", "" if with_constants else _VARIABLE_SHUFFLE, *texts])
        unit = compile_unit(self._unit.path, self._unit.options, code, None if with_constants else _lenient)
        definitions = self._linker.add(unit).definitions
        for call, name in zip(calls, names, strict=True):
            self._wrappers[call, with_constants] = definitions[name]

    def _wrapper(self, call: Call, name: str, with_constants: bool) -> str:
        """It is all on the macro's own line, which traces and errors then show."""
        macro = self.get(call.name)
        assert macro is not None
        own = [it for it in macro.parameters or () if it.isidentifier() and it not in self._directives]
        count = len(call.parameters)
        names = own if len(own) == count else [f"arg{at}" for at in range(count)]
        kinds = ["int" if isinstance(it, tuple) else it for it in call.parameters]
        # Under their own names, arguments could be captured by the locals of a macro that this one uses.
        copies = "".join(f"{kind} {it}_given = {it}; " for kind, it in zip(kinds, names, strict=True))

        def statement(constants: dict[int, int]) -> str:
            arguments = (str(constants.get(at, f"{it}_given")) for at, it in enumerate(names))
            expansion = f"{call.name}({', '.join(arguments)});"
            return f"{expansion} return;" if call.returns == "void" else f"return {expansion}"

        body = _dispatch(call, names, map(statement, _instances(call))) if with_constants else statement({})
        listed = ", ".join(f"{kind} {it}" for kind, it in zip(kinds, names, strict=True)) or "void"
        linkage = 'extern "C" ' * self._unit.is_cpp
        head = f"{_line(macro.file, macro.line, 'line')}{linkage}{call.returns} {name}({listed})"
        return f"{head} {{ {copies}{body} {_END} }}"

    def with_constants(self, call: Call, original: Definition) -> Definition:
        """A copy of a function, which has its body once for each value of the immediates."""
        name = f"{call.name.rpartition('::')[2]}_with_constants"
        edit = partial(_with_copies, call, name, original)
        definitions = self._linker.add(
            compile_unit(self._unit.path, self._unit.options, edit=edit)
        ).definitions
        path = (*(qualified_name(original.debug)[:-1] if original.debug else ()), name)
        match [it for it in definitions.values() if it.debug and qualified_name(it.debug) == path]:
            case [copy]:
                return copy
        raise TranslationError(f"{call.name} is not defined in a way that lets its parameters be constants")


def _tells_constants(expansion: str) -> bool:
    """Whether it asks if an argument is a constant, or quotes one for more than an assertion's message."""
    source = Source(_ASSERTION.sub("", expansion))
    return bool(_CONSTANT_TEST.search(source.code)) or source.text.count("_given") > source.code.count(
        "_given"
    )


def _lenient(source: Source) -> Source:
    """A function that only demands a constant by `diagnose_if` does the same with a variable."""
    edits = []
    for found in re.finditer(r"\b(?:__)?diagnose_if(?:__)?\s*\(", source.code):
        end = source.closing(found.end() - 1)
        if "__builtin_constant_p" in source.code[found.end() : end]:
            edits.append(Edit(found.start(), end, ""))
    return source.edited(edits)


def _line(file: str, line: int, directive: str = "") -> str:
    spelled = "".join(f"\\{byte:03o}" for byte in file.encode(errors="surrogateescape"))
    return f'\n#{directive} {line} "{spelled}"\n'


def _instances(call: Call) -> list[dict[int, int]]:
    """Each choice of values, by the parameter's position."""
    if (count := math.prod(map(len, call.immediates.values()))) > MOST_INSTANCES:
        raise TranslationError(
            f"{call.name} would be compiled for {count:,} constants; the limit is {MOST_INSTANCES:,}"
        )
    return [dict(zip(call.immediates, it, strict=True)) for it in product(*call.immediates.values())]


def _dispatch(call: Call, names: Sequence[str], statements: Iterable[str]) -> str:
    """Runs the statement of the instance that the arguments choose, found by halving."""
    instances = _instances(call)

    def among(low: int, high: int) -> str:
        if high - low == 1:
            return f"{{ {listed[low]} }}"
        middle = (low + high) // 2
        is_less = "0"
        for at, value in reversed(instances[middle].items()):
            is_less = f"{names[at]} < {value}" + f" || ({names[at]} == {value} && ({is_less}))" * (
                is_less != "0"
            )
        return f"if ({is_less}) {{ {among(low, middle)} }} else {{ {among(middle, high)} }}"

    listed = [*statements]
    invalid = " || ".join(f"!({_is_among(names[at], values)})" for at, values in call.immediates.items())
    return f"if ({invalid}) __builtin_trap(); {among(0, len(instances))}"


def _is_among(name: str, values: Immediate) -> str:
    if len(values) == values[-1] - values[0] + 1:
        return f"{name} >= {values[0]} && {name} <= {values[-1]}"
    return " || ".join(f"{name} == {it}" for it in values)


def _with_copies(call: Call, name: str, original: Definition, source: Source) -> Source:
    """Of each function of that name on its line, since a header may be included in several namespaces."""
    edits = []
    for found in re.finditer(rf"\b{call.name.rpartition('::')[2]}\s*\(", source.code):
        file, line = source.place(found.start())
        if (Path(file).name, line) == (Path(original.place.file).name, original.place.line):
            end = source.closing(found.end() - 1)
            body = source.body_around(source.code.find("{", end))
            if body and body.start >= end and ";" not in source.code[end : body.start]:
                edits.append(_copy(call, name, source, found, body))
    return source.edited(edits)


def _copy(call: Call, name: str, source: Source, found: re.Match[str], body: Body) -> Edit:
    end = source.closing(found.end() - 1)
    declarations = source.code[found.end() : end - 1].split(",")
    if len(declarations) != len(call.parameters):
        raise TranslationError(f"{call.name} does not have {len(call.parameters)} plain parameters")
    declared = re.findall(
        r"\b(?:static|thread_local|_Thread_local)\b[^;=]*", source.code[body.start : body.end]
    )
    if not all(re.search(r"\bconst(expr)?\b", it) for it in declared):  # each copy would have its own
        raise TranslationError(
            f"{call.name} has a static variable, so it cannot be compiled for each constant"
        )
    names = [(re.findall(r"[A-Za-z_]\w*", it) or [""])[-1] for it in declarations]
    positions = {names[at]: at for at in call.immediates}
    pattern = re.compile(rf"(?<![.\w])(?<!->)(?:{'|'.join(positions)})\b")
    uses = [*pattern.finditer(source.code, body.start, body.end)]
    # A parameter that is assigned to must stay a variable, which an optimiser still knows to be constant.
    changed = {it[0] for it in uses if _ASSIGNMENT.match(source.code, it.end())}
    asked = {it.end() for it in _ASKING.finditer(source.code, body.start, body.end)}
    uses = [it for it in uses if it[0] not in changed or it.start() in asked]
    opening = _line(*source.place(body.start))

    def statement(constants: dict[int, int]) -> str:
        edits = (
            Edit(
                it.start() - body.start,
                it.end() - body.start,
                f"((__typeof__({it[0]})){constants[positions[it[0]]]})",
            )
            for it in uses
        )
        return opening + Source(source.text[body.start : body.end]).edited(edits).text

    start = max(source.code.rfind(mark, 0, found.start()) for mark in ";{}") + 1
    head = f"{source.text[start : found.start()]}{name}{source.text[found.end() - 1 : body.start]}"
    dispatch = _dispatch(call, names, map(statement, _instances(call)))
    copy = f"{_line(*source.place(start))}{head}{{ {dispatch} }}{_line(*source.place(body.end))}"
    copy = re.sub(r'(?m)^(# \d+ ".*")[ \d]*$', r"\1", copy)  # a marker may not leave its header a second time
    keeper = f"__attribute__((used)) static void *__simdemu_kept = (void *)&{name};"
    return Edit(body.end, body.end, copy + keeper)
