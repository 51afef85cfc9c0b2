"""Reads a function, and inlines the wrappers that it calls."""

import re
from functools import partial

from ..c.library import FUNCTIONS
from ..families import Tables
from .clang import is_ours
from .errors import TranslationError
from .ir.builder import Builder, constant
from .ir.module import Definition
from .ir.reader import read_function
from .ir.types import I32, VOID, Vector
from .ir.values import ASSERTION, Function, Instruction, Symbol, Value
from .library import assembly
from .linker import Linker
from .passes import branches, inlining, lifetimes, x86
from .passes.expansion import Setting, expand
from .passes.locals import simplify
from .passes.rewriting import end_at_faults, rewrite
from .source_text import SourceText

APPENDED = "<appended>"  # the file of code that we add to the user's
# In instructions, once simplified. A function of the user's own file keeps its name unless it is tiny.
_LARGEST_FROM_HEADER, _LARGEST_OWN, _LARGEST_OWN_ON_VECTORS = 300, 24, 60
_LONGEST_READ = 200_000  # characters
_TO_NEAREST = 1  # to FLT_ROUNDS
_GIVES_UP = re.compile(
    r"__assert_fail$|_ZN?St(?:3__1)?(\d+)__throw_(?:bad_|length_|out_of_|invalid_|logic_|domain_)"
)
_USES_LOCALE = re.compile(
    r"_ZNSt3__124__put_character_sequence\w*?IcNS_11char_traitsIcE|(?P<widen>_ZNKSt3__19basic_iosIc\w*?E5widen)"
)
_NOT_INLINED = (
    "this function is fused only where it is inlined into a caller with FMA, and simdemu cannot inline it: "
    "give it the caller's target attribute"
)
_OBJECTS = ("reference_type", "rvalue_reference_type", "structure_type", "class_type", "union_type")


