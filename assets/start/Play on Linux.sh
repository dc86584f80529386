#!/bin/sh
# Opens Blackjack Duel. If a double click shows this text, close it, right-click the file and
# choose "Run as a Program". Or open a terminal in this folder, and type: sh "Play on Linux.sh"
fail() {
    echo "$1" >&2
    if command -v zenity; then zenity --error --text "$1"
    elif command -v kdialog; then kdialog --error "$1"
    else xmessage -center "$1"
    fi >/dev/null 2>&1
    exit 1
}

case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
for file in "$here"/blackjack-duel*/assets/start/start.py "$here/start.py"; do
    [ -f "$file" ] && found=$file
done
[ "$found" ] || fail "The rest of the game is missing. Unpack the whole zip, and open this file there."

# The installed game's own Python comes first, because with it the game opens soonest.
IFS=:
for folder in "${XDG_DATA_HOME:-$HOME/.local/share}/blackjack-duel-program/game/bin" $PATH; do
    for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
        [ -x "$python" ] && exec "$python" "$found" "$@"
    done
done
fail "Blackjack Duel needs Python. Install it from your package manager or https://www.python.org/downloads/ and try again.

Debian, Ubuntu: sudo apt install python3 python3-tk python3-venv"
