#!/bin/sh
# Installs the benchmark's peers and tokenizer, for tests/live_bench.rs.
exec "$(dirname "$0")/../../bench/run" --install --scenarios click
