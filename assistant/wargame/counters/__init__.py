"""Counters: as they are printed and listed, as pieces in a position, and the events that move them."""
