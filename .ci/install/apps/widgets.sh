#!/bin/sh
# Installs the libraries that the pages of tests/apps/sites/widgets load into .cache/apps/widgets.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

mkdir -p .cache/apps/widgets
cp tests/apps/sites/widgets/package*.json .cache/apps/widgets
npm_packages .cache/apps/widgets
