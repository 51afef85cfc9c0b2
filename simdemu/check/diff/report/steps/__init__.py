"""The steps that feed a differing output on each side, and the one that explains the difference."""
