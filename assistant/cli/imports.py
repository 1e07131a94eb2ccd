"""`assistant import`: spreadsheets, into the owner's data."""

import typer

app = typer.Typer()
