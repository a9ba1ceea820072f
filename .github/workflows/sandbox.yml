name: Try the sandbox

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CLASS: lab tournament --roster examples/class/roster.csv --rules quick --fights 5 --json

jobs:
  class:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -c constraints.txt .
      - name: The probe finds no way out, and the class plays confined
        if: runner.os != 'Windows'
        run: |
          python -m tiltyard.sandbox
          tiltyard $CLASS > results.json
      - name: The probe refuses, and the class plays only with --trust
        if: runner.os == 'Windows'
        run: |
          if python -m tiltyard.sandbox; then exit 1; fi
          if tiltyard $CLASS 2> refusal.txt; then exit 1; fi
          grep -e --trust refusal.txt
          tiltyard $CLASS --trust > results.json
      - name: No bot has forfeited
        run: jq -e '.ranking | length == 5 and all(.forfeit == null)' results.json
