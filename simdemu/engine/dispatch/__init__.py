"""From a call of a kernel to the function that it means, and the engine that runs it."""
