"""Reads what is printed on a picture of a map."""
