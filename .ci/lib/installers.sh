# What the scripts of .ci/install share. Each function touches the network only when something is missing.
# shellcheck shell=sh

# Usage: python_environment FOLDER REQUIREMENT...
python_environment() (
    folder=$1
    shift
    [ "$(cat "$folder/installed" 2>/dev/null)" = "$*" ] && exit
    "${PYTHON:-python3}" -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check --no-compile "$@"
    echo "$*" >"$folder/installed"
)

# Usage: npm_packages FOLDER
npm_packages() (
    cd "$1" || exit
    cmp -s package-lock.json node_modules/.installed && exit
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/.installed
)

# Usage: debian_package PROGRAM PACKAGE
debian_package() (
    command -v "$1" >/dev/null && exit
    if ! command -v apt-get >/dev/null; then
        echo "cannot find $1; install it (Debian's package is $2) and run this again" >&2
        exit 1
    fi
    apt_install "$2"
)

# Usage: apt_install PACKAGE
apt_install() (
    [ "$(id -u)" -eq 0 ] && elevate='env' || elevate='sudo'
    "$elevate" apt-get update -qq
    "$elevate" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
)
