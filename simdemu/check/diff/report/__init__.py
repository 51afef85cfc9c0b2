"""From a tally to a report that explains each kind of difference."""
