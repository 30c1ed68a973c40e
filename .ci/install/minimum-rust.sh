#!/bin/sh
# Installs the oldest Rust that Cargo.toml claims to support into .cache/minimum-rust, from conda-forge or by rustup.
set -eu
cd "$(dirname "$0")/../.."

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).0
root=$PWD/.cache/minimum-rust
"$root/bin/rustc" --version 2>/dev/null | grep -qF "rustc $version" && exit
rm -rf "$root"
mkdir -p .cache
if command -v micromamba >/dev/null; then
    host=$(rustc -vV | sed -n 's/^host: //p')
    micromamba create --quiet --yes --prefix "$root" --channel conda-forge --no-deps "rust=$version" "rust-std-$host=$version"
else
    rustup toolchain install --profile minimal "$version"
    ln -s "$(rustc "+$version" --print sysroot)" "$root"
fi
