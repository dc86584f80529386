name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

# Each job hands over its game as soon as that has played a hand, and runs the tests afterwards.
# So a failed test shows red, but does not cost a system its download.
jobs:
  linux:
    runs-on: ubuntu-latest
    # A build needs a glibc about as new as its builder's, so build on an old system.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run standalone
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*
          overwrite: true
      - if: ${{ !cancelled() }}
        run: bash .ci/run download checks

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-26-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'  # its usual screen is too small for the window tests
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - shell: bash
        run: |
          python -m pip install -e ".[dev]"
          python assets/desktop/build.py
          python assets/desktop/trial.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*
          overwrite: true
      - if: ${{ !cancelled() }}
        timeout-minutes: 30
        run: python -m pytest --on-this-screen

  # The jobs above have the oldest Python that the game supports. A new player gets the newest,
  # which python.org ships with another version of Tk.
  newest-python:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - if: runner.os == 'Linux'
        run: bash .ci/run download checks
      - if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - if: runner.os != 'Linux'
        run: python tests/run.py --on-this-screen

  release:
    # Without cancelled(), one system's failure would skip this job for all.
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/') }}
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: built
      - name: Attach the archives of the systems whose game played
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mkdir release
          find built -type f -exec cp {} release \;  # each system made the same source zip
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber release/*
