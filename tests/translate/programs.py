"""Seeded random C functions. With -fwrapv, none has undefined behaviour."""

import random

INTEGERS = (
    *("_Bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned"),
    *("long", "unsigned long", "long long", "unsigned long long", "__int128", "unsigned __int128"),
)
_INTEGER_LITERALS = (
    *("0", "1", "2", "3", "7", "-1", "255", "-128", "40000", "1u", "5l", "3ull", "'a'", "2147483647"),
    *("0x80000000", "4294967295", "0xFFFFFFFFu", "(-2147483647 - 1)", "0x8000000000000001", "16777217"),
)
_REAL_LITERALS = ("0.5f", "0.1f", "0.1", "-3.0", "1e3f", "-0.0f", "1.0", "2.5e-3", "16777217.0")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# Compilers choose the sign of a NaN freely, so values are kept finite.
PRELUDE = """
#include <string.h>
#define TAME(x) ((x) > 100 ? 99 : (x) < -100 ? -99 : (x))
static int narrow(short x, unsigned char y) { return x - y; }
static float halve(float x) { return x / 2; }
"""


class Writer:
    def __init__(self, seed, reals):
        self.random, self.labels, self.counters = random.Random(seed), 0, []
        self.pick, self.chance = self.random.choice, lambda odds: self.random.random() < odds
        self.real_types = reals
        self.integers = {f"n{at}": self.pick(INTEGERS) for at in range(8)}
        self.reals = {f"x{at}": self.pick(reals) for at in range(3)}

    def target(self):
        index = self.pick([*self.counters, "n0", "2"])
        return self.pick(
            [*self.integers, *self.integers, f"table[{index} & 3]", "bits.low", "bits.high", "*alias"]
        )

    def integer(self, depth):
        if depth == 0 or self.chance(0.1):
            return self.pick([self.target(), self.target(), *self.counters, self.pick(_INTEGER_LITERALS)])
        a, b, real = (lambda: self.integer(depth - 1),) * 2 + (lambda: self.real(depth - 1),)
        either = self.pick([a, a, real])
        return self.pick(
            [
                lambda: f"({a()} {self.pick('+-*&|^')} {b()})",
                lambda: f"({a()} {self.pick('+-*&|^')} {b()} {self.pick('+-*&|^')} {b()})",
                lambda: f"({a()} {self.pick('/%')} {self.divisor(depth - 1)})",
                lambda: f"({a()} {self.pick(['<<', '>>'])} {self.count(depth - 1)})",
                lambda: f"({either()} {self.pick(_COMPARISONS)} {b()})",
                lambda: f"({either()} {self.pick(['&&', '||'])} {b()})",
                lambda: f"({either()} ? {a()} : {b()})",
                lambda: f"({self.pick('-~!+')} {a()})",
                lambda: f"(({self.pick(INTEGERS)}){a()})",
                lambda: f"(({self.pick(INTEGERS)})({self.pick(INTEGERS)}){a()})",
                lambda: f"(({self.pick(['int', 'short', 'long', '_Bool'])})TAME({self.real(depth // 2)}))",
                lambda: f"narrow({a()}, {b()})",
            ]
        )()

    def divisor(self, depth):
        return self.pick([f"(({self.integer(depth)} & 63) + 1)", "3", "-7", "10u", "-2ll"])

    def count(self, depth):
        return self.pick([f"({self.integer(depth)} & 31)", "1", "7", "31u", "3ull"])

    def real(self, depth):
        if depth == 0 or self.chance(0.1):
            return self.pick([*self.reals, self.pick(_REAL_LITERALS)])
        a, integer = lambda: self.real(depth - 1), lambda: self.integer(depth - 1)
        small = lambda: f"({self.pick(INTEGERS[:6])}){integer()}"  # noqa: E731
        return self.pick(
            [
                lambda: f"({a()} {self.pick('+-*')} {a()})",
                lambda: f"({a()} * {a()} {self.pick('+-')} {a()})",
                lambda: (
                    f"({a()} {self.pick('+-')} {self.pick(['', '-'])} {a()} * {self.pick([*self.reals])})"
                ),
                lambda: f"({a()} {self.pick('+-*')} {small()})",
                lambda: f"({a()} / {self.divisor(depth - 1)})",
                lambda: f"({integer()} ? {a()} : {self.pick([a, small])()})",
                lambda: f"(- {a()})",
                lambda: f"(({self.pick(['float', 'double'])}){a()})",
                lambda: (
                    f"(({self.pick(['float', 'double'])})({self.pick(INTEGERS[:12])}){integer()} * 0x1p-56f)"
                ),
                lambda: f"halve({a()})",
            ]
        )()

    def assignment(self):
        target, real = self.target(), self.pick([*self.reals])
        return self.pick(
            [
                lambda: f"{target} = {self.integer(3)};",
                lambda: f"{target} {self.pick('+-*&|^')}= {self.integer(2)};",
                lambda: f"{target} {self.pick('/%')}= {self.divisor(1)};",
                lambda: f"{target} {self.pick(['<<', '>>'])}= {self.count(1)};",
                lambda: f"{target} &= 63, {target} {self.pick('+*')}= 1.5f;" if "[" not in target else ";",
                lambda: f"spare = {self.pick(['{}++', '{}--', '++{}', '--{}']).format(f'({target})')};",
                lambda: f"spare += ({target} {self.pick(['', '+', '^'])}= {self.integer(1)});",
                lambda: f"spare ^= {self.integer(1)} {self.pick(['&&', '||'])} ({target})++;",
                lambda: f"{real} = {self.real(2)}; {real} = TAME({real});",
                lambda: f"{real} {self.pick('+-*')}= {self.real(2)}; {real} = TAME({real});",
            ]
        )()

    def block(self, depth, length=3):
        return "{\n" + "\n".join(self.statement(depth) for _ in range(length)) + "\n}"

    def loop(self, depth):
        name, kind = f"k{len(self.counters)}", self.pick(INTEGERS[3:12])
        limit = self.pick(["3", f"({self.integer(1)} & 3)", "(n1 & 3)"])
        self.counters.append(name)
        body = self.block(depth - 1)
        self.counters.pop()
        return self.pick(
            [
                f"for ({kind} {name} = 0; {name} < {limit}; {name}{self.pick(['++', ' += 2'])}) {body}",
                f"{{ {kind} {name} = {limit}; while ({name}--) {body} }}",
                f"{{ {kind} {name} = 0; do {body} while (++{name} < {limit}); }}",
            ]
        )

    def branch(self, depth):
        return f"if ({self.integer(2)}) {self.block(depth - 1, 2)} else {self.block(depth - 1, 1)}"

    def switch(self, depth):
        labels = self.random.sample(["case 0:", "case 1:", "case 2: case 3:", "default:"], 3)
        arms = (f"{label} {self.block(depth - 1, 1)} {'break;' * self.chance(0.7)}" for label in labels)
        return f"switch ((int){self.integer(1)} & 3) {{ {' '.join(arms)} }}"

    def jump(self, depth):
        self.labels += 1
        label = f"label{self.labels}"
        start = f"if ({self.integer(1)} & 1) goto {label};"
        if self.chance(0.5):
            start = f"for (int again = 0; again < 2; again++) {{ {self.assignment()} {start} }}"
        end = self.pick([f"{label}:;", f"if ({self.integer(1)} & 1) {{ {label}: {self.assignment()} }}"])
        return f"{{ {start} {self.block(depth - 1, 2)} {end} }}"

    def statement(self, depth):
        if self.counters and self.chance(0.15):
            return f"if ({self.integer(1)} & 1) {self.pick(['break', 'continue'])};"
        if depth == 0 or self.chance(0.55):
            return f"{{ {self.assignment()} }} spare = spare * 3 + {self.target()};"
        return self.pick([self.branch, self.loop, self.loop, self.switch, self.jump])(depth)

    def function(self, name):
        lines = [f"void {name}(unsigned char *out, const int64_t *i, const double *f) {{"]
        lines += [f"{kind} {each} = i[{at}];" for at, (each, kind) in enumerate(self.integers.items())]
        lines += [f"{kind} {each} = f[{at}];" for at, (each, kind) in enumerate(self.reals.items())]
        lines += [
            f"{self.pick(INTEGERS)} table[4] = {{i[8], i[9]}}, *alias = &table[1];",
            "struct { int low : 5; unsigned high : 19; } bits = {i[10], i[11]};",
            "unsigned long long spare = 0;",
            self.block(2, 8),
            "spare += bits.low + bits.high;",
        ]
        results = [*self.integers, *self.reals, "spare", "table"]
        lines += [
            f"memcpy(out + {16 * at}, &(typeof({each})){{{each}}}, sizeof {each});"
            for at, each in enumerate(results[:-1])
        ]
        return "\n".join([*lines, f"memcpy(out + {16 * len(results)}, table, sizeof table);", "}"])


def program(seeds, reals=("float", "double")):
    """A file with a function `random<seed>` for each seed."""
    functions = (Writer(seed, reals).function(f"random{seed}") for seed in seeds)
    return "\n".join(["#include <stdint.h>", PRELUDE, *functions, ""])
