"""The small network that listens for "stop"."""
