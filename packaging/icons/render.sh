#!/usr/bin/env bash
# Renders rumpus.svg as the PNGs that are installed, and as the window's icon. Needs rsvg-convert and optipng.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

declare -i side
for side in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$side" --height "$side" --output "$side.png" rumpus.svg
    optipng -quiet "$side.png"
done
cp 128.png ../../assets/icon/window.png
