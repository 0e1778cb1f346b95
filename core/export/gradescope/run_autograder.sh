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

# Past Gradescope's own limit the student would get nothing, so this stops just before it.
budget=@BUDGET@
rm -f "$results"
timeout --kill-after=5 "$budget" node "$root/source/goldenrun.cjs" autograde "$root/source/suite" "$root/submission" "$results" "$budget"
status=$?

# goldenrun writes the results after every case, so that they stand if time runs out.
if [ "$status" = 0 ] || { [ "$SECONDS" -ge "$budget" ] && [ -e "$results" ]; }; then exit 0; fi

# Anything else is the machine's fault. With no results, Gradescope shows its own error and gives no score.
rm -f "$results"
exit "$status"
