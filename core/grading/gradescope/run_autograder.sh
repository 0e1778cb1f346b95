#!/usr/bin/env bash
# Gradescope runs this as root for each submission, from a copy in /autograder.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
results=$root/results/results.json

# The submission runs as another user, who must not see the goldens or write the results.
mkdir -p "$root/results"
chown "$(id -u)" "$root/source" "$root/results"
chmod 700 "$root/source" "$root/results"

# This stands if all else fails. goldenrun replaces it after every case.
echo '{ "score": 0, "output": "The autograder could not run. Please tell your instructor.", "tests": [] }' >"$results"

# Gradescope's own limit is ten minutes, and past it the student would get nothing.
timeout --kill-after=5 570 node "$root/source/goldenrun.cjs" autograde "$root/source/suite" "$root/submission" "$results"
exit 0
