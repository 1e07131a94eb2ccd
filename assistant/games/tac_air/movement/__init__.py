"""Tac Air's rules for movement."""
