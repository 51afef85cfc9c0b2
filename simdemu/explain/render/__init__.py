"""Explanations, traces and reports as text and as pages."""
