"""Rebuilds the shipped boards from open geographic data. The product never imports this."""
