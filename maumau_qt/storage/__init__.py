"""Files, the archive and the statistics drawn from it."""
