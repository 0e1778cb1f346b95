#!/usr/bin/env bash
# Runs the tests of building with other compilers: those named as arguments, or else all.
set -euo pipefail
source "$(dirname "$0")/conda.sh"

need bwrap 'On Debian or Ubuntu: sudo apt install bubblewrap'
names=("$@")
((${#names[@]})) || names=(gcc-15 clang jdk-11 jdk-21 jdk-25)
failed=()
for name in "${names[@]}"; do
  # Each compiler is reached through a link in a folder of its own, as a package manager leaves it.
  links=$tools/links/$name
  rm -rf "$links" && mkdir -p "$links"
  case $name in
  gcc-*)
    provide "$name" "gxx=${name#gcc-}"
    ln -s "$tools/$name"/bin/{gcc,g++} "$links"
    ;;
  clang)
    need clang 'On Debian or Ubuntu: sudo apt install clang'
    # As on macOS, where gcc is a name for clang.
    ln -s "$(command -v clang)" "$links/gcc"
    ln -s "$(command -v clang++)" "$links/g++"
    ;;
  jdk-*)
    provide "$name" "openjdk=${name#jdk-}"
    ln -s "$tools/$name/bin/javac" "$links"
    ;;
  *) echo "There is no toolchain \"$name\". Name gcc-N, clang or jdk-N." >&2 && exit 2 ;;
  esac
  # Or the sandbox would pass over it, and the system's compiler would be tested in its place.
  if ((EUID == 0)) && ! setpriv --reuid nobody --regid nogroup --clear-groups test -x "$links"; then
    echo "The user \"nobody\" cannot reach $tools. Set GOLDENRUN_TOOLS to a folder that all can read." >&2 && exit 2
  fi
  if [[ $name == jdk-* ]]; then
    "$links/javac" --version
    language=java
  else
    "$links/gcc" --version | sed -n 1p
    language=c
  fi
  PATH=$links:$PATH jest "core/languages/$language/.*e2e" || failed+=("$name")
done
((${#failed[@]} == 0)) || { echo "Failed with: ${failed[*]}" >&2 && exit 1; }
