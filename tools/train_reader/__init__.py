"""Trains the network that reads a Sudoku's cells. See docs/methods/photo-reader.md."""
