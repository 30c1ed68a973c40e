#!/bin/sh
# Installs the benchmark's peers, for tests/live_bench.rs.
exec "$(dirname "$0")/../../bench/run" --install
