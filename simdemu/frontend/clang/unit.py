"""A compiled file: its IR, and what the IR alone does not say about its functions."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ...families import tables_of
from ..errors import TranslationError
from . import features, headers, marks, rewrites
from .fusion import Fusion, fusion_with
from .options import WHY_NOT_FAST_MATH, Options
from .source import Source

REFUSAL = "__simdemu_refused"  # what is called, with an error's index, in place of a body that had one

_DEFINITION = re.compile(r'^define [^@\n]*@(?:"([^"]*)"|([^\s(]+))\(', re.MULTILINE)
_DIRECT_CALL = re.compile(
    r'^  (?:\S+ = )?(?:call|invoke) [^@\n]*@"?([\w.$]+)"?\(.*(?:\n +to label .*)?', re.MULTILINE
)
_FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
_VECTOR_ARGUMENT = re.compile(r"<(\d+) x (i(\d+)|[a-z]+)> noundef")  # a struct of one has no `noundef`
_FAST_MATH = re.compile(
    r"^  (?:\S+ = )?(?:tail )?(?:f(?:add|sub|mul|div|rem|neg|cmp|pext|ptrunc)|call|select|phi)"
    r" (fast|reassoc|nnan|ninf|nsz|arcp|contract|afn) (?!.*@llvm\.vector\.reduce\.fm(?:in|ax)).*",
    re.MULTILINE,
)
_FLOATING = re.compile(r"\b(half|bfloat|float|double)\b")
_BUILTIN = re.compile(r"__builtin_ia32_\w+")
_LAST_ARGUMENT = re.compile(r", i32 (?:[a-z]+ )*(\d+)\)(?: #\d+)?(?:, !|$)")
_LAST_NUMBER = re.compile(r",[\s(]*(0x[\da-fA-F]+|\d+)[\s)]*$")
_LOCATION = re.compile(r"\n(!\d+) = (?:distinct )?!DILocation\(line: (\d+), column: (\d+)")
_FAST_MATH_KINDS = {"reassoc": "reassociation", "contract": "contraction across statements"}
# As in `f.avx2`, `f.sse4.2.1` and `f.arch_haswell`.
_VERSION = re.compile(r"[^.]+\.(?!default|resolver|omp_)(sse4\.[12]|[a-z][\w-]*)(\.\d+)?")


class Unit:
    """`ir` is the text of an LLVM module, with debug information."""

    def __init__(
        self,
        path: str,
        options: Options,
        ir: str,
        errors: list[TranslationError],
        is_widened: bool,
        text: str = "",
        with_macros: str = "",
    ) -> None:
        self.text = text  # preprocessed, which is what the columns of debug locations count
        self.with_macros = with_macros  # preprocessed too, with each `#define` and `#undef`, and unedited
        self.path, self.options, self.is_cpp = path, options, options.is_cpp(path)
        self._compiled, self._errors = ir, errors
        self._is_widened = is_widened  # whether the IR's functions have more extensions than the flags allow
        self.ir = rewrites.with_callees(ir, features.TWO_ENCODINGS, self._as_encoded)
        if options.cpu is not None:
            self.ir = rewrites.with_faults(self.ir, self._illegal, self._illegal_builtins())

    def check(self, symbol: str) -> set[str]:
        """Refuse a function that a compiler would, or that has fast-math. For each that is reached.

        Gives the extensions that it needs for what the table of intrinsics does not tell.
        """
        arch, body, untold = self.options.arch, self._definition(symbol), set[str]()
        if refusal := re.search(rf"@{REFUSAL}\(i32 (?:[a-z]+ )*(\d+)\)", body):
            error = self._errors[int(refusal[1])]
            raise TranslationError(error.reason, error.file, error.line)
        if column := re.search(rf"@{marks.COLUMN}\(.*", body):
            reason = "__builtin_COLUMN and source_location::column are not supported"
            raise TranslationError(reason, *self._place(column[0]))
        for note in self._notes.get(symbol, ()):
            if note.startswith(marks.FAST_MATH_NOTE):
                asked = f'optimize("{note.removeprefix(marks.FAST_MATH_NOTE)}")'
                raise TranslationError(f"{asked} is not supported: {WHY_NOT_FAST_MATH}", *self._place(body))
        if fast := _FAST_MATH.search(body):
            kind = _FAST_MATH_KINDS.get(fast[1], "fast-math")
            raise TranslationError(f"{kind} is not supported: {WHY_NOT_FAST_MATH}", *self._place(fast[0]))
        for call in rewrites.CALL.finditer(body):
            if self._header_math and self._is_fast(call):
                reason = f"{call[1]} is declared under a pragma for fast-math, which is not supported"
                raise TranslationError(f"{reason}: {WHY_NOT_FAST_MATH}", *self._place(call[0]))
            if not features.has_fallback(call[1]):
                needs = self._needs(call[1], self.features(symbol), call[0])
                self._require(symbol, call[1], needs, call[0])
                if needs == ("crc",) or needs != self._needs(call[1], self.features(symbol)):
                    untold.update(needs)
        for cited in dict.fromkeys(re.findall(r"!dbg !\d+", body)) if self._builtins else ():
            if name := self._builtin_at(cited.removeprefix("!dbg ")):
                if self._is_widened:  # otherwise clang has checked it
                    needs = features.needed_by_builtin(arch, name, self.features(symbol))
                    self._require(symbol, name, needs, cited)
                untold.update(features.needed_by_builtin(arch, name, features.allowed_by(arch, ())))
        # clang has checked these with the widened flags only. It does not check initialisers and thunks.
        if self._is_widened and not symbol.startswith(("__cxx_global_var_init", "_ZT")):
            for call in _DIRECT_CALL.finditer(body):
                if call[1] in self._starts and self._target_attribute(call[1]) != self._target_attribute(
                    symbol
                ):
                    self._check_inlining(symbol, call[1], call[0])
                    self._check_registers(symbol, call[1], call[0])
        return untold

    def _check_inlining(self, caller: str, callee: str, call: str) -> None:
        """What must be inlined may have no extension that its caller lacks."""
        is_plain = marks.PLAIN_INLINE_NOTE in self._notes.get(callee, ())
        is_forced = "alwaysinline" in self._attributes(self._head(callee)) and not is_plain
        attribute = self._target_attribute(callee)
        if attribute and (is_forced or "alwaysinline" in self._attributes(call)):
            lacking = self.features(callee) - self.features(caller)
            asked = [each for each in attribute.split(",") if each in lacking]
            self._require(caller, "a function that must be inlined here", asked or sorted(lacking), call)

    def _check_registers(self, caller: str, callee: str, call: str) -> None:
        """One function would put a wide vector in a register, and the other look for it in memory."""
        for lanes, kind, size in _VECTOR_ARGUMENT.findall(call):
            bits = int(lanes) * int(size or _FLOAT_BITS[kind])
            needed = "avx512f" if bits > 256 else "avx"
            if bits > 128 and (needed in self.features(caller)) != (needed in self.features(callee)):
                reason = f"a {bits}-bit vector is passed between a function with {needed} and one without"
                raise TranslationError(f"{reason}: give both that target attribute", *self._place(call))

    def _is_fast(self, call: re.Match[str]) -> bool:
        probe = self._header_math.get(headers.family_of(call[1], self.options.arch) or "", "")
        return bool(_FAST_MATH.search(probe) and _FLOATING.search(call[0]))

    @cached_property
    def _header_math(self) -> dict[str, str]:
        """By family, the IR of `marks.header_math`, if the file has pragmas that call for it."""
        probes = [each for each in self._starts if marks.HEADER_MATH in each]
        families = self.options.arch.clang.headers
        return {it: self._definition(each) for each in probes for it in families if f"_{it}" in each}

    @property
    def neon_contracts(self) -> bool:
        """Whether contraction is on in the bodies of clang's `<arm_neon.h>`."""
        probe = self._header_math.get("neon")
        return ".fmuladd." in probe if probe else "-ffp-contract=on" in self.options.dialect

    def _require(self, symbol: str, callee: str, needs: Sequence[str], line: str) -> None:
        if lacking := [each for each in needs if each not in self.features(symbol)]:
            raise TranslationError(
                f"{callee} needs {' and '.join(lacking)}, which neither the flags nor the function's target "
                "attribute allow; add the -m flag for that, or give no -m flag to allow every extension",
                *self._place(line),
            )

    def features(self, symbol: str) -> frozenset[str]:
        """The extensions that the flags and a function's `target` attribute allow it."""
        if not self._is_widened:
            return features.listed_in(self._attributes(self._head(symbol)))
        return features.allowed_by(self.options.arch, self.options.machine, self._target_attribute(symbol))

    def asked_for(self, symbol: str) -> frozenset[str]:
        """The same, without those that are allowed only because no flag chooses."""
        if self.options.is_narrowed:
            return self.features(symbol)
        arch = self.options.arch
        return features.allowed_by(arch, arch.clang.baseline, self._target_attribute(symbol))

    def _target_attribute(self, symbol: str) -> str:
        enclosing = symbol.partition(".omp_")[0]
        notes = [each for each in self._notes.get(enclosing, ()) if each.startswith(marks.TARGET_NOTE)]
        attribute = notes[0].removeprefix(marks.TARGET_NOTE) if notes else ""  # clang ignores any others
        if version := _VERSION.fullmatch(symbol):
            attribute = version[1].replace("arch_", "arch=").replace("_", ",")
        return attribute

    def fusion(self, symbol: str) -> Fusion:
        return fusion_with(self.options, self.features(symbol))

    @cached_property
    def has_contractions(self) -> bool:
        return ".fmuladd." in self._compiled

    def _needs(self, callee: str, present: frozenset[str], line: str = "") -> tuple[str, ...]:
        arch = self.options.arch
        if callee in self._starts:
            return ()
        if headers.family_of(callee, arch):
            last = int(found[1]) if (found := _LAST_ARGUMENT.search(line)) else 0
            return features.needed_by(callee, tables_of(arch)[callee].signature.extension, present, last)
        return ("crc",) if re.fullmatch("__crc32c?[bhwd]", callee) and "neon" in arch.families else ()

    def _encoding(self, callee: str, caller: str) -> tuple[str, ...] | None:
        """What the build's choice of two encodings needs: VEX where it may. None if no build is named."""
        allowed = self.features(caller)
        if allowed.issuperset(self._needs(callee, frozenset())):
            allowed = self.asked_for(caller)
        needs = self._needs(callee, allowed)
        return needs if allowed.issuperset(needs) else None

    def _as_encoded(self, callee: str, offset: int) -> str:
        needs = self._encoding(callee, _function_at(self._compiled, offset))
        return callee if needs in (None, self._needs(callee, frozenset())) else features.vex_name(callee)

    def _illegal(self, callee: str, offset: int) -> str | None:
        """Why the CPU would trap at a call."""
        present = features.of_cpu(self.options.arch, self.options.cpu)
        needs = self._needs(callee, present, self.ir[offset : self.ir.index("\n", offset)])
        if features.TWO_ENCODINGS.fullmatch(callee):
            needs = self._encoding(callee, _function_at(self.ir, offset)) or needs
        lacking = [each for each in needs if each not in present]
        if lacking and features.has_fallback(callee):
            lacking = [each for each in lacking if each in self.features(_function_at(self.ir, offset))]
        return features.illegal(callee, lacking, self.options.cpu) if lacking else None

    def _illegal_builtins(self) -> dict[str, str]:
        """The same for builtins, by debug location."""
        arch, cpu = self.options.arch, self.options.cpu
        named = {node: name for node in self._builtins if (name := self._builtin_at(node))}
        return {
            node: features.illegal(name, list(lacking), cpu)
            for node, name in named.items()
            if (lacking := features.needed_by_builtin(arch, name, features.of_cpu(arch, cpu)))
        }

    def _builtin_at(self, node: str) -> str | None:
        name, file = self._builtins.get(node, ("", ""))
        return name if name and Path(self._place(f"!dbg {node}")[0]).name == Path(file).name else None

    def _head(self, symbol: str) -> str:
        start = self._starts[symbol]
        return self._compiled[start : self._compiled.index("\n", start)]

    def _attributes(self, head_or_call: str) -> str:
        group = re.search(r"\) [^(#]*(#\d+)", head_or_call)
        return self._attribute_groups[group[1]] if group else ""

    def _definition(self, symbol: str) -> str:
        start = self._starts[symbol]
        return self._compiled[start : self._compiled.index("\n}\n", start)]

    @cached_property
    def _starts(self) -> dict[str, int]:
        found = _DEFINITION.finditer(self._compiled)
        return {_unquoted(each[1] or each[2]): each.start() for each in found}

    @cached_property
    def _builtins(self) -> dict[str, tuple[str, str]]:
        """By debug location, the name and the file of each x86 builtin.

        Most leave no other trace in the IR.
        """
        if not _BUILTIN.search(self.text):
            return {}
        source = Source(self.text)
        spelled = {}
        for found in _BUILTIN.finditer(source.code):
            file, line = source.place(found.start())
            spelled[line, found.start() - self.text.rfind("\n", 0, found.start())] = (
                _named(found, source),
                file,
            )
        locations = (
            (node, (int(line), int(column))) for node, line, column in _LOCATION.findall(self._compiled)
        )
        return {node: spelled[at] for node, at in locations if at in spelled}

    @cached_property
    def _attribute_groups(self) -> dict[str, str]:
        return dict(re.findall(r"\nattributes (#\d+) = (.*)", self._compiled))

    @cached_property
    def _notes(self) -> dict[str, list[str]]:
        """The annotations of each function."""
        notes: dict[str, list[str]] = {}
        if listed := re.search(r"\n@llvm\.global\.annotations = .*", self._compiled):
            texts = dict(re.findall(r'\n(@\S+) = private [^"\n]*c"(simdemu\.[^"]*)\\00"', self._compiled))
            entries = re.findall(r'\{ ptr @(?:"([^"]*)"|([^\s,]+)), ptr (@[^\s,]+)', listed[0])
            for quoted, plain, text in entries:
                notes.setdefault(_unquoted(quoted or plain), []).append(texts.get(text, ""))
        return notes

    def _place(self, text: str) -> tuple[str, int | None]:
        """Of the first line of IR in `text` that has one."""
        line, node = None, re.search(r"!dbg (!\d+)", text)
        while node and (found := re.search(rf"\n{node[1]} = (.*)", self._compiled)):
            if file := re.search(r'filename: "([^"]*)"', found[1]):
                return _unquoted(file[1]), line
            if line is None and (number := re.search(r"\bline: (\d+)", found[1])):
                line = int(number[1])
            node = re.search(r"file: (!\d+)", found[1]) or re.search(r"scope: (!\d+)", found[1])
        return self.path, line


def _named(builtin: re.Match[str], source: Source) -> str:
    if re.fullmatch(r"\w+_cmp[ps][sd]", builtin[0]) and source.code.startswith("(", builtin.end()):
        last = _LAST_NUMBER.search(source.code, builtin.end(), source.closing(builtin.end()))
        if last and int(last[1], 16) >= features.SSE_PREDICATES:  # which is below 10, so any base will do
            return builtin[0] + features.WITH_AVX_PREDICATE
    return builtin[0]


def _function_at(ir: str, offset: int) -> str:
    found = _DEFINITION.match(ir, ir.rindex("\ndefine ", 0, offset) + 1)
    assert found
    return _unquoted(found[1] or found[2])


def _unquoted(name: str) -> str:
    def byte(escape: re.Match[bytes]) -> bytes:
        return b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)])

    return re.sub(rb"\\([0-9A-F]{2}|\\)", byte, name.encode()).decode(errors="surrogateescape")
