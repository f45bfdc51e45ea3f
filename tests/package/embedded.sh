#!/usr/bin/env bash
# embedded.sh CMAKE SOURCE_FOLDER
# Holds that a project which adds ours for the library gets neither the game's install rules nor its packages.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"

cat >"$scratch/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(Theirs C)
add_subdirectory("$2" rumpus)
add_executable(theirs "$2/docs/example.c")
target_link_libraries(theirs Rumpus::core)
install(FILES CMakeLists.txt DESTINATION .)
END
"$1" -S "$scratch" -B "$scratch/build" >/dev/null
"$1" --install "$scratch/build" --prefix "$scratch/prefix" >/dev/null
[[ $(ls -A "$scratch/prefix") == CMakeLists.txt ]] || fail "They install: $(ls -A "$scratch/prefix")"
[[ -z $(find "$scratch/build" -name 'CPack*') ]] || fail "They have our packages."
