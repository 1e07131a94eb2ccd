"""Tac Air's rules for the air war."""
