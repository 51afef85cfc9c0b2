"""C's types. A type is a class, and its values are instances."""
