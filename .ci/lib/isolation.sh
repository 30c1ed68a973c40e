# Keeps browsers off the network, where the gauntlet's folder is at hand to do it.
# shellcheck shell=bash

SHARED_DIR=$(CDPATH='' cd -- "${SHARED_DIR:-../shared}" 2>/dev/null && pwd) || SHARED_DIR=

# Usage: isolated COMMAND [ARGUMENT...]
isolated() {
    if [[ -n $SHARED_DIR ]]; then
        "$SHARED_DIR/tools/loopback-only" "$@"
    else
        echo "There is no ../shared, so this runs with the network in reach." >&2
        "$@"
    fi
}
