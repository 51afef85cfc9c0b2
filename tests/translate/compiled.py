"""What a real compiler's build of a file computes: natively, or under QEMU."""

import platform
import shutil
import signal
import struct
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

import simdemu

TRIPLES = {"x86_64": "x86_64-linux-gnu", "aarch64": "aarch64-linux-gnu", "arm": "arm-linux-gnueabihf"}
_DRIVER = Path(__file__).with_name("driver.c")
_PRELUDE = """
#include <stdint.h>
#ifdef __cplusplus
struct AnyPointer { void *p; template <class T> operator T *() const { return (T *)p; } };
#define POINTER(p) AnyPointer{p}
extern "C" void (*const calls[])(void **);
#else
#define POINTER(p) p
#endif
"""


def _tool(*names):
    return next(filter(shutil.which, names), None) or pytest.skip(f"{names[0]} is not installed")


def _operand(at, argument):
    if isinstance(argument, np.ndarray):
        return f"POINTER(a[{at}])"
    kind = {"float32": "float", "float64": "double"}.get(argument.dtype.name, f"{argument.dtype.name}_t")
    return f"*({kind} *)a[{at}]"


def _source(path, functions):
    lines = [f'#include "{path}"', _PRELUDE]
    for number, (name, arguments) in enumerate(functions.items()):
        operands = ", ".join(_operand(*each) for each in enumerate(arguments))
        lines.append(f"static void call{number}(void **a) {{ {name}({operands}); }}")
    table = ", ".join(f"call{number}" for number in range(len(functions)))
    return "\n".join([*lines, f"void (*const calls[])(void **) = {{{table}}};\n"])


def _gcc(path, arch):
    return _tool(f"{TRIPLES[arch]}-{'g++' if Path(path).suffix == '.cpp' else 'gcc'}")


def preprocessed(path, arch, flags):
    return subprocess.run(
        [_gcc(path, arch), "-E", *flags, path], capture_output=True, check=True, text=True
    ).stdout


def by_compiler(path, arch, calls, flags=(), *, clang=False):
    """For each call, a name and its NumPy arguments, the bytes of the arguments after it."""
    is_native, is_cpp = platform.machine() == arch, Path(path).suffix == ".cpp"
    if arch == "x86_64" and not is_native:
        pytest.skip("QEMU's x86 differs from silicon")
    compiler = [_gcc(path, arch)]
    if clang:
        compiler = [_tool("clang-19", "clang"), f"--target={TRIPLES[arch]}"]
    runner = [] if is_native else [_tool(f"qemu-{arch}"), "-cpu", "max"]
    functions = dict(calls)
    request = b"".join(
        struct.pack("<II", list(functions).index(name), len(arguments))
        + b"".join(struct.pack("<I", each.nbytes) + each.tobytes() for each in arguments)
        for name, arguments in calls
    )
    with TemporaryDirectory() as folder:
        program = Path(folder, "program")
        command = [*compiler, "-w", "-static", "-ffp-contract=off", "-fwrapv", "-fno-strict-aliasing", *flags]
        command += ["-xc++" if is_cpp else "-xc", "-", "-xc", _DRIVER, "-lm", "-o", program]
        subprocess.run(command, input=_source(path, functions).encode(), check=True)
        done = subprocess.run([*runner, program], input=request, capture_output=True, cwd=folder, timeout=60)
    if done.returncode == -signal.SIGILL:
        pytest.skip("this CPU lacks the instructions")
    done.check_returncode()
    sizes = [each.nbytes for _, arguments in calls for each in arguments]
    pieces = iter(np.split(np.frombuffer(done.stdout, np.uint8), np.cumsum(sizes)))
    return [[next(pieces).tobytes() for _ in arguments] for _, arguments in calls]


def by_emulator(module, arch, call, engine, vendor="intel"):
    name, arguments = call
    copies = [each.copy() for each in arguments]
    with simdemu.target(arch, engine=engine, vendor=vendor):
        getattr(module, name)(*copies)
    return [each.tobytes() for each in copies]
