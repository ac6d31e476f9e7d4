"""Dialogs as rows and actions, which each skin draws in its own way."""
