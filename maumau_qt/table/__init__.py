"""A game in progress: its record, undo, seating, and the host that asks each seat in turn."""
