"""Tac Air's views for combat."""
