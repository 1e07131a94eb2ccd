"""The Tac Air dashboard."""
