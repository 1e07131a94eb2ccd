"""The web server behind the `assistant` command, and the guard on its routes."""
