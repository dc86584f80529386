import sys

from blackjack_gui.cli import main

sys.exit(main())
