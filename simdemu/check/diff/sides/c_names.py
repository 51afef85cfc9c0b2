"""What a name means in a C or C++ file: a function, one of several overloads, or a macro."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

import attrs

from ....engine.dispatch.kernel import Kernel
from ....errors import UsageError
from ....frontend.clang import is_ours
from ....frontend.errors import TranslationError
from ....frontend.ir.module import Definition
from ....frontend.lowering.names import identifier
from ....frontend.macros import Call, Macro
from ....frontend.module import Loader, Module, loader_of
from ....frontend.program import LOCK
from .prototypes import Incomplete, Prototype
from .specs import Spec

Function = Callable[..., object]
_COMMAND_LINE = "<command line>"  # where the front end's own macros are
_ASKS, _CALLEE = "llvm.is.constant", re.compile(r"@([\w.$]+)\(")
_NEEDS_CONSTANT = re.compile(r"\bconstant\b|\bimmediate\b")


def loader_for(module: object) -> Loader:
    assert isinstance(module, Module)
    return loader_of(module)


def meaning_of(loader: Loader, spec: Spec) -> Macro | str:
    """The macro that a call would expand, or else the name of the function that it would reach."""
    name, followed = spec.member, set()
    while not spec.skips_macros and name not in followed and (macro := loader.macros.get(name)):
        followed.add(name)
        if macro.parameters is None and name in loader.index.by_name:
            break  # a renaming that came after the function
        target = macro.alias_of
        if not target or not (loader.macros.get(target) or loader.index.has_function(target)):
            return macro
        name = target
    return name


def c_function(module: object, spec: Spec, declared: Callable[[object, Spec], Function]) -> Function:
    """`declared` finds a function by its name alone."""
    with LOCK:
        loader, prototype = loader_for(module), spec.prototype
        meaning = meaning_of(loader, spec)
        if isinstance(meaning, Macro):
            return _expansion(loader, meaning, spec)
        spec = attrs.evolve(spec, member=meaning)
        if prototype and not prototype.immediates and None not in prototype.parameters:
            entry = next(
                iter(loader.index.find(path := tuple(meaning.split("::")))), None
            ) or loader.index.unused(path)
            if entry and loader.index.is_cpp(entry.file):
                explicit = "" if spec.template is None else f"<{spec.template}>"
                return loader.kernel(
                    loader.index.overload(entry, explicit, [*map(str, prototype.parameters)])
                )
        if spec.template is None and (default := _replaced_default(loader, meaning)):
            return loader.kernel(default)
        try:
            if not (prototype and prototype.immediates and asks_for_constants(loader, meaning)):
                return declared(module, spec)
        except TranslationError as error:
            if not _NEEDS_CONSTANT.search(error.reason):
                raise
            if not (prototype and prototype.immediates):
                return Incomplete(f"{error}; give each immediate's values, as in {spec.name}(_, 0..7)")
        call = Call(meaning, tuple(it or "" for it in prototype.parameters))
        _refuse_asking_callee(loader.index.function(meaning))
        copy = loader.macros.with_constants(call, loader.index.function(meaning))
        return loader.kernel(copy, identifier(meaning))


def asks_for_constants(loader: Loader, name: str) -> bool:
    """Whether the function comes to a `__builtin_constant_p`, which an immediate must satisfy."""
    if "<" in name:  # a template's instances are not listed by name
        with LOCK, suppress(TranslationError):
            return bool(_asking(loader.index.function(name)))
    found = (it.meaning for it in loader.index.by_name.get(name.rpartition("::")[2], ()))
    return any(isinstance(it, Definition) and _asking(it) for it in found)


def _asking(start: Definition) -> list[Definition]:
    """The user's functions that it is or reaches, and that have a `__builtin_constant_p`."""
    if _ASKS not in start.module.text:
        return []
    reached = {start.name: start}
    for it in (waiting := [start]):  # which grows
        for name in {*_CALLEE.findall(it.text)} & start.module.definitions.keys() - reached.keys():
            waiting.append(reached.setdefault(name, start.module.definitions[name]))
    return [it for it in waiting if _ASKS in it.text and not is_ours(it.place.file)]


def _refuse_asking_callee(caller: Definition) -> None:
    """An optimiser would hand it the immediate as a constant, and so take a path that no case here does."""
    for it in (it for it in _asking(caller) if it is not caller):
        raise TranslationError(
            "it asks __builtin_constant_p in a function that an immediate may be passed on to, so the answer "
            "rests on inlining: compare that function itself, or a caller with --built",
            it.place.file,
            it.place.line,
        )


def _replaced_default(loader: Loader, name: str) -> Definition | None:
    """The file's own weak function, if a linked one would otherwise be tested in its place."""
    index, path = loader.index, tuple(name.split("::"))
    found = [
        it.meaning
        for it in index.by_name.get(path[-1], ())
        if it.file is index.linker.files[0] and it.path[-len(path) :] == path
    ]
    match found:
        case [Definition(kind="function") as own] if "weak" in own.words:
            return None if index.linker.named(own) is own else own
    return None


def call_of(macro: Macro, prototype: Prototype | None) -> Call | None:
    """If the prototype leaves nothing out."""
    if prototype is None or prototype.returns is None or None in prototype.parameters:
        return None
    return Call(macro.name, tuple(filter(None, prototype.parameters)), prototype.returns)


def _expansion(loader: Loader, macro: Macro, spec: Spec) -> Kernel | Incomplete:
    if (call := call_of(macro, spec.prototype)) is None:
        example = f"{spec.name}({', '.join('TYPE' for _ in macro.parameters or ())})->TYPE"
        return Incomplete(
            f"{spec.name} is a macro ({macro.file}:{macro.line}), and nothing gives its types: "
            f"write {example}, with a range such as 0..255 for an immediate"
        )
    error = None
    for wrapper in loader.macros.wrappers(call):
        if call.immediates:
            _refuse_asking_callee(wrapper)
        try:
            return loader.kernel(wrapper, identifier(macro.name))
        except TranslationError as failure:
            error = failure
    raise error or UsageError(f"{spec.name}{spec.prototype} cannot be compiled")


def function_meant(module: object, spec: Spec) -> str | None:
    """None for a macro."""
    meaning = meaning_of(loader_for(module), spec)
    return meaning if isinstance(meaning, str) else None


def prepare_functions(module: object, names: Iterable[str]) -> None:
    with LOCK:
        loader_for(module).index.prepare(tuple(it.split("::")) for it in names)


def names_in(loader: Loader, scope: str) -> set[str]:
    """Those that can be called. Outer namespaces may be left out of `scope`."""
    names = loader.function_names(scope)
    macros = (
        []
        if scope
        else [it for it in map(loader.macros.get, loader.macros) if it and it.file != _COMMAND_LINE]
    )
    names |= {it.name for it in macros if it.parameters is not None}
    while more := {it.name for it in macros if it.alias_of in names} - names:
        names |= more
    return names


def hidden_by(module: object, name: str) -> list[str]:
    with LOCK:
        return loader_for(module).index.hidden_by(name)
