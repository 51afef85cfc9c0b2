"""Instructions that take lanes as bits."""
