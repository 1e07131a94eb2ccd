"""Spreadsheets, into the owner's data."""
