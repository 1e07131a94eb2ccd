"""Tabletop Assistant."""
