# The tests that `npm run test:windows` runs under Wine, on the three real systems.
name: Systems
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # Each system's image has Python, a JDK and gcc or clang.
      - run: npm ci --ignore-scripts
      - run: npm run test:system
