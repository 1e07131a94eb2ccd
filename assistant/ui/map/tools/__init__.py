"""The tools that games put on their maps. The one that paints terrain has a folder of its own."""
