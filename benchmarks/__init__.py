"""Timings. Each module that is a command says how to run it."""
