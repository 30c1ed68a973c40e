#!/bin/sh
# Installs the real clients that the live tests drive, each in its own environment under .cache/clients.
set -eu
root="$(cd "$(dirname "$0")/../.." && pwd)/.cache/clients"

# Usage: environment NAME REQUIREMENT
environment() {
    [ "$(cat "$root/$1/installed" 2>/dev/null)" = "$2" ] && return
    "${PYTHON:-python3}" -m venv --clear "$root/$1"
    "$root/$1/bin/pip" install --quiet --disable-pip-version-check --no-compile "$2"
    echo "$2" >"$root/$1/installed"
}

environment browser-harness browser-harness==0.1.13
environment mcp mcp==2.4.1
environment hermes hermes-agent==0.19.0
