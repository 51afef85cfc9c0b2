"""The folder of inputs on which a pair has differed. It has a JSON file for each such pair."""

import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import attrs

from ...errors import UsageError
from ..diff.inputs.draw import ADDRESS
from ..diff.report.data import Difference
from ..diff.sides.specs import Spec, parse_spec
from .pairs import Pair

VERSION = 1
MAX_BYTES = 256 << 20

Calls = list[dict[str, object]]  # the inputs of each, as `simdemu.compare` takes an example


@attrs.frozen
class Kept:
    kind: str
    calls: Calls


def kept_of(difference: Difference) -> Kept:
    starts = {ADDRESS + name: start for name, start in difference.misaligned.items()}
    calls = [*difference.earlier_calls, {**difference.inputs, **starts}]
    return Kept(difference.kind, json.loads(json.dumps(calls)))  # as it will be read


def file_of(folder: Path, pair: Pair) -> Path:
    """Flags and options have no part in the name, so that the inputs outlive a change of those."""
    functions = [f"{it.function_text}@{it.arch}" for it in map(parse_spec, pair.specs)]
    digest = zlib.crc32(json.dumps([pair.group, pair.name, *functions]).encode())
    return (
        folder / f"{re.sub(r'[^A-Za-z0-9_]+', '-', pair.name)[:100].strip('-') or 'pair'}-{digest:08x}.json"
    )


def files_of(folder: Path, pairs: Sequence[Pair]) -> Iterator[tuple[Path, ...]]:
    """Each pair's own, and any of its functions that no pair owns since a file or an entry was renamed."""
    own = [file_of(folder, it) for it in pairs]
    strays = dict[Path, list[Spec]]()
    for path in sorted({*folder.glob("*.json")} - {*own}):
        with suppress(UsageError):  # then nothing says whose it is
            match _document(path):
                case {"sides": [str(first), str(second)]}:
                    strays[path] = [parse_spec(first), parse_spec(second)]
    for path, pair in zip(own, pairs, strict=True):
        specs = [*map(parse_spec, pair.specs)]
        yield path, *(it for it, sides in strays.items() if all(map(_may_be_same, sides, specs)))


def _may_be_same(old: Spec, new: Spec) -> bool:
    """An architecture that is left unsaid may be the one that is spelled out, as it must be before a flag."""
    return old.name == new.name and (old.arch is new.arch or None in (old.arch, new.arch))


def _document(path: Path) -> object:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} may have at most {MAX_BYTES >> 20} MiB")
        return json.loads(path.read_bytes())
    except FileNotFoundError:
        return {"version": VERSION, "inputs": []}
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"cannot read the kept inputs in {path}: {error}") from None


def read(path: Path) -> list[Kept]:
    match _document(path):
        case {"version": version} if version != VERSION:
            raise UsageError(
                f"{path} is of version {version!r:.20}, and this simdemu reads version {VERSION}"
            )
        case {"version": _, "inputs": [*listed]}:
            return [_kept(it, path) for it in listed]
    raise UsageError(f"{path} is not a file of kept inputs: it needs a version and a list of inputs")


def _kept(entry: object, path: Path) -> Kept:
    match entry:
        case {"kind": str(kind), "calls": [_, *_] as calls} if all(isinstance(it, dict) for it in calls):
            return Kept(kind, [*calls])
    raise UsageError(f"{path}: each of the inputs needs a kind and a list of calls, not {entry!r:.60}")


def add(path: Path, pair: Pair, found: Iterable[Kept]) -> None:
    """Nothing is ever dropped, and an interrupted run leaves the file whole."""
    kept = read(path)
    if not (new := [it for it in found if it not in kept]):
        return
    inputs = ",\n".join(f"  {json.dumps(attrs.asdict(it))}" for it in (*kept, *new))
    text = f'{{"version": {VERSION}, "sides": {json.dumps(pair.specs)}, "inputs": [\n{inputs}\n]}}\n'
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            (draft := Path(scratch, path.name)).write_text(text, "ascii")
            os.replace(draft, path)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
