"""The annotations of a kernel or struct, with the meaning that their names had at its definition."""

import inspect
import sys
from collections.abc import Callable, Mapping
from types import FunctionType

Namespace = Mapping[str, object]


class Annotations:
    """Those in quotes, and from Python 3.14 all, are evaluated late, when a loop has rebound their names.

    So the names are read at once. Only those that are unbound, or that `may_be_redefined`, wait.
    """

    def __init__(
        self,
        owner: type | FunctionType,
        module: dict[str, object],
        enclosing: Namespace,
        may_be_redefined: Callable[[object], bool],
    ) -> None:
        self.written, self._module = _as_written(owner), module
        quoted = [text for text in self.written.values() if isinstance(text, str)]
        names = {name for text in quoted for name in compile(text, "<annotation>", "eval").co_names}
        self._bound = {
            name: module[name] for name in names if name in module and not may_be_redefined(module[name])
        }
        self._bound |= {name: enclosing[name] for name in names if name in enclosing}

    def evaluated(self, **overrides: object) -> dict[str, object]:
        scope = self._bound | overrides
        return {
            name: eval(it, self._module, scope) if isinstance(it, str) else it
            for name, it in self.written.items()
        }


def _as_written(owner: type | FunctionType) -> dict[str, object]:
    try:
        return inspect.get_annotations(owner)
    except NameError:  # a forward reference, which Python 3.14 allows without quotes
        if sys.version_info >= (3, 14):
            import annotationlib

            return annotationlib.get_annotations(owner, format=annotationlib.Format.STRING)
        raise
