"""From signatures and `--arg`s to the inputs of each case."""
