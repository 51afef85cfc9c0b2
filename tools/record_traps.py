"""Record what this x86 CPU does with exceptions unmasked, for `tests/x86/test_traps.py`.

    python -m tools.record_traps tests/x86/traps.xz [--cases N] [--kept N] [--seed S]

The file is one of `verify`'s recordings, except that the flags of a case that trapped are those that the
signal handler saw, with `TRAPPED` added. It needs gcc, which leaves masked-off lanes alone.
"""

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from simdemu.check.verify import harness, inputs, quirks, recording
from simdemu.check.verify.cases import ALIGNMENT, Outcomes, Recorded
from simdemu.check.verify.machine import Machine
from simdemu.families import table_of, toolchain_of
from simdemu.fp import X86
from simdemu.lanes import U8, U32
from simdemu.model.arch import X86_64
from tools.thin_recording import thinned

TRAPPED = 1 << 16

_ARITHMETIC = (
    "add sub mul div sqrt min max fmadd fnmsub scalef getexp getmant range reduce roundscale fixupimm"
)
_NAMES = [
    *[
        f"{prefix}_{stem}_{suffix}"
        for stem in _ARITHMETIC.split()
        for prefix, suffix in (("_mm", "ss"), ("_mm", "sd"), ("_mm", "ps"), ("_mm256_maskz", "pd"))
    ],
    *[
        f"_mm_{stem}_{suffix}"
        for stem in ("addsub", "hadd", "hsub", "fmaddsub", "dp", "round", "cmp", "rcp14", "rsqrt14")
        for suffix in ("ps", "pd")
    ],
    *[
        f"_mm_cvt{types}"
        for types in (
            *("pd_ps", "ps_pd", "sd_ss", "ss_sd", "ps_ph", "ph_ps", "ps_epi32", "tpd_epi32", "ps_epu32"),
            *("sd_si64", "epi32_ps", "epu64_ps", "si64_sd", "neps_pbh"),
        )
    ],
    *["_mm256_dp_ps", "_mm_comigt_ss", "_mm_ucomige_sd", "_mm_rcp_ps", "_mm_dpbf16_ps"],
    *[f"_mm512_{stem}_round_ps" for stem in ("mask_mul", "div", "fmadd", "scalef", "reduce")],
    "_mm512_cvt_roundpd_ps",
]

_MAIN = """
#include <setjmp.h>
#include <signal.h>
#include <ucontext.h>
static sigjmp_buf resume;
static volatile unsigned status;
static void on_trap(int number, siginfo_t *info, void *context) {{
    status = ((ucontext_t *)context)->uc_mcontext.fpregs->mxcsr | {trapped};
    siglongjmp(resume, 1);
}}
int main(int count, char **words) {{
    static void (*volatile const calls[])(unsigned char *) = {{{calls}}};
    static unsigned char row[1024] __attribute__((aligned({alignment})));
    struct sigaction action = {{.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO}};
    sigaction(SIGFPE, &action, 0);
    size_t which = atoi(words[1]), stride = atoi(words[2]);
    while (fread(row, stride, 1, stdin)) {{
        if (!sigsetjmp(resume, 1)) {{
            _mm_setcsr(*(unsigned *)row);
            calls[which](row);
            status = _mm_getcsr();
        }}
        _mm_setcsr(0x1F80);
        *(unsigned *)row = status;
        fwrite(row, stride, 1, stdout);
    }}
}}
"""


def measured(count: int, seed: int, vendor: str) -> Iterator[Recorded]:
    signatures = [table_of("x86")[name].signature for name in _NAMES]
    calls = ", ".join(f"call_{name}" for name in _NAMES)
    main = _MAIN.format(calls=calls, alignment=ALIGNMENT, trapped=TRAPPED)
    random = np.random.default_rng(seed)
    with TemporaryDirectory() as folder:
        program = str(Path(folder, "program"))
        build = ["gcc", "-D_GNU_SOURCE", "-O1", "-march=native", "-ffp-contract=off", "-xc", "-"]
        source = harness.functions(signatures, toolchain_of(X86_64)) + main
        subprocess.run([*build, "-o", program], input=source, text=True, check=True)
        for number, signature in enumerate(signatures):
            cases = inputs.generate(signature, X86_64, count, seed)[:count]
            quirks.restrict(cases, ["gcc"])
            # Mostly one exception or two, since one on an operand hides all that comes later.
            shares = random.choice([0.15, 0.15, 0.5], (len(cases), 1))
            unmasked = (random.random((len(cases), 6)) < shares) @ (1 << np.arange(6))
            cases.control[:] ^= unmasked.astype(U32) << X86.mask_distance
            layout = harness.layout_of(signature)
            command = [program, str(number), str(layout.stride)]
            ran = subprocess.run(
                command, input=layout.table(cases).tobytes(), capture_output=True, check=True
            )
            table = np.frombuffer(ran.stdout, U8).reshape(len(cases), -1)
            flags = table.view(U32)[:, 0] & (X86.all_flags | TRAPPED)
            yield Recorded(cases, Outcomes(table[:, layout.result], (), flags), vendor)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--cases", type=int, default=4000, help="to run for each intrinsic")
    parser.add_argument("--kept", type=int, default=48, help="of those, the rarest outcomes first")
    parser.add_argument("--seed", type=int, default=0)
    arguments, machine = parser.parse_args(), Machine.find(X86_64, "gcc")
    with recording.writing(arguments.output, machine.vendor(), machine.describe()) as add:
        for recorded in measured(arguments.cases, arguments.seed, machine.vendor()):
            add(thinned(recorded, arguments.kept / len(recorded.cases)))


if __name__ == "__main__":
    main()
