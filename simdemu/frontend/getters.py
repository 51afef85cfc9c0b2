"""Statics that a function hands out. To callers, one is as good as a global with external linkage."""

import re
from collections.abc import Iterator

import attrs

from .ir.module import Definition
from .ir.syntax import NAME
from .linker import Linker
from .lowering.types.debug import qualified_name

_GUARD = "_ZGV"  # C++'s flag that a local static has been constructed
_RETURNS_SYMBOL = re.compile(rf"^  ret ptr @{NAME}", re.MULTILINE)
_OPERATION = re.compile(rf"^  (?:%{NAME} = )?(\w+)(?:.* @(llvm\.\w+))?", re.MULTILINE)
_FETCHES = {("call", "llvm.threadlocal"), ("sext", ""), ("zext", ""), ("ret", "")}
_LOADED = re.compile(r" = load (?:atomic |volatile )*(\w+),")
_TRUTH = re.compile(r"^  %loadedv = .*\n", re.MULTILINE)  # how a `bool` in memory becomes a value


@attrs.frozen
class Getter:
    title: str  # the function's name, by which the sides' variables are paired
    function: Definition
    variable: Definition
    constructs: bool  # whether its first call gives the variable its first value


def getters_among(definitions: list[Definition], linker: Linker) -> Iterator[Getter]:
    """The functions with no parameters that do nothing but return a static, or its address."""
    for function in definitions:
        if function.kind != "function" or function.is_local or "()" not in function.header:
            continue
        if not (node := function.debug) or not linker.is_given(function):
            continue
        variables = [it for it in linker.mentioned(function) if it.kind == "global"]
        guards = [it for it in variables if it.name.startswith(_GUARD)]
        if len(named := [it for it in variables if it.debug]) != 1 or not _is_private(variable := named[0]):
            continue
        if _only_constructs(function, variable, linker) if guards else _only_fetches(function, variable):
            title = "::".join(qualified_name(node.link("declaration") or node))
            yield Getter(title, function, variable, bool(guards))


def _is_private(variable: Definition) -> bool:
    return variable.is_local or variable.is_in_function


def _only_fetches(function: Definition, variable: Definition) -> bool:
    """One that fills a table first does not, and nor does one that returns a struct's first field."""
    text = _TRUTH.sub("", function.text)
    others = [it for it in _OPERATION.findall(text) if it not in _FETCHES]
    if loaded := _LOADED.search(text):
        return len(others) == 1 and variable.header.startswith(f"{loaded[1]} ")
    return not others


def _only_constructs(function: Definition, variable: Definition, linker: Linker) -> bool:
    """From no other variable, so that it does not matter when that happens."""
    after = function.text.rpartition("\ninit.end:")[2].partition("\n")[2]
    reached = linker.reached_from(function)
    variables = {it for it in reached if it.kind == "global" and it.debug and linker.is_given(it)}
    return bool(_RETURNS_SYMBOL.match(after)) and variables == {variable}
