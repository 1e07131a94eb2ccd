"""What shows in a Jupyter cell."""
