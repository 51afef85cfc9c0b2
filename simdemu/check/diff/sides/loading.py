"""From a spec to the module and the function that it names."""

import inspect
import os
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from .... import c
from ....errors import SimdemuError, UsageError, one_line, users_line
from ....frontend import load
from ....frontend.module import Module, loader_of
from ....frontend.source_text import users_files
from ....lanes import Fault
from ....model.arch import DEFAULT_ARCH
from ....model.types.value import is_ctype
from ...built.files import is_for_building
from .built import BuiltModule
from .c_names import c_function
from .prototypes import Incomplete
from .python_files import import_from, run_file
from .specs import BUILD_KEYWORDS, SIDE_OPTIONS, Spec

Function = Callable[..., object]
LoadOptions = Mapping[str, Any]  # the keywords of `simdemu.load`, and `sources`

_shared: ContextVar[dict[str, object] | None] = ContextVar("shared", default=None)


@contextmanager
def loading(place: str) -> Iterator[None]:
    """The user's code runs here, and may raise anything."""
    try:
        yield
    except SimdemuError as error:
        raise UsageError(str(error)) from None
    except (Exception, SystemExit) as error:
        raise UsageError(f"cannot load {place}: {one_line(error)}") from error


@contextmanager
def users_code(what: str) -> Iterator[None]:
    """In code that the user wrote, any error but a fault means that no verdict can be given."""
    try:
        yield
    except (UsageError, Fault):
        raise
    except (Exception, SystemExit) as error:
        raise UsageError(f"{what} failed{users_line(error)}: {one_line(error)}") from error


@contextmanager
def sharing(modules: dict[str, object]) -> Iterator[None]:
    """Within it, a file is loaded only if `modules` lacks it. So many functions can come of one parse."""
    token = _shared.set(modules)
    try:
        yield
    finally:
        _shared.reset(token)


def load_module(spec: Spec, options: LoadOptions, directory: Path) -> object:
    if (modules := _shared.get()) is None or spec.is_built(options):  # a program has its own functions only
        return _load_module(spec, options, directory)
    key = repr(
        (directory / spec.place, spec.arch and spec.arch.name, spec.defines, spec.load_options(options))
    )
    if key not in modules:
        try:
            modules[key] = _load_module(spec, options, directory)
        except SimdemuError as error:
            modules[key] = error
    if isinstance(module := modules[key], SimdemuError):
        raise module
    if isinstance(module, Module):  # one function's variables must not count as the state of the next
        module = modules[key] = loader_of(module).without_state().module
    return module


def _load_module(spec: Spec, options: LoadOptions, directory: Path) -> object:
    if not spec.is_file:
        return import_from(directory, spec.place)
    path = directory / os.path.expanduser(spec.place)
    if not os.path.isfile(path):
        raise UsageError(f"{spec.place}: {'is a directory' if os.path.isdir(path) else 'no such file'}")
    if not spec.takes_flags:
        return run_file(path)
    options = _with_paths_from(directory, spec.load_options(options))
    if spec.is_built(options):
        return BuiltModule(spec, path, options)
    options = {keyword: value for keyword, value in options.items() if keyword not in BUILD_KEYWORDS}
    paths = [path, *(it for it in options.pop("sources", ()) if not is_for_building(it))]
    return load(paths, arch=(spec.arch or DEFAULT_ARCH).name, defines=spec.defines, **options)


def checksums_of(module: object, spec: Spec, directory: Path) -> dict[str, int]:
    """By path, of the files that a module was loaded from."""
    files = [directory / os.path.expanduser(spec.place)] if spec.is_file else []
    if isinstance(module, Module):
        linker = loader_of(module).program.linker
        files += [Path(file) for it in linker.files for file in users_files(linker.unit_of(it))]
    return {os.path.abspath(it): zlib.crc32(it.read_bytes()) for it in {*files} if it.is_file()}


def check_same_files(checksums: Mapping[str, int]) -> None:
    """A worker's results would otherwise be those of other code than the report names."""
    for path, checksum in sorted(checksums.items()):
        if os.path.isfile(path) and zlib.crc32(Path(path).read_bytes()) != checksum:
            raise UsageError(f"{path} has changed since it was loaded, or a worker has another copy of it")


def _with_paths_from(directory: Path, options: LoadOptions) -> dict[str, Any]:
    moved = dict(options)
    for keyword in {"include_dirs", *(it.keyword for it in SIDE_OPTIONS if it.is_path)} & options.keys():
        if (value := options[keyword]) is None:
            continue
        is_one = isinstance(value, str | os.PathLike)
        paths = [directory / os.path.expanduser(it) for it in ([value] if is_one else value)]
        moved[keyword] = paths[0] if is_one else paths
    return moved


def function_of(module: object, spec: Spec) -> Function:
    if spec.is_pattern:
        return Incomplete(f"{spec.name} is a pattern, which only `simdemu diff` and `simdemu check` take")
    if isinstance(module, BuiltModule):
        return module.function(spec)
    if spec.is_c:
        return c_function(module, spec, _declared)
    return _declared(module, spec)


def _declared(module: object, spec: Spec) -> Function:
    function: Any = function_named(module, spec.place, spec.member)
    if spec.template is not None:
        arguments = spec.template if spec.is_c else tuple(map(_template_argument, spec.template.split(",")))
        function = function[arguments]
    return function  # type: ignore[no-any-return]


def function_named(owner: object, place: str, name: str) -> Function:
    for part in name.split("."):
        try:
            owner = getattr(owner, part)
        except AttributeError:
            if isinstance(owner, Module):
                hint = f"{loader_of(owner).index.hint(part)}; if another file defines it, add --source FILE"
                raise UsageError(f"{place} has no function {name}{hint}") from None
            nearest = get_close_matches(part, [known for known in dir(owner) if known != part])
            hint = f"; did you mean {', '.join(nearest)}?" if nearest else ""
            raise UsageError(f"{place} has no function {name}{hint}") from None
    if inspect.isclass(owner) and getattr(vars(owner).get("__call__"), "traceable", False):
        owner = owner()  # a functor
    if not callable(owner) or inspect.isclass(owner):
        raise UsageError(f"{name} in {place} is not a function")
    return getattr(owner, "without_overloads", owner)  # inputs are drawn for its own parameters


def _template_argument(text: str) -> object:
    word = text.strip().removeprefix("c.")
    if re.fullmatch(r"-?\d{1,20}", word):
        return int(word)
    if word.lower() in ("true", "false"):
        return word.lower() == "true"
    if not is_ctype(kind := getattr(c, word, None)):
        raise UsageError(f"template argument {word!r} is neither a C type nor an integer")
    return kind
