"""The card art, the LCD's bitmaps, and their cache."""
