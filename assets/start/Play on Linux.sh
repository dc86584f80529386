#!/bin/sh
# Opens Blackjack Duel. If you see this text, right-click the file and choose "Run as a Program".
fail() {
    printf '%s\n' "$1" >&2
    if command -v zenity; then zenity --error --no-markup --width 640 --title "Blackjack Duel" --text "$1"
    elif command -v kdialog; then kdialog --error "$1"
    elif command -v osascript; then osascript -e 'on run {t}' -e 'display alert t' -e end "$1"
    else xmessage -center "$1"
    fi >/dev/null 2>&1
    exit 1
}
[ "$1" = --show ] && fail "$2" 2>/dev/null  # messages.py asks for this when Python has no Tk
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
for folder in "$here"/blackjack-duel*/assets/start "$here"; do
    [ -s "$folder/start.py" ] && found=$folder
done
read -r usual 2>/dev/null <"${data_on_a_mac:-${XDG_DATA_HOME:-$HOME/.local/share}}/blackjack-duel-program/python.txt"
# A damaged launcher could not speak for itself, so Python first checks that it can read each file.
check='import sys; from importlib.machinery import SourceFileLoader as Cached
assert all(Cached("", file).get_code("").co_names for file in sys.argv[1:])'
IFS=:
for folder in $PATH; do
    for python in "$usual" "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
        [ "$python" = "$apples_python" ] && continue
        "$python" -I -S -c "$check" "$found"/start.py "$found"/installed.py "$found"/set_up.py \
            "$found"/messages.py 2>/dev/null && exec "$python" -E -s -S "$found/start.py" "$@"
        "$python" -I -S -c "" 2>/dev/null &&  # this Python works, so the fault is in a file
            fail "Part of the game is missing or damaged. Unpack the whole zip again, and open it there."
    done
done
fail "Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again.
On Debian or Ubuntu, run: sudo apt install python3 python3-tk python3-venv"
