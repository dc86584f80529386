#!/bin/sh
# Opens Blackjack Duel. The file for Linux does the work, once it is told how a Mac differs.
data_on_a_mac="$HOME/Library/Application Support"
apples_python=/usr/bin/python3  # it is too old, or asks to install Xcode
PATH=$PATH:/usr/local/bin:/opt/homebrew/bin  # an icon's own PATH has neither
for file in "${0%Play on*}"blackjack-duel*/assets/start/*.sh "${0%Play on*}./Play on Linux.sh"; do
    [ -f "$file" ] && . "$file"
done
echo "Part of the game is missing. Unpack the whole zip again, and open the game there." >&2
exit 1
