"""Seeded random functions that strain the two hardest rewrites: nesting jumps, and taking structs apart.

Each takes 64 unsigned words to write and 16 to read.
"""

import random

_HEAD = "(unsigned *out, const unsigned *in)"


def jumps(seed):
    """Loops, switches and gotos in any direction. Each label spends fuel, so it ends."""
    draw, labels = random.Random(seed), []

    def bit():
        changes = draw.random() < 0.3
        return (
            f"(x = x * 5 + in[{draw.randrange(16)}]) >> 7 & 1"
            if changes
            else f"x >> {draw.randrange(12)} & 1"
        )

    def test():
        shape = draw.choice(["{}", "({}) && ({})", "({}) || ({})", "({}) && !(({}) || ({}))"])
        return shape.format(bit(), bit(), bit())

    def block(depth, may_break, may_continue):
        return (
            "{ "
            + " ".join(statement(depth, may_break, may_continue) for _ in range(draw.randint(1, 3)))
            + " }"
        )

    def statement(depth, may_break, may_continue):
        leaves = [
            "goto @;",
            "goto @;",
            "{ out[1] = x; return; }",
            *["break;"] * may_break,
            *["continue;"] * may_continue,
        ]
        inner, body = (
            (lambda: block(depth - 1, may_break, may_continue)),
            (lambda: block(depth - 1, True, True)),
        )
        match draw.randrange(9 if depth else 3):
            case 0:
                return f"x = x * 33 + {draw.randrange(999)};"
            case 1:
                return f"if ({test()}) {draw.choice(leaves)}"
            case 2:
                labels.append(f"at{len(labels)}")
                return f"{labels[-1]}: if (fuel++ > 40) goto end; x = x * 7 + {len(labels)};"
            case 3:
                return f"if ({test()}) {inner()}"
            case 4:
                return f"if ({test()}) {inner()} else {inner()}"
            case 5:
                return f"while (fuel++ < 40 && ({test()})) {body()}"
            case 6:
                return f"do {body()} while (fuel++ < 40 && ({test()}));"
            case 7:
                return f"for (k{depth} = 0; k{depth} < 3; k{depth}++, x ^= x >> 3) {body()}"
        arms = (
            f"{label}: {block(depth - 1, True, may_continue)}" + draw.choice(["", " break;"])
            for label in draw.sample(["case 0", "case 1", "case 2", "default"], 3)
        )
        return f"switch (x >> 4 & 3) {{ {' '.join(arms)} }}"

    text = " ".join(statement(3, False, False) for _ in range(5))
    text = "".join(draw.choice([*labels, "end"]) if each == "@" else each for each in text)
    start = "unsigned x = in[0], fuel = 0, k1 = 0, k2 = 0, k3 = 0;"
    return f"void jumps{seed}{_HEAD} {{ {start} {text} end: out[0] = x; }}\n"


TYPES = """
#include <string.h>
typedef unsigned u4 __attribute__((vector_size(16)));
typedef unsigned short h8 __attribute__((vector_size(16)));
struct Pair { unsigned a, b; };
struct Odd { unsigned char c[3]; };
struct Gap { unsigned char c; unsigned n; };
union Any { u4 v; h8 h; unsigned w[4]; unsigned long long q[2]; Pair p[2]; Odd o[5]; Gap g[2]; };
union Small { Gap g; unsigned long long q; unsigned short h[4]; Odd o; };
struct Both { Small s; Any a; };
template <class T> inline T copy(T x) { return x; }
template <class T> inline const T &pick(bool first, const T &a, const T &b) { return first ? a : b; }
template <class T> inline void put(T &to, const T &from) { to = from; }
template <class T> T called(T x) { for (int j = 0; j < 2; j++) x = copy(x); return x; }
"""
_PLACES = {
    "unsigned": ["{a}.w[{i4}]", "{a}.p[{i2}].b", "{a}.g[{i2}].n", "{s}.g.n"],
    "unsigned short": ["{s}.h[{i4}]"],
    "unsigned char": ["{a}.o[{i4}].c[{i2}]", "{s}.o.c[2]", "{a}.g[{i2}].c"],
    "unsigned long long": ["{a}.q[{i2}]", "{s}.q"],
    "Pair": ["{a}.p[{i2}]"],
    "Odd": ["{a}.o[{i4}]", "{s}.o"],
    "u4": ["{a}.v"],
    "Any": ["{a}"],
}


def parts(seed):
    """C++ that copies overlapping parts of local unions, by value, by reference and by `memcpy`."""
    draw = random.Random(seed)

    def place(kind):
        a, s = draw.choice(["a", "b", "both.a"]), draw.choice(["s", "both.s"])
        return draw.choice(_PLACES[kind]).format(a=a, s=s, i2=draw.randrange(2), i4=draw.randrange(4))

    def statement():
        kind, test = draw.choice(list(_PLACES)), f"in[{draw.randrange(16)}] & 1"
        to, x, y = place(kind), place(kind), place(kind)
        size = draw.randint(1, 13)
        into, out_of = draw.randint(0, 16 - size), draw.randint(0, 32 - size)
        return draw.choice(
            [
                f"{to} = copy({x});",
                f"{to} = called({x});",
                f"put({to}, copy(pick({test}, {x}, {y})));",
                f"if ({test}) {to} = copy({x});",
                f"for (int j = 0; j < 2; j++) {{ {to} = copy({x}); {place('unsigned')} += j + 1; }}",
                f"a.h[{draw.randrange(8)}] += {place('unsigned char')};",
                f"b.v += {place('u4')} >> 1;",
                f"memcpy((char *)&a + {into}, (char *)&both + {out_of}, {size});",
                f"memset((char *)&b + {into}, {draw.randrange(256)}, {size});",
            ]
        )

    start = "Any a, b; Small s; Both both; memcpy(&a, in, 16); memcpy(&b, in + 4, 16);"
    start += " memcpy(&s, in + 1, 8); memcpy(&both, in + 8, 32);"
    end = "memcpy(out, &a, 16); memcpy(out + 4, &b, 16); memcpy(out + 8, &s, 8); memcpy(out + 12, &both, 32);"
    return f"void parts{seed}{_HEAD} {{ {start} {' '.join(statement() for _ in range(8))} {end} }}\n"
