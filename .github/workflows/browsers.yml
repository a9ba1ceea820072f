name: Play in Firefox and WebKit

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  smoke:
    runs-on: ubuntu-24.04 # It comes with Firefox and geckodriver.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: python -m pip install -c constraints.txt . playwright
      - run: xvfb-run python -m scripts.other_browsers
