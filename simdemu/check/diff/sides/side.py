"""A function together with the machine that it runs on."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from types import SimpleNamespace

import attrs

from ....engine.dispatch.default_arch import default_arch
from ....errors import UsageError
from ....model.arch import DEFAULT_ARCH, Arch, arch_named
from ....model.target import Target, current_target, target
from .loading import Function, LoadOptions, function_named, function_of, load_module, loading
from .mentions import LOADED, mentions_of
from .specs import SETUP, Spec, parse_spec

Setup = str | Callable[[], object]  # a function, or its name in the side's module


@attrs.frozen(eq=False)
class Side:
    function: Function
    name: str
    arch: Arch
    defines: tuple[str, ...] = ()
    vendor: str = "intel"
    setup: Setup | None = None
    engine: str = "auto"
    spec: str | None = None  # how to load it again, in another process or a pasted test
    compiler: LoadOptions = attrs.field(factory=dict)
    module: object = None  # the one that the spec names

    def target(self, *, poison: int = 0xA5) -> Target:
        return target(self.arch, defines=self.defines, vendor=self.vendor, engine=self.engine, poison=poison)

    @property
    def is_traceable(self) -> bool:
        """Whether it is a kernel or an intrinsic, and not plain Python."""
        return bool(getattr(self.function, "traceable", False))

    @property
    def label(self) -> str:
        text = self.spec or f"{self.name}@{','.join((self.arch.name, *self.defines))}"
        return f"{text},{SETUP}={self.setup}" if isinstance(self.setup, str) else text

    def setup_function(self) -> Function | None:
        if not isinstance(self.setup, str):
            return self.setup
        module = self.module
        if module is None:
            namespace = next(iter(mentions_of(self.function).namespaces), {})
            module = namespace[LOADED] if LOADED in namespace else SimpleNamespace(**namespace)
        with loading(self.name):
            return function_named(module, f"{SETUP}: the module of {self.name}", self.setup)

    def __reduce__(self) -> tuple[object, ...]:
        settings = self.vendor, self.setup, self.engine
        if self.spec is None:
            return Side, (self.function, self.name, self.arch, self.defines, *settings)
        return _reloaded, (self.spec, self.compiler, os.getcwd(), *settings)


Comparable = Side | Function | str


def side(
    function: Comparable,
    arch: str | Arch | None = None,
    *,
    defines: Iterable[str] = (),
    vendor: str | None = None,
    setup: Setup | None = None,
    **compiler: object,
) -> Side:
    """A function and its target, from a spec or from a kernel, an intrinsic or a Python function.

    A spec is `FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]]`. `setup` is a function with no parameters, or its
    name, to call first; a side that already has one keeps it. Other keywords go to `simdemu.load`.
    """
    if not (setup is None or isinstance(setup, str) or callable(setup)):
        raise UsageError(f"setup is a function or its name, not {setup!r:.60}")
    if isinstance(defines, str):
        raise UsageError(f"defines is a list of macro names: write defines=[{defines!r}]")
    given = None if arch is None else arch_named(arch)
    if isinstance(function, Side):
        made = function
    elif isinstance(function, str):
        spec = parse_spec(function)
        made = _loaded(
            attrs.evolve(spec, arch=spec.arch or given, defines=(*defines, *spec.defines)), compiler
        )
    elif callable(function):
        made = _of_function(function, given, tuple(defines))
    else:
        raise UsageError(f"expected a function or a spec such as 'relu.py:relu', not {function!r:.60}")
    made = attrs.evolve(made, vendor=vendor or made.vendor, setup=made.setup or setup)
    _check_target(made.defines, made.vendor)
    return made


def _check_target(defines: tuple[str, ...], vendor: str = "intel") -> None:
    try:
        target(DEFAULT_ARCH, defines=defines, vendor=vendor)
    except (TypeError, ValueError) as error:
        raise UsageError(str(error)) from None


def _own_arch(function: Function) -> Arch | None:
    return default_arch([function]) or default_arch(mentions_of(function).things)


def _of_function(function: Function, arch: Arch | None, defines: tuple[str, ...]) -> Side:
    here, arch_of_code = current_target(), arch or _own_arch(function)
    is_in_a_block = not here.defaults
    if arch is None and is_in_a_block and arch_of_code in (None, here.arch):
        arch_of_code, defines = here.arch, (*sorted(here.defines), *defines)
    name = getattr(function, "__name__", type(function).__name__)
    return Side(function, name, arch_of_code or DEFAULT_ARCH, defines, here.vendor)


def _loaded(spec: Spec, compiler: LoadOptions, directory: Path = Path()) -> Side:
    _check_target(spec.defines)
    with loading(spec.place):
        module = load_module(spec, compiler, directory)
        function = function_of(module, spec)
        arch = spec.arch or (None if spec.is_c else _own_arch(function)) or DEFAULT_ARCH
    return Side(
        function,
        spec.name,
        arch,
        spec.defines,
        current_target().vendor,
        spec.setup,
        spec=f"{spec.place}:{spec.name}@{','.join((arch.name, *spec.defines, *spec.flags))}",
        compiler=compiler if spec.is_c else {},
        module=module,
    )


def _reloaded(
    spec: str, compiler: LoadOptions, directory: str, vendor: str, setup: Setup | None, engine: str
) -> Side:
    """A worker's own directory may not be the one that the paths start from."""
    moved = {
        key: [Path(directory, path) for path in value] if key in ("include_dirs", "sources") else value
        for key, value in compiler.items()
    }
    made = _loaded(parse_spec(spec), moved, Path(directory))
    return attrs.evolve(made, vendor=vendor, setup=setup, engine=engine)
