"""Tac Air's views for movement."""
