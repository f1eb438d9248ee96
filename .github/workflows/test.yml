name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  simulator:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test
      - run: make book
      - run: make check-book
      - run: make test-installed

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test-lowest

  real-ieeg:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make install
      - run: .venv/bin/cast loso ds006392 --model wiener --out run | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Check that each of the patient's 160 pairs has a score
        shell: .venv/bin/python {0}
        run: |
          import pandas as pd

          table = pd.read_csv("run/contacts.tsv", sep="\t")
          assert len(table) == 160, f"{len(table)} pairs"
          assert table.r.between(-1, 1).all(), table[table.r.isna()]

  other-systems:
    name: ${{ matrix.system }} (not required)
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt ".[cluster]"
      - run: python -m tests.installed wheel
