"""Everything that is seen or heard. Only this package imports Tkinter or Pillow."""
