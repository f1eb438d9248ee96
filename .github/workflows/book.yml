# Builds the book on the paper's patients, and publishes it.
# The owner's one-time step: Settings > Pages > Source > GitHub Actions.
name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      runs_left:
        description: How many more runs may follow, if this one runs out of time
        type: choice
        options: ["2", "1", "0"]
        default: "2"

permissions: {}

# A run that has begun is left to finish and save its results. Of those that wait, the newest goes next.
concurrency:
  group: book-${{ github.ref }}
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 355
    permissions:
      contents: read
    outputs:
      finished: ${{ steps.book.outputs.finished }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test
        timeout-minutes: 25

      # A cache cannot be changed, so each run saves a new one. The prefix finds the newest.
      - uses: actions/cache/restore@v5
        timeout-minutes: 15
        with:
          path: ~/cast-home
          key: ds004752-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ds004752-

      - name: Build, for five hours at most
        id: book
        run: CAST_HOME=~/cast-home .github/build-book $((5 * 3600))

      - uses: actions/cache/save@v5
        if: always() && steps.book.outcome != 'skipped'
        with:
          path: ~/cast-home
          key: ds004752-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-pages-artifact@v4
        if: steps.book.outputs.finished == 'true'
        with:
          path: _build/html

  publish:
    needs: build
    if: needs.build.outputs.finished == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  # Only after a build that ran out of time. One that failed would fail again.
  go-on:
    needs: build
    if: needs.build.outputs.finished == 'false'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
      RUNS_LEFT: ${{ inputs.runs_left || '2' }}
    steps:
      - name: Start the next run
        run: |
          case "$RUNS_LEFT" in
            2) next=1 ;;
            1) next=0 ;;
            *) echo "::error::The book is not finished. Run this workflow again, and it will go on."; exit 1 ;;
          esac
          gh workflow run book.yml --repo "$GITHUB_REPOSITORY" --ref main --raw-field "runs_left=$next"
