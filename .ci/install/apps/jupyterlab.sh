#!/bin/sh
# Installs JupyterLab into .cache/apps/jupyterlab.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

python_environment .cache/apps/jupyterlab jupyterlab==4.7.0
