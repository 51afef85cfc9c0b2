"""`@kernel`, and the two engines that run kernels: one steps, the other compiles."""
