"""C and C++ as Python kernels, by way of the IR that clang makes of them."""
