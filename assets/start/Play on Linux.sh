#!/bin/sh
# Opens Blackjack Duel. If a double click shows this text, close it, right-click the file and
# choose "Run as a Program". Or open a terminal in this folder, and type: sh "Play on Linux.sh"
fail() {
    printf '%s\n' "$1" >&2
    if command -v zenity; then zenity --error --no-markup --width 640 --title "Blackjack Duel" --text "$1"
    elif command -v kdialog; then kdialog --error "$1"
    elif command -v osascript; then osascript -e 'on run {t}' -e 'display alert t' -e end "$1"
    else xmessage -center "$1"
    fi >/dev/null 2>&1
    exit 1
}
[ "$1" = --show-message ] && fail "$2"  # messages.py asks for this when its Python has no Tk
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
for folder in "$here"/blackjack-duel*/assets/start "$here"; do
    [ -s "$folder/start.py" ] && found=$folder
done
missing="Part of the game is missing or damaged. Unpack the whole zip again, and open the game there."
[ "$found" ] || fail "$missing"
data=${data_on_a_mac:-${XDG_DATA_HOME:-$HOME/.local/share}}
read -r usual 2>/dev/null <"$data/blackjack-duel-program/python.txt"
IFS=:
for folder in $PATH; do
    for python in "$usual" "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
        [ "$python" != "$apples_python" ] && "$python" -I -S -c "" 2>/dev/null || continue
        # A damaged launcher could not speak for itself. Checking in the background costs no time.
        (cd "$found" && "$python" -E -S -c "import start, set_up" 2>/dev/null || fail "$missing") &
        exec "$python" -E -s -S "$found/start.py" "$@"
    done
done
fail "Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again.
On Debian or Ubuntu, run: sudo apt install python3 python3-tk python3-venv"
