"""What went wrong in a child, in words."""

from collections.abc import Sequence

from ...engine.limits import Endless
from ...errors import UsageError
from ...lanes import Fault
from .child import Child, Ended, Placement, Report, Trouble
from .linking import Executable

_SIGILL, _SIGTRAP, _SIGABRT, _SIGBUS, _SIGFPE = 4, 5, 6, 7, 8  # Linux's numbers
_SIGNALS = {
    _SIGILL: "illegal instruction: the CPU lacks it, or it is a trap",
    _SIGTRAP: "a trap or breakpoint instruction",
    _SIGABRT: "abort was called",
    _SIGBUS: "misaligned access (SIGBUS)",
}
_INTEGER_DIVISION = 1  # the code of a SIGFPE
_NO_ADDRESS = 0x80  # that of a SIGSEGV for x86's general protection fault
_NEAR_NULL = 1 << 16
_PLACEMENTS = {
    Placement.AT_END: "each buffer at the end of a page, and the stack 16 bytes lower",
    Placement.AT_START: "each buffer at the start of a page",
}


def hang() -> Endless:
    return Endless("endless loop: it has not returned within its time limit")


def fault_of_ending(ended: Ended) -> Fault:
    return Fault(f"the call ended its process: {ended}") if str(ended) else hang()


def fault_of(
    report: Report, buffers: Sequence[tuple[str, int]], child: Child, executable: Executable, hint: str
) -> Fault:
    """`buffers` has each region's name and size. Raises `UsageError` if a file is missing."""
    if report.trouble == Trouble.HANG:
        return hang()  # it was stopped at no place in particular
    if report.trouble == Trouble.SIGNAL and (name := executable.undefined_at(report.address)):
        advice = (
            "build it with --cc=g++" if "St3__1" in name else "give the file that defines it with --source"
        )
        raise UsageError(f"the built code needs {name}, which is defined nowhere: {advice}")
    fault = Fault(_reason(report, buffers, child.registers) + hint)
    for name, binary in executable.files.items() if report.pc else ():
        address = report.pc - child.biases.get(name, 0)
        if binary.section_at(address) and (function := binary.function_at(address)):
            if line := binary.line_at(address):
                fault.locate(function.name, *line)
            elif report.trouble == Trouble.SIGNAL:
                return Fault(f"in {function.name}+{address - function.address:#x}: {fault.reason}")
    return fault


def _reason(report: Report, buffers: Sequence[tuple[str, int]], registers: list[str]) -> str:
    name, size = buffers[report.region]
    place = f"at offset {report.offset} of '{name}'"
    match report.trouble:
        case Trouble.REGISTER:
            changed = [it for bit, it in enumerate(registers) if report.detail >> bit & 1]
            plural = "s" * (len(changed) > 1)
            return f"it does not preserve the callee-saved register{plural} {', '.join(changed)}"
        case Trouble.UNTIDY:
            return f"it returns with {report.message}"
        case Trouble.COMPLAINT:
            return report.message
        case Trouble.ASSERTION:
            return f"assertion failed: {report.message}"
        case Trouble.READ_ONLY:
            return f"write {place}, which is read-only"
        case Trouble.OUTSIDE:
            return f"out-of-bounds write {place}, which has {size} bytes"
    if report.detail == _SIGFPE:
        is_division = report.code == _INTEGER_DIVISION
        return (
            "integer division by zero, or overflow" if is_division else "an unmasked floating-point exception"
        )
    if report.detail in _SIGNALS or report.code == _NO_ADDRESS:
        reason = _SIGNALS.get(report.detail, "misaligned vector access, or a wild pointer (SIGSEGV)")
        setting = _PLACEMENTS.get(Placement(report.placement)) if "misaligned" in reason else None
        return f"{reason}, with {setting}" if setting else reason
    if report.region:
        return f"out-of-bounds access {place}, which has {size} bytes"
    if report.address < _NEAR_NULL:
        return f"access through a null pointer, at offset {report.address} (SIGSEGV)"
    if report.address == report.pc:
        return "jump to an address that holds no code (SIGSEGV)"
    return "access through a wild pointer, or a stack overflow (SIGSEGV)"
