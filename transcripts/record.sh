#!/bin/sh
# Records every transcript in the repository again on a real Chromium, and replays them. See docs/replay.md.
#
#   transcripts/record.sh [scripts] [examples] [hermes]
set -eu
cd "$(dirname "$0")/.."
UPDATE=1 cargo test --test live_transcripts -- --ignored --test-threads=1 "$@"
cargo test --test replay --test examples --test hermes
