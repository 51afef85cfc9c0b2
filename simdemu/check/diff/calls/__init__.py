"""Running a side on one case, and judging what two such runs did."""
