#!/bin/sh
# Bundles the applications of fixtures/widgets into .cache/widgets, for tests/live_widgets.rs.
set -eu
cd "$(dirname "$0")/../../fixtures/widgets"
cmp -s package-lock.json node_modules/.installed || {
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/.installed
}
npm run --silent build
