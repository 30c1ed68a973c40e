#!/bin/sh
# Installs Chromium and its driver from Debian's packages, unless they are there.
set -eu
cd "$(dirname "$0")/../.."
. .ci/lib/installers.sh

debian_package "${CHROME_PATH:-chromium}" chromium
debian_package chromedriver chromium-driver
