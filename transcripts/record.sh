#!/bin/sh
# Records every transcript in the repository again on a real Chromium, and replays them. See docs/replay.md.
#
#   transcripts/record.sh [scripts] [examples] [hermes]
set -eu
cd "$(dirname "$0")/.."
UPDATE=1 cargo test --test live_transcripts -- --ignored --test-threads=1 "$@"

# The frozen copy follows only a raised TRAFFIC, so that other traffic under the same number fails its test.
frozen=fixtures/stored/traffic
traffic() { sed -n '1s/.*"traffic":\([0-9]*\).*/\1/p' "$1/checkout.transcript.jsonl"; }
if [ "$(traffic transcripts)" != "$(traffic "$frozen")" ]; then
    rm -rf "$frozen"
    mkdir "$frozen"
    cp transcripts/*.jsonl "$frozen"
fi
cargo test --test replay --test examples --test hermes --test stored_formats
