#!/bin/sh
# Makes docs/images/side-by-side.png: one moment of one replay, in both versions.
# It needs a display with room for the whole window, which make screenshots provides.
set -eu

replay=app/testdata/replays/missile-command-casual.replay
ticks=7517
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

./missile-command -headless -replay $replay -ticks $ticks -screenshot "$work/go.png"

echo "The C++ version plays in real time, which takes two minutes."
build/sfml/replay -window -ticks $ticks $replay | {
	read -r line # it comes when the last picture is on the screen
	echo "$line"
	window=$(xdotool search --name 'Missile Command in SFML')
	import -window "$window" "$work/cpp.png"
	xdotool windowfocus --sync "$window" key Escape
}
convert "$work/go.png" "$work/cpp.png" -resize 800x450 -bordercolor white -border 3x0 +append -strip docs/images/side-by-side.png
