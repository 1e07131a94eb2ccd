"""The Map view, and one file for each of its tools."""
