"""Phones at the table: the server, the lobby, and what a guest is sent."""
