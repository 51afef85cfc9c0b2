"""The five bundled kernels against their recorded results, and the defects of their originals."""

from .recordings import ORIGINALS, BadRecording, kernel_named
from .report import BuildResult, Finding, Mismatch, Report
from .runner import audit

__all__ = [
    "ORIGINALS",
    "BadRecording",
    "BuildResult",
    "Finding",
    "Mismatch",
    "Report",
    "audit",
    "kernel_named",
]
