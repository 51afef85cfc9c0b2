"""Compiling one source file to IR.

clang runs twice. It preprocesses with the user's flags; we edit that text; and it compiles the result, with
no pass of LLVM's, since those hide the faults that we look for.

The second step is remembered on disk, by the first one's output. That always runs, so clang itself notices
a changed or shadowed header, `__has_include` and `__TIME__`.
"""

import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypedDict, TypeVar

import attrs

from ..errors import TranslationError
from . import (
    casts,
    diagnostics,
    features,
    half_precision,
    headers,
    immediates,
    lines,
    long_double,
    marks,
    missing,
    pragmas,
    process,
    rewrites,
)
from .diagnostics import Diagnostic
from .options import Options, as_operand
from .source import Body, Edit, Source
from .unit import REFUSAL, Unit

MAX_FILE_BYTES = 16 << 20
_FREE_EXPANSION, _MOST_GROWTH = 4 << 20, 8  # bytes; times the size of the files that are read
_NUMBERS = re.compile(r"(?<![\d, ])[\d, ]{4096,}+")  # as `#embed` gives
_MOST_SEMICOLONS = 1_000_000
_KEEP_UNUSED_VARIABLES = "-fkeep-persistent-storage-variables"
_MOST_ATTEMPTS = 6
_UNOPTIMISED = (
    *("-S", "-emit-llvm", "-O0", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"),
    *("-g", "-fstandalone-debug", "-fdebug-compilation-dir=.", "-fno-stack-protector", "-fno-pic"),
    *("-Xclang", "-fno-diagnostics-use-presumed-location"),
)
# x86-64 calls through `int (*)()` as if it were variadic. This check marks the calls that really are.
_VARIADIC_THROUGH_POINTER = re.compile(r", \.\.\.\) %")
_MARK_PROTOTYPED_CALLS = ("-Xclang", "-fsanitize=kcfi")
_DIAGNOSTIC_PRAGMA = re.compile(r"^#pragma \w+ diagnostic .*", re.MULTILINE)
_CLASH = re.compile(r"(?:static declaration of|conflicting types for|redefinition of) '(\w+)'")
# gcc lets other mistakes pass, but with these there is no telling what the code means.
_STRICT = ("-Werror=implicit-function-declaration", "-Werror=int-conversion")

T = TypeVar("T")


class _Compiled(TypedDict):
    """What is stored of a `Unit`."""

    ir: str
    errors: list[tuple[str, str | None, int | None]]
    is_widened: bool
    text: str


def compile_unit(
    path: str | os.PathLike[str],
    options: Options,
    extra: str = "",
    edit: Callable[[Source], Source] | None = None,
) -> Unit:
    """`extra` is compiled as if it ended the file: to instantiate a template, say.

    `edit` changes the preprocessed text.
    """
    with _compiling(os.fspath(path), options) as compilation:
        return compilation.unit(compilation.preprocessed(extra), edit)


def preprocessed_with_macros(path: str, options: Options) -> Source:
    """It keeps each `#define` and `#undef`."""
    with _compiling(path, options) as compilation:
        return compilation.preprocessed("")


def final_macros(unit: Unit) -> str:
    """A `#define` for each macro that there is at the file's end."""
    with _compiling(unit.path, unit.options) as compilation:
        return compilation.final_macros()


def inspect_unit(path: str | os.PathLike[str], options: Options, arguments: Sequence[str]) -> str:
    """What clang prints of a file with these arguments for its front end, such as `-ast-list`."""
    with _compiling(os.fspath(path), options) as compilation:
        return compilation.inspected(arguments)


@contextmanager
def _compiling(path: str, options: Options) -> Iterator["_Compilation"]:
    try:
        with tempfile.TemporaryDirectory(prefix="simdemu-") as folder:
            yield _Compilation(path, options, folder)
    except TranslationError as error:
        error.file = error.file or path
        raise


class _Compilation:
    def __init__(self, path: str, options: Options, folder: str) -> None:
        self.path, self.folder, self._offered = path, folder, options
        self.options = attrs.evolve(options, machine=half_precision.withheld(options))
        self.is_cpp = options.is_cpp(path)
        self.language = "c++" if self.is_cpp else "c"
        self.errors: list[TranslationError] = []
        # To gcc that means C++, and to a file system that ignores case, C.
        is_ambiguous = path.endswith(".C") and options.language is None
        self._language_hint = " (a .C file is read as C: for C++, give -x c++)" * is_ambiguous

    @property
    def flags(self) -> list[str]:
        options = self.options
        standard = options.standard(self.is_cpp)
        is_lenient = options.is_lenient or standard.endswith(("89", "90"))
        return [
            *features.target_flags(options.arch),
            *options.machine,
            standard,
            *options.dialect,
            *diagnostics.FLAGS,
            "-Wno-everything",
            *(() if is_lenient else _STRICT),
        ]

    def _remembered(self, question: Sequence[str], source: Source, answer: Callable[[Source], T]) -> T:
        """`answer` gets the code, and may depend only on that, the question, the path and the options."""

        def compute() -> T:
            code = source.without_macros()
            _check_expansion(code)
            return answer(code)

        options = self.options.arch.name, self.language, self._language_hint, self._offered.machine
        digest = process.digest_of(source.text.encode("latin-1"), self.folder)
        return process.remembered([question, self.path, options, self.flags, digest], compute)

    def unit(self, source: Source, edit: Callable[[Source], Source] | None) -> Unit:
        made = self._remembered(["unit"], edit(source.without_macros()) if edit else source, self._unit)
        errors = [TranslationError(*each) for each in made["errors"]]
        return Unit(
            self.path, self.options, made["ir"], errors, made["is_widened"], made["text"], source.text
        )

    def _unit(self, source: Source) -> _Compiled:
        marks.refuse_foreign_attributes(source)
        flags = [*self.flags, *_UNOPTIMISED, _KEEP_UNUSED_VARIABLES]
        # Without AVX-512, x86 passes the wider registers in memory. Macros are already as the flags say.
        widest = self.options.arch.clang.widest_registers
        is_widened = widest is not None and not self._allows(widest)
        flags += [f"-m{widest}"] * is_widened
        edits = [*marks.attribute_notes(source), *marks.pragma_notes(source)]
        edits += marks.header_math(source, self.options.arch.clang.headers)
        edits += marks.lane_products(source)
        edits += marks.columns(source, self.is_cpp)
        edits += [*marks.library_templates(source), *casts.with_own_alignment(source, self.is_cpp)]
        edits += immediates.folded(source, self.options.arch) if self.is_cpp else ()
        if not self.is_cpp:
            edits += [*marks.inline_definitions(source), *marks.replaced_definitions(source)]
            flags += ["-femit-all-decls", "-fno-eliminate-unused-debug-types"]
        elif marks.has_versions(source):  # which allow no other attribute
            flags.append("-femit-all-decls")
        else:
            edits += marks.kept_functions(source, source.markers[0].file)
        source = source.edited(edits)
        try:
            ir = self._compiled(source, headers.prototypes(self.options.arch, source.code), flags)
        except process.Crash:
            # It crashes clang 22 on some templates. Without it, an unused variable is compiled when named.
            self.errors.clear()
            flags.remove(_KEEP_UNUSED_VARIABLES)
            ir = self._compiled(source, headers.prototypes(self.options.arch, source.code), flags)
        if not self.is_cpp and self.options.arch.name == "x86_64" and _VARIADIC_THROUGH_POINTER.search(ir):
            self.errors.clear()
            flags += _MARK_PROTOTYPED_CALLS
            ir = self._compiled(source, headers.prototypes(self.options.arch, source.code), flags)
        ir = rewrites.on_one_thread(rewrites.without_destructors(ir))
        ir = long_double.as_integers(ir, self.options.arch.clang.long_double)
        errors = [(each.reason, each.file, each.line) for each in self.errors]
        return _Compiled(ir=ir, errors=errors, is_widened=is_widened, text=source.text)

    def inspected(self, arguments: Sequence[str]) -> str:
        passed = [word for each in arguments for word in ("-Xclang", each)]

        def printed(source: Source) -> str:
            source = self._declaring(source, headers.prototypes(self.options.arch, source.code))
            outcome = self._run(source, [*self.flags, "-fsyntax-only", *passed])
            if not outcome.succeeded and not any(it.line for it in diagnostics.errors_in(outcome.messages)):
                # The source is not to blame, so the next run may do better.
                raise diagnostics.first_error(outcome.messages, self.options.arch, self.path)
            return outcome.output.decode(errors="replace")

        return self._remembered(["inspected", *arguments], self.preprocessed(""), printed)

    def _run(self, source: Source, flags: list[str]) -> process.Outcome:
        arguments = [*flags, "-x", "c++-cpp-output" if self.is_cpp else "cpp-output", "-"]
        return process.run(arguments, source.text.encode("latin-1"), process.COMPILING, self.folder)

    def _declaring(self, source: Source, prototypes: dict[str, str]) -> Source:
        text, arch = source.text, self.options.arch
        for family in arch.clang.headers:
            own = (each for name, each in prototypes.items() if headers.family_of(name, arch) == family)
            text = text.replace(headers.mark_of(family), self._in_c(" ".join(own)), 1)
        return Source(text)

    def _allows(self, feature: str) -> bool:
        if self._offered.machine == self.options.arch.clang.every_extension:
            return True
        return feature in features.allowed_by(self.options.arch, self.options.machine)

    def preprocessed(self, extra: str) -> Source:
        """With its macros. Where no flag chooses the extensions, a header or an intrinsic may bring more."""
        source, clang = self._preprocessed(extra), self.options.arch.clang
        needs_half = partial(half_precision.is_needed, arch=self.options.arch)
        if self.options != self._offered and self._remembered(["half precision"], source, needs_half):
            self.options = self._offered
            return self._preprocessed(extra)
        wanted = clang.demanded_by(it for it in clang.headers if headers.mark_of(it) in source.text)
        if self.options.machine != clang.every_extension or wanted == clang.every_extension:
            return source
        self.options = attrs.evolve(self.options, machine=wanted)
        return self._preprocessed(extra)

    def final_macros(self) -> str:
        self.preprocessed("")  # which settles the extensions
        return self._preprocessed("", "-dM").text

    def _preprocessed(self, extra: str, macros: str = "-dD") -> Source:
        try:
            with open(self.path, "rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise TranslationError(error.strerror or "cannot be read") from None
        if len(content) > MAX_FILE_BYTES:
            raise TranslationError(f"a source file may have at most {MAX_FILE_BYTES >> 20} MiB")
        # clang reads this copy in place of the file, so that `#include "..."` still starts from its folder.
        copy = Path(self.folder, "source")
        # A file may include itself, as Highway's do.
        appended = f'\n\n#if !__INCLUDE_LEVEL__\n#line 1 "<appended>"\n{extra}\n#endif\n' if extra else ""
        copy.write_bytes(content + appended.encode())
        operand = as_operand(self.path)
        if extra and ";" in operand:
            raise TranslationError("clang cannot add to a file that has a semicolon in its path")
        remapped = [] if ";" in operand else ["-Xclang", "-remap-file", "-Xclang", f"{operand};{copy}"]
        search = headers.search_flags(self.options.arch, self.is_cpp, Path(self.folder))
        arguments = [
            *self.flags,
            *self.options.preprocessor,
            *search,
            *marks.QUIET_COMPARISONS,
            *remapped,
            macros,
            "-E",
            "-x",
            self.language,
            operand,
        ]
        expanding = partial(self._output_of, [pragmas.EXPANDING_FLAG, *arguments])
        source = pragmas.with_macros_expanded(self._output_of(arguments), expanding)
        return lines.with_joined_lines_broken(source)

    def _output_of(self, arguments: list[str]) -> Source:
        outcome = process.run(arguments, b"", process.PREPROCESSING)
        if not outcome.succeeded:
            first = diagnostics.first_error(outcome.messages, self.options.arch, self.path)
            raise TranslationError(first.reason + self._language_hint, first.file, first.line)
        return Source(outcome.output.decode("latin-1")).with_raw_strings_counted()

    def _compiled(self, source: Source, prototypes: dict[str, str], flags: list[str]) -> str:
        """Replace the body of each function that has an error by a refusal, until the rest compiles."""
        whole = source = self._declaring(source, prototypes)
        for _ in range(_MOST_ATTEMPTS):
            outcome = self._run(source, [*flags, "-o", "-"])
            if outcome.succeeded and self.errors and self._loses_constructors(whole, source, flags):
                stand_in = f"\n[[gnu::constructor]] static void __simdemu_lost() {{ {REFUSAL}(0); }}\n"
                outcome = self._run(Source(source.text + stand_in), [*flags, "-o", "-"])
            if outcome.succeeded:
                return outcome.output.decode()
            errors = list(diagnostics.errors_in(outcome.messages))
            if not errors or not errors[0].line:
                raise diagnostics.first_error(outcome.messages, self.options.arch, self.path)
            if own := _own_versions(errors, prototypes):
                edits = (
                    Edit(at := source.text.index(each), at + len(each), "")
                    for each in map(prototypes.pop, own)
                )
                source = source.edited(edits)
                continue
            if not self.errors:
                first = source.markers[0]
                declaration = self._in_c(f"__attribute__((__noreturn__, __nothrow__)) void {REFUSAL}(int);")
                prelude = [Edit(first.offset, first.offset, f"{declaration}\n")]
            else:
                prelude = []
            source = source.edited([*prelude, *self._refusals(source, errors)])
        raise self.errors[0] if self.errors else TranslationError(errors[0].message)

    def _loses_constructors(self, whole: Source, rest: Source, flags: list[str]) -> bool:
        """Whether only a refused body instantiates some variable, whose initialiser would have run."""

        def instances(source: Source) -> set[str]:
            loud = Source(_DIAGNOSTIC_PRAGMA.sub("", source.text))
            asked = [*flags, "-fsyntax-only", "-Wglobal-constructors", "-Wsystem-headers"]
            return diagnostics.constructed_instances(self._run(loud, asked).messages)

        return self.is_cpp and bool(before := instances(whole)) and not before <= instances(rest)

    def _in_c(self, declarations: str) -> str:
        return f'extern "C" {{ {declarations} }}' if self.is_cpp else declarations

    def _refusals(self, source: Source, errors: list[Diagnostic]) -> list[Edit]:
        edits: dict[Body, Edit] = {}
        for each in errors:
            if not each.line:  # too many errors: the rest come at the next attempt
                continue
            offset = source.offset(each.line, each.column)
            reason = headers.immediate_error(each.message, source.code, offset)
            reason = reason or missing.explained(each.message, self.options.arch)
            error = TranslationError(reason + self._language_hint, *source.place(offset))
            # A template may be right for other arguments, so the function that asked for these is to blame.
            body = source.body_around(source.offset(*each.requests[-1]) if each.requests else offset)
            if body is None or _shapes_other_code(body):
                raise error
            if body not in edits:
                edits[body] = Edit(body.start + 1, body.end - 1, f"{REFUSAL}({len(self.errors)});")
                self.errors.append(error)
        return list(edits.values())


def _check_expansion(source: Source) -> None:
    """clang would spend up to a minute on what a few lines of macros can make."""
    if source.text.count(";") > _MOST_SEMICOLONS and source.code.count(";") > _MOST_SEMICOLONS:
        raise TranslationError(f"it expands too far: to more than {_MOST_SEMICOLONS:,} statements")
    if len(source.text) > _FREE_EXPANSION:
        files = {marker.file for marker in source.markers}
        read = sum(os.path.getsize(file) for file in files if os.path.isfile(file))
        embedded = sum(found.end() - found.start() for found in _NUMBERS.finditer(source.text))
        if len(source.text) - embedded > (most := _FREE_EXPANSION + _MOST_GROWTH * read):
            raise TranslationError(f"it expands too far: to more than {most >> 20} MiB")


def _own_versions(errors: list[Diagnostic], prototypes: dict[str, str]) -> set[str]:
    """The intrinsics that the file defines itself, as it may where a compiler lacks them."""
    clashes = (_CLASH.match(error.message) for error in errors)
    return {clash[1] for clash in clashes if clash and clash[1] in prototypes}


def _shapes_other_code(body: Body) -> bool:
    """Whether the compiler may need the body for a constant or a type."""
    is_deduced = re.search(r"\bauto\b", body.head) and "->" not in body.head
    return bool(is_deduced or re.search(r"\bconst(expr|eval)\b", body.head))
