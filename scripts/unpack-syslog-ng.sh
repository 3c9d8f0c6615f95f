#!/usr/bin/env bash
# Debian's syslog-ng conflicts with rsyslog, which the tests also need, so it is unpacked and not installed.
set -euo pipefail
target="$HOME/.cache/haven-console/syslog-ng"
packages=$(mktemp -d)
trap 'rm -r "$packages"' EXIT
cd "$packages"

# Its libraries' names differ between releases.
libraries=$(apt-cache depends syslog-ng-core | awk '/Depends: lib(ivykis|net|pcre|json-c|wrap)/ { print $2 }')
apt-get download -qq syslog-ng-core $libraries
mkdir -p "$target"
for package in *.deb; do dpkg -x "$package" "$target"; done
