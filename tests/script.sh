# shellcheck shell=bash
# Sourced by the tests that are shell scripts. It gives them an empty folder, which goes when they end.
set -euo pipefail

scratch=$(mktemp -d)
declare -r scratch
trap 'rm -rf "$scratch"' EXIT

fail() { echo "$*" >&2 && exit 1; }
