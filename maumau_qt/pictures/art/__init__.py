"""The painters of the modern skin's pictures. Each has a ``picture(address, wanted)``."""
