"""The program: its start, window, keys and troubles."""
