"""The functions that are compared, and the specs that name them."""
