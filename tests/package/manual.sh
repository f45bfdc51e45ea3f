#!/usr/bin/env bash
# manual.sh RUMPUS PAGE
# Holds that the manual page has the program's commands, options, scenes and version, and no others.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"
declare -r rumpus=$1 page=$2

# The first word of each entry in a section of the page.
entries() {
    awk -v wanted=".SH $1" '/^\.SH / { inside = $0 == wanted } inside && tagged { print $2 } { tagged = $0 == ".TP" }' \
        "$page" | tr -d '\134' | sort -u
}

# agree SECTION, with the program's words on standard input.
agree() {
    sort -u >"$scratch/program"
    [[ -s $scratch/program ]] || fail "The program named no $1."
    entries "$1" | diff "$scratch/program" - || fail "The page's $1 (>) are not the program's (<)."
}

"$rumpus" --help | grep -o -- '--[a-z][a-z-]*' | agree OPTIONS
"$rumpus" --help | sed -n '/^Usage:/,/^$/s/^  rumpus \([a-z][a-z]*\) .*/\1/p' | agree COMMANDS
"$rumpus" list | sed -n 's/^\([a-z_][a-z_]*\): .*/\1/p' | agree SCENES
grep -qi "^\.TH .*\"$("$rumpus" --version)\"" "$page" || fail "The page is of another version."
