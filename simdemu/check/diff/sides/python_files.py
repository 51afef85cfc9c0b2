"""Running a Python file so that the modules beside it are its own.

Otherwise old/k.py and new/k.py would share whichever helpers.py was imported first, and agree.
"""

import builtins
import importlib
import itertools
import os
import site
import sys
import sysconfig
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from ....model.host_rounding import default_host_modes

_loads = itertools.count()
_importing = threading.RLock()
# The user's modules that loading left imported: when each was written, and the folder that led to it.
_imported: dict[str, tuple[int | None, Path | None]] = {}


@contextmanager
def _up_to_date(folder: Path | None = None) -> Iterator[None]:
    """A cluster's worker outlives edits and serves other folders, so earlier imports may be out of date."""
    with _importing:
        if any(
            _written(name) != written or (folder and home not in (None, folder))
            for name, (written, home) in _imported.items()
        ):
            while _imported:
                sys.modules.pop(_imported.popitem()[0], None)
            importlib.invalidate_caches()
        before = {*sys.modules}
        try:
            yield
        finally:
            for name in {*sys.modules} - before:
                if (file := _file_of(name)) and not _is_shared(_top(name)):
                    is_inside = folder and Path(file).is_relative_to(folder)
                    _imported[name] = _written(name), folder if is_inside else None


def _written(module: str) -> int | None:
    file = Path(_file_of(module))
    return file.stat().st_mtime_ns if file.is_file() else None


def import_from(folder: Path, name: str) -> ModuleType:
    """An ordinary import, which also looks in the folder."""
    folder = folder.resolve()
    with _up_to_date(folder):
        sys.path.insert(0, str(folder))
        try:
            return importlib.import_module(name)
        finally:
            sys.path.remove(str(folder))


def run_file(path: Path) -> ModuleType:
    """As a new module, which may import its neighbours, by name or relatively."""
    folder = path.resolve().parent
    package = ModuleType(f"_simdemu_folder_{next(_loads)}")
    package.__path__ = [str(folder)]
    module = ModuleType(f"{package.__name__}._loaded")
    module.__file__, module.__package__ = os.path.abspath(path), package.__name__
    sys.modules |= {package.__name__: package, module.__name__: module}
    neighbours = _Neighbours(folder, package.__name__)
    vars(module)["__builtins__"] = neighbours.builtins
    with default_host_modes():
        code = compile(path.read_bytes(), module.__file__, "exec", dont_inherit=True)
    with _up_to_date(), neighbours.installed():
        exec(code, vars(module))
    return module


class _NeighbourLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, own_builtins: Mapping[str, object]) -> None:
        super().__init__(name, path)
        self._builtins = own_builtins

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        super().exec_module(module)


class _Neighbours:
    """One file's own modules and search path. They are Python's only while that file runs or imports."""

    def __init__(self, folder: Path, package: str) -> None:
        self.builtins = vars(builtins) | {"__import__": self.import_}
        # `import_module` does not go through `__import__`, so these modules get a stand-in for it.
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(
            __getattr__=partial(getattr, importlib), import_module=self._import_module
        )
        self._folder, self._package = folder, package
        self._path = [str(folder)]  # and what the file adds to `sys.path`
        self._modules: dict[str, ModuleType] = {}
        self._is_installed = False

    def import_(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """`__import__`, which also serves the imports inside the functions of the file and its neighbours."""
        if not level and name in sys.modules and _is_shared(name.partition(".")[0]):
            self._refuse_namesake(name)
            module = builtins.__import__(name, globals, locals, fromlist, level)
        else:
            with self.installed():
                module = builtins.__import__(name, globals, locals, fromlist, level)
        return self._importlib if module is importlib else module

    def _refuse_namesake(self, name: str) -> None:
        """Python would import the neighbour, but a library that is in use cannot be hidden."""
        own, file = self._folder / f"{name}.py", _file_of(name)
        if file and own.is_file() and not own.samefile(file) and not own.with_name("__init__.py").exists():
            raise ImportError(f"{own} has the name of a library that is already imported; rename it")

    def _import_module(self, name: str, package: str | None = None) -> ModuleType:
        with self.installed():
            return importlib.import_module(name, package)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """As a finder on `sys.meta_path`, it makes each neighbour import as the file does."""
        top = _top(name)
        if top != self._package and (_is_shared(top) or not PathFinder.find_spec(top, self._own_path())):
            return None
        spec = PathFinder.find_spec(name, path, target)
        if not spec or not isinstance(spec.loader, SourceFileLoader):
            return None
        if spec.loader.path.startswith(_library_folders()):
            return None
        spec.loader = _NeighbourLoader(name, spec.loader.path, self.builtins)
        return spec

    @contextmanager
    def installed(self) -> Iterator[None]:
        if self._is_installed:
            self._hide_namesakes()  # the file may have added to the path since
            yield
            return
        self._outer_path, self._hidden = sys.path[:], dict[str, ModuleType]()
        sys.path[:0] = self._path
        self._hidden |= {name: sys.modules[name] for name in self._modules.keys() & sys.modules.keys()}
        self._shared = sys.modules.keys() - self._hidden.keys()
        sys.modules |= self._modules
        self._hide_namesakes()
        sys.meta_path.insert(0, self)
        self._is_installed = True
        try:
            yield
        finally:
            self._is_installed = False
            sys.meta_path.remove(self)
            self._path = self._own_path()
            self._modules = {name: sys.modules.pop(name) for name in self._own_modules()}
            sys.modules |= self._hidden
            sys.path[:] = self._outer_path

    def _own_path(self) -> list[str]:
        added = (it for it in sys.path if it in self._path or it not in self._outer_path)
        return [os.path.abspath(it) for it in dict.fromkeys(added)]

    def _own_modules(self) -> list[str]:
        names = [name for name in sys.modules.keys() - self._shared if not _is_shared(_top(name))]
        return [name for name in names if PathFinder.find_spec(_top(name), self._path)]

    def _hide_namesakes(self) -> None:
        """Those that were imported from elsewhere, under the name of a neighbour."""
        path = self._own_path()
        for top in [name for name in self._shared if "." not in name and not _is_shared(name)]:
            own = PathFinder.find_spec(top, path)
            if own is None or top not in sys.modules:
                continue
            names = [name for name in self._shared if _top(name) == top and name in sys.modules]
            if own.origin is None and _file_of(top):  # a mere folder does not come before a module
                continue
            homes = [Path(it).resolve() for it in own.submodule_search_locations or [own.origin or ""]]
            files = (Path(file).resolve() for name in names if (file := _file_of(name)))
            if not all(any(map(file.is_relative_to, homes)) for file in files):
                self._shared.difference_update(names)
                self._hidden |= {name: sys.modules.pop(name) for name in names}


def _top(name: str) -> str:
    return name.partition(".")[0]


def _file_of(module: str) -> str:
    """Empty for a package with no `__init__.py`. It runs no `__getattr__` of the module's."""
    return str(getattr(sys.modules.get(module), "__dict__", {}).get("__file__") or "")


def is_library(top: str) -> bool:
    file = _file_of(top)
    if top in sys.stdlib_module_names and not file.endswith(".py"):  # a neighbour may have such a name too
        return top in sys.modules
    return top == "simdemu" or file.startswith(_library_folders())


def _is_shared(top: str) -> bool:
    return top == "__main__" or top.startswith("_simdemu_") or is_library(top)


@cache
def _library_folders() -> tuple[str, ...]:
    standard = sysconfig.get_path("stdlib"), os.path.dirname(os.__file__)
    return (*site.getsitepackages(), site.getusersitepackages(), *standard)
