"""From a graph of blocks to Python's loops and ifs, and from those to text."""
