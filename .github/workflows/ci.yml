name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  # Lint, types, jest and the packed package.
  all:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:20-bookworm
      # The sandbox's tests need namespaces of their own.
      options: --init --privileged
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  # The tests that `npm run test:windows` runs under Wine, on the three real systems.
  systems:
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
