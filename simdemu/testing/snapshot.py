"""What the `simd_snapshot` fixture gives: calls whose inputs and outputs are kept in a file."""

from pathlib import Path
from typing import Any

import numpy as np

from ..check.archive import AFTER, Calls, read_calls, write_calls
from ..check.diff.cases.mismatches import Tolerance
from ..check.diff.cases.running import parts_of
from ..check.diff.inputs.draw import RETURN
from ..check.diff.inputs.signature import parameter_names
from ..errors import UsageError
from ..lanes import Lanes
from ..model.types.pointers import Located, Pointer
from .assertions import disagreements

_HOW = "run pytest with --simd-update"


class Snapshot:
    def __init__(self, path: Path, *, update: bool = False) -> None:
        self.path, self._update = path, update
        self._calls: Calls = {}
        self._stored: Calls | None = None

    def __call__(self, function: Any, /, *args: Any, **keywords: Any) -> Any:
        """Call the function and return its result, having checked that and every writable array."""
        __tracebackhide__ = True
        named = dict(zip(parameter_names(function, len(args)), args, strict=True)) | keywords
        before = _arrays(named)
        result = function(*args, **keywords)
        after = {name + AFTER: array for name, array in _arrays(_writable(named)).items()}
        self._record(before, after | _arrays({RETURN: result}))
        return result

    def check(self, value: Any) -> None:
        """Check a value that the test has worked out in its own way."""
        __tracebackhide__ = True
        self._record({}, _arrays({RETURN: value}))

    def finish(self) -> None:
        """Called once the test has passed. Only this writes the file."""
        __tracebackhide__ = True
        if not self._calls:
            raise AssertionError("the test takes simd_snapshot, but never calls it")
        if not self._update:
            if len(stored := self._read()) != len(self._calls):
                raise AssertionError(
                    f"{self.path} has {len(stored)} calls, and the test made {len(self._calls)}; {_HOW}"
                )
        elif not self._is_stored():
            write_calls(self.path, self._calls)

    def _is_stored(self) -> bool:
        def contents(calls: Calls) -> Any:
            return {
                (call, name): (it.dtype, it.shape, it.tobytes())
                for call in calls
                for name, it in calls[call].items()
            }

        try:
            return bool(contents(read_calls(self.path)) == contents(self._calls))
        except UsageError:
            return False

    def _read(self) -> Calls:
        __tracebackhide__ = True
        if self._stored is None:
            if not self.path.exists():
                raise AssertionError(f"the snapshot {self.path} is missing; to record it, {_HOW}")
            try:
                self._stored = read_calls(self.path)
            except UsageError as error:
                raise AssertionError(str(error)) from None
        return self._stored

    def _record(self, inputs: dict[str, Lanes], outputs: dict[str, Lanes]) -> None:
        __tracebackhide__ = True
        if not any(array.size for array in outputs.values()):
            raise AssertionError("there is nothing to snapshot: no result, and no writable array")
        call = str(len(self._calls))
        self._calls[call] = inputs | outputs
        if self._update:
            return
        stored = self._read().get(call, {})
        if stored.keys() != self._calls[call].keys():
            had = ", ".join(stored) or "no such call"
            raise AssertionError(
                f"call {call} has {', '.join(self._calls[call])}, and {self.path} has {had}; {_HOW}"
            )
        for what, arrays in (("inputs", inputs), ("outputs", outputs)):
            if lines := [line for name, it in arrays.items() for line in _changes(name, it, stored[name])]:
                heading = f"the {what} of call {call} differ from {self.path}; if that is meant, {_HOW}"
                raise AssertionError("\n".join([heading, *lines]))


def _changes(name: str, actual: Lanes, stored: Lanes) -> list[str]:
    if actual.dtype != stored.dtype:
        return [f"{name} is of {actual.dtype}, and was of {stored.dtype}"]
    return list(disagreements(name, actual, stored, Tolerance()))


def _writable(named: dict[str, Any]) -> dict[str, Any]:
    """The arguments that a call can change: anything in memory, but for read-only arrays."""
    return {
        name: arg
        for name, arg in named.items()
        if isinstance(arg, list | tuple | Located) or (isinstance(arg, np.ndarray) and arg.flags.writeable)
    }


def _arrays(named: dict[str, Any]) -> dict[str, Lanes]:
    """Copies. A pointer stands for all of its buffer."""
    arrays = {}
    for name, value in named.items():
        if isinstance(value, np.ndarray):
            arrays[name] = value.copy()
        elif isinstance(value, Pointer) and name != RETURN:
            arrays[name] = value._buffer.data.copy()
        elif not isinstance(value, str) and not callable(value):
            for part, output in parts_of(name, value):
                lanes = output.bits.view(output.element.array_dtype).copy()
                arrays[part] = lanes.reshape(()) if len(lanes) == 1 else lanes
    return arrays
