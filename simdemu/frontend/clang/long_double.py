"""Makes `long double` a 128-bit integer in the IR, and its operations calls of library/sources/long_double.c.

A line with any other operation on it is left as it is, and so is refused.
"""

import re

_PREFIX = "@__simdemu_long_"
_RELATIONS = {"eq": 1, "gt": 2, "ge": 3, "lt": 4, "le": 5, "ne": 6, "rd": 7, "no": 0}  # 8 is "unordered"
_BUILTINS = {"fabs": "@fabsl", "copysign": "@copysignl", "sqrt": "@sqrtl"} | {
    name: f"{_PREFIX}{name.rpartition('.')[2]}" for name in ("fmuladd", "is.fpclass")
}
_INSTRUCTION = re.compile(
    r"  (%\S+) = (\w+) (?:(\w+) )?(\w+) ([^\s,]+)(?:, ([^\s,!]+)| to (\w+))?(, !dbg.*)?"
)
_ON_FLOATS = re.compile(r"= (f(add|sub|mul|div|rem|neg|cmp|p\w+)|[su]itofp|atomicrmw) | asm |@llvm\.")
_NUMBER = re.compile(r'"[^"]*"|\b0x([KL])([0-9A-F]+)')


def as_integers(ir: str, kind: str | None) -> str:
    """`kind` is the IR's name for the type."""
    if kind is None or kind not in ir:
        return ir
    named = re.compile(rf'("[^"]*")|(?<![\w.%@$]){kind}(?![\w.:])')

    def rewritten(found: re.Match[str]) -> str:
        line = re.sub(
            r"@llvm\.([a-z.]+)\.f(?:80|128)(?=\()", lambda call: _BUILTINS.get(call[1], call[0]), found[0]
        )
        if (parts := _INSTRUCTION.fullmatch(line)) and kind in (parts[4], parts[7]):
            line = _called(kind, *parts.groups("")) or line
        if _ON_FLOATS.search(line):
            return found[0]
        line = named.sub(lambda word: word[1] or "i128", line)
        return _NUMBER.sub(lambda number: _integer(number, kind), line)

    return re.sub(rf"^[^!\n].*{kind}.*|^.*\b0x[KL].*", rewritten, ir, flags=re.MULTILINE)


def _integer(number: re.Match[str], kind: str) -> str:
    if number[1] != ("L" if kind == "fp128" else "K"):
        return number[0]
    digits = number[2][16:] + number[2][:16] if number[1] == "L" else number[2]  # whose low half comes first
    return str(int(digits, 16))


def _called(
    kind: str,
    result: str,
    operation: str,
    predicate: str,
    source: str,
    a: str,
    b: str,
    target: str,
    place: str,
) -> str | None:
    wide = f"%long.{result.strip('%')}"
    match operation:
        case "fadd" | "fsub" | "fmul" | "fdiv" if not predicate:
            steps = [f"{result} = call i128 {_PREFIX}{operation}(i128 {a}, i128 {b})"]
        case "fneg" if not predicate:
            steps = [f"{result} = xor i128 {a}, {1 << (127 if kind == 'fp128' else 79)}"]
        case "fcmp" if predicate[1:] in _RELATIONS:
            wanted = _RELATIONS[predicate[1:]] | (8 * predicate.startswith("u"))
            steps = [f"{result} = call zeroext i1 {_PREFIX}fcmp(i128 {a}, i128 {b}, i32 {wanted})"]
        case "fpext" if source in ("float", "double") and not predicate:
            steps = [f"{result} = call i128 {_PREFIX}from_{source}({source} {a})"]
        case "fptrunc" if target in ("float", "double") and not predicate:
            steps = [f"{result} = call {target} {_PREFIX}to_{target}(i128 {a})"]
        case "sitofp" | "uitofp":
            extension = "bitcast" if source == "i128" else "sext" if operation == "sitofp" else "zext"
            steps = [
                f"{wide} = {extension} {source} {a} to i128",
                f"{result} = call i128 {_PREFIX}from_integer(i128 {wide}, i32 {int(operation == 'sitofp')})",
            ]
        case "fptosi" | "fptoui":
            integer = f"i32 {int(operation == 'fptosi')}, i32 {target[1:]}"
            steps = [
                f"{wide} = call i128 {_PREFIX}to_integer(i128 {a}, {integer})",
                f"{result} = {'bitcast' if target == 'i128' else 'trunc'} i128 {wide} to {target}",
            ]
        case "bitcast" if "i80" in (source, target):
            steps = [f"{result} = {'zext' if source == 'i80' else 'trunc'} {source} {a} to {target}"]
        case _:
            return None
    return "\n".join(f"  {step}{place}" for step in steps)
