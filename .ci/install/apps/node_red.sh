#!/bin/sh
# Installs Node-RED, with the newer Node.js that it needs, into .cache/apps/node_red.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

root="$PWD/.cache/apps/node_red"
node=22.22.3
mkdir -p "$root"
if [ "$("$root/node/bin/node" --version 2>/dev/null)" != "v$node" ]; then
    rm -rf "$root/node"
    micromamba create --quiet --yes --prefix "$root/node" --channel conda-forge "nodejs=$node"
fi
cp tests/apps/sites/node_red/package*.json "$root"
PATH="$root/node/bin:$PATH" npm_packages "$root"
