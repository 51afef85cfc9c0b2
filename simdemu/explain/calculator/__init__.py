"""`simdemu eval`: C expressions of intrinsics, and the exact values behind their results."""
