"""Hundred's computer players."""
