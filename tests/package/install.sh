#!/usr/bin/env bash
# install.sh CMAKE BUILD_FOLDER
# Holds that `cmake --install` obeys a prefix and DESTDIR, and writes nowhere else.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"

# Naming the one component spares the manifest of a real installation.
DESTDIR=$scratch "$1" --install "$2" --prefix "/my games" --component Unspecified >/dev/null
[[ $(ls -A "$scratch") == "my games" ]] || fail "It installed into: $(ls -A "$scratch")"
bash "$(dirname "${BASH_SOURCE[0]}")/files.sh" "$scratch/my games"
