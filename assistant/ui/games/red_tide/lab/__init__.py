"""The Lab view, and the pages that only Red Tide has."""
