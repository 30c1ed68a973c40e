#!/bin/sh
# Records the examples' transcripts again, on a real browser. Its arguments go to each example.
set -eu
cd "$(dirname "$0")/.."
for example in lab edge_cases; do
    cargo run --quiet --example "$example" -- --record "$@"
done
