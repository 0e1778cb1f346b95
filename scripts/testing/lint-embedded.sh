#!/usr/bin/env bash
# Checks our C, Java, Python and shell with their usual warnings. `.ci/run` installs the tools.
set -euo pipefail
cd "$(dirname "$0")/../.."
built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT

# on PATTERN COMMAND...: runs the command on the files that match. The examples have faults on purpose.
on() { git ls-files -z "$1" ':!examples' | xargs -0 "${@:2}"; }

warnings=(-Wall -Wextra -Werror -O1 -c -o "$built/checked.o")
# The hook has a part for glibc, one for other C libraries, and one for Windows.
for compiler in gcc musl-gcc x86_64-w64-mingw32-gcc; do
  for is_on in 0 1; do
    "$compiler" "${warnings[@]}" -D{HAS_THREADS,CALLS_SRAND,SEEDS_FROM_CLOCK,USES_RAND_MAX}=$is_on \
      core/languages/c/hook/hook.c
  done
done
for language in c c++; do
  printf '#include <%s.h>\n' lenient conio windows |
    gcc "${warnings[@]}" -Icore/languages/c/headers -x $language -
done

on '*.java' javac -Xlint:all,-options -Werror -source 11 -target 11 -d "$built"
on '*.py' pyflakes3
on '*.sh' shellcheck --external-sources --source-path=SCRIPTDIR .ci/run
