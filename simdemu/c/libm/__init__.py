"""The transcendental functions of <math.h>, correctly rounded."""
