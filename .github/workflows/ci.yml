name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Use the npm that wrote the lockfile
        run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - name: Cache MongoDB and Kafka
        uses: actions/cache@v4
        with:
          path: ~/.cache/duelog
          key: servers-${{ runner.os }}-${{ hashFiles('packages/local-stack/src/programs/*.program.ts') }}
      - run: .ci/run
