#!/bin/sh
# Installs a keyring and a message bus, for the test of where the key to secrets is kept.
set -eu
cd "$(dirname "$0")/../.."
. .ci/lib/installers.sh

debian_package gnome-keyring-daemon gnome-keyring
debian_package dbus-run-session dbus-daemon
debian_package gdbus libglib2.0-bin
