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
    """The CPU to compile for. The default is the oldest of this machine's kind."""

    cpu: str = ""
    features: str = ""
    fuses: bool = False  # has a fused multiply-add
    converts_halves: bool = False  # has instructions between binary16 and binary32
    permuted_bytes: int = 64  # the widest register among whose bytes LLVM finds a permute instruction


@cache
def _llvm() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm


@cache
def this_host() -> Host:
    llvm = _llvm()
    try:
        features = llvm.get_host_cpu_features()
    except RuntimeError:  # LLVM cannot tell on every system
        return Host()
    if "sse4a" in features:  # it has no AVX encoding, and mixing the two can cost 200 ns an instruction
        features["sse4a"] = False
    arm64 = llvm.get_process_triple().startswith(("aarch64", "arm64"))
    return Host(
        llvm.get_host_cpu_name(),
        features.flatten(),
        fuses=arm64 or features.get("fma", False),
        converts_halves=arm64 or features.get("f16c", False),
        permuted_bytes=32 if features.get("avx2") and not features.get("avx512vbmi") else 64,
    )


class MachineCode:
    """A compiled module's function `run`. The code lives as long as this object."""

    def __init__(self, text: str, host: Host) -> None:
        llvm = _llvm()
        with _lock:
            target = llvm.Target.from_triple(llvm.get_process_triple())
            machine = target.create_target_machine(cpu=host.cpu, features=host.features, opt=2, jit=True)
            header = f'target datalayout = "{machine.target_data}"\ntarget triple = "{machine.triple}"\n'
            # In a context of its own, since one that is shared never frees its constants.
            module = llvm.parse_assembly(header + text, llvm.create_context())
            module.verify()
            _optimise(module, machine)
            self._engine = llvm.create_mcjit_compiler(module, machine)
            self._engine.finalize_object()
            self.address: int = self._engine.get_function_address("run")
        self.run = _ENTRY(self.address)


def _optimise(module: Any, machine: Any) -> None:
    llvm = _llvm()
    options = llvm.create_pipeline_tuning_options(speed_level=1)
    options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
