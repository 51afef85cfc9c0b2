"""`simdemu diff`: whether two functions give the same bits."""
