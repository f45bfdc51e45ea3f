#!/usr/bin/env bash
# no_call_cycles.sh NM ARCHIVE... fails, and names the files, if any in these libraries call each other in a circle.
set -euo pipefail
declare -r nm=$1

# Each line is a file and one that it needs. Files of one name in an archive are told apart by their place in it.
calls() {
    "$nm" --extern-only --portability "$@" | awk '
        /:$/ { file = $1; sub(/.*\//, "", file); sub(/:$/, "#" ++count, file); next }
        $2 == "U" { needs[file, $1] = 1 }
        $2 ~ /^[TDRB]$/ { home[$1] = file }
        END { for (pair in needs) { split(pair, part, SUBSEP); if (part[2] in home) print part[1], home[part[2]] } }'
}

declare -a order
mapfile -t order < <(calls "${@:2}" | tsort)
wait $!
((${#order[@]} > 100)) || { echo "Found only ${#order[@]} files." >&2; exit 1; }
