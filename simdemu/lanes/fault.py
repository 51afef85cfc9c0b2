"""The error for what would crash, trap or corrupt memory on a real machine."""


class Fault(Exception):
    """The emulated program did something that C leaves undefined or that the CPU traps."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.function: str | None = None
        self.file: str | None = None
        self.line: int | None = None

    def locate(self, function: str, file: str, line: int) -> None:
        """Name the kernel line at fault. The innermost kernel reports first, and wins."""
        if self.line is None:
            self.function, self.file, self.line = function, file, line

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        return f"{self.file}:{self.line}: in {self.function}: {self.reason}"


class IndexFault(Fault, IndexError):
    """A subscript outside a register, or outside one of Python's sequences."""
