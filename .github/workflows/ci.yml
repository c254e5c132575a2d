name: Test, bundle and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[test]"
          python -m pytest

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library about as new as the one it was built on.
          # The container keeps that old, whichever Ubuntu GitHub offers.
          - { os: ubuntu-latest, container: "debian:12" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates python3-venv libpython3.11 gcc libc6-dev appstream
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/bundle
      - if: runner.os == 'Linux'
        run: appstreamcli validate --no-net build/*/deb/usr/share/metainfo/*.xml
      - uses: actions/upload-artifact@v6
        with:
          name: pentomino-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.deb
            dist/*.tar.*
            dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, bundle]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: .ci/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
