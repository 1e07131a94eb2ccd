"""Tac Air's rules for combat."""
