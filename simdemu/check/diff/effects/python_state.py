"""State in Python's own objects: containers, attributes, and variables that a function rebinds."""

import dis
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import suppress
from ctypes import CDLL
from functools import partial
from types import CellType, CodeType, FunctionType, MemberDescriptorType, ModuleType

import attrs

from ....model.types.statics import is_static
from ..sides.mentions import Mentions, namespace_of

Undo = Callable[[], None]
Saver = Callable[[], Undo]  # notes what something holds now

_UNSET = object()


def savers_of(mentions: Iterable[Mentions]) -> list[Saver]:
    things = {id(it): it for found in mentions for it in found.objects}.values()
    functions = [it for it in things if isinstance(it, FunctionType)]
    attributes = {name for it in functions for name in _stored(it.__code__, "ATTR")}
    variables = [variable for it in functions for variable in _rebound_by(it)]
    savers: list[Saver] = []
    for thing in things:
        if isinstance(thing, dict):
            savers.append(partial(_save_entries, thing))
        elif isinstance(thing, list | deque | set | bytearray):
            savers.append(partial(_save_items, thing))
        else:
            variables += (_attribute(thing, name) for name in sorted(attributes))
    return [*savers, *(it.save for it in variables)]


def _stored(code: CodeType, sort: str) -> set[str]:
    names = {
        it.argval for it in dis.get_instructions(code) if it.opname in (f"STORE_{sort}", f"DELETE_{sort}")
    }
    return names.union(*(_stored(it, sort) for it in code.co_consts if isinstance(it, CodeType)))


@attrs.frozen
class _Variable:
    get: Callable[[], object]
    put: Callable[[object], None]
    delete: Callable[[], object]

    def _value(self) -> object:
        with suppress(LookupError, AttributeError, ValueError):
            return self.get()
        return _UNSET

    def save(self) -> Undo:
        return partial(self._restore, self._value())

    def _restore(self, old: object) -> None:
        new = self._value()
        if new is old or _is_loaded_late(old, new):
            return
        if old is _UNSET:
            self.delete()
        else:
            self.put(old)


def _rebound_by(function: FunctionType) -> Iterator[_Variable]:
    code, names = function.__code__, function.__globals__
    for name in _stored(code, "GLOBAL"):
        yield _Variable(*(partial(it, name) for it in (names.__getitem__, names.__setitem__, names.pop)))
    cells: dict[str, CellType] = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
    for name in cells.keys() & _stored(code, "DEREF"):
        yield _Variable(*(partial(it, cells[name], "cell_contents") for it in (getattr, setattr, delattr)))


def _attribute(owner: object, name: str) -> _Variable:
    """None of the user's properties runs."""
    slot = getattr(type(owner), name, None)
    if isinstance(slot, MemberDescriptorType):
        return _Variable(*(partial(it, owner) for it in (slot.__get__, slot.__set__, slot.__delete__)))
    own = getattr(owner, "__dict__", {})
    if isinstance(owner, type):
        return _Variable(lambda: own[name], partial(setattr, owner, name), partial(delattr, owner, name))
    return _Variable(*(partial(it, name) for it in (own.__getitem__, own.__setitem__, own.pop)))


def _save_entries(mapping: MutableMapping[object, object]) -> Undo:
    old = dict(mapping)

    def undo() -> None:
        wanted = old | {key: it for key, it in mapping.items() if _is_loaded_late(old.get(key), it)}
        for key in mapping.keys() - wanted.keys():
            del mapping[key]
        is_in_order = list(mapping) == list(wanted)
        for key, value in wanted.items():  # never all removed at once: it may be `sys.modules`
            if not is_in_order:
                mapping.pop(key, None)
            mapping[key] = value

    return undo


def _save_items(items: list[object] | deque[object] | set[object] | bytearray) -> Undo:
    old = items.copy()

    def undo() -> None:
        if isinstance(items, bytearray):
            items[:] = old  # type: ignore[assignment]  # not cleared: an array may share its memory
        elif old or not all(_is_loaded_late(None, it) for it in items):
            items.clear()
            (items.update if isinstance(items, set) else items.extend)(old)

    return undo


def _is_loaded_late(old: object, new: object) -> bool:
    """Code and statics that fill an empty place stay, or each case would load them again."""
    if old is not None and old is not _UNSET:
        return False
    is_module = isinstance(new, ModuleType | CDLL) or namespace_of(new) is not None
    return is_module or is_static(new) or callable(new)
