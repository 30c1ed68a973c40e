#!/usr/bin/env bash
# Installs Chromium if there is none, builds gormes-browser, and has it fill in a form in a real browser.
#
#   examples/quickstart.sh [--release | --binary FILE]
set -euo pipefail

fail() {
    echo "quickstart: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

has_chromium() {
    local program
    for program in "${GORMES_BROWSER_CHROME_PATH:-}" "${CHROME_PATH:-}" chromium chromium-browser google-chrome \
        google-chrome-stable microsoft-edge brave-browser \
        {,"${HOME:-}"}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium}; do
        if has "$program"; then return 0; fi
    done
    return 1
}

install_chromium() {
    echo "Installing Chromium." >&2
    if has apt-get; then
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y chromium
    elif has dnf; then
        as_root dnf install -y chromium
    elif has brew; then
        brew install --cask google-chrome
    else
        fail "install Chrome or Chromium, or set CHROME_PATH, and run this again"
    fi
}

# Every byte but the plain ones is escaped, so any folder name is safe in a URL, in JSON and in a substitution.
url_path() {
    local byte
    for byte in $(printf %s "$1" | od -An -v -tx1); do
        case $byte in
            2[def] | 3[0-9] | [46][1-9a-f] | [57][0-9a] | 5f) printf %b "\\x$byte" ;;
            *) printf %%%s "$byte" ;;
        esac
    done
}

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
case "$#:${1:-}" in
    0: | 1:--release) gormes=(cargo run --quiet --manifest-path "$root/Cargo.toml" "$@" --) ;;
    2:--binary) gormes=("$2") ;;
    *) fail "usage: quickstart.sh [--release | --binary FILE]" ;;
esac
has "${gormes[0]}" || fail "cannot find ${gormes[0]}; building needs Rust, from rustup"

has_chromium || install_chromium >&2
if [[ ${1:-} != --binary ]]; then
    cargo build --locked --manifest-path "$root/Cargo.toml" "$@"
fi

requests=$(sed "s|FOLDER|$(url_path "$root/examples/quickstart")|" "$root/examples/quickstart/order.jsonl")
# A browser or cloud key that is already configured would outrank --launch.
results=$(env -u GORMES_BROWSER_CDP_URL -u CHROME_REMOTE_DEBUGGING_URL -u BROWSER_CDP_URL \
    "${gormes[@]}" run --launch --backend cdp --allow-scheme file <<<"$requests") || true

while IFS= read -r request; do
    IFS= read -r result <&3 || true
    printf '> %s\n< %s\n\n' "$request" "$result"
    [[ $result == *'"evidence":"go_browser_harness_action_accepted"'* ]] || fail "that action failed"
done <<<"$requests" 3<<<"$results"
echo "Every action was accepted. The requests are in examples/quickstart/order.jsonl."
