import sys

from blackjack_gui.cli import main  # not relative: the standalone game runs this as a script

sys.exit(main())
