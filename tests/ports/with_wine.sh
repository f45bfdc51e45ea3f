#!/usr/bin/env bash
# with_wine.sh COMMAND...
# Runs it with a new Windows under Wine, which it then ends and removes.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"
# Wine would otherwise offer to download .NET and a browser, and add to the user's menus.
export WINEPREFIX=$scratch WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
wineserver --persistent
wine wineboot --init >"$scratch/boot.log" 2>&1 || fail "Wine did not start: $(cat "$scratch/boot.log")"
"$@"
