"""Recorded calls of the originals, and the two forms in which they are stored.

A recorder leaves a folder with a JSON index and an `.npz` of arrays for each original. The package holds
the same index and arrays packed: one `.xz` whose first line is JSON and whose rest is the arrays' bytes.
"""

import json
import lzma
import zipfile
import zlib
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from types import UnionType
from typing import Any

import attrs
import numpy as np

from ... import c
from ...errors import UsageError
from ...lanes import Lanes
from ...model.target import target
from ...model.types.scalars import Scalar
from ...model.types.value import CType, narrowed

Array = Lanes
_Entry = Mapping[str, Any]  # as JSON gives it

VERSION = 1  # of the packed form

# Each kernel's module, and the file that it transliterates.
ORIGINALS = {
    "adam_fp32": "adam_fp32.c",
    "gemm": "gemm.c",
    "reduce_fp32": "reduce_fp32.c",
    "arm82_unary": "Arm82Unary.cpp",
    "math_utils": "math_utils.hpp",
}

_ENUMERATIONS = ("alg_kind_t", "data_type_t")


class BadRecording(UsageError):
    """Recorded cases are missing, damaged or in an unknown format."""


@attrs.frozen
class Build:
    arch: str
    defines: tuple[str, ...] = ()

    def __str__(self) -> str:
        """Defines are cumulative, so the last one names the build."""
        return " ".join([self.arch, *self.defines[-1:]])


@attrs.frozen(eq=False)
class Argument:
    name: str
    given: Array | None  # a buffer or a mapped column; a scalar has no dimensions; None is a null pointer
    after: Array | None = None  # what the call leaves in a buffer, if it may write there


@attrs.frozen(eq=False)
class Case:
    kernel: str
    number: int  # its position in the index
    build: Build
    function: str
    template: tuple[str, ...]
    op: str | None  # the argument of `select`; the call is then to what that returns
    control: int | None  # MXCSR or FPCR
    mapped: bool  # a scalar function, applied element by element
    arguments: tuple[Argument, ...]
    returns: Array | None

    @property
    def elements(self) -> int:
        """The length of its longest argument."""
        return max((each.given.size for each in self.arguments if each.given is not None), default=0)

    @property
    def callee(self) -> str:
        """What is called, as C++ would name it."""
        if self.op:
            return f"{self.function}({self.op})"
        return f"{self.function}<{', '.join(self.template)}>" if self.template else self.function


def kernel_named(name: str) -> str:
    """The kernel for its own name or that of its original, in any letter case."""
    for kernel, original in ORIGINALS.items():
        if name.lower() in (kernel, original.lower(), Path(original).stem.lower()):
            return kernel
    raise UsageError(f"unknown kernel {name!r}: choose from {', '.join(ORIGINALS)}")


def c_type(name: str) -> CType:
    kind: CType = c.int if name in _ENUMERATIONS else getattr(c, name)
    return kind


def bundled(kernel: str) -> list[Case]:
    """The cases that ship with the package."""
    return unpack(kernel, (files("simdemu.kernels") / "cases" / f"{kernel}.xz").read_bytes())


def index_path(folder: Path, kernel: str) -> Path:
    return folder / f"{Path(ORIGINALS[kernel]).stem}.json"


def recorded(folder: Path, kernel: str) -> list[Case]:
    """The cases that a recorder left in a folder."""
    return _cases(kernel, *_read_folder(folder, kernel), source=str(index_path(folder, kernel)))


def _read_folder(folder: Path, kernel: str) -> tuple[object, dict[str, Array]]:
    path = index_path(folder, kernel)
    try:
        index = json.loads(path.read_bytes())
        path = path.with_suffix(".npz")
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            return index, dict(archive)
    except OSError as error:
        raise BadRecording(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, EOFError, RecursionError, zipfile.BadZipFile, zlib.error) as error:
        raise BadRecording(f"{path} is damaged: {error}") from None


def pack(folder: Path, kernel: str) -> bytes:
    """The packed form of the cases that a recorder left in a folder."""
    index, arrays = _read_folder(folder, kernel)
    layout = [(key, array.dtype.str, array.size) for key, array in arrays.items()]
    header = json.dumps({"version": VERSION, "arrays": layout, "cases": index}, separators=(",", ":"))
    content = b"".join([header.encode(), b"\n", *(array.tobytes() for array in arrays.values())])
    plain = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME}]
    by_differences = [{"id": lzma.FILTER_DELTA, "dist": 2}, *plain]  # suits sweeps over all of fp16
    return min((lzma.compress(content, filters=filters) for filters in (plain, by_differences)), key=len)


def unpack(kernel: str, packed: bytes) -> list[Case]:
    source = f"the packed cases of {kernel}"
    try:
        line, _, content = lzma.decompress(packed).partition(b"\n")
        header = json.loads(line)
    except (lzma.LZMAError, ValueError) as error:
        raise BadRecording(f"{source} are damaged: {error}") from None
    if header["version"] != VERSION:
        raise BadRecording(f"{source} have version {header['version']}, and only {VERSION} can be read")
    arrays, offset = {}, 0
    for key, dtype, size in header["arrays"]:
        arrays[key] = np.frombuffer(content, dtype, size, offset)
        offset += arrays[key].nbytes
    return _cases(kernel, header["cases"], arrays, source)


def _cases(kernel: str, index: object, arrays: Mapping[str, Array], source: str) -> list[Case]:
    if not isinstance(index, list) or not index:
        raise BadRecording(f"{source} does not hold a list of cases")
    cases = []
    for number, entry in enumerate(index):
        try:
            cases.append(_case(kernel, number, entry, arrays))
        except KeyError as error:
            raise BadRecording(f"{source}: case {number}: {error} is missing") from None
        except (AttributeError, OverflowError, TypeError, ValueError) as error:
            raise BadRecording(f"{source}: case {number}: {error}") from None
    return cases


def _field(item: _Entry, key: str, kind: type | UnionType, wanted: str) -> Any:
    if not isinstance(item[key], kind):
        raise TypeError(f"{key} must be {wanted}, not {item[key]!r}")
    return item[key]


def _case(kernel: str, number: int, entry: _Entry, arrays: Mapping[str, Array]) -> Case:
    def content(item: _Entry | None, key: str) -> Array | None:
        if item is None or item.get("null"):
            return None
        if key in item:
            return arrays[item[key]]
        dtype = narrowed(c_type(item["ctype"]), Scalar).array_dtype
        if "bits" in item:
            return np.array(int(item["bits"], 16), f"u{dtype.itemsize}").view(dtype)
        return np.array(_field(item, "value", int, "an integer"), dtype)

    build = Build(entry["arch"], tuple(_field(entry, "defines", list, "a list")))
    control = _field(entry, "control", int | None, "an integer or null")
    if control is not None and not 0 <= control < 1 << 32:
        raise ValueError(f"control must fit in 32 bits, and {control} does not")
    with target(build.arch, defines=build.defines):  # which checks them, and gives size_t its width
        arguments = tuple(
            Argument(item["name"], content(item, "in"), arrays[item["out"]] if "out" in item else None)
            for item in entry["args"]
        )
        returns = content(entry["returns"], "out")
    return Case(
        kernel,
        number,
        build,
        str(entry["function"]),
        tuple(map(str, entry.get("template", ()))),
        entry.get("op"),
        control,
        bool(entry.get("map")),
        arguments,
        returns,
    )
