# A tag such as v0.1.0 builds the three packages and attaches them to a draft release.
# Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since the package needs the C library that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup toolchain install stable --profile minimal
          rustup default stable
          mkdir dist

      - name: Debian package
        if: runner.os == 'Linux'
        run: cp "$(packaging/deb)" dist

      - name: Windows archive
        if: runner.os == 'Windows'
        env:
          # The programs then need no Visual C++ runtime.
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          mkdir Gomoku
          cp target/release/{gomoku,pbrain-gomoku}.exe LICENSE-* Gomoku
          python packaging/licences.py >Gomoku/licences.txt
          7z a dist/gomoku-windows-x64.zip Gomoku

      - name: macOS app
        if: runner.os == 'macOS'
        run: |
          brew install librsvg
          packaging/macos/app
          ditto -c -k --keepParent target/Gomoku.app dist/gomoku-macos-arm64.zip

      - name: Play a game
        env:
          GOMOKU_DATA_DIR: ${{ runner.temp }}/gomoku
        run: |
          printf 'h8\nresign\n' | target/release/gomoku play
          target/release/gomoku score --json | grep '"points":900'

      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$(target/release/gomoku --version)" = "gomoku ${GITHUB_REF_NAME#v}"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Gomoku ${GITHUB_REF_NAME#v}" --notes ""
