"""Rows of lanes for the search: made afresh, or by changing those that found something new."""
