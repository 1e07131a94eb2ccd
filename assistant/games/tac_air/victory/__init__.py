"""Tac Air's rules for victory."""
