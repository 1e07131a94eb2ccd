"""The map of any game: one view, a set of tools, and the SVG pictures that they draw.

A game configures it with a `MapSpec`. The pane that shows the pictures comes from an adapter.
"""
