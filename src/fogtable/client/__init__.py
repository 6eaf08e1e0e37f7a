"""The API from a program's side."""
