#!/bin/sh
# Unpacks Debian 12's WordPress into .cache/apps/wordpress, and installs PHP and MariaDB's programs.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

# Debian keeps only the latest security release of a series.
SERIES=6.1
folder=$PWD/.cache/apps/wordpress

debian_package php php-cli
debian_package mariadb-install-db mariadb-server-core
debian_package mariadb mariadb-client-core
for module in mysql gd mbstring xml; do
    php -m | grep -q "^$module" || apt_install "php-$module"
done

[ "$(cat "$folder/installed" 2>/dev/null)" = "$SERIES" ] && exit
rm -rf "$folder"
mkdir -p "$folder"
cd "$folder"
# Installing the package would also install and start a web server.
apt-get download -qq "wordpress=$SERIES.*" "wordpress-theme-twentytwentythree=$SERIES.*" \
    libjs-cropper libjs-underscore php-getid3
for package in *.deb; do
    dpkg --extract "$package" .
    rm "$package"
done
# Debian's own looks in /etc. Each run names its settings instead.
echo '<?php require getenv("WORDPRESS_CONFIG");' >usr/share/wordpress/wp-config.php
echo "$SERIES" >installed
