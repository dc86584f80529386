import sys

# These imports are not relative, because the standalone game runs this file as a script.
if sys.argv[1:] == ["--be-the-voice"]:  # not for players: it is how the game starts its speech
    from blackjack_gui.view.audio.voice_process import serve

    serve()
else:
    from blackjack_gui.cli import main

    sys.exit(main())
