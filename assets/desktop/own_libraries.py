"""Runs first in the standalone game on Linux, so that its children get the user's libraries.

PyInstaller points LD_LIBRARY_PATH at the bundle. The game's own loader has read it by now, but
`gio` or a speech server would read it again, and load libraries that were not built for them.
"""

import os

os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
