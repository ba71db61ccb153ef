# Tests on Linux, Windows and macOS. A tag such as v1.2.0 also makes a release with a program for each.
name: CI

on:
  push:
  pull_request:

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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.100 --profile default && rustup default 1.100
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

      # The archives keep the permission to run, which a bare download loses.
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          cargo build --release --locked
          mkdir dist
          tar -czf dist/pixelmaze-linux-x86_64.tar.gz -C target/release pixelmaze
      - name: Build for macOS, on Apple and Intel processors
        if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output target/pixelmaze target/*-apple-darwin/release/pixelmaze
          mkdir dist
          tar -czf dist/pixelmaze-macos.tar.gz -C target pixelmaze
      - name: Build for Windows, with no need for the Visual C++ runtime
        if: runner.os == 'Windows'
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          mkdir dist
          cp target/release/pixelmaze.exe dist/
      - uses: actions/upload-artifact@v6
        with:
          name: pixelmaze-${{ runner.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
