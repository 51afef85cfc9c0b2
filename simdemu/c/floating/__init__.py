"""The exact functions of <math.h>, and <fenv.h>."""
