#!/bin/sh
# Makes every picture in docs/images. Run it with make screenshots.
set -eu

images=docs/images
battle=app/testdata/replays/missile-command-casual.replay
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

shoot() {
	file=$1
	shift
	./missile-command -headless -screenshot "$file" "$@" >/dev/null
}

shoot $images/missile-command.png -replay $battle -ticks 7517
shoot $images/inspector.png -replay $battle -ticks 7600 -inspector
shoot $images/siege.png -play siege -autoplay -seed 1 -ticks 29952
shoot $images/siege-route.png -play siege -mode campaign -autoplay -seed 2 -ticks 11400
shoot $images/geoscape-defence.png -play geoscape -mode war -autoplay -seed 2 -ticks 23400
shoot $images/arcade.png -play arcade -autoplay -seed 1 -ticks 6552
shoot $images/pickup.png -play pickup -autoplay -seed 1 -ticks 600
shoot $images/mapmaker.png -play mapmaker -autoplay -seed 2 -ticks 1180
shoot $images/geoscape.png -play geoscape -autoplay -seed 9 -ticks 20400
SDL_VIDEODRIVER=dummy ./missile-command -data "$work" -mute -ticks 0 -size 1200x675 -screenshot $images/menu.png

# Every third tick makes 20 frames a second.
for tick in $(seq 7260 3 7620); do
	shoot "$work/$tick.png" -replay $battle -ticks "$tick" -size 720x405
done
convert "$work"/7?[02468]0.png -append -colors 255 -unique-colors "$work/palette.gif"
convert -delay 5 "$work"/*.png -ordered-dither o4x4,32 +dither -remap "$work/palette.gif" -layers Optimize $images/battle.gif

# The page is of the game that follows the guide, with its cooldown taken out.
# As root, Chromium starts only without its sandbox.
cp -r compare/internal/examine/testdata/guide "$work/my-game"
cp "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/Go-Regular.ttf" "$work/my-game/font.ttf"
sed 's/m_cooldown = 1;/m_cooldown = 0;/' compare/internal/examine/testdata/guide/Tower.hpp >"$work/my-game/Tower.hpp"
build/missile-compare -out "$work/compare" "$work/my-game" >/dev/null
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir="$work/chromium" --window-size=1366,860 \
	--virtual-time-budget=5000 --screenshot=$images/compare.png "file://$work/compare/index.html" 2>/dev/null
