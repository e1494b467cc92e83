# On a tag such as v0.1.0: builds the app on each system, tries it, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # The same, but with no release.

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, because the app needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -c constraints.txt -e ".[test]"
      - run: python packaging/build.py dist
      - run: python -m pytest -m install tests/app
        env:
          BUILT_APP: dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/firstturn-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
