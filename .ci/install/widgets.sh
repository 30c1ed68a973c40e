#!/bin/sh
# Bundles the applications of fixtures/widgets into .cache/widgets, for tests/live_widgets.rs.
set -eu
cd "$(dirname "$0")/../.."
. .ci/lib/installers.sh

npm_packages fixtures/widgets
npm run --silent --prefix fixtures/widgets build
