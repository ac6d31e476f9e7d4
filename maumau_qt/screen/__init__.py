"""One viewer's table: what is shown right now, and the move being made."""
