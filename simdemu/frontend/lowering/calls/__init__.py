"""Calls: what they reach, and the C signature behind the calling convention."""
