#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl default-jdk-headless g++ python3 util-linux

# Ubuntu 22.04's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  release=https://nodejs.org/dist/latest-v22.x
  arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL "$release/SHASUMS256.txt" | grep -e "-linux-$arch.tar.gz\$" >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSLO "$release/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
fi
