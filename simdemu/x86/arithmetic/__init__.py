"""Instructions that take lanes as numbers."""
