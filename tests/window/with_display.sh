#!/usr/bin/env bash
# with_display.sh COMMAND...
# Runs it on a display of its own, 1280 by 720, with an empty data folder. SCREEN_FILE holds what is on the display.
set -euo pipefail

scratch=$(mktemp -d)
declare -r scratch
mkfifo "$scratch/number"
Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$scratch" -nocursor -noreset -nolisten tcp \
    3>"$scratch/number" >"$scratch/log" 2>&1 &
declare -ri server=$!
trap 'kill "$server"; wait "$server" || true; rm -rf "$scratch"' EXIT

read -r number <"$scratch/number" || { cat "$scratch/log" >&2 && exit 1; }
DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy \
    XDG_DATA_HOME=$scratch/data SCREEN_FILE=$scratch/Xvfb_screen0 "$@"
