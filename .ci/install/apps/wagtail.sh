#!/bin/sh
# Installs Wagtail, and a site made with it, into .cache/apps/wagtail.
set -eu
cd "$(dirname "$0")/../../.."
. .ci/lib/installers.sh

python_environment .cache/apps/wagtail wagtail==8.1.1

# Migrating takes longer than the jobs, so each run copies a site that is made here.
sources=$PWD/tests/apps/sites/wagtail
PATH=$PWD/.cache/apps/wagtail/bin:$PATH
cd .cache/apps/wagtail
cat "$sources"/*.py | cmp -s - site/installed && exit
rm -rf site
mkdir site
cd site
wagtail start harbour .
cp "$sources/models.py" home
cp "$sources/settings.py" harbour/settings/local.py
python manage.py makemigrations --verbosity 0
python manage.py migrate --verbosity 0
python manage.py shell --verbosity 0 --command "$(cat "$sources/seed.py")"
cat "$sources"/*.py >installed
