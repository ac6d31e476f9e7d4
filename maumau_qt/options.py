"""What both the flags and the settings choose between."""

SKINS = ("pv", "modern")  # each is a folder in resources/qml/
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # how long things take
