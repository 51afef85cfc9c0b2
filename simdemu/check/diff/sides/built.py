"""Sides that are compiled and run for real."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import attrs

from ....errors import UsageError
from ....frontend.clang import Options, options_for
from ....frontend.clang.database import Database
from ....frontend.clang.options import with_values
from ....frontend.declarations import Declaration, Declarations
from ....frontend.errors import TranslationError
from ....frontend.macros import Macro
from ....frontend.program import LOCK
from ....model.arch import ARCHS, DEFAULT_ARCH, Arch
from ....model.target import target
from ....model.types.value import CType
from ...built.binaries import binaries_in
from ...built.building import Recipe, functions_in
from ...built.compilers import Compiler
from ...built.files import is_compiled, is_for_building
from ...built.function import BuiltFunction
from ...built.hosts import Host
from ...built.program import Describe, Program
from ...built.surveying import surveyed
from . import c_names
from .specs import Spec

_HEADERS = (".h", ".hh", ".hpp", ".hxx")
_FOR_ANY_ARCH = re.compile(r"-m(thumb|arm|float-abi=.*|tune=.*)")
# The front end refuses these flags. With each is what makes musl's headers obey it.
_CHANGING_TYPES: dict[str, tuple[str, ...]] = {
    "-fshort-wchar": ("-D__DEFINED_wchar_t", "-include", "stddef.h"),
    "-mms-bitfields": (),
    "-mlong-double-64": (),
}


@attrs.frozen
class Undeclared:
    """Stands for a built function until the other side of a comparison lends its prototype."""

    reason: str

    def __call__(self, *_: object) -> None:
        raise UsageError(f"{self.reason}: name a header that declares it with --header FILE")


class BuiltModule:
    """A side's files as one program. `options` are as for `simdemu.load`, with those of a built side."""

    def __init__(self, spec: Spec, path: Path, options: Mapping[str, Any]) -> None:
        if own_cpu := spec.text_of("cpu"):
            raise UsageError(
                f"--cpu={own_cpu} names an emulated CPU; give a built side a --runner that has it"
            )
        self.place, self.arch = spec.place, spec.arch or _arch_of(path)
        self._path, self._is_c = path, spec.is_c
        self.lender: Describe | None = None  # the other side, for the types of globals
        sources = [*options.get("sources", ())]
        headers = [it for it in sources if it.suffix.lower() in _HEADERS]
        header = options.get("header") or next(iter(headers), None)
        declaring = path if spec.is_c else header
        files = [it for it in dict.fromkeys([path, *sources]) if it != declaring and it not in headers]
        for missing in (it for it in (declaring, *files) if it and not it.is_file()):
            raise UsageError(f"{missing}: no such file")
        database = None
        if folder := options.get("build_dir"):
            database = Database(folder, [*self._flags(spec, options)])
            database.check_one_way(os.fspath(path), self.arch)
        compiler = Compiler.find(self.arch, options.get("cc"))
        host = surveyed(Host.find(self.arch, options.get("runner"))).choosing(
            spec.choices_on(self.arch, options.get("flags", ()))
        )
        native = compiler.spelling(host.extensions)

        @cache
        def flags_for(file: Path) -> list[str]:
            listed = (
                database.flags_for(os.fspath(file), self.arch, native, for_clang=compiler.command is None)
                if database and not is_compiled(file)
                else ()
            )
            return [*listed, *self._flags(spec, options)]

        def options_of(file: Path) -> Options:
            return _options(self.arch, [*(compiler.command or ()), *flags_for(file)])

        self._declarations, self._why_undeclared = None, f"{spec.place} gives {spec.name} no prototype"
        reading = options_of(declaring or path)
        self._read: list[tuple[str, str | None, list[str] | None]] = []  # what is asked of the declarations
        if declaring:
            try:
                paths = [declaring, *(it for it in files if not is_for_building(it))]
                self._declarations = Declarations([*map(os.fspath, paths)], reading)
            except TranslationError as error:  # it may need what only a real compiler has
                self._why_undeclared = f"its prototype cannot be read ({error})"
        recipe = Recipe(
            compiler=compiler,
            host=host,
            subject=path,
            declaring=declaring,
            files=files,
            flags_for=flags_for,
            database=database,
            is_cpp=lambda it: options_of(Path(it)).is_cpp(it),
            check_types=partial(self._check_types, compiler, reading),
            views=self._declarations.views() if self._declarations else frozenset(),
        )
        self.program = Program(recipe, lambda it: self.variable(it) or (self.lender and self.lender(it)))

    def _flags(self, spec: Spec, options: Mapping[str, Any]) -> Iterator[str]:
        yield from (f"-D{it}" for it in spec.defines)
        yield from (f"-I{it}" for it in options.get("include_dirs", ()))
        if contraction := options.get("fp_contract"):
            yield f"-ffp-contract={contraction}"
        # One command line serves both sides, so another architecture's flags are left out of it.
        yield from (
            it for it in options.get("flags", ()) if it in spec.flags or not _is_foreign(it, self.arch)
        )

    def _check_types(self, compiler: Compiler, reading: Options, flags: Sequence[str]) -> None:
        """Prototypes are read by the front end, which may not see the types that the compiler does."""
        if self._declarations is None:
            return
        for options, cause in _rereadings(compiler, reading, flags):
            with suppress(TranslationError), target(self.arch):
                both = self._declarations, Declarations([os.fspath(self._path)], options)
                for asked in self._read:
                    first, second = (it.function(*asked) for it in both)
                    if first and second and first.layout() != second.layout():
                        raise UsageError(f"the types of {asked[0]} depend on {cause}")

    def variable(self, symbol: str) -> tuple[str, CType] | None:
        return self._declarations.variable(symbol) if self._declarations else None

    def function(self, spec: Spec) -> Callable[..., object]:
        listed = spec.prototype.parameters if spec.prototype else ()
        if not all(isinstance(it, str) for it in listed):
            raise UsageError(f"{spec.function_text}: a built side takes only types, which pick an overload")
        types = [*map(str, listed)] if spec.prototype else None
        if self._declarations is None:
            return Undeclared(self._why_undeclared)
        with LOCK:
            name = c_names.meaning_of(self._declarations.loader, spec) if self._is_c else spec.member
        if isinstance(name, Macro):
            raise UsageError(
                f"{spec.name} is a macro ({name.file}:{name.line}), which cannot be built: build a function "
                f"that calls it, or for one that it hides, write ({name.name})"
            )
        if declaration := self._declarations.function(name, spec.template, types):
            self._read.append((name, spec.template, types))
            return BuiltFunction(self.program, declaration)
        file = self.program.recipe.declaring
        raise UsageError(f"{file} declares no function {spec.member}{self._declarations.hint(spec.member)}")

    def names(self, scope: str) -> set[str]:
        """Of the functions and macros that its own file defines."""
        if self._is_c and self._declarations:
            with LOCK:
                return c_names.names_in(self._declarations.loader, scope)
        return functions_in(attrs.evolve(self.program.recipe, declaring=None, files=[self._path]))

    def asks_for_constants(self, function: BuiltFunction) -> bool:
        if not self._is_c or self._declarations is None:
            return False
        with LOCK:
            return c_names.asks_for_constants(self._declarations.loader, function.__name__)

    def hidden_by(self, name: str) -> list[str]:
        return self._declarations.hidden_by(name) if self._is_c and self._declarations else []

    def setup(self, name: str) -> BuiltFunction:
        declaration = self._declarations and self._declarations.function(name)
        if declaration is None and self._declarations and not self.program.recipe.files:
            raise UsageError(f"--setup: {self.place} has no function {name}{self._declarations.hint(name)}")
        return BuiltFunction(self.program, declaration or Declaration(name), is_setup=True)


