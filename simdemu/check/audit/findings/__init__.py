"""The originals' defects and divergences. Each module lists those of one severity, the most harmful first."""

from collections.abc import Collection

from ..report import SEVERITIES, Finding
from . import crashes, divergences, edge_cases, wrong_results
from .bench import Probe


def findings(kernels: Collection[str], engine: str = "auto") -> tuple[Finding, ...]:
    """Run the experiments that concern these kernels."""
    return tuple(
        probe.run(severity, engine)
        for severity, module in zip(
            SEVERITIES, (wrong_results, crashes, divergences, edge_cases), strict=True
        )
        for probe in vars(module).values()
        if isinstance(probe, Probe) and probe.kernel in kernels
    )
