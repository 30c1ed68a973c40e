# Builds the wheels and the npm package for a tag, tries each wheel on its own system, and attaches them all to a draft
# release. It publishes to no registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: "2_28"
      - name: Replay a checkout with the installed program
        run: |
          python -m pip install --no-index dist/*.whl
          gormes-browser run --replay transcripts/checkout.transcript.jsonl transcripts/checkout.requests.jsonl >results
          test "$(grep -c '"evidence":"go_browser_harness_action_accepted"' results)" -eq "$(grep -c . transcripts/checkout.requests.jsonl)"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: dist

  release:
    needs: wheel
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make the npm package, and try it
        run: |
          python3 packaging/npm/pack.py dist dist/*.whl
          npx --yes --package ./dist/gormes-browser-*.tgz gormes-browser --version
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
