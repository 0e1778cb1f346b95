#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

if ! command -v apt-get >/dev/null; then
  echo 'This autograder needs an Ubuntu base image. Choose one in its settings.' >&2
  exit 1
fi

# What was given to "goldenrun export --apt", and the tools that the suite's "build" and "run" name.
packages=() tools=()

export DEBIAN_FRONTEND=noninteractive
apt-get update

# Ubuntu 22.04's default JDK is Java 11, which knows no records or text blocks.
jdk=openjdk-25-jdk-headless
apt-get install --simulate "$jdk" >/dev/null 2>&1 || jdk=openjdk-21-jdk-headless
apt-get install -y --no-install-recommends ca-certificates curl g++ "$jdk" python3 util-linux "${packages[@]}"

# A base image may have chosen another Java already.
bin=$(dirname "$(dpkg --listfiles "$jdk" | grep '/bin/javac$')")
update-alternatives --set java "$bin/java"
update-alternatives --set javac "$bin/javac"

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

# Each submission runs as one of these users.
getent passwd 50000 >/dev/null || seq 50000 54999 | sed 's|.*|student&:x:&:&::/tmp:/bin/sh|' >>/etc/passwd

for tool in "${tools[@]}"; do
  command -v "$tool" && continue
  echo "The suite needs $tool. Export it again, with --apt and the name of its package." >&2
  exit 1
done
