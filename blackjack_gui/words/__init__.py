"""The sentences about the game, apart from where they are drawn or spoken."""
