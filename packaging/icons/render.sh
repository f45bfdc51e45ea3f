#!/usr/bin/env bash
# Renders rumpus.svg as the PNGs that are installed, the window's icon and Windows'.
# Needs rsvg-convert, optipng and icotool.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

declare -i side
for side in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$side" --height "$side" --output "$side.png" rumpus.svg
    optipng -quiet "$side.png"
done
icotool --create --output=rumpus.ico {16,24,32,48,64}.png --raw=256.png
cp 128.png ../../assets/icon/window.png
