"""Windows, screens and keys: the places where systems differ."""
