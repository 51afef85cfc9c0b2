"""Runs functions of <math.h> as gcc and glibc do, natively or under QEMU."""

import platform
import shutil
import subprocess

import numpy as np
import pytest

# Or gcc would swap their operands.
_AS_WRITTEN = [f"-fno-builtin-{name}" for name in ("fmin", "fminf", "fmax", "fmaxf")]
TOOLS = {
    "x86_64": (["x86_64-linux-gnu-gcc", "-msse4.1", "-mfma", *_AS_WRITTEN], []),
    "aarch64": (["aarch64-linux-gnu-gcc"], ["qemu-aarch64"]),
    "arm": (["arm-linux-gnueabihf-gcc", "-march=armv8-a+simd"], ["qemu-arm"]),
}

_SOURCE = """
#define _GNU_SOURCE
#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#if defined __x86_64__
#define SET(word) __asm__ volatile("ldmxcsr %0" :: "m"(word) : "memory")
#elif defined __aarch64__
#define SET(word) __asm__ volatile("msr fpcr, %0" :: "r"((uint64_t)word) : "memory")
#else
#define SET(word) __asm__ volatile("vmsr fpscr, %0" :: "r"(word) : "memory")
#endif

#define CASE(number, real, expression) \\
    __attribute__((noipa)) static void case_##number(const uint64_t *in, uint64_t *out) { \\
        real x, y, z; int n = in[1]; \\
        memcpy(&x, in, sizeof x), memcpy(&y, in + 1, sizeof y), memcpy(&z, in + 2, sizeof z); \\
        void *extra = out + 1; \\
        __auto_type result = expression; \\
        memcpy(out, &result, sizeof result); \\
    }
CASES

int main(void) {
    uint64_t in[6];
    while (fread(in, sizeof in, 1, stdin)) {
        uint64_t out[3] = {0};
        uint32_t word = in[4];
        SET(word);
        fesetround(in[5]);
        feclearexcept(FE_ALL_EXCEPT);
        cases[in[3]](in, out);
        out[2] = fetestexcept(FE_ALL_EXCEPT);
        fwrite(out, sizeof out, 1, stdout);
    }
}
"""


class Glibc:
    """`expressions` are C, of `x`, `y`, `z`, the integer `n` (the bits of `y`) and the pointer `extra`."""

    def __init__(self, arch, expressions, folder):
        compiler, self.runner = TOOLS[arch]
        if not all(map(shutil.which, [compiler[0], *self.runner])) or (
            not self.runner and platform.machine() != arch
        ):
            pytest.skip(f"needs gcc for {arch}, and a way to run its programs")
        self.expressions, self.program = list(expressions), folder / f"math-{arch}"
        cases = [f"CASE({at}, {real}, {text})" for at, (real, text) in enumerate(self.expressions)]
        table = ", ".join(f"case_{at}" for at in range(len(cases)))
        cases.append(f"static void (*const cases[])(const uint64_t *, uint64_t *) = {{{table}}};")
        command = [
            *compiler,
            "-O2",
            "-static",
            "-ffp-contract=off",
            "-xc",
            "-",
            "-lm",
            "-o",
            self.program,
        ]
        subprocess.run(command, input=_SOURCE.replace("CASES", "\n".join(cases)), text=True, check=True)

    def run(self, expression, operands, control, mode):
        """For each row of three operands' bits, the result, `*extra` and the flags."""
        settings = np.array([self.expressions.index(expression), control, mode], np.uint64)
        rows = np.hstack([operands, np.tile(settings, (len(operands), 1))])
        done = subprocess.run(
            [*self.runner, self.program], input=rows.tobytes(), capture_output=True, check=True
        )
        return np.frombuffer(done.stdout, np.uint64).reshape(-1, 3)
