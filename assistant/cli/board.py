"""`assistant board`: questions about a module's board."""

import typer

app = typer.Typer()
