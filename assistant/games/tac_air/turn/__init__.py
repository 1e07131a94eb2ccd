"""Tac Air's rules for the sequence of play."""
