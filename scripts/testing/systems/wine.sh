#!/usr/bin/env bash
# Runs Node with these arguments, under Wine, with Windows builds of Node, Python, Java and gcc.
set -euo pipefail
source "$(dirname "$0")/conda.sh"

need wine 'On Debian or Ubuntu: sudo apt install wine'
provide win --platform win-64 nodejs=22 python openjdk
provide mingw --platform win-64 m2w64-gcc

export WINEPREFIX=$tools/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to install .NET or a browser, and no debugger's window after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
WINEPATH=$(printf 'Z:%s;' "$tools"/{win,win/Library/lib/jvm/bin,win/Library/bin,mingw/Library/mingw-w64/bin})
export WINEPATH
wine winecfg -v win10
wine --version

# A Windows Node cannot write to a Unix pipe or terminal.
log=$(mktemp)
wine node "$@" </dev/null >>"$log" 2>&1 &
node=$!
trap 'kill "$node" 2>/dev/null || true; rm "$log"' EXIT
tail -n +1 -f --pid "$node" "$log"
wait "$node"
