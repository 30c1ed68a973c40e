#!/bin/sh
# Installs Go into .cache/go, or links the one on PATH there.
set -eu
cd "$(dirname "$0")/../.."

[ -x .cache/go/bin/go ] && exit
mkdir -p .cache
if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$PWD/.cache/go" --channel conda-forge go-nocgo
elif command -v go >/dev/null; then
    ln -sfn "$(go env GOROOT)" .cache/go
else
    echo "cannot find go or micromamba; install Go 1.22 or later and run this again" >&2
    exit 1
fi
