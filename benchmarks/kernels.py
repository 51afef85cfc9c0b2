"""Time the five originals natively, under QEMU, and on both engines: `python -m benchmarks.kernels FOLDER`.

All times are those of one thread's CPU. The engines' results are checked against the C program's.
"""

import argparse
import os
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from time import thread_time
from typing import Any

import attrs
import numpy as np

import simdemu
from simdemu import neon, x86

from . import originals, overheads
from .workloads import Workload, workloads

STEPPED_ELEMENTS = 512  # stepping is timed on this many, and scaled up
MIN_RUNS, MAX_RUNS, ENOUGH_SECONDS = 2, 20, 0.2  # as in driver.c


@attrs.frozen
class Timing:
    """Seconds for one call; None where the CPU or QEMU lacks the instructions."""

    native: float | None
    qemu: float | None
    compiled: float
    first_call: float
    step: float


def emulate(workload: Workload, arguments: list[Any], engine: str) -> tuple[float, bytes]:
    """The seconds of one call, from fresh status flags, and the arguments' bytes after it."""
    build, copies = workload.build, [argument.copy() for argument in arguments]
    with simdemu.target(build.arch, defines=build.defines, engine=engine):
        if build.arch == "x86_64":
            x86._mm_setcsr(workload.data.control(build))
        else:
            neon.__arm_wsr64("fpcr", workload.data.control(build))
        kernel = workload.kernel()
        start = thread_time()
        kernel(*copies)
        return thread_time() - start, b"".join(argument.tobytes() for argument in copies)


def measure(workload: Workload, folder: Path, scratch: Path, seed: int) -> Timing:
    arguments = workload.arguments(seed, workload.size)
    program = originals.build(workload, arguments, folder, scratch)
    native, qemu = (originals.run(workload, program, arguments, emulated=flag) for flag in (False, True))

    first_call, results = emulate(workload, arguments, "compiled")
    for reference in filter(None, (native, qemu)):
        if not workload.calls_libm and not _agree(reference[1], results, workload):
            raise SystemExit(f"{workload.name}: the compiled engine's results differ from the C program's")
    runs: list[float] = []
    while len(runs) < MIN_RUNS or (len(runs) < MAX_RUNS and sum(runs) < ENOUGH_SECONDS):
        runs.append(emulate(workload, arguments, "compiled")[0])

    few = workload.arguments(seed, STEPPED_ELEMENTS)
    step = min(emulate(workload, few, "step")[0] for _ in range(2)) * workload.size / STEPPED_ELEMENTS
    return Timing(native[0] if native else None, qemu[0] if qemu else None, min(runs), first_call, step)


def _agree(expected: bytes, actual: bytes, workload: Workload) -> bool:
    if expected == actual or "NaN" not in workload.data.name:
        return expected == actual
    # Where two NaNs meet, the compiler's order of operands decides the sign, and nothing else may differ.
    return not ((np.frombuffer(expected, np.uint8) ^ np.frombuffer(actual, np.uint8)) & 0x7F).any()


def _row(name: str, timing: Timing) -> str:
    milliseconds = (timing.native, timing.qemu, timing.compiled, timing.step, timing.first_call)
    cells = [
        "-" if seconds is None else f"{1e3 * seconds:,.{2 if seconds < 0.01 else 0}f}"
        for seconds in milliseconds
    ]
    cells.append(f"{timing.qemu / timing.compiled:.1f}" if timing.qemu else "-")
    cells.append(f"{timing.compiled / timing.native:.1f}" if timing.native else "-")
    return f"| {name:<38} | {' | '.join(f'{cell:>8}' for cell in cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the five C files and their include/")
    parser.add_argument("words", nargs="*", help="time only the work whose group or name has one of these")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # children inherit it

    print("| Work (ms) | Native | QEMU | Compiled | Step | First call | x QEMU's speed | x native's time |")
    print("| --- |" + " ---: |" * 7)
    speedups = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for workload in workloads():
            if any(word in f"{workload.group}: {workload.name}" for word in options.words or [""]):
                timing = measure(workload, options.folder.resolve(), Path(scratch), options.seed)
                print(_row(workload.name, timing), flush=True)
                if timing.qemu:
                    speedups[workload.group].append((timing.qemu / timing.compiled, workload.name))

    print("\n| Group | Geometric mean, x QEMU's speed | Slowest |\n| --- | ---: | --- |")
    for group, entries in speedups.items():
        mean = statistics.geometric_mean(speedup for speedup, _ in entries)
        print("| {} | {:.1f} | {:.1f} ({}) |".format(group, mean, *min(entries)))
    if not options.words:
        overheads.main()


if __name__ == "__main__":
    main()
