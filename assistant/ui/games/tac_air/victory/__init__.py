"""Tac Air's views for victory."""
