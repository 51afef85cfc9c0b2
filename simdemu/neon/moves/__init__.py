"""Instructions that move lanes, in registers and to and from memory."""
