"""The parts that work on pictures: importing a scan, fitting a grid to a photo, and reading print."""
