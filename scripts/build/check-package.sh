#!/usr/bin/env bash
# Installs the package in an empty folder, as a user would, and tries it.
# It packs the working tree, unless it is given what to install, such as a git+file:// URL.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT

package=${1:-$elsewhere/$(cd "$project" && npm pack --silent --pack-destination "$elsewhere")}
cd "$elsewhere"
# The one dependency comes from the project's own copy, so that a tarball needs no network.
tar -czf seedrandom.tgz -C "$project/node_modules" seedrandom
echo "{ \"overrides\": { \"seedrandom\": \"file:$elsewhere/seedrandom.tgz\" } }" >package.json
npm install --silent --no-audit --no-fund "$package"
PATH=$elsewhere/node_modules/.bin:$PATH

if find node_modules/goldenrun -name '*.test.*' -o -name testing | grep .; then
  echo 'The package holds tests.' >&2
  exit 1
fi
if grep -rn 'examples/' node_modules/goldenrun/docs --include '*.md'; then
  echo 'These lines of the docs rely on examples/, which the package lacks.' >&2
  exit 1
fi
for program in $(goldenrun list | cut -d ' ' -f 1); do "$program" --version; done
(cd / && goldenrun check --timeout 120)
goldenrun check chess-elo --timeout 120 --solution "$project/examples/solutions/ChessElo.java"
goldenrun export page game-show --out show.html

cat >use.mts <<'EOF'
import { check, type Report } from 'goldenrun';
import { pick, type Program } from 'goldenrun/runtime';

export const coin: Program = {
  name: 'coin',
  *run(io) {
    io.println(pick(io.random, ['heads', 'tails']));
  },
};
const report: Report = await check('rpsls', { inProcess: true });
// @ts-expect-error The types are real, so a mistyped option is refused.
export const mistyped = () => check('rpsls', { ignoreCaes: true });
if (report.passed === 0 || report.failed > 0) throw new Error('The library does not work.');
EOF
"$project/node_modules/.bin/tsc" --strict --module node20 --target es2023 use.mts
node use.mjs

# The page "Your own assignment in TypeScript". Links stand in for what it installs from the network.
mkdir -p assignment/node_modules/.bin
cp -r node_modules/goldenrun node_modules/seedrandom assignment/node_modules/
ln -s "$project"/node_modules/{typescript,jest,ts-jest} assignment/node_modules/
ln -s ../goldenrun/dist/goldenrun.js assignment/node_modules/.bin/goldenrun
ln -s "$project"/node_modules/.bin/{tsc,jest} assignment/node_modules/.bin/
(cd assignment && npm init -y >/dev/null)
cd "$project"
TYPESCRIPT_PAGE_FOLDER=$elsewhere/assignment npx jest docs.e2e -t 'commands in docs/typescript.md'
echo 'The package works.'
