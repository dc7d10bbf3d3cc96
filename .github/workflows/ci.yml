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
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Use the npm that wrote the lockfile
        run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - name: Cache MongoDB and Kafka
        uses: actions/cache@v5
        with:
          path: ~/.cache/duelog
          key: servers-${{ runner.os }}-${{ hashFiles('packages/local-stack/src/programs/*.program.ts') }}
      - run: .ci/run

  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          # The benchmark builds the first release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm run test:release

  docker:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: docker compose up --build --detach --wait
      - name: Play a match
        run: docker/play-a-match.sh http://127.0.0.1:8080
      - run: docker compose run --rm --no-deps gateway audit
      - if: failure()
        run: docker compose logs
