"""The Red Tide dashboard."""
