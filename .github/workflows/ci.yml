name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: .ci/run
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make test
      - run: make compare
      - run: jq -e '.play.played and .grade_not_ruled_out == "A"' build/compare/result.json

  # A student's job, with the zip that is offered for download and nothing installed.
  windows-zip:
    needs: linux
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: dist
      - run: Expand-Archive -Path (Get-Item dist/*.zip) -DestinationPath unpacked
      - run: unpacked/missile-command/missile-compare.exe -out result report/sfml
      - run: jq -e '.play.played and .grade_not_ruled_out == "A"' result/result.json
        shell: bash

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    env:
      CGO_CFLAGS: -O2 -g -DSDL_DISABLE_IMMINTRIN_H
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: gcc:p SDL2:p SDL2_ttf:p SDL2_mixer:p
      - run: go build -o missile-command.exe .
      - run: ./missile-command.exe -headless -autoplay -seed 1
      - run: go test ./mathutil/... ./scene/... ./objects/... ./menu/... ./games/... ./internal/...
