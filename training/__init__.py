"""Trains the weights of the expert. No part of the installed game."""
