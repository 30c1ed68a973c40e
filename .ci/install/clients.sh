#!/bin/sh
# Installs the real clients that the live tests drive, each in its own environment under .cache/clients.
set -eu
cd "$(dirname "$0")/../.."
. .ci/lib/installers.sh

python_environment .cache/clients/browser-harness browser-harness==0.1.13
python_environment .cache/clients/mcp mcp==2.4.1
python_environment .cache/clients/hermes hermes-agent==0.19.0
