"""Bytes in and out: the key stream, the driver and the Textual app."""
