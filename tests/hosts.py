"""Other hosts for compiled code: this one in other modes, and an AArch64 one that QEMU plays."""

import ctypes
import platform
import re
import struct
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from simdemu.engine.compiler import program, shortcut
from simdemu.engine.compiler.lane_code import tracer
from simdemu.engine.compiler.lane_code.cold_functions import ColdFunction
from simdemu.engine.compiler.native import levels
from simdemu.engine.compiler.native.context import address_constant, python_api
from simdemu.engine.compiler.native.machine_code import optimised_module
from simdemu.frontend.clang.process import ZIG
from simdemu.model.memory.address_space import host_address

FLUSHING, UPWARD, DOWNWARD = 0x8040, 0x4000, 0x2000
_PYTHON_CALLS = "PyEval_SaveThread", "PyEval_RestoreThread", "PyObject_CallFunction", "Py_DecRef"


@contextmanager
def host_in_mode(bits):
    """Sets bits of the host's MXCSR alone, as `_mm_setcsr` does. Gives the function that reads its modes."""
    if (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"):
        pytest.skip("sets MXCSR through glibc's fenv_t")
    libm = ctypes.CDLL("libm.so.6")
    saved, changed = (ctypes.c_uint32 * 8)(), (ctypes.c_uint32 * 8)()

    def modes():
        libm.fegetenv(changed)
        return changed[7] & ~0x3F  # the last field is MXCSR

    libm.fegetenv(saved)
    changed[7] = modes() | bits
    libm.fesetenv(changed)
    try:
        yield modes
    finally:
        libm.fesetenv(saved)


class ArmCode:
    """In place of `MachineCode`. With no Python to call back, its cold functions are compiled at once."""

    folder = Path()
    made = 0

    def __init__(self, text, level, callbacks):
        ArmCode.made += 1
        self.name, self.objects = f"run{ArmCode.made}", {}
        for name in _PYTHON_CALLS:
            text = text.replace(python_api(name), "@no_python" if "Call" in name else "@nothing")
        text += "\ndeclare void @no_python()\ndeclare void @nothing()"
        for cold in dict.fromkeys(it for it in callbacks if isinstance(it, ColdFunction)):
            code = _cold_code(cold)
            self.objects |= code.objects
            text = text.replace(address_constant(cold.entry_address), f"@entry_{code.name}")
            text += f"\n@entry_{code.name} = private constant ptr @{code.name}\ndeclare void @{code.name}()"
        machine = _machine()
        module = optimised_module(re.sub(r"@run\b", f"@{self.name}", text), machine)
        # llvmlite can assemble only for this host. The bundled clang is the same LLVM.
        path, flags = self.folder / f"{self.name}.o", "-O2 -fPIC -Xclang -disable-llvm-passes -c -xir - -o"
        command = (
            ZIG,
            "clang",
            "-target",
            machine.triple,
            *flags.split(),
            path,
        )
        subprocess.run(command, input=str(module), text=True, check=True)
        self.objects[path] = None
        self._is_linked = False

    def start(self, context, arrays):
        """`arrays` are all the memory whose addresses the context holds."""
        if not self._is_linked:
            self._is_linked = True
            link = "-static", f"-Wl,--defsym=run={self.name}", "-o", self.folder / self.name
            subprocess.run(["aarch64-linux-gnu-gcc", _driver(self.folder), *self.objects, *link], check=True)
        arrays = list({host_address(it): it for it in arrays if it.size}.values())
        request = struct.pack("<2Q", len(context), len(arrays)) + context
        request += b"".join(struct.pack("<2Q", host_address(it), it.size) + it.tobytes() for it in arrays)
        command = "qemu-aarch64", "-cpu", "cortex-a53", self.folder / self.name
        reply = subprocess.run(command, input=request, stdout=subprocess.PIPE, check=True).stdout
        position = 8
        for memory in (np.frombuffer(context, np.uint8), *arrays):
            if memory.flags.writeable:
                memory[:] = np.frombuffer(reply, np.uint8, memory.size, position)
            position += memory.size
        return reply[0]


@cache
def _machine():
    llvm = levels.binding()
    llvm.initialize_all_targets()
    target = llvm.Target.from_triple("aarch64-unknown-linux-gnu")
    return target.create_target_machine(cpu=levels.ARMV8.cpu, opt=2, reloc="pic", codemodel="small")


@cache
def _cold_code(cold):
    return tracer._compiled(cold, levels.ARMV8)


@cache
def _driver(folder):
    source = Path(__file__).with_name("arm_host.c")
    subprocess.run(["aarch64-linux-gnu-gcc", "-O1", "-c", source, "-o", folder / "driver.o"], check=True)
    return folder / "driver.o"


def run_under_qemu(monkeypatch, folder):
    def prepare(self, args, prepare=program.Program.prepare):
        context, self.latest_run = prepare(self, args)
        return context, self.latest_run

    def start(self, context, rows=None):
        run = self.latest_run
        return self.code.start(context, [run.memory, *(it.data for it in run.buffers)])

    ArmCode.folder = folder
    monkeypatch.setattr(levels, "best", lambda: levels.ARMV8)
    for module in (program, tracer):
        monkeypatch.setattr(module, "MachineCode", ArmCode)
    monkeypatch.setattr(program.Program, "prepare", prepare)
    monkeypatch.setattr(program.Program, "start", start)
    monkeypatch.setattr(shortcut, "suits", lambda *_: False)
