"""Shares out an audit's cases, and gathers its report."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...model.arch import DEFAULT_ARCH
from ...model.target import target
from ..parallel import Progress, mapped
from .findings import findings
from .recordings import ORIGINALS, BadRecording, Case, bundled, index_path, kernel_named, recorded
from .replay import replay
from .report import BuildResult, Mismatch, Report

MAX_STEPPED_ELEMENTS = 1000  # in a sample for the step engine


def audit(
    kernel: str | None = None,
    *,
    folder: Path | None = None,
    engine: str = "auto",
    everything: bool = False,
    jobs: int = 1,
    progress: Progress = lambda done, total: None,
) -> Report:
    """Replay the cases of one kernel or of all, and show their originals' defects.

    `folder` holds a recorder's cases, to use in place of the bundled ones. The step engine leaves out the
    longest cases unless `everything` is set. `progress` is told how many cases are done, and of how many.
    """
    start = time.monotonic()
    target(DEFAULT_ARCH, engine=engine)  # refuses an unknown engine
    by_kernel = _load([kernel_named(kernel)] if kernel is not None else list(ORIGINALS), folder)
    available = [case for cases in by_kernel.values() for case in cases]
    cases = [case for case in available if everything or engine != "step" or _is_short(case)]

    mismatched: list[Mismatch] = []
    done = 0
    progress(done, len(cases))
    batches = _batches(cases)
    for count, found in mapped(partial(_replay_batch, engine=engine), batches, min(jobs, len(batches) or 1)):
        mismatched += found
        done += count
        progress(done, len(cases))
    mismatched.sort(key=lambda each: (list(ORIGINALS).index(each.kernel), each.case))

    totals = Counter((case.kernel, str(case.build)) for case in cases)
    wrong = Counter((each.kernel, each.build) for each in mismatched)
    return Report(
        builds=tuple(BuildResult(*build, count, wrong[build]) for build, count in totals.items()),
        mismatched=tuple(mismatched),
        findings=findings(by_kernel, engine),
        skipped=len(available) - len(cases),
        engine=engine,
        seconds=round(time.monotonic() - start, 2),
    )


def _load(kernels: list[str], folder: Path | None) -> dict[str, list[Case]]:
    if folder is None:
        return {kernel: bundled(kernel) for kernel in kernels}
    present = [kernel for kernel in kernels if index_path(folder, kernel).exists()]
    if not present:
        names = ", ".join(index_path(folder, kernel).name for kernel in kernels)
        raise BadRecording(
            f"{folder} has none of {names}" if folder.is_dir() else f"{folder} is not a folder"
        )
    return {kernel: recorded(folder, kernel) for kernel in present}


def _is_short(case: Case) -> bool:
    return case.elements <= MAX_STEPPED_ELEMENTS


def _batches(cases: Sequence[Case]) -> list[list[Case]]:
    """The cases that can share compiled code stay together, the longest first so that the rest use it."""
    batches = defaultdict(list)
    for case in sorted(cases, key=lambda case: -case.elements):
        batches[case.kernel, case.build, case.callee].append(case)
    return list(batches.values())


def _replay_batch(cases: list[Case], engine: str) -> tuple[int, list[Mismatch]]:
    return len(cases), [mismatch for case in cases if (mismatch := replay(case, engine))]
