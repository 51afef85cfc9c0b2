"""A function together with the machine that it runs on, and the specs that name one."""

import inspect
import itertools
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import attrs

import simdemu

from .... import c
from ....engine.dispatch.default_arch import default_arch
from ....errors import UsageError, one_line
from ....model.target import Target, current_target, target
from ....model.types.value import is_ctype
from .mentions import mentions_of

C_SUFFIXES = frozenset({".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".inl"})
_SPEC = re.compile(
    r"(?P<place>.+?):(?P<name>[A-Za-z_][\w.:]*)(?:[\[<](?P<template>.*)[\]>])?(?:@(?P<build>.*))?"
)
_loads = itertools.count()


@attrs.frozen(eq=False)
class Side:
    function: Any
    name: str
    arch: str
    defines: tuple[str, ...] = ()
    vendor: str = "intel"
    spec: str | None = None  # how to load it again, in another process or a pasted test
    compiler: Mapping[str, Any] = attrs.field(factory=dict)  # keywords for `simdemu.load`

    def target(self, *, poison: int = 0xA5, engine: str = "auto") -> Target:
        return target(self.arch, defines=self.defines, vendor=self.vendor, engine=engine, poison=poison)

    @property
    def label(self) -> str:
        return self.spec or f"{self.name}@{','.join((self.arch, *self.defines))}"

    def __reduce__(self) -> Any:
        if self.spec is None:
            return Side, (self.function, self.name, self.arch, self.defines, self.vendor)
        return _reloaded, (self.spec, self.vendor, self.compiler, os.getcwd())


def side(
    function: Any,
    arch: str | None = None,
    *,
    defines: Any = (),
    vendor: str | None = None,
    **compiler: Any,
) -> Side:
    """A function and its target, from a spec or from a kernel, an intrinsic or a Python function.

    A spec is `FILE_OR_MODULE:FUNCTION[@ARCH[,DEFINE...]]`. Other keywords go to `simdemu.load` for a C file.
    """
    if isinstance(function, Side):
        return function if vendor is None else attrs.evolve(function, vendor=vendor)
    vendor = vendor or current_target().vendor
    _check_target(arch or "x86_64", defines, vendor)
    if isinstance(function, str):
        return _from_spec(function, arch, tuple(defines), vendor, compiler)
    if not callable(function):
        raise UsageError(f"expected a function or a spec such as 'relu.py:relu', not {function!r:.60}")
    if (
        arch is None
        and not current_target().defaults
        and _own_arch(function) in (None, current_target().arch.name)
    ):
        arch, defines = current_target().arch.name, (*sorted(current_target().defines), *defines)
    name = getattr(function, "__name__", type(function).__name__)
    return Side(function, name, arch or _own_arch(function) or "x86_64", tuple(defines), vendor)


def _check_target(arch: str, defines: Any, vendor: str) -> None:
    try:
        target(arch, defines=defines, vendor=vendor)
    except (TypeError, ValueError) as error:
        raise UsageError(str(error)) from None


def _own_arch(function: Any) -> str | None:
    arch = default_arch([function]) or default_arch(mentions_of(function).things)
    return None if arch is None else arch.name


def _reloaded(spec: str, vendor: str, compiler: Mapping[str, Any], directory: str) -> Side:
    """A worker's own directory may not be the one that the paths start from."""
    moved = {
        key: [Path(directory, path) for path in value] if key in ("include_dirs", "sources") else value
        for key, value in compiler.items()
    }
    return _from_spec(spec, None, (), vendor, moved, Path(directory))


def _from_spec(
    spec: str,
    arch: str | None,
    defines: tuple[str, ...],
    vendor: str,
    compiler: Mapping[str, Any],
    directory: Path = Path(),
) -> Side:
    parts = _SPEC.fullmatch(spec.strip())
    if parts is None:
        raise UsageError(
            f"{spec!r} does not name a function: write FILE_OR_MODULE:FUNCTION[@ARCH[,DEFINE...]]"
        )
    flags: list[str] = []  # a compiler's, for this side alone
    if parts["build"] is not None:
        arch, *own = (word.strip() for word in parts["build"].split(","))
        flags = [word for word in own if word.startswith("-")]
        defines = (*defines, *(word for word in own if word not in flags))
        _check_target(arch, defines, vendor)
    place, path = parts["place"], directory / os.path.expanduser(parts["place"])
    is_c = path.suffix.lower() in C_SUFFIXES and place != "simdemu.c"
    if flags and not is_c:
        raise UsageError(f"{flags[0]} is a compiler's flag, and {place} is not a C or C++ file")
    if is_c or path.suffix.lower() == ".py" or not all(map(str.isidentifier, place.split("."))):
        if not os.path.isfile(path):
            raise UsageError(f"{place}: {'is a directory' if os.path.isdir(path) else 'no such file'}")
        if is_c:
            arch = arch or "x86_64"
        load = (
            (lambda: _c_file(path, arch, defines, flags, compiler)) if is_c else (lambda: _python_file(path))
        )
    else:
        load = lambda: _module(place, directory)  # noqa: E731
    try:
        function = _member(load(), place, parts["name"])
        if parts["template"] is not None and is_c:
            function = function[parts["template"]]
        elif parts["template"] is not None:
            function = function[tuple(map(_template_argument, parts["template"].split(",")))]
        arch = arch or _own_arch(function) or "x86_64"
    except UsageError:
        raise
    except simdemu.TranslationError as error:
        raise UsageError(str(error)) from None
    except (Exception, SystemExit) as error:
        raise UsageError(f"cannot load {place}: {one_line(error)}") from error
    name = parts.string[parts.start("name") :].partition("@")[0]
    full = f"{place}:{name}@{','.join((arch, *defines, *flags))}"
    return Side(function, name, arch, defines, vendor, full, compiler if is_c else {})


def _c_file(
    path: Path, arch: Any, defines: tuple[str, ...], flags: list[str], compiler: Mapping[str, Any]
) -> Any:
    options = {**compiler, "flags": [*compiler.get("flags", ()), *flags]}
    return simdemu.load([path, *options.pop("sources", ())], arch=arch, defines=defines, **options)


def _module(name: str, directory: Path) -> ModuleType:
    with _searching(directory.resolve()):
        return import_module(name)


def _python_file(path: Path) -> ModuleType:
    """Run the file as a new module, which may import its neighbours, by name or relatively."""
    folder, before = path.resolve().parent, set(sys.modules)
    package = ModuleType(f"_simdemu_folder_{next(_loads)}")
    package.__path__ = [str(folder)]
    module = ModuleType(f"{package.__name__}._loaded")
    module.__file__, module.__package__ = os.path.abspath(path), package.__name__
    sys.modules |= {package.__name__: package, module.__name__: module}
    try:
        with _searching(folder):
            exec(compile(path.read_bytes(), module.__file__, "exec", dont_inherit=True), vars(module))
    finally:
        # Or old/k.py and new/k.py would share whichever helpers.py came first, and agree.
        for name in sys.modules.keys() - before:
            file, top = getattr(sys.modules[name], "__file__", None), name.partition(".")[0]
            if (
                file
                and top != "simdemu"
                and (Path(file) == folder / f"{top}.py" or folder / top in Path(file).parents)
            ):
                del sys.modules[name]
    return module


@contextmanager
def _searching(folder: Path) -> Iterator[None]:
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


def _member(owner: Any, place: str, name: str) -> Any:
    for part in name.split("."):
        try:
            owner = getattr(owner, part)
        except AttributeError:
            nearest = get_close_matches(part, [known for known in dir(owner) if known != part])
            hint = f"; did you mean {', '.join(nearest)}?" if nearest else ""
            raise UsageError(f"{place} has no function {name}{hint}") from None
    if inspect.isclass(owner) and getattr(vars(owner).get("__call__"), "traceable", False):
        return owner()  # a functor
    if not callable(owner) or inspect.isclass(owner):
        raise UsageError(f"{name} in {place} is not a function")
    return owner


def _template_argument(text: str) -> Any:
    word = text.strip().removeprefix("c.")
    if re.fullmatch(r"-?\d{1,20}", word):
        return int(word)
    if word.lower() in ("true", "false"):
        return word.lower() == "true"
    if not is_ctype(kind := getattr(c, word, None)):
        raise UsageError(f"template argument {word!r} is neither a C type nor an integer")
    return kind
