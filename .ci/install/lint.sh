#!/bin/sh
# Installs the linters: those of package.json into node_modules, ruff and mypy into .cache/lint, and shellcheck.
set -eu
cd "$(dirname "$0")/../.."
. .ci/lib/installers.sh

npm_packages .
python_environment .cache/lint ruff==0.17.8 mypy==2.5.0
debian_package shellcheck shellcheck
