"""Tac Air's views for the air war."""
