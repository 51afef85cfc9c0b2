"""Runs of one intrinsic on chosen operands, from which all that `simdemu explain` says is found."""