def _rereadings(compiler: Compiler, reading: Options, flags: Sequence[str]) -> Iterator[tuple[Options, str]]:
    """Each is nearer to the compiler's view, with what it changes. They are apart, since any may fail."""

    def defining(*macros: str) -> Options:
        return attrs.evolve(reading, preprocessor=(*macros, *reading.preprocessor))

    bundled, advice = Compiler(reading.arch), "build a function that calls it with fixed types"
    read, real = bundled.extension_macros(reading.machine), compiler.extension_macros(flags)
    if read != real:
        yield (
            defining(*(f"-U{it}" for it in sorted(read - real)), *(f"-D{it}" for it in sorted(real - read))),
            f"which extensions {compiler} has: "
            f"choose those with a flag, such as {reading.arch.clang.cpu_flag}NAME",
        )
    own, theirs = bundled.identity_macros(()), compiler.identity_macros(flags)
    if own != theirs:
        macros = *(f"-U{it}" for it in own), *(f"-D{name}={it}" for name, it in theirs.items())
        yield defining(*macros), f"the macros that {compiler} predefines: {advice}"
    for flag in sorted(_CHANGING_TYPES.keys() & {*flags, *(compiler.command or ())}):
        yield (
            attrs.evolve(defining(*_CHANGING_TYPES[flag]), dialect=(*reading.dialect, flag)),
            f"{flag}: {advice}",
        )


def _arch_of(path: Path) -> Arch:
    archs = (it.arch for it in (binaries_in(path) if is_compiled(path) else ()))
    return next(archs, None) or DEFAULT_ARCH


def _is_foreign(flag: str, arch: Arch) -> bool:
    owners = [it for it in ARCHS if re.fullmatch(it.clang.machine_flags, flag)]
    return bool(owners) and arch not in owners and not _FOR_ANY_ARCH.fullmatch(flag)


def _options(arch: Arch, flags: Sequence[str]) -> Options:
    """For reading prototypes, without the flags that the front end refuses."""
    known = []
    for flag, value in with_values(flags):
        with suppress(TranslationError):
            options_for(arch, flags=(words := [flag, value] if value else [flag]))
            known += words
    return options_for(arch, flags=known)
