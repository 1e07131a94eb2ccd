"""Attacks by counters, on the map or on the roster, and the chits that are kept under them."""
