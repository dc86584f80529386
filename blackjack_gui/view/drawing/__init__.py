"""Colours, pictures, and a canvas that draws them."""
