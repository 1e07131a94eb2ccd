"""Saved games, each a tree of events that only grows."""
