"""From a search's report and an attempt at a proof to the verdict."""

import attrs

from ..calls.judging import NOT_COMPARED
from ..cases.job import Job
from ..cases.shards import Workers
from ..cases.tally import Tally
from ..report.build import report_of
from ..report.data import INCONCLUSIVE, PROVED, UNPROVED
from ..report.examples import differences_in
from ..report.report import Report
from ..report.unfilled import unfilled_tables
from ..report.unset import unset_globals
from ..search.coverage import basis_of_cases
from .proving import attempted


def with_proof(job: Job, searched: Report, seconds: float | None, workers: Workers) -> Report:
    """Raises `EnginesPart`."""
    if searched.differences or any(it.endswith(NOT_COMPARED) for it in searched.doubts):
        return searched
    attempt = attempted(job, seconds, workers)
    report = attrs.evolve(searched, proof=attempt.proof)
    if (case := attempt.refutation) is not None:
        tally = Tally()
        tally.add(0, case, job.check(case))
        found, basis = differences_in(tally, job, lambda _: [case]), basis_of_cases(job, tally, [case])
        note = f"The prover found this input, after a search of {searched.cases:,} cases had not."
        refuted = report_of(
            job, tally, found, tuple, [note], assumed=searched.assumed, basis=basis, requires_coverage=False
        )
        return attrs.evolve(refuted, coverage=searched.coverage, lengths=(), untried=(), proof=attempt.proof)
    if attempt.proof.open:
        return attrs.evolve(report, verdict=UNPROVED)
    if not attempt.is_possible:
        note = "No input at these lengths meets A's preconditions, so there is nothing to prove."
        return attrs.evolve(report, verdict=INCONCLUSIVE, notes=(*report.notes, note))
    if searched.verdict != INCONCLUSIVE:
        return attrs.evolve(report, verdict=PROVED)
    if not attempt.outputs_vary or unfilled_tables(job) or job.shared_lengths:
        return report
    # The search missed the inputs that matter, unless it is a setting that makes the sides agree.
    unset = unset_globals(job.having(job.learned, leftovers=()))
    if unset.doubt:
        return attrs.evolve(report, notes=(unset.doubt,))
    return attrs.evolve(report, verdict=PROVED, notes=unset.notes)
