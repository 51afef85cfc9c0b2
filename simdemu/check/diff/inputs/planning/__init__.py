"""Working out a plan of inputs, with guesses at what no `--arg` says."""
