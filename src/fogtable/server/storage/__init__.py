"""Rows in and out. Functions here take a connection, and run on a database thread."""
