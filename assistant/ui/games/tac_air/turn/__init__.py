"""Tac Air's views for the sequence of play."""
