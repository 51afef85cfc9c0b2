"""Many comparisons in one run: those of a pattern, and those that `simdemu.toml` lists."""
