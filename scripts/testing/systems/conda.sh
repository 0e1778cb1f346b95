# shellcheck shell=bash
# Sourced by the scripts beside it, which keep what they install in $tools.
# Root's cache is outside its home, since the sandbox then runs compilers as "nobody".
cache=$( ((EUID == 0)) && echo /var/cache || echo "${XDG_CACHE_HOME:-$HOME/.cache}")
tools=$(realpath -m "${GOLDENRUN_TOOLS:-$cache/goldenrun-tools}")
umask 022

# need COMMAND HOW
need() {
  command -v "$1" >/dev/null || { echo "This needs $1. $2" >&2 && exit 2; }
}

# provide NAME PACKAGE...: installs into $tools/NAME, once.
provide() {
  local prefix=$tools/$1
  shift
  [ -e "$prefix/.complete" ] && return
  need micromamba 'Its manual, at mamba.readthedocs.io, says how to install it.'
  echo "Installing $* into $prefix" >&2
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
  touch "$prefix/.complete"
}
