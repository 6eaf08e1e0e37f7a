"""The computer, and the standing orders that it carries out for a person. All work from one seat's view."""
