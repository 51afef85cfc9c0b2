"""One source file, compiled to IR.

clang runs twice. It preprocesses with the user's flags; we edit that text; and it compiles the result, with
no pass of LLVM's, since those hide the faults that we look for.
"""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from ..errors import TranslationError
from . import diagnostics, features, headers, marks, process
from .diagnostics import Diagnostic
from .options import WHY_NOT_FAST_MATH, Options, as_operand
from .source import Body, Edit, Source

MAX_FILE_BYTES = 16 << 20
_MOST_ATTEMPTS = 6
_REFUSAL = "__simdemu_refused"
_UNOPTIMISED = (
    *("-S", "-emit-llvm", "-O0", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"),
    *("-g", "-fstandalone-debug", "-fdebug-compilation-dir=.", "-fno-stack-protector", "-fno-pic"),
    *("-Xclang", "-fno-diagnostics-use-presumed-location"),
)
# gcc lets other mistakes pass, but with these there is no telling what the code means.
_STRICT = ("-Werror=implicit-function-declaration", "-Werror=int-conversion")
_DEFINITION = re.compile(r'^define [^@\n]*@(?:"([^"]*)"|([^\s(]+))\(', re.MULTILINE)
_FAST_MATH = re.compile(
    r"^  (?:\S+ = )?(?:tail )?(?:f(?:add|sub|mul|div|rem|neg|cmp|pext|ptrunc)|call|select|phi)"
    r" (fast|reassoc|nnan|ninf|nsz|arcp|contract|afn) (?!.*@llvm\.vector\.reduce).*",
    re.MULTILINE,
)
_FAST_MATH_KINDS = {"reassoc": "reassociation", "contract": "contraction across statements"}


class Unit:
    """`ir` is the text of an LLVM module, with debug information."""

    def __init__(
        self, path: str, options: Options, ir: str, errors: list[TranslationError], is_widened: bool
    ) -> None:
        self.path, self.options, self.ir, self.is_cpp = path, options, ir, options.is_cpp(path)
        self._errors, self._is_widened = errors, is_widened

    def check(self, symbol: str) -> None:
        """Refuse a function that has an error or fast-math. Call this for each function that is reached."""
        body = self._definition(symbol)
        if refusal := re.search(rf"@{_REFUSAL}\(i32 (?:noundef )?(\d+)\)", body):
            error = self._errors[int(refusal[1])]
            raise TranslationError(error.reason, error.file, error.line)
        for note in self._notes.get(symbol, ()):
            if note.startswith(marks.FAST_MATH_NOTE):
                asked = f'optimize("{note.removeprefix(marks.FAST_MATH_NOTE)}")'
                raise TranslationError(f"{asked} is not supported: {WHY_NOT_FAST_MATH}", *self._place(body))
        if fast := _FAST_MATH.search(body):
            kind = _FAST_MATH_KINDS.get(fast[1], "fast-math")
            raise TranslationError(f"{kind} is not supported: {WHY_NOT_FAST_MATH}", *self._place(fast[0]))

    def features(self, symbol: str) -> frozenset[str]:
        """The extensions that the flags and a function's `target` attribute allow it."""
        if not self._is_widened:
            group = re.search(r"\) [^(#]*(#\d+)", self._definition(symbol).partition("\n")[0])
            return self._attribute_features[group[1]] if group else frozenset()
        notes = [each for each in self._notes.get(symbol, ()) if each.startswith(marks.TARGET_NOTE)]
        attribute = ",".join(each.removeprefix(marks.TARGET_NOTE) for each in notes)
        if version := re.fullmatch(r"[^.]+\.(?!default|resolver)([a-z][\w.-]*?)(\.\d)?", symbol):
            attribute = re.sub(r"^sse4$", symbol.partition(".")[2][:6], version[1])
            attribute = attribute.replace("arch_", "arch=").replace("_", ",")
        return features.allowed_by(self.options.arch, tuple(self.options.target), attribute)

    def fuses(self, symbol: str) -> bool:
        """Whether `llvm.fmuladd` rounds once in a function, as it does where the target has FMA."""
        return bool(self.features(symbol) & {"fma", "fma4", "fp-armv8"})

    def _definition(self, symbol: str) -> str:
        start = self._starts[symbol]
        return self.ir[start : self.ir.index("\n}\n", start)]

    @cached_property
    def _starts(self) -> dict[str, int]:
        return {_unquoted(found[1] or found[2]): found.start() for found in _DEFINITION.finditer(self.ir)}

    @cached_property
    def _attribute_features(self) -> dict[str, frozenset[str]]:
        groups = re.findall(r"\nattributes (#\d+) = (.*)", self.ir)
        return {name: features.listed_in(attributes) for name, attributes in groups}

    @cached_property
    def _notes(self) -> dict[str, list[str]]:
        """The annotations of each function."""
        notes: dict[str, list[str]] = {}
        if listed := re.search(r"\n@llvm\.global\.annotations = .*", self.ir):
            texts = dict(re.findall(r'\n(@\S+) = private [^"\n]*c"(simdemu\.[^"]*)\\00"', self.ir))
            for quoted, plain, text in re.findall(
                r'\{ ptr @(?:"([^"]*)"|([^\s,]+)), ptr (@[^\s,]+)', listed[0]
            ):
                notes.setdefault(_unquoted(quoted or plain), []).append(texts.get(text, ""))
        return notes

    def _place(self, text: str) -> tuple[str, int | None]:
        """Of the first line of IR in `text` that has one."""
        line, node = None, re.search(r"!dbg (!\d+)", text)
        while node and (found := re.search(rf"\n{node[1]} = (.*)", self.ir)):
            if file := re.search(r'filename: "([^"]*)"', found[1]):
                return _unquoted(file[1]), line
            if line is None and (number := re.search(r"\bline: (\d+)", found[1])):
                line = int(number[1])
            node = re.search(r"file: (!\d+)", found[1]) or re.search(r"scope: (!\d+)", found[1])
        return self.path, line


def _unquoted(name: str) -> str:
    raw = re.sub(
        rb"\\([0-9A-F]{2}|\\)",
        lambda found: b"\\" if found[1] == b"\\" else bytes([int(found[1], 16)]),
        name.encode(),
    )
    return raw.decode(errors="surrogateescape")


def compile_unit(path: str | os.PathLike[str], options: Options, extra: str = "") -> Unit:
    """`extra` is compiled as if it ended the file: to instantiate a template, say."""
    with _compiling(os.fspath(path), options) as compilation:
        return compilation.unit(extra)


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
        self.path, self.options, self.folder = path, options, folder
        self.is_cpp = options.is_cpp(path)
        self.language = "c++" if self.is_cpp else "c"
        standard = options.standard(self.is_cpp)
        is_lenient = options.is_lenient or standard.endswith(("89", "90"))
        self.flags = [*options.target, standard, *options.dialect, *diagnostics.FLAGS, "-Wno-everything"]
        self.flags += () if is_lenient else _STRICT
        self.errors: list[TranslationError] = []

    def unit(self, extra: str) -> Unit:
        source = self._preprocessed(extra)
        marks.refuse_foreign_attributes(source)
        flags = [*self.flags, *_UNOPTIMISED, "-fkeep-persistent-storage-variables"]
        # Without AVX-512, x86 passes the wider registers in memory. Macros are already as the flags say.
        widest = self.options.arch.clang.widest_registers
        is_widened = widest is not None and not self._allows(widest)
        flags += [f"-m{widest}"] * is_widened
        edits = [*marks.attribute_notes(source), *marks.pragma_notes(source)]
        if not self.is_cpp:
            edits += marks.inline_definitions(source)
            flags += ["-femit-all-decls", "-fno-eliminate-unused-debug-types"]
        elif marks.has_versions(source):  # which allow no other attribute
            flags.append("-femit-all-decls")
        else:
            edits += marks.kept_functions(source, source.markers[0].file)
        ir = self._compiled(source.edited(edits), headers.prototypes(self.options.arch, source.code), flags)
        return Unit(self.path, self.options, marks.without_kept_constructors(ir), self.errors, is_widened)

    def inspected(self, arguments: Sequence[str]) -> str:
        source = self._preprocessed("")
        source = self._declaring(source, headers.prototypes(self.options.arch, source.code))
        passed = [word for each in arguments for word in ("-Xclang", each)]
        return self._run(source, [*self.flags, "-fsyntax-only", *passed]).output.decode(errors="replace")

    def _run(self, source: Source, flags: list[str]) -> process.Outcome:
        arguments = [*flags, "-x", "c++-cpp-output" if self.is_cpp else "cpp-output", "-"]
        return process.run(arguments, source.text.encode("latin-1"), process.COMPILING, self.folder)

    def _declaring(self, source: Source, prototypes: dict[str, str]) -> Source:
        return Source(source.text.replace(headers.MARK, self._in_c(" ".join(prototypes.values())), 1))

    def _allows(self, feature: str) -> bool:
        machine = self.options.machine
        if machine == self.options.arch.clang.every_extension:
            return True
        return feature in features.allowed_by(self.options.arch, tuple(self.options.target))

    def _preprocessed(self, extra: str) -> Source:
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
            *remapped,
            "-E",
            "-x",
            self.language,
            operand,
        ]
        outcome = process.run(arguments, b"", process.PREPROCESSING)
        if not outcome.succeeded:
            raise diagnostics.first_error(outcome.messages, self.options.arch, self.path)
        return Source(outcome.output.decode("latin-1"))

    def _compiled(self, source: Source, prototypes: dict[str, str], flags: list[str]) -> str:
        """Replace the body of each function that has an error by a refusal, until the rest compiles."""
        source = self._declaring(source, prototypes)
        for _ in range(_MOST_ATTEMPTS):
            outcome = self._run(source, [*flags, "-o", "-"])
            if outcome.succeeded:
                return outcome.output.decode()
            errors = list(diagnostics.errors_in(outcome.messages))
            if not errors or not errors[0].line:
                raise diagnostics.first_error(outcome.messages, self.options.arch, self.path)
            if not self.errors:
                first = source.markers[0]
                declaration = self._in_c(f"__attribute__((__noreturn__, __nothrow__)) void {_REFUSAL}(int);")
                prelude = [Edit(first.offset, first.offset, f"{declaration}\n")]
            else:
                prelude = []
            source = source.edited([*prelude, *self._refusals(source, errors)])
        raise self.errors[0]

    def _in_c(self, declarations: str) -> str:
        return f'extern "C" {{ {declarations} }}' if self.is_cpp else declarations

    def _refusals(self, source: Source, errors: list[Diagnostic]) -> list[Edit]:
        edits: dict[Body, Edit] = {}
        for each in errors:
            if not each.line:  # too many errors: the rest come at the next attempt
                continue
            offset = source.offset(each.line, each.column)
            error = TranslationError(each.message, *source.place(offset))
            # A template may be right for other arguments, so the function that asked for these is to blame.
            body = source.body_around(source.offset(*each.requests[-1]) if each.requests else offset)
            if body is None or _shapes_other_code(body):
                raise error
            if body not in edits:
                edits[body] = Edit(body.start + 1, body.end - 1, f"{_REFUSAL}({len(self.errors)});")
                self.errors.append(error)
        return list(edits.values())


def _shapes_other_code(body: Body) -> bool:
    """Whether the compiler may need the body for a constant or a type."""
    is_deduced = re.search(r"\bauto\b", body.head) and "->" not in body.head
    return bool(is_deduced or re.search(r"\bconst(expr|eval)\b", body.head))
