#!/bin/sh
# Opens Blackjack Duel. Finder runs this file in a Terminal window, which shows any message.
fail() {
    printf '\n%s\n\n' "$1" >&2
    exit 1
}

case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
for file in "$here"/blackjack-duel*/assets/start/start.py "$here/start.py"; do
    [ -f "$file" ] && found=$file
done
[ "$found" ] || fail "The rest of the game is missing. Unpack the whole zip, and open this file there."

# The installed game's own Python comes first, because with it the game opens soonest.
IFS=:
for folder in "$HOME/Library/Application Support/blackjack-duel-program/game/bin" $PATH \
    /usr/local/bin /opt/homebrew/bin; do
    [ "$folder" = /usr/bin ] && continue  # Apple's python3 is too old, or asks to install Xcode
    for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
        "$python" -S -c "" 2>/dev/null && exec "$python" "$found" "$@"
    done
done
fail "Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again."
