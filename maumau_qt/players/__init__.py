"""The opponents and hints. Each gets a seat view and returns a move."""
