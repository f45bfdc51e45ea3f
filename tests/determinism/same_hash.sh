#!/usr/bin/env bash
# same_hash.sh RUMPUS [OTHER_BUILD...]
# Holds that the thread count, the vector width and the build never change the hash of a run. STEPS sets its length.
set -euo pipefail
export LC_ALL=C

here=$(dirname "${BASH_SOURCE[0]}")
scratch=$(mktemp -d)
declare -r here scratch first=$1
declare -ra others=("${@:2}")
declare -ri steps=${STEPS:-40}
trap 'rm -rf "$scratch"' EXIT

# hash_of COMMAND...
hash_of() { "$@" --json | grep -o '"hash": *"[0-9a-f]\+"' | cut -d '"' -f 4; }

# expect HASH COMMAND...
expect() {
    local got
    got=$(hash_of "${@:2}")
    [[ $got == "$1" ]] || { echo "${*:2} gives $got, not $1" >&2 && exit 1; }
}

# check NAME STEPS ARGUMENT...
check() {
    local -ra run=(run "${@:3}" --steps "$2")
    local start hash build
    start=$(hash_of "$first" run "${@:3}" --steps 0)
    hash=$(hash_of "$first" "${run[@]}" --threads 1)
    [[ $hash != "$start" ]] || { echo "$1: stepping does not change the hash" >&2 && exit 1; }
    expect "$hash" "$first" "${run[@]}" --threads 2
    expect "$hash" "$first" "${run[@]}" --threads 7
    expect "$hash" env RUMPUS_SIMD=off "$first" "${run[@]}" --threads 2
    for build in "${others[@]}"; do expect "$hash" "$build" "${run[@]}" --threads 2; done
    echo "$1: $hash every way"
}

for world in contacts joints bounces charges; do
    awk -v world="$world" -f "$here/worlds.awk" >"$scratch/$world.json"
    check "$world" "$steps" "$scratch/$world.json"
done
for example in dam oil_and_honey hourglass; do check "$example" "$steps" workshop --set example=$example; done
check "launcher scene" $((6 * steps)) launcher --input "$here/shot.json"
check "soft bodies" "$steps" workshop --set example=jelly_car
check "a script" "$steps" workshop --set example=robot
check "charges scene" "$steps" charges
for scene in workshop letters ricochet planet murmuration; do check "$scene scene" $((steps / 4)) "$scene"; done
