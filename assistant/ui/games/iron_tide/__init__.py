"""The Iron Tide dashboard."""
