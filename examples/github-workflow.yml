# Copy this to .github/workflows/ in a repository that holds a suite, a solution,
# and a package.json that depends on goldenrun.
name: Check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci
      - run: npx --no goldenrun check suite --solution src --shard ${{ matrix.shard }}/4 --reporter github
