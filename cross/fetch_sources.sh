#!/usr/bin/env bash
# fetch_sources.sh FOLDER PACKAGE...
# Unpacks each of Debian's source packages, with Debian's patches, as FOLDER/PACKAGE, unless it is there already. They
# come from the mirrors that apt is set up with, through lists of our own, so this needs no root and changes no setting.
set -euo pipefail

mkdir -p "$1"
cd "$1"
declare -a missing=()
declare package
for package in "${@:2}"; do [[ -d $package ]] || missing+=("$package"); done
((${#missing[@]})) || exit 0

declare -r work=$PWD/.apt
declare -ra own=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
trap 'rm -rf "$work"' EXIT
rm -rf "$work"
mkdir -p "$work"/{none,lists/partial,cache}
cd "$work"

# shellcheck disable=SC2016 # these are apt's own variables
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' \
    'Identifier: Packages' | sort -u >sources.list
[[ -s sources.list ]] || { echo "apt knows no Debian mirror. Run apt-get update as root, then try again." >&2 && exit 1; }

grep -Ev -- '-(security|updates) ' sources.list >release.list || true

# download PACKAGE
# A mirror may list an update whose sources it does not hold.
download() {
    local -ra source=(apt-get -qq "${own[@]}" source --download-only --only-source "$1")
    "${source[@]}" >/dev/null && return
    echo "Warning: the mirror does not give the newest sources of $1, so those of the last point release are used." >&2
    "${source[@]}" -o "Dir::Etc::SourceList=$work/release.list" >/dev/null
}

echo "Fetching the sources of: ${missing[*]}"
apt-get -qq "${own[@]}" update
for package in "${missing[@]}"; do
    download "$package"
    dpkg-source -q --no-check --no-copy -x "$package"_*.dsc unpacked >/dev/null # apt has checked it
    mv unpacked "../$package"
done
