"""The game as a pure function: a state and a move give a new state and the events on the way."""
