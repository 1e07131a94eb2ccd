"""The pocket edition: the dashboard in a browser alone. Its page and its build are in `pocket/`."""
