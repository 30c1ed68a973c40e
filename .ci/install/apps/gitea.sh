#!/bin/sh
# Installs Gitea from conda-forge into .cache/apps/gitea. It needs micromamba.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

VERSION=1.25.5
folder=$PWD/.cache/apps/gitea

debian_package git git
[ "$(cat "$folder/installed" 2>/dev/null)" = "$VERSION" ] && exit
if ! command -v micromamba >/dev/null; then
    echo "cannot find micromamba, which brings Gitea; install it and run this again" >&2
    exit 1
fi
rm -rf "$folder"
micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge --no-deps "gitea=$VERSION"
echo "$VERSION" >"$folder/installed"
