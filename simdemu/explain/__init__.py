"""Diagrams, worked examples and pages. Every number in them comes from running the real definitions."""
