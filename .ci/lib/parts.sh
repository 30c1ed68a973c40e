# Runs a script's parts, goes on after one that fails, and ends with a summary.
# shellcheck shell=bash

SKIPPED=77

# Ends the current part as neither passed nor failed.
skip() {
    echo "skipped: $*"
    exit "$SKIPPED"
}

# Usage: run_parts "KNOWN..." [CHOSEN...]
# Calls `part NAME` for each chosen name, or for all known ones. Each runs in a subshell that ends at its first error.
run_parts() {
    local known=$1 name start status summary=() failed=0
    shift
    for name in "$@"; do
        if [[ " $known " != *" $name "* ]]; then
            echo "usage: $0 [PART...], where a PART is one of: $known" >&2
            return 2
        fi
    done
    local names=${*:-$known}
    for name in $names; do
        echo "== $name"
        start=$SECONDS
        # Not in a condition, where bash would ignore `set -e`.
        set +e
        (
            set -e
            part "$name"
        )
        status=$?
        set -e
        case $status in
            0) status=passed ;;
            "$SKIPPED") status=skipped ;;
            *) status=FAILED failed=1 ;;
        esac
        summary+=("$(printf '%-8s %5d s  %s' "$status" $((SECONDS - start)) "$name")")
    done
    printf '%s\n' "== summary" "${summary[@]}"
    return "$failed"
}
