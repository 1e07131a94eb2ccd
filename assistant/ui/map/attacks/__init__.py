"""Attacking from the map, and carrying the result out in one undo."""
