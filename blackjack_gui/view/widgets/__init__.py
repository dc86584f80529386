"""Tk's widgets in the table's look."""
