"""What an audit found, as plain records: strings, numbers and tuples of records."""

import attrs

VERSION = 1  # of the JSON form

SEVERITIES = ("wrong result", "crash", "divergence", "edge case")


@attrs.frozen
class BuildResult:
    kernel: str
    build: str
    cases: int
    mismatches: int


@attrs.frozen
class Mismatch:
    """A recorded case that the emulator does not reproduce."""

    kernel: str
    build: str
    case: int  # its position in the kernel's index
    function: str
    detail: str


@attrs.frozen
class Finding:
    """A defect or divergence of an original, shown by running its kernel."""

    kernel: str
    where: str
    severity: str  # one of SEVERITIES
    what: str
    input: str
    result: str  # what came out
    expected: str  # what was meant
    confirmed: bool  # whether what came out is what the compiled original gave


@attrs.frozen
class Report:
    builds: tuple[BuildResult, ...]
    mismatched: tuple[Mismatch, ...]
    findings: tuple[Finding, ...]  # the most harmful first
    skipped: int  # cases left out of a sample
    engine: str
    seconds: float

    @property
    def cases(self) -> int:
        return sum(build.cases for build in self.builds)

    @property
    def mismatches(self) -> int:
        return len(self.mismatched)

    @property
    def passed(self) -> bool:
        return not self.mismatched and all(finding.confirmed for finding in self.findings)

    def _repr_html_(self) -> str:
        from ...explain.render.pages import audit_page, framed  # Jinja is slow to load

        return framed(audit_page(self))

    def as_json(self) -> dict[str, object]:
        return {"version": VERSION, "cases": self.cases, "mismatches": self.mismatches, **attrs.asdict(self)}
