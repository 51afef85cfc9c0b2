"""The few changes to clang's IR before it is read."""

import re
from collections.abc import Callable, Mapping

CALL = re.compile(r"^  (?:\S+ = )?(?:call|invoke) [^@\n]*@((?!_Z|llvm)\w+)\(.*", re.MULTILINE)
_DECLARATION = re.compile(r"\ndeclare [^@\n]*@(\w+)\(.*")
_LOCATED = re.compile(r"^  (?! |\S+ = phi |\]).*, !dbg (!\d+).*", re.MULTILINE)
_FORK = re.compile(
    r"call void \(ptr, i32, ptr, \.\.\.\) @__kmpc_fork_(?:call|teams)\(ptr @[^,]+, i32 \d+, ptr (@[^,)]+)"
)
_FAIL = "declare void @__simdemu_fail(ptr) nounwind"


def without_destructors(ir: str) -> str:
    """A program never exits, and `marks.kept_functions` has put every function in the list."""
    return re.sub(r"\n@llvm\.global_dtors = .*", "\n", ir, count=1)


def on_one_thread(ir: str) -> str:
    """Call each of OpenMP's parallel regions directly, as thread 0."""
    ir, count = _FORK.subn(r"call void \1(ptr @.omp.thread, ptr @.omp.thread", ir)
    return _with_lines(ir, ["@.omp.thread = private unnamed_addr constant i32 0, align 4"] * bool(count))


def with_callees(ir: str, names: re.Pattern[str], name_for: Callable[[str, int], str]) -> str:
    """Make each call of a declared function that `names` matches a call of `name_for(callee, offset)`."""
    declared = {each[1]: each[0] for each in _DECLARATION.finditer(ir)}
    added: dict[str, str] = {}

    def renamed(call: re.Match[str]) -> str:
        if call[1] not in declared or not names.fullmatch(call[1]):
            return call[0]
        name = name_for(call[1], call.start())
        if name not in declared:
            added[name] = declared[call[1]].replace(call[1], name, 1)
        return call[0].replace(f"@{call[1]}(", f"@{name}(", 1)

    if not any(map(names.fullmatch, declared)):
        return ir
    return _with_lines(CALL.sub(renamed, ir), [*added.values()])


def with_faults(ir: str, reason_for: Callable[[str, int], str | None], by_location: Mapping[str, str]) -> str:
    """Put a fault before each call for which `reason_for(callee, offset)` gives one, and at these places."""
    texts: dict[str, int] = {}

    def guarded(call: re.Match[str], reason: str | None) -> str:
        if reason is None:
            return call[0]
        place = re.search(r", !dbg !\d+", call[0])
        text = texts.setdefault(reason, len(texts))
        return f"  call void @__simdemu_fail(ptr @.fault.{text}){place[0] if place else ''}\n{call[0]}"

    ir, lines = CALL.sub(lambda call: guarded(call, reason_for(call[1], call.start())), ir), []
    if by_location:
        ir = _LOCATED.sub(lambda line: guarded(line, by_location.get(line[1])), ir)
    for reason, number in texts.items():
        kind = f"[{len(reason) + 1} x i8]"
        lines.append(f'@.fault.{number} = private unnamed_addr constant {kind} c"{reason}\\00", align 1')
    return _with_lines(ir, [*lines, *[_FAIL] * bool(texts)])


def _with_lines(ir: str, lines: list[str]) -> str:
    """Add globals or declarations, before the first function."""
    return ir.replace("\ndefine ", "\n".join(["", *lines, "define "]), 1) if lines else ir
