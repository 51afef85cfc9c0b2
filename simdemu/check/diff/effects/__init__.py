"""What a call leaves behind: values, what its pointers reach, globals and the control register."""
