"""What the window does when the computer lacks something, or the program has a fault."""
