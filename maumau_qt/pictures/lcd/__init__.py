"""Draws the one-bit pictures of the PV skin: letters, cards, frames and charts."""
