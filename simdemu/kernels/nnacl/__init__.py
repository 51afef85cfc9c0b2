"""What adam_fp32.c and reduce_fp32.c include from the rest of nnacl."""
