"""How registers and traces show themselves in a REPL or a notebook.

The drawing is done by a higher layer, which this one does not know: the package's `__init__` hands it in.
"""

from collections.abc import Callable
from typing import Protocol


class Artist(Protocol):
    def text_of(self, thing: object) -> str: ...
    def html_of(self, thing: object) -> str: ...


artist: Callable[[], Artist]  # a function, so that nothing is loaded before something is shown
