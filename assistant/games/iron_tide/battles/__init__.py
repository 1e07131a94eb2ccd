"""Attacks by the counters on the map: what the position fills in, and carrying out the result."""
