"""Machine code for the host, through LLVM."""

import ctypes
import threading
from functools import cache
from typing import Any

import attrs

# `run(context, scratch)`. It is called with the GIL held, and releases it itself.
_ENTRY = ctypes.PYFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_void_p)
_lock = threading.RLock()


@attrs.frozen
class Host:
    """A level of CPU to compile for."""

    cpu: str  # LLVM's name
    needs: tuple[str, ...] = ()  # the features that a host must have to run it
    fuses: bool = False  # has a fused multiply-add
    converts_halves: bool = False  # has instructions between binary16 and binary32
    permuted_bytes: int = 64  # the widest register among whose bytes LLVM finds a permute instruction


# Never the host's own CPU: users must run the machine code that was tested, and LLVM has bugs in the corners
# of newer extensions. LLVM 22 turns two bit-selects into a wrong `vpternlogd`, for one.
BASELINE = Host("generic")
ARMV8 = Host("generic", fuses=True, converts_halves=True)
X86_64_V3 = Host(
    "x86-64-v3",
    ("avx2", "bmi", "bmi2", "cx16", "f16c", "fma", "lzcnt", "movbe", "popcnt", "sahf", "sse4.2", "xsave"),
    fuses=True,
    converts_halves=True,
    permuted_bytes=32,
)


@cache
def _llvm() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm


@cache
def levels() -> tuple[Host, ...]:
    """Those that this machine can run, the best last."""
    llvm = _llvm()
    if llvm.get_process_triple().startswith(("aarch64", "arm64")):
        return (ARMV8,)
    try:
        features = llvm.get_host_cpu_features()
    except RuntimeError:  # LLVM cannot tell on every system
        return (BASELINE,)
    return (BASELINE, X86_64_V3) if all(map(features.get, X86_64_V3.needs)) else (BASELINE,)


def this_host() -> Host:
    return levels()[-1]


class MachineCode:
    """A compiled module's function `run`. The code lives as long as this object."""

    def __init__(self, text: str, host: Host) -> None:
        llvm = _llvm()
        with _lock:
            target = llvm.Target.from_triple(llvm.get_process_triple())
            machine = target.create_target_machine(cpu=host.cpu, opt=2, jit=True)
            header = f'target datalayout = "{machine.target_data}"\ntarget triple = "{machine.triple}"\n'
            # In a context of its own, since one that is shared never frees its constants.
            module = llvm.parse_assembly(header + text, llvm.create_context())
            module.verify()
            _optimise(module, machine)
            self._engine = llvm.create_mcjit_compiler(module, machine)
            self._engine.finalize_object()
            self.address: int = self._engine.get_function_address("run")
        self._machine, self._module = machine, module
        self.run = _ENTRY(self.address)

    def assembly(self) -> str:
        with _lock:
            return str(self._machine.emit_assembly(self._module.clone()))


def _optimise(module: Any, machine: Any) -> None:
    llvm = _llvm()
    options = llvm.create_pipeline_tuning_options(speed_level=1)
    options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
