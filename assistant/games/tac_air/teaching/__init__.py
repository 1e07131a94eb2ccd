"""Tac Air's reference, drills and aid. Every figure in them comes from the rules' own code."""
