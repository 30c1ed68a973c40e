#!/bin/sh
# Installs Streamlit into .cache/apps/streamlit.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

python_environment .cache/apps/streamlit streamlit==1.69.0
