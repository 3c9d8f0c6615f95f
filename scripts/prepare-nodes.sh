#!/usr/bin/env bash
# Fetches Node 22 and 24 from conda-forge, and compiles SQLite for 24 once, for tests/production/node-versions.test.ts.
set -euo pipefail
cd "$(dirname "$0")/.."

cache="$HOME/.cache/haven-console"
for major in 22 24; do
  [ -x "$cache/node$major/bin/node" ] || micromamba create -y -q -p "$cache/node$major" -c conda-forge "nodejs=$major"
done
home="$cache/node24"
export PATH="$home/bin:$PATH"

# The name under which better-sqlite3's installer looks for a ready binary.
version=$(node -p 'require("./package-lock.json").packages["node_modules/better-sqlite3"].version')
target=$(node -p '["node-v" + process.versions.modules, process.platform, process.arch].join("-")')
archive="$cache/prebuilds/better-sqlite3-v$version-$target.tar.gz"
[ ! -f "$archive" ] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
echo '{}' >package.json
npm install --silent --ignore-scripts --no-audit --no-fund "better-sqlite3@$version"
cd node_modules/better-sqlite3
npm_config_nodedir="$home" npm run build-release >log 2>&1 || { tail -n 30 log >&2; exit 1; }
mkdir -p "$cache/prebuilds"
tar -czf "$archive.part" build/Release/better_sqlite3.node
mv "$archive.part" "$archive"
