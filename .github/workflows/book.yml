name: Test and publish the book

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      cohort:
        description: The cohort to build on. The paper's two need a runner with more disk and time than GitHub's.
        type: choice
        options: [simulated, eegmmidb, ds004752, gin]
        default: simulated
      recipe:
        description: How CAST trains
        type: choice
        options: [demo, standard, published]
        default: demo

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      COHORT: ${{ inputs.cohort || 'simulated' }}
      RECIPE: ${{ inputs.recipe || 'demo' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - name: Install PyTorch's CPU build
        run: |
          python -m venv .venv
          .venv/bin/pip install --constraint constraints.txt torch --index-url https://download.pytorch.org/whl/cpu
      - run: make test
      - run: make book ARGS="$COHORT --recipe $RECIPE --repository https://github.com/$GITHUB_REPOSITORY"
      - run: make check-book
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _build/html

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
