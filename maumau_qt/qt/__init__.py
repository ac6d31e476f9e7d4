"""Small helpers around Qt that know nothing of the table."""
