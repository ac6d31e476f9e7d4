"""Trains the weights of the expert. No part of the game that is shipped."""
