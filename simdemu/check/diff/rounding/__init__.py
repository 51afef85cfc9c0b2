"""`--rounding any`: what another order of a function's arithmetic could make of each output."""
