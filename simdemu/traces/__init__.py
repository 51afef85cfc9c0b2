"""Records of stepped runs: each operation, and where its operands came from."""
