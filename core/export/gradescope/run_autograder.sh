#!/usr/bin/env bash
# Gradescope runs this as root for each submission, from a copy in /autograder.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
results=$root/results/results.json

# The submission runs as another user, who must not see the goldens or write the results.
mkdir -p "$root/results"
chown "$(id -u)" "$root/source" "$root/results"
chmod 700 "$root/source" "$root/results"

# This file holds the results of the student's earlier submissions, hidden cases included.
metadata=$root/submission_metadata.json
if [ -e "$metadata" ]; then chmod 600 "$metadata" || chmod 700 "$root"; fi

# This stands if all else fails. goldenrun replaces it after every case.
echo '{ "score": 0, "output": "The autograder could not run. Please tell your instructor.", "tests": [] }' >"$results"

# Past Gradescope's own limit the student would get nothing, so this stops just before it.
timeout --kill-after=5 @BUDGET@ node "$root/source/goldenrun.cjs" autograde "$root/source/suite" "$root/submission" "$results"
exit 0
