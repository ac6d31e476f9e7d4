"""The subcommands. None needs a display."""
