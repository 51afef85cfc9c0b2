"""What Arm82Unary.cpp includes and calls from the rest of MNN."""