class Preparation:
    def __init__(self, linker: Linker, table: Tables) -> None:
        self.linker, self.table, self.source = linker, table, SourceText(linker)
        self._bodies: dict[Definition, Function | None] = {}
        self._guests: dict[tuple[Definition, Definition], Function | None] = {}  # by callee and host
        self._contracting: dict[Definition, bool] = {}

    def prepared(self, definition: Definition, host: Definition | None = None) -> Builder:
        """A fresh copy, with the calling convention still applied. `host` is what it is inlined into."""
        unit, host = self.linker.unit_of(definition), host or definition
        options = unit.options
        extensions = set() if definition.is_dispatcher else unit.check(definition.name)
        function = read_function(definition, partial(self.source.has_jump, definition))
        build = Builder(function, definition.module.pointer, self.table)
        build.function.extensions = extensions
        setting = Setting(
            lambda: unit.fusion(host.name),
            lambda: unit.features(host.name) if options.arch.vectors_ignore_mode else None,
            unit.neon_contracts,
            options.arch.va_list_size,
            partial(assembly.expand, options=options),
        )
        expand(build, setting)
        if (
            options.arch.lineage == "x86"
            and "fptoui" in definition.text
            and "avx512f" in unit.asked_for(host.name)
        ):
            rewrite(build, partial(x86.to_unsigned, build))
        if rewrite(build, lambda instruction: self._as_fault(build, instruction)):
            end_at_faults(build.function)
        if is_ours(definition.place.file):
            rewrite(build, lambda call: _without_locale(build, call) or self._fixed_text_rounding(call))
        else:
            lifetimes.check_scopes(build, self.is_built_in)
        if definition.module.has_ifuncs:
            rewrite(build, lambda instruction: self._resolve_versions(build, instruction))
        if build.function.place.file != APPENDED:
            inlining.inline(build, lambda call: self._body_in(host, call))
            for call in build.function.instructions() if unit.has_contractions else ():
                if guest := self._fused_by(host, call):
                    raise TranslationError(_NOT_INLINED, guest.place.file, guest.place.line)
        return build

    def _fused_by(self, host: Definition, call: Instruction) -> Definition | None:
        """The callee, if it is always inlined and the host's `target` attribute changes how it rounds."""
        unit = self.linker.unit_of(host)
        guest = self._always_inlined(call) if unit.has_contractions else None
        if guest is None or guest.module is not host.module or not self._has_contraction(guest):
            return None
        return guest if unit.fusion(guest.name) != unit.fusion(host.name) else None

    def _always_inlined(self, call: Instruction) -> Definition | None:
        callee = self.linker.given(call.callee) if isinstance(call.callee, Symbol) else None
        if callee is None or callee.kind != "function":
            return None
        return callee if call.is_flattened or "alwaysinline" in callee.attributes else None

    def _has_contraction(self, definition: Definition) -> bool:
        """In itself, or in what is always inlined into it."""
        if definition not in self._contracting:
            self._contracting[definition] = False  # so that recursion ends
            try:
                callees = map(self._always_inlined, read_function(definition).instructions())
            except TranslationError:  # it is raised again if the call is kept
                return False
            self._contracting[definition] = ".fmuladd." in definition.text or any(
                map(self._has_contraction, filter(None, callees))
            )
        return self._contracting[definition]

    def _body_in(self, host: Definition, call: Instruction) -> Function | None:
        if (guest := self._fused_by(host, call)) is None:
            return self._body_for(call)
        if (guest, host) not in self._guests:
            self._guests[guest, host] = None  # so that recursion ends
            self._guests[guest, host] = _as_body(self.prepared(guest, host))
        return self._guests[guest, host]

    def is_built_in(self, call: Instruction) -> bool:
        """Whether it calls a C function that the emulator has, or an intrinsic."""
        name = call.callee.name if isinstance(call.callee, Symbol) else ""
        return name in self.table or name in FUNCTIONS

    def _fixed_text_rounding(self, call: Instruction) -> Value | None:
        """On x86, `printf` obeys the x87's mode, which `fesetround` sets and a write to MXCSR does not."""
        if not isinstance(call.callee, Symbol) or call.callee.name != "__simdemu_text_rounding":
            return None
        may_change = self.linker.options.arch.lineage != "x86" or any(
            "@fesetround(" in self.linker.unit_of(file).ir for file in self.linker.files
        )
        return None if may_change else constant(I32, _TO_NEAREST)

    def _as_fault(self, build: Builder, call: Instruction) -> Value | None:
        """A failed assertion, or a throw from libc++. Building its message would take much of the library."""
        if not isinstance(call.callee, Symbol) or not (found := _GIVES_UP.match(call.callee.name)):
            return None
        text = self.linker.string_at(call.operands[0]) if call.operands else ""
        if text is None or (not found[1] and self.linker.given(call.callee)):
            return None
        if not found[1]:
            made = build.add("fault", VOID, detail=text)
            made.name = ASSERTION
            return made
        thrown = call.callee.name[found.end(1) :][: int(found[1])].removeprefix("__throw_")
        return build.add("fault", VOID, detail=f"throw std::{thrown}{': ' * bool(text)}{text}")

    def _resolve_versions(self, build: Builder, instruction: Instruction) -> None:
        """An `ifunc` that has no dispatcher is whatever its resolver returns."""

        def resolved(value: Value) -> Value:
            definition = self.linker.given(value) if isinstance(value, Symbol) else None
            if definition is None or definition.kind != "ifunc":
                return value
            call = build.add("call", build.pointer)
            call.callee = definition.target()
            return call

        instruction.operands = [*map(resolved, instruction.operands)]
        if instruction.callee and (pointer := resolved(instruction.callee)) is not instruction.callee:
            instruction.callee, instruction.operands = None, [*instruction.operands, pointer]

    def _body_for(self, call: Instruction) -> Function | None:
        definition = self.linker.given(call.callee) if isinstance(call.callee, Symbol) else None
        if definition is None or definition.kind != "function":
            return None
        if definition not in self._bodies:
            self._bodies[definition] = None  # so that recursion ends
            self._bodies[definition] = self._inlinable(definition)
        return self._bodies[definition]

    def _inlinable(self, definition: Definition) -> Function | None:
        is_own = (
            any(definition.place.file == file.path for file in self.linker.files)
            and definition.debug is not None
        )
        takes_objects = _takes_objects(definition)
        is_cpp, is_inline = definition.name.startswith("_Z"), definition.is_local or definition.is_weak
        is_forced = not is_own and "alwaysinline" in definition.attributes
        is_candidate = is_forced or (is_cpp and (takes_objects if is_own else is_inline))
        if not is_candidate or len(definition.text) > _LONGEST_READ:
            return None
        try:
            build = self.prepared(definition)
        except TranslationError:  # it is raised again if the call is kept
            return None
        if (function := _as_body(build)) is None:
            return None
        if lifetimes.lets_a_local_out(function, lambda call: is_own and not self.is_built_in(call)):
            # Its life ends only if there is a call to return from.
            return None
        is_straight = len(function.blocks) == 1
        has_vectors = any(isinstance(each.type, Vector) for each in function.instructions())
        if is_own:
            largest = _LARGEST_OWN_ON_VECTORS if has_vectors else _LARGEST_OWN * is_inline
            return function if is_straight and inlining.size_of(function) <= largest else None
        is_wrapper = is_forced or is_straight or takes_objects
        return function if is_wrapper and inlining.size_of(function) <= _LARGEST_FROM_HEADER else None


def _as_body(build: Builder) -> Function | None:
    """Simplified, to be put in place of calls. None if it cannot be."""
    function = build.function
    if function.is_variadic or any(each.operation == "alloca" for each in function.instructions()):
        return None
    for local in function.locals:
        local.is_shown = False
    simplify(build, lambda _: True)
    while branches.shorten(build):
        simplify(build, lambda _: True)
    return function


def _without_locale(build: Builder, call: Instruction) -> Value | None:
    """In place of the two functions by which libc++'s headers print, what library/sources/streams.c needs."""
    found = _USES_LOCALE.match(call.callee.name) if isinstance(call.callee, Symbol) else None
    if found is None:
        return None
    return (
        call.operands[1] if found["widen"] else build.call("__simdemu_stream_text", call.type, *call.operands)
    )


def _takes_objects(definition: Definition) -> bool:
    """Whether it has `this`, a reference or a struct in its signature. A call would keep those in memory."""
    signature = definition.debug.link("type") if definition.debug else None
    for node in signature.links("types") if signature else []:
        while node is not None and node.tag in ("typedef", "const_type"):
            node = node.link("baseType")
        if node is not None and (node.tag in _OBJECTS or node.has_flag("ObjectPointer")):
            return True
    return False
