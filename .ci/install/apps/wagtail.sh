#!/bin/sh
# Installs Wagtail into .cache/apps/wagtail.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

python_environment .cache/apps/wagtail wagtail==8.1
