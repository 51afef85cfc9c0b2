"""From IR to the text of Python kernels.

Debug information gives the names and the C types, but is only advice: wherever a type differs from what an
instruction needs, a cast is written.
"""
