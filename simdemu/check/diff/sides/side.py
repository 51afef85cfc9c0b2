"""A function together with the machine that it runs on."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import attrs

from ....engine.dispatch.default_arch import default_arch
from ....errors import UsageError
from ....frontend.clang import features
from ....frontend.clang.chips import NamedChip, chip_named
from ....frontend.module import Module, loader_of
from ....model.arch import CHOICES, DEFAULT_ARCH, Arch, arch_named, misplaced_choice
from ....model.choices import NO_CHOICES, Choice, Choices, Chosen
from ....model.intrinsics import Intrinsic
from ....model.target import Chip, Target, current_target, target
from ...built.function import BuiltFunction
from .built import BuiltModule
from .loading import (
    Function,
    LoadOptions,
    check_same_files,
    checksums_of,
    function_named,
    function_of,
    load_module,
    loading,
)
from .mentions import LOADED, mentions_of
from .prototypes import Prototype
from .specs import BUILD_KEYWORDS, CPU, SETUP, Spec, listed, parse_spec, prevailing, shares_of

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
    cpu: str | None = None
    chip: Chip | None = (
        None  # that CPU, unless the function was translated for it and has its faults built in
    )
    choices: Choices = NO_CHOICES  # those that are fixed; a spec has them too
    spec: str | None = None  # how to load it again, in another process or a pasted test
    compiler: LoadOptions = attrs.field(factory=dict)
    module: object = None  # the one that the spec names
    prototype: Prototype | None = None  # as the spec gives it
    checksums: Mapping[str, int] = attrs.field(factory=dict)  # of its files, as they were loaded

    def target(self, *, poison: int = 0xA5) -> Target:
        made = target(self.arch, defines=self.defines, vendor=self.vendor, engine=self.engine, poison=poison)
        return attrs.evolve(made, choices=made.choices | self.choices, chip=self.chip, is_repeatable=True)

    def values_of(self, choice: Choice) -> tuple[Chosen, ...]:
        """Those that it can be given. Real hardware has made its choices."""
        if isinstance(self.module, BuiltModule):
            return self.module.program.recipe.host.values_of(choice)
        return () if self.is_built else choice.values

    def choosing(self, choices: Choices) -> "Side":
        """With more of the choices fixed. Those that already are stay so."""
        if (fixed := self.arch.chosen(choices | self.choices)) == self.choices:
            return self
        if self.spec is None:
            return attrs.evolve(self, choices=fixed)
        new = Choices((name, it) for name, it in fixed.items() if name not in self.choices)
        spec = ",".join((self.spec, *new.words()))
        if (
            isinstance(self.module, BuiltModule)
            and (host := self.module.program.recipe.host).choosing(fixed) != host
        ):
            # A process keeps its choices.
            return _reloaded(spec, self.compiler, "", self.vendor, self.setup, self.engine, self.checksums)
        return attrs.evolve(self, choices=fixed, spec=spec)

    @property
    def is_traceable(self) -> bool:
        """Whether it is a kernel or an intrinsic."""
        return bool(getattr(self.function, "traceable", False))

    @property
    def is_built(self) -> bool:
        """Whether it runs for real, in another process."""
        return isinstance(self.module, BuiltModule) or isinstance(self.function, BuiltFunction)

    @property
    def is_plain_python(self) -> bool:
        return not (self.is_traceable or self.is_built)

    @property
    def label(self) -> str:
        words = (self.arch.name, *self.defines, *_cpu_word(self.cpu), *self.choices.words())
        text = self.spec or f"{self.name}@{','.join(words)}"
        return f"{text},{SETUP}={self.setup}" if isinstance(self.setup, str) else text

    def extensions(self, *, all_ran: bool) -> tuple[str, ...]:
        """Those of the code that it can reach. If `all_ran`, it kept away from what its CPU lacks."""
        chip = chip_named(self.arch, self.cpu) if all_ran else None
        mentions = mentions_of(self.function)
        signatures = (it.signature for it in mentions.reachable if isinstance(it, Intrinsic))
        named = {(it.name, it.extension) for it in signatures}
        reached, others = set(map(id, mentions.reachable)), set[str]()
        for names in mentions.namespaces:
            if isinstance(module := names.get(LOADED), Module):
                by_kernel = loader_of(module).program.functions.extensions
                others.update(*(needs for it, needs in by_kernel.items() if id(names.get(it)) in reached))
        if chip:
            named = {it for it in named if not chip.objection(*it)}
            others &= features.of_cpu(chip.arch, chip.name)
        return tuple(sorted(features.shown(named, others)))

    def setup_function(self) -> Function | None:
        if not isinstance(self.setup, str):
            return self.setup
        module = self.module
        if isinstance(module, BuiltModule):
            with loading(self.name):
                return module.setup(self.setup)
        if module is None:
            namespace = next(iter(mentions_of(self.function).namespaces), {})
            module = namespace[LOADED] if LOADED in namespace else SimpleNamespace(**namespace)
        with loading(self.name):
            return function_named(module, f"{SETUP}: the module of {self.name}", self.setup)

    def __reduce__(self) -> tuple[object, ...]:
        settings = self.vendor, self.setup, self.engine
        if self.spec is None:
            machine = self.cpu, self.chip, self.choices
            return Side, (self.function, self.name, self.arch, self.defines, *settings, *machine)
        return _reloaded, (self.spec, self.compiler, os.getcwd(), *settings, self.checksums)


Comparable = Side | Function | str


def side(
    function: Comparable,
    arch: str | Arch | None = None,
    *,
    defines: Iterable[str] = (),
    vendor: str | None = None,
    setup: Setup | None = None,
    cpu: str | None = None,
    **compiler: object,
) -> Side:
    """A function and its target, from a spec or from a kernel, an intrinsic or a Python function.

    A spec is `FILE_OR_MODULE:FUNCTION[@ARCH[,WORD...]]`. `setup` is a function with no parameters, or its
    name, to call first, and `cpu` names what it runs on; a side that already has one keeps it. `built`, `cc`,
    `runner` and `header` are as the options of `simdemu diff`, and so are `vl` and the other choices of a
    machine, which count where the side has them. Other keywords go to `simdemu.load`.
    """
    if not (setup is None or isinstance(setup, str) or callable(setup)):
        raise UsageError(f"setup is a function or its name, not {setup!r:.60}")
    if isinstance(defines, str):
        raise UsageError(f"defines is a list of macro names: write defines=[{defines!r}]")
    choices = {name: compiler.pop(name) for name in CHOICES if name in compiler}
    given = None if arch is None else arch_named(arch)
    if isinstance(function, Side):
        made = function
        building = {it: compiler[it] for it in BUILD_KEYWORDS if it in compiler and it not in made.compiler}
        if building and made.spec is not None and (spec := parse_spec(made.spec)).takes_flags:
            again = _loaded(spec, {**made.compiler, **building})
            made = attrs.evolve(again, setup=made.setup, engine=made.engine, vendor=made.vendor)
        cpu = None if made.is_built else cpu
        if cpu is not None and made.cpu is None and made.spec is not None and chip_named(made.arch, cpu):
            again = _loaded(parse_spec(made.spec), made.compiler, cpu=cpu)
            made = attrs.evolve(again, setup=made.setup, engine=made.engine)
    elif isinstance(function, str):
        spec = parse_spec(function)
        flags = listed("flags", compiler.get("flags", ()))
        if own := prevailing(flags, spec.defines, spec.text_of("fp_contract")):
            compiler["flags"] = [*flags, *own]
        spec = attrs.evolve(spec, arch=spec.arch or given, defines=(*defines, *spec.defines))
        made = _loaded(spec, compiler, cpu=cpu)
        # A compiler's flags have made these, and have a say in whether they may be otherwise.
        if contested := {
            it: str(choices[it]) for it in made.choices if choices.get(it) and it not in spec.options
        }:
            made = _loaded(attrs.evolve(spec, options={**spec.options, **contested}), compiler, cpu=cpu)
    elif callable(function):
        made = _of_function(function, given, tuple(defines))
    else:
        raise UsageError(f"expected a function or a spec such as 'relu.py:relu', not {function!r:.60}")
    if made.cpu is None and not made.is_built and (chip := chip_named(made.arch, cpu)):
        made = attrs.evolve(made, cpu=chip.name, chip=chip, vendor=chip.vendor or made.vendor)
    own_vendor = made.spec and parse_spec(made.spec).text_of("vendor")
    vendor = own_vendor.lower() if own_vendor else vendor
    made = attrs.evolve(made, vendor=vendor or made.vendor, setup=made.setup or setup)
    check_target(made.defines, made.vendor)
    made = made.choosing(made.arch.chosen({name: choices[name] for name in choices if _has(made, name)}))
    if made.is_built:
        made.setup_function()  # so that the program is built once, with both
    return made


def sides_of(functions: Sequence[Comparable], **options: Any) -> tuple[Side, ...]:
    """Of one comparison, with the keywords of `side` that are given for both."""
    options = {
        keyword: value for keyword, value in options.items() if value is not None and value is not False
    }
    texts = [it.spec if isinstance(it, Side) else it if isinstance(it, str) else None for it in functions]
    specs = [None if it is None else parse_spec(it) for it in texts]
    for at, function in enumerate(functions):
        if isinstance(function, Side) and function.is_built and (spec := specs[at]):
            specs[at] = attrs.evolve(spec, options={"built": True})
    shares: list[dict[str, Any]] = shares_of(specs, options)
    sides = tuple(side(function, **share) for function, share in zip(functions, shares, strict=True))
    if (idle := [it for it in BUILD_KEYWORDS if it in options]) and not any(it.is_built for it in sides):
        raise UsageError(f"--{idle[0]} is for a built side, which is a file of C, C++, assembly or objects")
    if idle := [name for name in CHOICES if name in options and not any(_has(it, name) for it in sides)]:
        where = " or ".join(sorted({f"{'built ' * it.is_built}{it.arch}" for it in sides}))
        raise misplaced_choice(idle[0], where)
    return sides


def _has(it: Side, choice: str) -> bool:
    return any(each.name == choice and it.values_of(each) for each in it.arch.choices)


def with_prototype(incomplete: Side, prototype: Prototype) -> Side:
    """The side that a spec would give if it had this prototype."""
    assert incomplete.spec is not None
    spec = parse_spec(incomplete.spec)
    words, spec = incomplete.spec.removeprefix(spec.function_text), attrs.evolve(spec, prototype=prototype)
    with loading(spec.place):
        function = function_of(incomplete.module, spec)
    return attrs.evolve(incomplete, function=function, spec=spec.function_text + words, prototype=prototype)


def check_target(defines: tuple[str, ...], vendor: str = "intel") -> None:
    try:
        target(DEFAULT_ARCH, defines=defines, vendor=vendor)
    except (TypeError, ValueError) as error:
        raise UsageError(str(error)) from None


def _own_arch(function: Function) -> Arch | None:
    if isinstance(function, BuiltFunction):
        return function.arch
    return default_arch([function]) or default_arch(mentions_of(function).things)


def _of_function(function: Function, arch: Arch | None, defines: tuple[str, ...]) -> Side:
    here, arch_of_code = current_target(), arch or _own_arch(function)
    is_in_a_block = not here.defaults
    if arch is None and is_in_a_block and arch_of_code in (None, here.arch):
        arch_of_code, defines = here.arch, (*sorted(here.defines), *defines)
    name = getattr(function, "__name__", type(function).__name__)
    fixed = Choices((it, here.choices[it]) for it in sorted(here.fixed) if arch_of_code is here.arch)
    return Side(function, name, arch_of_code or DEFAULT_ARCH, defines, here.vendor, choices=fixed)


def _cpu_word(cpu: str | None) -> tuple[str, ...]:
    return () if cpu is None else (f"{CPU}={cpu}",)


def _chip_of(spec: Spec, arch: Arch, cpu: str | None) -> NamedChip | None:
    """`cpu` is given for both sides, so it may be meant for the other one."""
    own = spec.text_of("cpu")
    chip = chip_named(arch, own or cpu)
    if own and chip is None:
        raise UsageError(f"{own} is not a CPU of {arch}; name one that is, or change the @{arch}")
    return chip


def _loaded(spec: Spec, compiler: LoadOptions, directory: Path = Path(), cpu: str | None = None) -> Side:
    check_target(spec.defines)
    cpu = None if spec.is_built(compiler) else cpu
    with loading(spec.place):
        chip = _chip_of(spec, spec.arch or DEFAULT_ARCH, cpu) if spec.is_c else None
        module = load_module(spec, compiler if chip is None else {**compiler, "cpu": chip.name}, directory)
        function = function_of(module, spec)
        arch = module.arch if isinstance(module, BuiltModule) else spec.arch
        arch = arch or (None if spec.is_c else _own_arch(function)) or DEFAULT_ARCH
        chip = _chip_of(spec, arch, cpu)
    cpu = None if chip is None else chip.name
    words = (arch.name, *spec.defines, *spec.flags, *spec.option_words(but=(SETUP, CPU)), *_cpu_word(cpu))
    return Side(
        function,
        spec.name.replace(f"({spec.member})", spec.member),
        arch,
        spec.defines,
        (chip and chip.vendor) or current_target().vendor,
        spec.text_of("setup"),
        cpu=cpu,
        chip=None if spec.is_c else chip,
        choices=spec.choices_on(arch, _machine_flags(module, compiler)),
        spec=f"{spec.function_text}@{','.join(words)}",
        compiler=compiler if spec.takes_flags else {},
        module=module,
        prototype=spec.prototype,
        checksums=checksums_of(module, spec, directory),
    )


def _machine_flags(module: object, compiler: LoadOptions) -> Sequence[str]:
    """Those of a translated file may come from a build's database."""
    if isinstance(module, Module):
        return loader_of(module).program.options.machine
    return compiler.get("flags", ()) if isinstance(module, BuiltModule) else ()


def _reloaded(
    spec: str,
    compiler: LoadOptions,
    directory: str,
    vendor: str,
    setup: Setup | None,
    engine: str,
    checksums: Mapping[str, int],
) -> Side:
    """A worker's own directory may not be the one that the paths start from."""
    check_same_files(checksums)
    made = _loaded(parse_spec(spec), compiler, Path(directory))
    return attrs.evolve(made, vendor=vendor, setup=setup, engine=engine)
